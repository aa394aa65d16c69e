use super::state::{Holder, State, States};
use crate::grid::Pos;
use crate::model::{Amount, Cost, Plan};
use crate::puzzle::Puzzle;

/// A [`Plan`] of some puzzle, whole or partial.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// # let maze = Maze::read(&Input::new("hall", "S..\n.#G"))?;
/// let solution = Workbench::new(&maze).solve(&Request::default())?;
/// let route = solution.plan().unwrap();
/// assert_eq!((route.len(), route.answer()), (3, "3".into()));
/// assert!(route.end().is_goal());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Route<'a>(Box<dyn Moves + 'a>);

impl<'a> Route<'a> {
    pub(super) fn new<P: Puzzle>(puzzle: &'a P, plan: Plan<P>) -> Self {
        let plan = plan.spelled(|from, action| puzzle.spell_out(from, action));
        Self(Box::new(Planned { puzzle, plan }))
    }

    /// The number of moves.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether it has no moves.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The moves, in words.
    pub fn actions(&self) -> impl Iterator<Item = String> {
        (0..self.len()).map(|index| self.0.action(index))
    }

    /// The first state, and then the state after each move.
    pub fn states(&self) -> impl Iterator<Item = State<'_>> {
        (0..=self.len()).map(|index| State::new(&*self.0, index))
    }

    /// The state in which it begins.
    pub fn start(&self) -> State<'_> {
        State::new(&*self.0, 0)
    }

    /// The state in which it ends.
    pub fn end(&self) -> State<'_> {
        State::new(&*self.0, self.len())
    }

    /// The sum of the moves' costs.
    pub fn cost(&self) -> Amount {
        self.0.cost()
    }

    /// The cost so far, after each move.
    pub fn costs(&self) -> impl Iterator<Item = Amount> {
        self.0.costs()
    }

    /// See [`Puzzle::waypoints`]; this is for the move with this index.
    pub(crate) fn waypoints(&self, index: usize) -> Vec<Pos> {
        self.0.waypoints(index)
    }

    /// The answer that a judge expects, if the route ends at a goal.
    pub fn answer(&self) -> String {
        self.0.answer()
    }

    /// The route in the puzzle's own notation, if it has one.
    pub fn notation(&self) -> Option<String> {
        self.0.notation()
    }
}

trait Moves: States {
    fn len(&self) -> usize;
    fn action(&self, index: usize) -> String;
    fn waypoints(&self, index: usize) -> Vec<Pos>;
    fn cost(&self) -> Amount;
    fn costs(&self) -> Box<dyn Iterator<Item = Amount> + '_>;
    fn answer(&self) -> String;
    fn notation(&self) -> Option<String>;
}

struct Planned<'a, P: Puzzle> {
    puzzle: &'a P,
    plan: Plan<P>,
}

impl<P: Puzzle> Holder for Planned<'_, P> {
    type Puzzle = P;

    fn get(&self, index: usize) -> (&P, &P::State) {
        (self.puzzle, &self.plan.states()[index])
    }
}

impl<P: Puzzle> Moves for Planned<'_, P> {
    fn len(&self) -> usize {
        self.plan.len()
    }

    fn action(&self, index: usize) -> String {
        self.puzzle.describe_action(&self.plan.actions()[index])
    }

    fn waypoints(&self, index: usize) -> Vec<Pos> {
        self.puzzle.waypoints(&self.plan.states()[index], &self.plan.states()[index + 1])
    }

    fn cost(&self) -> Amount {
        self.plan.cost().into()
    }

    fn costs(&self) -> Box<dyn Iterator<Item = Amount> + '_> {
        let moves = self.plan.states().windows(2).zip(self.plan.actions());
        Box::new(moves.scan(P::Cost::ZERO, |sum, (pair, action)| {
            *sum = sum.plus_or_largest(self.puzzle.cost(&pair[0], action, &pair[1]));
            Some((*sum).into())
        }))
    }

    fn answer(&self) -> String {
        self.puzzle.answer(self.plan.end(), self.plan.cost())
    }

    fn notation(&self) -> Option<String> {
        self.puzzle.notation(&self.plan)
    }
}
