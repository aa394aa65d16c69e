#![doc = include_str!("README.md")]

mod board;
mod puzzle;
mod robot;

use statewise::prelude::*;

use board::Board;
pub use robot::Robot;

/// A board for the robot to cross. The [module](self) has an example.
#[derive(Clone, Debug)]
pub struct TwoCellRobot {
    board: Board,
    /// On the bottom right corner, flat and upright.
    goals: [Robot; 2],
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

impl SearchProblem for TwoCellRobot {
    type State = Robot;
    type Action = Move;
    type Cost = u32;

    fn start(&self) -> Robot {
        Robot::new(Pos::ORIGIN, Dir::East)
    }

    #[inline(always)]
    fn successors(&self, &robot: &Robot, mut emit: impl FnMut(Move, Robot)) {
        let room = self.board.shifts(robot);
        Dir::for_each(
            #[inline(always)]
            |dir| {
                if !room.allow(dir) {
                    return;
                }
                emit(Move::Shift(dir), robot.shift(dir));
                // A turn to this side needs the same two cells: one to sweep, one to end on.
                if robot.lies_across(dir) {
                    let far =
                        if matches!(dir, Dir::North | Dir::South) { Dir::East } else { Dir::South };
                    emit(Move::Turn { about: far.opposite(), to: dir }, robot.turn(dir));
                    emit(Move::Turn { about: far, to: dir }, robot.turn(dir).shift(far));
                }
            },
        );
    }

    #[inline]
    fn is_goal(&self, robot: &Robot) -> bool {
        self.goals.contains(robot)
    }

    /// No move brings the far cell more than one step nearer to the corner.
    #[inline]
    fn heuristic(&self, robot: &Robot) -> u32 {
        robot.far_cell().manhattan(self.board.corner())
    }

    fn numbering(&self) -> Option<Numbering<impl Fn(&Robot) -> usize>> {
        Some(self.board.numbering())
    }

    fn has_uniform_cost(&self) -> bool {
        true
    }

    fn is_reversible(&self) -> bool {
        true
    }

    fn goal_states(&self) -> Option<Vec<Robot>> {
        Some(self.goals.into_iter().filter(|&goal| self.board.fits(goal)).collect())
    }
}
