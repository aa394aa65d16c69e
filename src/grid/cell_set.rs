use std::fmt;

use smallvec::SmallVec;

use super::Pos;

/// A small set of cells, fit to be part of a state: two sets with the same cells are equal and
/// hash alike, in whatever order they were built. Up to eight cells need no allocation.
///
/// ```
/// use statewise::grid::{CellSet, Pos};
///
/// let (a, b, c) = (Pos::new(0, 0), Pos::new(0, 1), Pos::new(0, 2));
/// let boxes = CellSet::from_iter([b, a]);
/// assert_eq!(boxes.without(a).with(c), CellSet::from_iter([c, b]));
/// assert!(boxes.contains(a));
/// ```
#[derive(Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellSet(SmallVec<[Pos; 8]>);

impl CellSet {
    /// The empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub fn contains(&self, cell: Pos) -> bool {
        self.0.contains(&cell)
    }

    /// A copy that has `cell`.
    pub fn with(&self, cell: Pos) -> Self {
        let mut copy = self.clone();
        if let Err(place) = self.0.binary_search(&cell) {
            copy.0.insert(place, cell);
        }
        copy
    }

    /// A copy that lacks `cell`.
    pub fn without(&self, cell: Pos) -> Self {
        Self(self.iter().filter(|&other| other != cell).collect())
    }

    /// The cells, in reading order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Pos> + Clone {
        self.0.iter().copied()
    }

    /// The number of cells.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are no cells.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What the set adds to [`heap_bytes`](crate::model::SearchProblem::heap_bytes).
    pub fn heap_bytes(&self) -> usize {
        if self.0.spilled() { self.0.capacity() * size_of::<Pos>() } else { 0 }
    }
}

impl Clone for CellSet {
    fn clone(&self) -> Self {
        // A block copy, where the derived one would go cell by cell.
        Self(SmallVec::from_slice(&self.0))
    }
}

impl FromIterator<Pos> for CellSet {
    fn from_iter<I: IntoIterator<Item = Pos>>(cells: I) -> Self {
        let mut cells: SmallVec<_> = cells.into_iter().collect();
        cells.sort_unstable();
        cells.dedup();
        Self(cells)
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
