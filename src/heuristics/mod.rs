//! Heuristics made by solving a smaller problem exactly, and the two ways to combine them.

mod pattern_database;
mod reverse_dijkstra;

pub use pattern_database::PatternDatabase;

use crate::model::Cost;

/// Adds estimates. The sum is admissible if each is, and no move is paid for in more than one.
///
/// ```
/// assert_eq!(statewise::heuristics::sum([200_u8, 100]), u8::MAX);
/// ```
#[inline]
pub fn sum<C: Cost>(estimates: impl IntoIterator<Item = C>) -> C {
    estimates.into_iter().fold(C::ZERO, C::plus_or_largest)
}

/// The largest estimate, which is admissible if each is.
///
/// ```
/// assert_eq!(statewise::heuristics::max([1.5, 4.0, 2.5]), 4.0);
/// ```
#[inline]
pub fn max<C: Cost>(estimates: impl IntoIterator<Item = C>) -> C {
    estimates.into_iter().fold(C::ZERO, |most, next| if next > most { next } else { most })
}
