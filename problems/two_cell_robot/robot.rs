use std::fmt;

use statewise::prelude::*;

use super::Move;

/// The two cells that the robot covers.
///
/// It is always kept as its top left cell, facing east or south, so each placement has one form.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Robot(pub(super) Pose);

impl Robot {
    /// The robot on `cell` and on its neighbour in `dir`.
    #[inline]
    pub(super) fn new(cell: Pos, dir: Dir) -> Self {
        Self(Pose::new(cell, dir)).turn(dir)
    }

    /// Its cells, in reading order.
    #[inline]
    pub fn cells(self) -> [Pos; 2] {
        [self.near_cell(), self.far_cell()]
    }

    /// The cell nearer to the top left corner.
    #[inline]
    pub(super) fn near_cell(self) -> Pos {
        self.0.at()
    }

    #[inline]
    pub(super) fn far_cell(self) -> Pos {
        self.0.ahead()
    }

    #[inline]
    pub(super) fn is_upright(self) -> bool {
        self.0.facing() == Dir::South
    }

    #[inline]
    pub(super) fn lies_across(self, dir: Dir) -> bool {
        self.is_upright() == matches!(dir, Dir::East | Dir::West)
    }

    /// Its cell on the side `dir`, which must lie along it.
    #[inline]
    pub(super) fn end(self, dir: Dir) -> Pos {
        if matches!(dir, Dir::North | Dir::West) { self.near_cell() } else { self.far_cell() }
    }

    /// Where a move leaves it, walls aside.
    #[inline(always)]
    pub(super) fn after(self, action: Move) -> Self {
        match action {
            Move::Shift(dir) => Self(self.0.shift(dir)),
            Move::Turn { about: Dir::North | Dir::West, to } => self.turn(to),
            Move::Turn { about, to } => Self(self.turn(to).0.shift(about)),
        }
    }

    /// The near cell stays, and the other swings to its side in `dir`.
    #[inline]
    fn turn(self, dir: Dir) -> Self {
        match dir {
            Dir::East | Dir::South => Self(self.0.turn_to(dir)),
            Dir::West | Dir::North => Self(self.0.shift(dir).turn_to(dir.opposite())),
        }
    }
}

impl fmt::Debug for Robot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}–{}", self.near_cell(), self.far_cell())
    }
}
