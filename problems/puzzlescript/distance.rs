//! `--heuristic distance`: how far things are from where the win conditions want them.
//!
//! It knows nothing of the rules, and one move may carry many things far, so it can overestimate.

use itertools::Itertools;
use statewise::prelude::*;

use super::compile::planes::Presence;
use super::read::win_conditions::{Quantifier, WinCondition};
use super::run::board::Board;

/// The most cells of one kind that are measured, which keeps a crowded board quick.
const MOST_CELLS: usize = 256;
/// What each thing that is still wrong adds, so that putting one right is always progress.
const PENALTY: u32 = 4;

pub fn estimate(board: &Board) -> u32 {
    let game = &board.level.game;
    let players = cells(board, &game.player, &game.player, |player, _| player);
    game.win_conditions.iter().map(|condition| for_condition(board, condition, &players)).sum()
}

fn for_condition(board: &Board, condition: &WinCondition<Presence>, players: &[Pos]) -> u32 {
    let cells = |combine| cells(board, &condition.subject, &condition.on, combine);
    let together = cells(|subject, on| subject & on);
    let (subjects, bases) =
        (cells(|subject, on| subject & !on), cells(|subject, on| on & !subject));
    let gaps = subjects.iter().map(|&subject| PENALTY + nearest(&[subject], &bases));
    // A player has to go to a thing in order to change it.
    let walk = || nearest(players, &subjects).max(nearest(players, &bases));
    match condition.quantifier {
        Quantifier::All if subjects.is_empty() => 0,
        Quantifier::All => gaps.sum::<u32>() + walk(),
        Quantifier::Some if together.is_empty() => gaps.min().unwrap_or(PENALTY) + walk(),
        Quantifier::Some => 0,
        Quantifier::No => PENALTY * together.len() as u32 + nearest(players, &together),
    }
}

/// The cells of a set that is made from two others.
fn cells(board: &Board, a: &Presence, b: &Presence, combine: fn(u64, u64) -> u64) -> Vec<Pos> {
    let planes = &board.planes;
    let cells = planes.cells(|word| combine(planes.word(a, word), planes.word(b, word)));
    cells.take(MOST_CELLS).map(|cell| board.level.position(cell)).collect()
}

/// The least distance from one list to the other, or 0 if either is empty.
fn nearest(from: &[Pos], to: &[Pos]) -> u32 {
    from.iter().cartesian_product(to).map(|(a, &b)| a.manhattan(b)).min().unwrap_or(0)
}
