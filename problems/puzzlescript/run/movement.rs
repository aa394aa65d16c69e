//! Moves whatever the rules have left with a motion.

use std::mem::take;

use super::super::compile::game::NOTHING;
use super::super::read::rules::Motion;
use super::board::Board;
use super::effort::Effort;
use super::level::Slot;

/// Sweeps the board, column by column, until nothing more can move. Everything is then at rest.
/// `on_blocked` is told of each slot that could not move.
pub fn resolve(board: &mut Board, effort: &mut Effort, mut on_blocked: impl FnMut(Slot)) {
    board.sort_moving();
    let mut waiting = take(&mut board.moving);
    let mut has_moved = true;
    while has_moved && !waiting.is_empty() {
        let before = waiting.len();
        effort.add(before);
        waiting.retain(|&slot| !try_to_move(board, slot));
        has_moved = waiting.len() < before;
    }
    for slot in waiting.drain(..) {
        on_blocked(slot);
        board.set_motion(slot, Motion::Stationary);
    }
    board.moving = waiting;
}

/// A thing moves if its layer of the next cell is free. An action is used up where it is.
#[inline]
fn try_to_move(board: &mut Board, from: Slot) -> bool {
    if let Motion::Towards(dir) = board.motion(from) {
        let level = &board.level;
        let (cell, layer) = level.cell_and_layer(from);
        let to = level.cell_at(level.position(cell) + dir).map(|next| level.slot(next, layer));
        let Some(to) = to.filter(|&to| board.is_free(to)) else { return false };
        board.put(to, board.object(from));
        board.put(from, NOTHING);
    }
    board.set_motion(from, Motion::Stationary);
    true
}
