//! A *corral* is a room that boxes shut the player out of, and those boxes are its *fence*.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};
use statewise::prelude::*;

use super::bitboard::Bitboard;
use super::level::Level;

/// After this many pushes, a fence is taken to be one that opens.
const MOST_PUSHES: usize = 600;
/// The verdicts are forgotten when their fences take this much memory.
const MOST_BYTES: usize = 3 << 20;

/// Whether each fence that was tried is lost, given the player's region. The same few fences are
/// in very many states.
#[derive(Clone, Debug, Default)]
pub(super) struct Corrals(Arc<Mutex<FxHashMap<(Bitboard, Pos), bool>>>);

impl Corrals {
    /// Whether some fence can be neither opened nor put on goals.
    pub(super) fn any_is_lost(&self, level: &Level, boxes: &Bitboard, player: Pos) -> bool {
        let free = level.floor.minus(boxes);
        let mut corrals = free.minus(&free.flood(player)).rooms();
        corrals.any(|corral| self.is_lost(level, fence(&corral, boxes), player))
    }

    fn is_lost(&self, level: &Level, fence: Bitboard, player: Pos) -> bool {
        if fence.is_within(&level.goals) {
            return false;
        }
        let reach = level.floor.minus(&fence).flood(player);
        let key = (fence, reach.first().unwrap_or(player));
        let verdicts = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&is_lost) = verdicts().get(&key) {
            return is_lost;
        }
        let is_lost = stays_shut(level, key.0.clone(), reach);
        let mut verdicts = verdicts();
        if verdicts.len() * key.0.bytes() > MOST_BYTES {
            verdicts.clear();
        }
        verdicts.insert(key, is_lost);
        is_lost
    }
}

/// The boxes beside some cells, and the boxes beside those.
fn fence(cells: &Bitboard, boxes: &Bitboard) -> Bitboard {
    cells.grown().and(boxes).grown().and(boxes)
}

/// Tries every push with no other box on the board, and takes away each box that leaves the fence.
/// Taking a box away never makes a level harder, so if even this fails, the real level is lost.
fn stays_shut(level: &Level, boxes: Bitboard, reach: Bitboard) -> bool {
    let (mut frontier, mut seen, mut tried) = (vec![(boxes, reach)], FxHashSet::default(), 0);
    while let Some((boxes, reach)) = frontier.pop() {
        for dir in Dir::ALL {
            let has_room = level.live.minus(&boxes).behind(dir);
            for from in boxes.and(&has_room).and(&reach.behind(dir.opposite())).iter() {
                let pushed = boxes.without(from).with(from + dir);
                if level.is_deadlocked(&pushed) {
                    continue;
                }
                let free = level.floor.minus(&pushed);
                let left = fence(&free.minus(&free.flood(from)), &pushed);
                tried += 1;
                if left.is_within(&level.goals) || tried == MOST_PUSHES {
                    return false;
                }
                let reach = level.floor.minus(&left).flood(from);
                if seen.insert((left.clone(), reach.first())) {
                    frontier.push((left, reach));
                }
            }
        }
        // A fence is likeliest to open where the player has the most room.
        frontier.sort_by_key(|(_, reach)| reach.len());
    }
    true
}
