//! A solution's start beside its end, with the route between them.

use super::scene::Trail;
use super::{board_svg, terminal, verdict};
use crate::workbench::{AllPlans, Solution, State, Workbench};

/// The route as SVG, with the verdict below it. The [module](super) has an example.
pub fn route_svg(bench: &Workbench, solution: &Solution) -> String {
    captioned_route_svg(bench, solution, &bench.manifest.name)
}

/// The route as plain text. The [module](super) has an example.
pub fn route_text(bench: &Workbench, solution: &Solution) -> String {
    draw(bench, solution, &|start, end, trail| terminal::journey(start, end, trail, false))
}

pub(crate) fn captioned_route_svg(bench: &Workbench, solution: &Solution, title: &str) -> String {
    let verdict = verdict::of_search(&bench.manifest, solution).sentence();
    let caption = format!("{title} by {}. {verdict}", solution.strategy);
    draw(bench, solution, &|start, end, trail| board_svg::journey(start, end, trail, &caption))
}

pub(crate) fn coloured_route_text(bench: &Workbench, solution: &Solution) -> String {
    draw(bench, solution, &|start, end, trail| terminal::journey(start, end, trail, true))
}

fn draw(
    bench: &Workbench,
    solution: &Solution,
    journey: &dyn Fn(State, State, &Trail) -> String,
) -> String {
    let mut trail = Trail::default();
    let Some(route) = solution.route() else {
        let cursor = bench.cursor();
        return journey(cursor.state(), cursor.state(), &trail);
    };
    route.states().for_each(|state| trail.add(state));
    for state in solution.all.iter().flat_map(AllPlans::states) {
        state.picture().inspect(|picture| trail.shade(picture));
    }
    journey(route.start(), route.end(), &trail)
}
