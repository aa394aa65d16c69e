//! What guides a search: which parts of a board matter, and how near it is to a win.
//!
//! All of it is worked out when a search first asks, so BFS pays nothing.

mod aims;
mod distance;
mod layers;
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
    /// By layer.
    matters: Vec<bool>,
}

impl Guide {
    pub fn new(level: &Level) -> Self {
        Self {
            ways_to_win: aims::ways_to_win(&level.game),
            walks: Walks::new(level),
            matters: layers::that_matter(&level.game),
        }
    }

    /// The changes that are more than decoration.
    pub fn that_matter(&self, level: &Level, changes: &[Change]) -> impl Iterator<Item = Change> {
        let layer = |change: &Change| usize::from(level.cell_and_layer(change.slot()).1);
        changes.iter().copied().filter(move |change| self.matters[layer(change)])
    }

    /// The progress towards the way to win that is nearest. Taking a key or opening a door
    /// changes what is possible, so the number of objects is a part of the stage too.
    pub fn progress(&self, board: &Board) -> Progress {
        let ways = self.ways_to_win.iter().map(|aims| distance::to_all(board, &self.walks, aims));
        let gap = ways.min_by_key(|gap| gap.moves).unwrap_or_default();
        let stage = gap.wrong.saturating_mul(256) | u32::from(self.objects_gained(board));
        Progress { stage, distance: f64::from(gap.moves) }
    }

    /// How many more objects there are than at the start, where 128 means no more and no fewer.
    fn objects_gained(&self, board: &Board) -> u8 {
        let gained = self.that_matter(&board.level, board.committed()).map(|change| {
            let before = board.level.start[change.slot()];
            i32::from(change.object() != NOTHING) - i32::from(before != NOTHING)
        });
        (128 + gained.sum::<i32>()).clamp(0, 255) as u8
    }
}
