use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Add, Sub};

use super::{Dir, Dir8};

/// The place of a cell, on a grid or just off it. Positions sort in reading order.
///
/// ```
/// use statewise::grid::{Dir, Pos};
///
/// let above = Pos::new(0, 2).step(Dir::North);
/// assert_eq!((above.row(), above.col()), (-1, 2));
/// assert_eq!(above.manhattan(Pos::ORIGIN), 3);
/// assert_eq!(above + (1, 2) + Dir::South - Pos::ORIGIN, (1, 4));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(align(4))]
pub struct Pos {
    pub(super) row: i16,
    pub(super) col: i16,
}

impl Pos {
    /// The top left corner.
    pub const ORIGIN: Self = Self { row: 0, col: 0 };

    /// A position. Coordinates are 16 bits; a larger one is clamped, and so is off every grid.
    #[inline]
    pub fn new(row: i32, col: i32) -> Self {
        let narrow = |value: i32| value.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        Self { row: narrow(row), col: narrow(col) }
    }

    /// The row, from 0 at the top.
    #[inline]
    pub fn row(self) -> i32 {
        self.row.into()
    }

    /// The column, from 0 on the left.
    #[inline]
    pub fn col(self) -> i32 {
        self.col.into()
    }

    /// The next cell in a [`Dir`] or a [`Dir8`].
    #[inline]
    pub fn step(self, dir: impl Into<Dir8>) -> Self {
        let (down, right) = dir.into().offset();
        Self { row: self.row.wrapping_add(down), col: self.col.wrapping_add(right) }
    }

    /// The number of four-way steps to `other` on an empty grid.
    #[inline]
    pub fn manhattan(self, other: Self) -> u32 {
        self.row().abs_diff(other.row()) + self.col().abs_diff(other.col())
    }
}

/// So many rows down, and so many columns to the right.
impl Add<(i32, i32)> for Pos {
    type Output = Self;

    #[inline]
    fn add(self, (down, right): (i32, i32)) -> Self {
        Self::new(self.row().saturating_add(down), self.col().saturating_add(right))
    }
}

impl Add<Dir> for Pos {
    type Output = Self;

    #[inline]
    fn add(self, dir: Dir) -> Self {
        self.step(dir)
    }
}

impl Add<Dir8> for Pos {
    type Output = Self;

    #[inline]
    fn add(self, dir: Dir8) -> Self {
        self.step(dir)
    }
}

/// How many rows down, and columns to the right, this is from the other.
impl Sub for Pos {
    type Output = (i32, i32);

    #[inline]
    fn sub(self, other: Self) -> (i32, i32) {
        (self.row() - other.row(), self.col() - other.col())
    }
}

impl Hash for Pos {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        // One word hashes faster than two halves, and a signed one makes just one fact.
        hasher.write_i32(i32::from(self.row as u16) | i32::from(self.col) << 16);
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

impl fmt::Debug for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
