use super::{Dir, Pos};

/// `N` cells that move as one. They are kept in reading order, so no cell is "first", and two
/// pieces that cover the same cells are equal.
///
/// ```
/// use statewise::grid::{Dir, Piece, Pos};
///
/// let domino = Piece::new([Pos::new(0, 1), Pos::new(0, 0)]);
/// assert_eq!(domino.shift(Dir::South).cells(), [Pos::new(1, 0), Pos::new(1, 1)]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece<const N: usize>([Pos; N]);

impl<const N: usize> Piece<N> {
    /// The piece that covers these cells.
    #[inline]
    pub fn new(mut cells: [Pos; N]) -> Self {
        cells.sort_unstable();
        Self(cells)
    }

    /// The cells, in reading order.
    #[inline]
    pub fn cells(self) -> [Pos; N] {
        self.0
    }

    /// Whether every cell of the piece is free.
    #[inline]
    pub fn fits(self, is_free: impl FnMut(Pos) -> bool) -> bool {
        self.0.into_iter().all(is_free)
    }

    /// The piece one cell along in `dir`.
    #[inline]
    pub fn shift(self, dir: Dir) -> Self {
        Self(self.0.map(|cell| cell.step(dir)))
    }
}
