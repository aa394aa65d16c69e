//! Where one box can be taken, while the other boxes stay still.

use std::collections::VecDeque;

use statewise::prelude::*;

use super::bitboard::Bitboard;

/// Pushes play the level forwards, and pulls play it backwards.
#[derive(Clone, Copy)]
pub(super) enum Way {
    Push,
    Pull,
}

/// A place to which the box can be taken.
pub(super) struct Stop {
    pub(super) at: Pos,
    pub(super) player: Pos,
    /// Where the player can then walk.
    pub(super) reach: Bitboard,
    /// How many cells the box has moved.
    pub(super) length: u32,
}

/// A breadth-first search from `start`, which is the first stop. The player stays on `free`, which
/// includes the box's own cell, and the box stays on `allowed`.
pub(super) fn stops(
    start: Stop,
    way: Way,
    free: Bitboard,
    allowed: Bitboard,
) -> impl Iterator<Item = Stop> {
    // For each side, the cells on which the box has been with the player at that side.
    let mut seen = Dir::ALL.map(|_| free.of([]));
    let mark = |seen: &mut [Bitboard; 4], Stop { at, reach, .. }: &Stop| {
        for side in Dir::ALL.into_iter().filter(|&side| reach.contains(*at + side)) {
            seen[side as usize].insert(*at);
        }
    };
    mark(&mut seen, &start);
    let room = free.flood(start.at);
    let mut frontier = VecDeque::from([start]);
    std::iter::from_fn(move || {
        let stop = frontier.pop_front()?;
        for side in Dir::ALL.into_iter().filter(|&side| stop.reach.contains(stop.at + side)) {
            let dir = match way {
                Way::Push => side.opposite(),
                Way::Pull => side,
            };
            let (at, player) = (stop.at + dir, stop.at + side + dir);
            if allowed.contains(at) && free.contains(player) && !seen[side as usize].contains(at) {
                let reach = room.without(at);
                let reach = if room.may_split_at(at) { reach.flood(player) } else { reach };
                let next = Stop { at, player, reach, length: stop.length + 1 };
                mark(&mut seen, &next);
                frontier.push_back(next);
            }
        }
        Some(stop)
    })
}
