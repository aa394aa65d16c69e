//! How a state looks as a node: its board if that is small, or else its words.

use super::FONT;
use super::geometry::Point;
use crate::grid::Picture;
use crate::view::board_svg::text_width;
use crate::view::scene::{Scene, VisitedCells};
use crate::view::text::wrapped;
use crate::workbench::State;

const LONGEST_SIDE: usize = 12;
const COLUMNS: usize = 22;
pub(in crate::view) const LINE: f64 = 17.0;
pub(in crate::view) const PADDING: f64 = 5.0;

pub(in crate::view) enum NodeContent {
    /// With the size of a cell.
    Board(Scene, f64),
    Words(Vec<String>),
}

impl NodeContent {
    /// A large picture is slow to make, so after the first, the rest of the states get words.
    pub(super) fn of_each<'s>(states: impl Iterator<Item = State<'s>>) -> Vec<Self> {
        let mut is_large = false;
        let content = |state: State| {
            let picture = if is_large { None } else { state.picture() };
            let side = picture.as_ref().map_or(0, |picture| picture.height.max(picture.width));
            is_large |= side > LONGEST_SIDE;
            match picture.filter(|_| (1..=LONGEST_SIDE).contains(&side)) {
                Some(picture) => Self::board(&picture),
                None => Self::Words(wrapped(&state.to_string(), COLUMNS)),
            }
        };
        states.map(content).collect()
    }

    fn board(picture: &Picture) -> Self {
        let cell = (72 / picture.height.max(picture.width)).clamp(14, 24) as f64;
        Self::Board(Scene::new(picture, &VisitedCells::default(), LONGEST_SIDE), cell)
    }

    /// With room below for a line of numbers that is this wide, if there is one.
    pub(super) fn size(&self, note: Option<f64>) -> Point {
        let (width, height) = match self {
            Self::Board(scene, cell) => {
                (scene.board.width() as f64 * cell, scene.board.height() as f64 * cell)
            }
            Self::Words(lines) => (
                lines.iter().map(|line| text_width(line, FONT)).fold(16.0, f64::max) + 8.0,
                lines.len() as f64 * LINE,
            ),
        };
        (
            width.max(note.unwrap_or(0.0)) + 2.0 * PADDING,
            height + note.map_or(0.0, |_| LINE) + 2.0 * PADDING,
        )
    }
}
