//! A solution's start beside its end, with the route between them.

use super::diagram::whole_space;
use super::scene::VisitedCells;
use super::strip_svg::strip;
use super::{board_svg, graph_svg, terminal, verdict};
use crate::search::Limits;
use crate::workbench::{SolveResult, State, Workbench};

/// The route as SVG: on its board, on a small graph, or as a strip of boards; with
/// the verdict below it. The [module](super) has an example.
pub fn route_svg(bench: &Workbench, solution: &SolveResult) -> String {
    captioned_route_svg(bench, solution, &bench.manifest.name)
}

/// How the search ended, as a sentence.
pub fn sentence(bench: &Workbench, solution: &SolveResult) -> String {
    verdict::of_search(bench, solution).sentence()
}

pub(crate) fn captioned_route_svg(
    bench: &Workbench,
    solution: &SolveResult,
    title: &str,
) -> String {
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
        graph_svg::with_route(&space, solution.report.route(), &caption)
    };
    let as_a_journey = || {
        draw(bench, solution, &|start, end, visits| {
            board_svg::start_and_end(start, end, visits, &caption)
        })
    };
    solution
        .report
        .route()
        .and_then(|route| strip(&bench.problem, route, &caption))
        .or_else(on_a_graph)
        .unwrap_or_else(as_a_journey)
}

/// The route as text for a terminal, in colour.
pub fn route_text(bench: &Workbench, solution: &SolveResult) -> String {
    draw(bench, solution, &terminal::start_and_end)
}

fn draw(
    bench: &Workbench,
    solution: &SolveResult,
    start_and_end: &dyn Fn(State, State, &VisitedCells) -> String,
) -> String {
    let Some(route) = solution.report.route() else {
        let cursor = bench.cursor();
        return start_and_end(cursor.state(), cursor.state(), &VisitedCells::default());
    };
    let mut visits = VisitedCells::along(&bench.problem, route);
    for state in solution.all.iter().flat_map(|all| bench.problem.states(all.states())) {
        state.picture().inspect(|picture| visits.shade(picture));
    }
    let [start, end] = [&route.states()[0], route.end()].map(|state| bench.problem.state(state));
    start_and_end(start, end, &visits)
}
