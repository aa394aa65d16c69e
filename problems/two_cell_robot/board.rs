use statewise::prelude::*;

use super::Robot;

/// The walls, with the places where the robot fits worked out once.
#[derive(Clone, Debug)]
pub(super) struct Board {
    pub(super) cells: Grid<Cell>,
}

/// A bit for each way that the robot can face with its near cell here, or [`Cell::WALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell(u8);

impl Cell {
    pub(super) const WALL: Self = Self(1 << 7);
}

impl Board {
    pub(super) fn new(walls: &Grid<bool>) -> Self {
        let cells = Grid::from_fn(walls.height(), walls.width(), |at| {
            let fits = |dir: Dir| u8::from(walls.is(at.step(dir), false)) * bit(dir);
            if walls.is(at, true) { Cell::WALL } else { Cell(fits(Dir::East) | fits(Dir::South)) }
        });
        Self { cells }
    }

    /// Whether both of the robot's cells are free.
    #[inline(always)]
    pub(super) fn fits(&self, robot: Robot) -> bool {
        self.cells.get(robot.near_cell()).is_some_and(|cell| cell.0 & bit(robot.facing()) != 0)
    }
}

/// East is 1 and south is 2, and the robot faces no other way.
#[inline(always)]
fn bit(facing: Dir) -> u8 {
    facing as u8
}
