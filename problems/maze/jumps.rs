//! A second model of the same maze, with far fewer states: jump points (Harabor and Grastien, 2011).
//!
//! Of the many equal routes across open ground, it allows only the one that goes diagonally first.
//! Such a route needs to turn only beside the end of a wall, so one move can jump all the way there.

use statewise::prelude::*;

use super::Maze;
use super::runs::{Runs, opens_beside};

/// A maze of even ground with diagonals, crossed in jumps. The [module](super) has an example.
#[derive(Clone, Debug)]
pub struct MazeByJumps(pub(super) Maze);

/// Some steps along a diagonal, and then some straight on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jump {
    /// How many rows it goes down.
    pub down: i32,
    /// How many columns it goes to the right.
    pub right: i32,
}

impl SearchProblem for MazeByJumps {
    /// A cell, and the way that it was entered.
    type State = Pose;
    type Action = Jump;
    type Cost = f64;

    fn start(&self) -> Pose {
        self.landing(self.0.start, Dir::North)
    }

    #[inline(always)]
    fn successors(&self, pose: &Pose, mut emit: impl FnMut(Jump, Pose)) {
        let (from, ahead, runs) = (pose.at(), pose.facing(), self.0.map.runs());
        let mut run = |at: Pos, dir: Dir| {
            if let Some(to) = self.run_from(runs, at, dir) {
                emit(Jump::between(from, to), self.landing(to, dir));
            }
        };
        if from == self.0.start {
            for dir in Dir::ALL {
                run(from, dir);
                self.run_diagonally(from, [dir, dir.right()], &mut run);
            }
            return;
        }
        run(from, ahead);
        for side in [ahead.left(), ahead.right()] {
            if opens_beside(&self.0.map, from, ahead, side) {
                run(from, side);
                self.run_diagonally(from, [ahead, side], &mut run);
            }
        }
    }

    #[inline]
    fn is_goal(&self, pose: &Pose) -> bool {
        pose.at() == self.0.goal
    }

    #[inline]
    fn cost(&self, from: &Pose, _: &Jump, to: &Pose) -> f64 {
        self.0.open_ground_cost(from.at(), to.at())
    }

    #[inline]
    fn heuristic(&self, pose: &Pose) -> f64 {
        self.0.heuristic(&pose.at())
    }

    fn numbering(&self) -> Option<Numbering<impl Fn(&Pose) -> usize>> {
        Some(self.0.map.tiles.pose_numbering(|&pose: &Pose| pose))
    }
}

impl MazeByJumps {
    /// Where a straight run first has a reason to stop: at the goal, or beside the end of a wall.
    #[inline(always)]
    fn run_from(&self, runs: &Runs, at: Pos, dir: Dir) -> Option<Pos> {
        let (run, goal) = (runs.from(at, dir), self.0.goal);
        if at.row() == goal.row() || at.col() == goal.col() {
            let to_goal = at.manhattan(goal) as i32;
            if to_goal <= run.length && ahead_by(at, dir, to_goal) == goal {
                return Some(goal);
            }
        }
        run.ends_at_a_corner.then(|| ahead_by(at, dir, run.length))
    }

    /// Goes along the diagonal between two `sides`, and has a `run` to both from every cell.
    #[inline(always)]
    fn run_diagonally(&self, mut at: Pos, [a, b]: [Dir; 2], run: &mut impl FnMut(Pos, Dir)) {
        let diagonal = if b == a.right() { Dir8::from(a).right() } else { Dir8::from(a).left() };
        while self.0.map.exits(at)(diagonal) {
            at = at.step(diagonal);
            run(at, a);
            if at == self.0.goal {
                return;
            }
            run(at, b);
        }
    }

    /// At the start and the goal, it makes no difference how the cell was entered.
    #[inline]
    pub(super) fn landing(&self, at: Pos, dir: Dir) -> Pose {
        Pose::new(at, if at == self.0.start || at == self.0.goal { Dir::North } else { dir })
    }
}

#[inline]
fn ahead_by(at: Pos, dir: Dir, steps: i32) -> Pos {
    let unit = Pos::ORIGIN.step(dir);
    Pos::new(at.row() + steps * unit.row(), at.col() + steps * unit.col())
}

impl Jump {
    #[inline]
    pub(super) fn between(from: Pos, to: Pos) -> Self {
        Self { down: to.row() - from.row(), right: to.col() - from.col() }
    }

    /// The single steps that it is made of.
    pub fn steps(self) -> impl Iterator<Item = Dir8> {
        let Self { down, right } = self;
        (0..down.abs().max(right.abs())).filter_map(move |done| {
            let unit = |left: i32| if done < left.abs() { left.signum() } else { 0 };
            let step = Pos::new(unit(down), unit(right));
            Dir8::ALL.into_iter().find(|&dir| Pos::ORIGIN.step(dir) == step)
        })
    }

    pub(super) fn of_one(step: Dir8) -> Self {
        Self::between(Pos::ORIGIN, Pos::ORIGIN.step(step))
    }
}
