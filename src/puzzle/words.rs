//! States and moves as plain text.

use itertools::Itertools;

use super::Puzzle;
use crate::grid::{Look, Mark};

/// The first state's picture, with the agent's way through the rest; or its description if the
/// puzzle has no pictures.
pub(crate) fn draw<P: Puzzle>(puzzle: &P, states: &[&P::State]) -> String {
    let Some(mut picture) = puzzle.picture(states[0]) else {
        return puzzle.describe_state(states[0]);
    };
    let things = std::mem::take(&mut picture.marks);
    for later in states[1..].iter().filter_map(|state| puzzle.picture(state)) {
        picture.marks.extend(later.agents().map(|&mark| Mark { look: Look::ROUTE, ..mark }));
    }
    picture.marks.extend(things);
    picture.to_string()
}

/// Moves on one line. Repeats are counted, and the middle of a long list is left out.
pub(crate) fn list_moves(moves: impl IntoIterator<Item = String>) -> String {
    const SHOWN_AT_EACH_END: usize = 12;

    let runs = moves.into_iter().dedup_with_count().collect_vec();
    let in_words = |runs: &[(usize, String)]| {
        let run = |(count, name): &(usize, String)| match count {
            1 => name.clone(),
            _ => format!("{name} ×{count}"),
        };
        runs.iter().map(run).join(", ")
    };
    if runs.len() <= 2 * SHOWN_AT_EACH_END + 1 {
        return in_words(&runs);
    }
    let (first, rest) = runs.split_at(SHOWN_AT_EACH_END);
    let (middle, last) = rest.split_at(rest.len() - SHOWN_AT_EACH_END);
    let hidden: usize = middle.iter().map(|(count, _)| count).sum();
    format!("{}, … {hidden} more …, {}", in_words(first), in_words(last))
}
