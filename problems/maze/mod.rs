#![doc = include_str!("README.md")]

mod jumps;
mod map;
mod moving_ai;
mod puzzle;
mod runs;
mod spaces;
mod text;

use std::f64::consts::SQRT_2;
use std::sync::Arc;

use statewise::prelude::*;

pub use jumps::{Jump, MazeByJumps};
use map::Map;

/// A way to find across a map, which many queries may share. The [module](self) has an example.
#[derive(Clone, Debug)]
pub struct Maze {
    map: Arc<Map>,
    start: Pos,
    goal: Pos,
    /// The length that a scenario gives.
    published: Option<f64>,
}

impl SearchProblem for Maze {
    type State = Pos;
    type Action = Dir8;
    type Cost = f64;

    fn start(&self) -> Pos {
        self.start
    }

    #[inline(always)]
    fn successors(&self, &at: &Pos, mut emit: impl FnMut(Dir8, Pos)) {
        let is_open = self.map.exits(at);
        Dir8::for_each(
            #[inline(always)]
            |dir| {
                if is_open(dir) {
                    emit(dir, at.step(dir));
                }
            },
        );
    }

    #[inline]
    fn is_goal(&self, &at: &Pos) -> bool {
        at == self.goal
    }

    #[inline(always)]
    fn cost(&self, _from: &Pos, dir: &Dir8, &to: &Pos) -> f64 {
        self.map.entry_cost(to) * [1.0, SQRT_2][usize::from(dir.is_diagonal())]
    }

    #[inline]
    fn heuristic(&self, &at: &Pos) -> f64 {
        self.open_ground_cost(at, self.goal)
    }

    fn numbering(&self) -> Option<Numbering<impl Fn(&Pos) -> usize>> {
        Some(self.map.tiles.numbering(|&at: &Pos| at))
    }

    fn has_uniform_cost(&self) -> bool {
        self.map.is_all_alike && !self.map.has_diagonals
    }

    fn is_reversible(&self) -> bool {
        self.map.is_all_alike
    }

    fn goal_states(&self) -> Option<Vec<Pos>> {
        Some(vec![self.goal])
    }

    fn predecessors(&self, at: &Pos) -> Option<Vec<(Dir8, Pos)>> {
        let around = Dir8::ALL.into_iter().map(|dir| (dir, at.step(dir.opposite())));
        Some(around.filter(|&(dir, from)| self.map.exits(from)(dir)).collect())
    }
}

impl Maze {
    /// The cost on a map with no walls, and only the cheapest ground.
    #[inline]
    fn open_ground_cost(&self, from: Pos, to: Pos) -> f64 {
        let (rows, cols) = (from.row().abs_diff(to.row()), from.col().abs_diff(to.col()));
        let diagonals = if self.map.has_diagonals { rows.min(cols) } else { 0 };
        let length = f64::from(rows + cols - 2 * diagonals) + SQRT_2 * f64::from(diagonals);
        length * self.map.lowest_entry_cost
    }
}
