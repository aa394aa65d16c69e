use std::fmt;

use statewise::prelude::*;

/// The two cells that the robot covers.
///
/// It is always kept as its top left cell, facing east or south, so each placing has one form.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Robot(Pose);

impl Robot {
    /// The robot on `cell` and on its neighbour in `dir`.
    #[inline(always)]
    pub(super) fn new(cell: Pos, dir: Dir) -> Self {
        match dir {
            Dir::East | Dir::South => Self(Pose::new(cell, dir)),
            Dir::West | Dir::North => Self(Pose::new(cell.step(dir), dir.opposite())),
        }
    }

    /// Its cells, in reading order.
    #[inline(always)]
    pub fn cells(self) -> [Pos; 2] {
        [self.0.at(), self.far_cell()]
    }

    /// The cell nearer to the bottom right corner.
    #[inline(always)]
    pub(super) fn far_cell(self) -> Pos {
        self.0.ahead()
    }

    /// Each cell, and which end of the robot it is.
    #[inline(always)]
    pub(super) fn ends(self) -> [(Dir, Pos); 2] {
        [(self.0.facing().opposite(), self.0.at()), (self.0.facing(), self.far_cell())]
    }

    #[inline(always)]
    pub(super) fn is_upright(self) -> bool {
        self.0.facing() == Dir::South
    }

    #[inline(always)]
    pub(super) fn lies_across(self, dir: Dir) -> bool {
        self.is_upright() == matches!(dir, Dir::East | Dir::West)
    }

    #[inline(always)]
    pub(super) fn shift(self, dir: Dir) -> Self {
        Self(self.0.shift(dir))
    }
}

impl fmt::Debug for Robot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}–{}", self.0.at(), self.far_cell())
    }
}
