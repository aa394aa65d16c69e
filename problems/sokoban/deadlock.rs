//! Boxes that can never reach a goal, wherever the player is.

use statewise::prelude::*;

use super::bitboard::Bitboard;
use super::level::Level;

impl Level {
    /// Whether some box is on a dead cell, or frozen away from a goal.
    pub(super) fn is_deadlocked(&self, boxes: &Bitboard) -> bool {
        !boxes.is_within(&self.live) || self.has_frozen_box(boxes)
    }

    /// Removes each box that could still move, until those left only hold each other in place.
    fn has_frozen_box(&self, boxes: &Bitboard) -> bool {
        let mut stuck = boxes.clone();
        while !stuck.is_within(&self.goals) {
            let free = self.floor.minus(&stuck);
            let can_move = |dir: Dir, beside_live| {
                let has_room = free.behind(dir).and(&free.behind(dir.opposite()));
                has_room.and(beside_live)
            };
            let [vertical, horizontal] = &self.beside_live;
            let still_stuck = stuck
                .minus(&can_move(Dir::North, vertical))
                .minus(&can_move(Dir::East, horizontal));
            if still_stuck == stuck {
                return true;
            }
            stuck = still_stuck;
        }
        false
    }
}
