//! A plan as a strip of its boards, for a puzzle with no agent whose route could be drawn.

use super::board_svg::{MARGIN, SpriteDefinitions, board, captioned, label, text_width};
use super::scene::{Scene, VisitedCells};
use crate::model::Plan;
use crate::workbench::AnyPuzzle;

const LONGEST_SIDE: usize = 12;
const WIDEST: f64 = 900.0;
/// Of a longer plan, the middle is left out.
const MOST_BOARDS: usize = 90;
const FONT: f64 = 13.0;

/// `None` if the plan is better shown as a route.
pub(super) fn strip(problem: &AnyPuzzle, route: &Plan<AnyPuzzle>, caption: &str) -> Option<String> {
    let first = problem
        .0
        .picture(&route.states()[0])
        .filter(|picture| picture.agents().next().is_none())?;
    let side =
        Some(first.height.max(first.width)).filter(|side| (1..=LONGEST_SIDE).contains(side))?;
    let is_shown = |&(step, _): &(usize, _)| step.min(route.len() - step) < MOST_BOARDS / 2;
    let titles = ["start".into()]
        .into_iter()
        .chain(problem.names(route).zip(1..).map(|(name, step)| format!("{step}. {name}")));
    let frames: Vec<_> = problem
        .states(route.states())
        .zip(titles)
        .enumerate()
        .filter(is_shown)
        .map(|(_, frame)| frame)
        .collect();

    let cell = (108 / side).clamp(14, 32) as f64;
    let widths = frames.iter().map(|(_, title)| text_width(title, FONT));
    let pitch = (
        widths.fold(first.width as f64 * cell, f64::max) + MARGIN,
        first.height as f64 * cell + 38.0,
    );
    let columns = ((WIDEST / pitch.0) as usize).clamp(1, frames.len());
    let (mut body, mut sprites) = (Vec::new(), SpriteDefinitions::default());
    for (index, (state, title)) in frames.iter().enumerate() {
        let (x, y) = (
            MARGIN + (index % columns) as f64 * pitch.0,
            34.0 + (index / columns) as f64 * pitch.1,
        );
        let scene = Scene::new(&state.picture()?, &VisitedCells::default(), LONGEST_SIDE);
        body.extend([
            label(x, y - 7.0, FONT, "start", title),
            board(&scene, &VisitedCells::default(), x, y, cell, &mut sprites),
        ]);
    }
    body.extend(sprites.into_element());
    Some(captioned(
        MARGIN + columns as f64 * pitch.0,
        frames.len().div_ceil(columns) as f64 * pitch.1,
        caption,
        body,
    ))
}
