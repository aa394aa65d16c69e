#![doc = include_str!("README.md")]

mod puzzle;
mod robot;
mod table;

use statewise::prelude::*;

pub use robot::Robot;
use table::Table;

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

/// The rules, as the statement gives them.
#[inline(always)]
fn is_legal(walls: &Grid<bool>, robot: Robot, action: Move) -> bool {
    let is_free = |cell| walls.is(cell, false);
    match action {
        Move::Shift(dir) => robot.cells().into_iter().all(|cell| is_free(cell.step(dir))),
        Move::Turn { about, to } => {
            let (pivot, swinging) = (robot.end(about), robot.end(about.opposite()));
            let (swept, landing) = (swinging.step(to), pivot.step(to));
            is_free(swept) && is_free(landing)
        }
    }
}

/// A board for the robot to cross. The [module](self) has an example.
#[derive(Clone, Debug)]
pub struct TwoCellRobot {
    /// What `is_legal` says of each move, worked out once.
    table: Table,
    /// On the bottom right corner, flat and upright.
    goals: [Robot; 2],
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
        self.table.for_each_legal_move(
            robot,
            #[inline(always)]
            |action| emit(action, robot.after(action)),
        );
    }

    #[inline]
    fn is_goal(&self, robot: &Robot) -> bool {
        self.goals.contains(robot)
    }

    /// No move brings the far cell more than one step nearer to the corner.
    #[inline]
    fn heuristic(&self, robot: &Robot) -> u32 {
        robot.far_cell().manhattan(self.table.corner())
    }

    fn numbering(&self) -> Option<Numbering<impl Fn(&Robot) -> usize>> {
        Some(self.table.numbering())
    }

    fn has_uniform_cost(&self) -> bool {
        true
    }

    fn is_reversible(&self) -> bool {
        true
    }

    fn goal_states(&self) -> Option<Vec<Robot>> {
        Some(self.goals.into_iter().filter(|&goal| self.table.fits(goal)).collect())
    }
}
