use super::{Dir, Pos};

/// `N` cells that move as one. They are kept in reading order, so no cell is "first", and two
/// pieces that cover the same cells are equal.
///
/// ```
/// use statewise::grid::{Dir, Piece, Pos};
///
/// let domino = Piece::new([Pos::new(0, 1), Pos::new(0, 0)]);
/// let upright = domino.turn_right_about(Pos::new(0, 0)).shift(Dir::East);
/// assert_eq!(upright.cells(), [Pos::new(0, 1), Pos::new(1, 1)]);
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

    /// Whether `cell` is one of the piece's.
    #[inline]
    pub fn covers(self, cell: Pos) -> bool {
        self.0.contains(&cell)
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

    /// The piece after a quarter turn clockwise about `pivot`.
    pub fn turn_right_about(self, pivot: Pos) -> Self {
        self.turn(pivot, 1)
    }

    /// The piece after a quarter turn anticlockwise about `pivot`.
    pub fn turn_left_about(self, pivot: Pos) -> Self {
        self.turn(pivot, -1)
    }

    fn turn(self, pivot: Pos, clockwise: i32) -> Self {
        Self::new(self.0.map(|cell| {
            let (down, right) = (cell.row() - pivot.row(), cell.col() - pivot.col());
            Pos::new(pivot.row() + clockwise * right, pivot.col() - clockwise * down)
        }))
    }
}
