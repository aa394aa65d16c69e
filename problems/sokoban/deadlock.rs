//! Positions that are lost for certain, though pushes may remain.

use statewise::prelude::*;

use super::level::{Level, Tile};

impl Level {
    /// Whether some box is on a dead square, or frozen away from a goal.
    pub(super) fn is_deadlocked(&self, boxes: &CellSet) -> bool {
        boxes.iter().any(|at| self.dead.is(at, true))
            || self.frozen(boxes).iter().any(|at| !self.tiles.is(at, Tile::Goal))
    }

    /// Removes each box that could still move, until those left only hold each other in place.
    fn frozen(&self, boxes: &CellSet) -> CellSet {
        let mut stuck = boxes.clone();
        loop {
            let can_move = |at: Pos, dir: Dir| {
                let sides = [at.step(dir), at.step(dir.opposite())];
                sides.iter().all(|&side| self.is_free(side, &stuck))
                    && sides.iter().any(|&side| self.dead.is(side, false))
            };
            let is_stuck = |&at: &Pos| !can_move(at, Dir::East) && !can_move(at, Dir::South);
            let still_stuck: CellSet = stuck.iter().filter(is_stuck).collect();
            if still_stuck.len() == stuck.len() {
                return stuck;
            }
            stuck = still_stuck;
        }
    }
}
