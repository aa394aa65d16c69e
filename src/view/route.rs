//! A solution's start beside its end, with the route between them.

use super::diagram::whole_space;
use super::scene::VisitedCells;
use super::strip_svg::strip;
use super::{board_svg, graph_svg, terminal, verdict};
use crate::search::Limits;
use crate::workbench::{AllPlans, Solution, State, Workbench};

/// The route as SVG: on its board, on a small graph, or as a strip of boards; with
/// the verdict below it. The [module](super) has an example.
pub fn route_svg(bench: &Workbench, solution: &Solution) -> String {
    captioned_route_svg(bench, solution, &bench.manifest.name)
}

/// The route as plain text. The [module](super) has an example.
pub fn route_text(bench: &Workbench, solution: &Solution) -> String {
    draw(bench, solution, &|start, end, visits| terminal::start_and_end(start, end, visits, false))
}

/// How the search ended, as a sentence.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// # let maze = Maze::read(&Input::new("hall", "S#G"))?;
/// let bench = Workbench::new(&maze);
/// let sentence = statewise::view::sentence(&bench, &bench.solve(&Request::default())?);
/// assert_eq!(sentence, "Unsolvable: no plan reaches a goal.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn sentence(bench: &Workbench, solution: &Solution) -> String {
    verdict::of_search(&bench.manifest, solution).sentence()
}

pub(crate) fn captioned_route_svg(bench: &Workbench, solution: &Solution, title: &str) -> String {
    let verdict = sentence(bench, solution);
    let caption = format!("{title} by {}. {verdict}", solution.strategy);
    let on_a_graph = || {
        let space = bench
            .cursor()
            .state()
            .picture()
            .is_none()
            .then(|| whole_space(bench, &Limits::new()))?
            .ok()?;
        graph_svg::with_route(&space, solution.route(), &caption)
    };
    let as_a_journey = || {
        draw(bench, solution, &|start, end, visits| {
            board_svg::start_and_end(start, end, visits, &caption)
        })
    };
    solution
        .route()
        .and_then(|route| strip(route, &caption))
        .or_else(on_a_graph)
        .unwrap_or_else(as_a_journey)
}

pub(crate) fn coloured_route_text(bench: &Workbench, solution: &Solution) -> String {
    draw(bench, solution, &|start, end, visits| terminal::start_and_end(start, end, visits, true))
}

fn draw(
    bench: &Workbench,
    solution: &Solution,
    start_and_end: &dyn Fn(State, State, &VisitedCells) -> String,
) -> String {
    let Some(route) = solution.route() else {
        let cursor = bench.cursor();
        return start_and_end(cursor.state(), cursor.state(), &VisitedCells::default());
    };
    let mut visits = VisitedCells::along(route);
    for state in solution.all.iter().flat_map(AllPlans::states) {
        state.picture().inspect(|picture| visits.shade(picture));
    }
    start_and_end(route.start(), route.end(), &visits)
}
