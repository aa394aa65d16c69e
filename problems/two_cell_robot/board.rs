use fixedbitset::FixedBitSet;
use statewise::prelude::*;

use super::Robot;

/// The walls, with the legal shifts worked out once.
#[derive(Clone, Debug)]
pub(super) struct Board {
    /// By the robot's near cell: a bit for each direction, four flat and four upright.
    shifts: Grid<u8>,
    walls: FixedBitSet,
}

/// The directions in which a robot can shift.
#[derive(Clone, Copy)]
pub(super) struct Shifts(u8);

impl Shifts {
    #[inline]
    pub(super) fn allow(self, dir: Dir) -> bool {
        self.0 & 1 << dir as u8 != 0
    }
}

impl Board {
    pub(super) fn new(walls: &Grid<bool>) -> Self {
        let shifts = Grid::from_fn(walls.height(), walls.width(), |at| {
            let legal = |facing| {
                let can_shift = |dir| u8::from(fits(walls, Robot::new(at, facing).shift(dir)));
                can_shift(Dir::North)
                    | can_shift(Dir::East) << 1
                    | can_shift(Dir::South) << 2
                    | can_shift(Dir::West) << 3
            };
            legal(Dir::East) | legal(Dir::South) << 4
        });
        Self {
            shifts,
            walls: walls.find_all(|is_wall| is_wall).map(|at| walls.index(at)).collect(),
        }
    }

    #[inline]
    pub(super) fn shifts(&self, robot: Robot) -> Shifts {
        let both = self.shifts.get(robot.near_cell()).unwrap_or(0);
        Shifts(if robot.is_upright() { both >> 4 } else { both })
    }

    #[inline]
    pub(super) fn corner(&self) -> Pos {
        self.shifts.bottom_right()
    }

    #[inline]
    pub(super) fn numbering(&self) -> Numbering<impl Fn(&Robot) -> usize> {
        self.shifts.pose_numbering(|robot: &Robot| robot.0)
    }

    pub(super) fn fits(&self, robot: Robot) -> bool {
        !robot.cells().into_iter().any(|at| self.is_wall(at))
    }

    fn is_wall(&self, at: Pos) -> bool {
        self.shifts.get(at).is_none() || self.walls.contains(self.shifts.index(at))
    }

    pub(super) fn picture(&self) -> Picture<'_> {
        let look = |at| Look::wall_if(self.is_wall(at));
        Picture::from_fn(self.shifts.height(), self.shifts.width(), look)
    }
}

/// Whether both of the robot's cells are on the board and free.
#[inline]
pub(super) fn fits(walls: &Grid<bool>, robot: Robot) -> bool {
    walls.is(robot.near_cell(), false) & walls.is(robot.far_cell(), false)
}
