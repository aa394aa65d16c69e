use std::cmp::Ordering;

use crate::model::Cost;

/// A cost that can be sorted, floats too. Sums that differ only by rounding are equal.
///
/// ```
/// use statewise::search::Priority;
///
/// assert_eq!(Priority(0.1 + 0.2), Priority(0.3));
/// assert_eq!([2.5, 1.5].map(Priority).into_iter().min().unwrap().0, 1.5);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Priority<C>(pub C);

impl<C: Cost> Ord for Priority<C> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.blurred().rank(0).cmp(&other.0.blurred().rank(0))
    }
}

impl<C: Cost> PartialOrd for Priority<C> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<C: Cost> PartialEq for Priority<C> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<C: Cost> Eq for Priority<C> {}
