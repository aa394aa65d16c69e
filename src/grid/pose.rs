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

// From the top: 15 bits of row, 15 of column and 2 of heading. Coordinates are stored plus `BIAS`,
// so that a step off the edge never borrows from the neighbouring field.
const BIAS: i32 = 1 << 14;
const ROW: u32 = 17;
const COL: u32 = 2;
const FIELD: u32 = (1 << 15) - 1;

impl Pose {
    /// Standing on `at` and facing `facing`. Coordinates wrap round at ±16,384.
    #[inline]
    pub fn new(at: Pos, facing: Dir) -> Self {
        let field = |coordinate: i32| (coordinate + BIAS) as u32 & FIELD;
        Self(field(at.row()) << ROW | field(at.col()) << COL | facing as u32)
    }

    /// The cell stood on.
    #[inline]
    pub fn at(self) -> Pos {
        let coordinate = |shift: u32| ((self.0 >> shift & FIELD) as i32 - BIAS) as i16;
        Pos { row: coordinate(ROW), col: coordinate(COL) }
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
