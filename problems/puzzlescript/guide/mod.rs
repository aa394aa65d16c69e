//! What guides a search: which parts of a board matter, and how near it is to a win.
//!
//! All of it is worked out when a search first asks, so BFS pays nothing.

mod aims;
mod distance;
mod walks;

use statewise::model::Progress;

use super::compile::game::NOTHING;
use super::run::board::Board;
use super::run::level::{Change, Level};
use aims::Aim;
use walks::Walks;

pub struct Guide {
    /// Meeting every aim of any one list wins the level.
    ways_to_win: Vec<Vec<Aim>>,
    walks: Walks,
}

impl Guide {
    pub fn new(level: &Level) -> Self {
        Self { ways_to_win: aims::ways_to_win(&level.game), walks: Walks::new(level) }
    }

    /// The progress towards the way to win that is nearest. Taking a key or opening a door
    /// changes what is possible, so the number of objects is a part of the stage too.
    pub fn progress(&self, board: &Board) -> Progress {
        let ways = self.ways_to_win.iter().map(|aims| distance::to_all(board, &self.walks, aims));
        let gap = ways.min_by_key(|gap| gap.moves).unwrap_or_default();
        let stage = gap.wrong.saturating_mul(256) | u32::from(objects_gained(board));
        Progress { stage, distance: f64::from(gap.moves) }
    }
}

/// Whether a change seems to be more than decoration.
pub fn matters(level: &Level, change: Change) -> bool {
    !level.game.decoration.seems_to_be(level.cell_and_layer(change.slot()).1)
}

/// How many more objects there are than at the start, where 128 means no more and no fewer.
fn objects_gained(board: &Board) -> u8 {
    let changes = board.committed().iter().filter(|&&change| matters(&board.level, change));
    let gained = changes.map(|change| {
        let before = board.level.start[change.slot()];
        i32::from(change.object() != NOTHING) - i32::from(before != NOTHING)
    });
    (128 + gained.sum::<i32>()).clamp(0, 255) as u8
}
