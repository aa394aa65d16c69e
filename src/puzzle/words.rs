//! States and moves as plain text.

use itertools::Itertools;

use crate::grid::{Look, Mark, Picture};

/// The first picture, with the agent's way through the rest.
pub(crate) fn draw_way(pictures: &mut dyn Iterator<Item = Picture>) -> Option<String> {
    let mut picture = pictures.next()?;
    let things = std::mem::take(&mut picture.marks);
    for later in pictures {
        picture.marks.extend(later.agents().map(|&mark| Mark { look: Look::ROUTE, ..mark }));
    }
    picture.marks.extend(things);
    Some(picture.to_string())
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
