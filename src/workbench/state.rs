use std::any::Any;
use std::fmt;

use crate::analysis::fingerprint;
use crate::grid::Picture;
use crate::model::{Amount, SearchProblem, estimate};
use crate::puzzle::Puzzle;

/// A state of some puzzle, lent out to be looked at. It prints as its one-line description.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// # let maze = Maze::read(&Input::new("hall", "S..\n.#G"))?;
/// let bench = Workbench::new(&maze);
/// let cursor = bench.cursor();
/// assert_eq!(cursor.state().to_string(), "(0, 0)");
/// assert_eq!(cursor.state().estimate().as_f64(), 3.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct State<'a> {
    holder: &'a dyn States,
    index: usize,
}

impl<'a> State<'a> {
    pub(super) fn new(holder: &'a dyn States, index: usize) -> Self {
        Self { holder, index }
    }

    /// Its picture, if the puzzle has pictures.
    pub fn picture(self) -> Option<Picture<'a>> {
        self.holder.picture(self.index)
    }

    /// Its picture as plain text, or else its description.
    pub fn drawn(self) -> String {
        self.picture().map_or_else(|| self.to_string(), |picture| picture.to_string())
    }

    /// Whether it is a goal.
    pub fn is_goal(self) -> bool {
        self.holder.is_goal(self.index)
    }

    /// The heuristic's estimate of its cost to a goal.
    pub fn estimate(self) -> Amount {
        self.holder.estimate(self.index)
    }

    /// See [`Puzzle::export_state`].
    pub fn export(self) -> Box<dyn Any> {
        self.holder.export(self.index)
    }

    pub(crate) fn is_dead_end(self) -> bool {
        self.holder.is_dead_end(self.index)
    }

    pub(crate) fn position(self) -> Option<(f64, f64)> {
        self.holder.position(self.index)
    }

    /// Equal states share one, and others almost never do.
    pub(crate) fn fingerprint(self) -> u64 {
        self.holder.fingerprint(self.index)
    }
}

impl fmt::Display for State<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.holder.describe(self.index))
    }
}

/// Whatever holds states of a puzzle, by number.
pub(crate) trait Holder {
    type Puzzle: Puzzle;

    fn get(&self, index: usize) -> (&Self::Puzzle, &<Self::Puzzle as SearchProblem>::State);
}

/// A [`Holder`], with its type erased.
pub(crate) trait States {
    fn picture(&self, index: usize) -> Option<Picture<'_>>;
    fn describe(&self, index: usize) -> String;
    fn is_goal(&self, index: usize) -> bool;
    fn is_dead_end(&self, index: usize) -> bool;
    fn estimate(&self, index: usize) -> Amount;
    fn position(&self, index: usize) -> Option<(f64, f64)>;
    fn fingerprint(&self, index: usize) -> u64;
    fn export(&self, index: usize) -> Box<dyn Any>;
}

impl<H: Holder> States for H {
    fn picture(&self, index: usize) -> Option<Picture<'_>> {
        let (puzzle, state) = self.get(index);
        puzzle.picture(state)
    }

    fn describe(&self, index: usize) -> String {
        let (puzzle, state) = self.get(index);
        puzzle.describe_state(state)
    }

    fn is_goal(&self, index: usize) -> bool {
        let (puzzle, state) = self.get(index);
        puzzle.is_goal(state)
    }

    fn is_dead_end(&self, index: usize) -> bool {
        let (puzzle, state) = self.get(index);
        puzzle.is_dead_end(state)
    }

    fn estimate(&self, index: usize) -> Amount {
        let (puzzle, state) = self.get(index);
        estimate(puzzle, state).into()
    }

    fn position(&self, index: usize) -> Option<(f64, f64)> {
        let (puzzle, state) = self.get(index);
        puzzle.position(state)
    }

    fn fingerprint(&self, index: usize) -> u64 {
        fingerprint(self.get(index).1)
    }

    fn export(&self, index: usize) -> Box<dyn Any> {
        let (puzzle, state) = self.get(index);
        puzzle.export_state(state)
    }
}

/// One state, borrowed.
pub(super) struct Lent<'a, P: Puzzle>(pub(super) &'a P, pub(super) &'a P::State);

impl<P: Puzzle> Lent<'_, P> {
    pub(super) fn state(&self) -> State<'_> {
        State::new(self, 0)
    }
}

impl<P: Puzzle> Holder for Lent<'_, P> {
    type Puzzle = P;

    fn get(&self, _: usize) -> (&P, &P::State) {
        (self.0, self.1)
    }
}
