#![doc = include_str!("README.md")]

mod board;
mod editing;
mod estimates;
mod frame;
mod goal;
mod patterns;
mod puzzle;
mod reader;
mod rows;

use std::sync::Arc;

use statewise::prelude::*;

pub use board::{Board, Word};
use estimates::Heuristic;
use frame::{Frame, Slide};

/// A board to put in order. The [module](self) has an example.
///
/// `W` holds the tiles: `u64` for up to 16 cells, and `u128` for more.
#[derive(Clone)]
pub struct SlidingTiles<W: Word = u64> {
    frame: Arc<Frame>,
    start: Board<W>,
    goal: Board<W>,
    heuristic: Heuristic,
}

impl<W: Word> SearchProblem for SlidingTiles<W> {
    type State = Board<W>;
    /// The way that the blank moves.
    type Action = Dir;
    type Cost = u32;

    fn start(&self) -> Board<W> {
        self.start
    }

    #[inline(always)]
    fn successors(&self, board: &Board<W>, mut emit: impl FnMut(Dir, Board<W>)) {
        for slide in self.frame.slides_into(board.blank()) {
            emit(slide.dir, board.after(slide));
        }
    }

    #[inline]
    fn is_goal(&self, board: &Board<W>) -> bool {
        *board == self.goal
    }

    #[inline(always)]
    fn heuristic(&self, board: &Board<W>) -> u32 {
        self.heuristic.estimate(board, &self.frame)
    }

    /// No move changes a board's parity.
    #[inline]
    fn is_dead_end(&self, board: &Board<W>) -> bool {
        board.parity != self.goal.parity
    }

    /// Past 12 cells, there are too many orders to give each a bit.
    fn numbering(&self) -> Option<Numbering<impl Fn(&Board<W>) -> usize>> {
        let cells = self.frame.cells();
        let rank = move |board: &Board<W>| board.rank(cells);
        (cells <= 12).then(|| Numbering::new((1..=cells).product(), rank))
    }

    fn has_uniform_cost(&self) -> bool {
        true
    }

    fn is_reversible(&self) -> bool {
        true
    }

    fn goal_states(&self) -> Option<Vec<Board<W>>> {
        Some(vec![self.goal])
    }
}
