#![doc = include_str!("README.md")]

mod puzzle;
mod robot;

use statewise::prelude::*;

pub use robot::Robot;

/// A board for the robot to cross. The [module](self) has an example.
#[derive(Clone, Debug)]
pub struct TwoCellRobot {
    walls: Grid<bool>,
}

/// One move of the robot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Both cells go one step this way.
    Shift(Dir),
    /// One cell stays, and the other swings round it.
    Turn {
        /// The end of the robot that stays.
        about: Dir,
        /// Which side of that end the other cell lands on.
        to: Dir,
    },
}

impl TwoCellRobot {
    #[inline(always)]
    fn fits(&self, robot: Robot) -> bool {
        robot.cells().into_iter().all(|cell| self.walls.is(cell, false))
    }
}

impl SearchProblem for TwoCellRobot {
    type State = Robot;
    type Action = Move;
    type Cost = u32;

    fn start(&self) -> Robot {
        Robot::new(Pos::ORIGIN, Dir::East)
    }

    #[inline(always)]
    fn successors(&self, &robot: &Robot, mut emit: impl FnMut(Move, Robot)) {
        for dir in Dir::ALL {
            if !self.fits(robot.shift(dir)) {
                continue;
            }
            emit(Move::Shift(dir), robot.shift(dir));
            // A turn to this side needs the same two cells: it sweeps one and ends on the other.
            if robot.lies_across(dir) {
                for (about, pivot) in robot.ends() {
                    emit(Move::Turn { about, to: dir }, Robot::new(pivot, dir));
                }
            }
        }
    }

    #[inline]
    fn is_goal(&self, robot: &Robot) -> bool {
        robot.far_cell() == self.walls.bottom_right()
    }

    /// No move brings the far cell more than one step nearer to the corner.
    #[inline]
    fn heuristic(&self, robot: &Robot) -> u32 {
        robot.far_cell().manhattan(self.walls.bottom_right())
    }

    fn numbering(&self) -> Option<Numbering<impl Fn(&Robot) -> usize>> {
        let by_cell = self.walls.numbering(|robot: &Robot| robot.cells()[0]);
        Some(by_cell.and(2, |robot| robot.is_upright().into()))
    }

    fn has_uniform_cost(&self) -> bool {
        true
    }

    fn is_reversible(&self) -> bool {
        true
    }

    fn goal_states(&self) -> Option<Vec<Robot>> {
        let goals = [Dir::West, Dir::North].map(|dir| Robot::new(self.walls.bottom_right(), dir));
        Some(goals.into_iter().filter(|&goal| self.fits(goal)).collect())
    }
}
