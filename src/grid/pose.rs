use std::fmt;

use super::{Dir, Dir8, Pos};

/// A position and a heading, in four bytes.
///
/// ```
/// use statewise::grid::{Dir, Pos, Pose};
///
/// let pose = Pose::new(Pos::new(2, 2), Dir::East).shift(Dir::North);
/// assert_eq!((pose.at(), pose.ahead()), (Pos::new(1, 2), Pos::new(1, 3)));
/// assert_eq!(pose.turn_to(Dir::South).facing(), Dir::South);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pose(u32);

// From the top: 16 bits of row, 14 of column and 2 of heading. A step is then one addition. The
// column is stored plus `BIAS`, so that a step off the left edge does not borrow from the row.
const ROW: u32 = 16;
const COL: u32 = 2;
const BIAS: u16 = 3000;

impl Pose {
    /// Standing on `at` and facing `facing`. It may be up to 3,000 cells off any grid.
    #[inline]
    pub fn new(at: Pos, facing: Dir) -> Self {
        let (row, col) = (at.row as u16, (at.col as u16).wrapping_add(BIAS));
        Self(u32::from(row) << ROW | u32::from(col << COL) | facing as u32)
    }

    /// The cell stood on.
    #[inline]
    pub fn at(self) -> Pos {
        let col = (self.0 as u16 >> COL).wrapping_sub(BIAS);
        Pos { row: (self.0 >> ROW) as i16, col: col as i16 }
    }

    /// The heading.
    #[inline]
    pub fn facing(self) -> Dir {
        Dir::from_turns(self.0 as usize)
    }

    /// The cell in front.
    #[inline]
    pub fn ahead(self) -> Pos {
        self.at().step(self.facing())
    }

    /// One cell along in `dir`, with the same heading.
    #[inline]
    pub fn shift(self, dir: Dir) -> Self {
        let (down, right) = Dir8::from(dir).offset();
        Self(self.0.wrapping_add_signed((i32::from(down) << ROW) + (i32::from(right) << COL)))
    }

    /// Gives a pose four times its cell's place in reading order, plus its heading.
    #[inline]
    pub(super) fn numberer(width: usize) -> impl Fn(Self) -> usize {
        // The bits are that number already, but for the unused ones at the end of each row.
        let unused = (1 << ROW) - ((width as u32) << COL);
        move |Self(bits)| {
            (bits - (bits >> ROW) * unused).wrapping_sub((BIAS << COL).into()) as usize
        }
    }

    /// The same cell, with a new heading.
    #[inline]
    pub fn turn_to(self, facing: Dir) -> Self {
        Self(self.0 & !3 | facing as u32)
    }
}

impl fmt::Debug for Pose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} facing {}", self.at(), self.facing())
    }
}
