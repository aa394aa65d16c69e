use num_bigint::BigUint;

use super::erased::{AnyState, Erased};
use super::{Route, State};
use crate::plans::CheapestPlanGraph;

/// The [`CheapestPlans`](crate::search::CheapestPlans) of some puzzle.
/// [`Question`](super::Question) has an example.
pub struct AllPlans<'a> {
    /// How many there are; `None` if a loop of free moves makes them endless.
    pub count: Option<BigUint>,
    pub(super) problem: Erased<'a>,
    pub(crate) states: Vec<AnyState<'a>>,
    pub(crate) graph: CheapestPlanGraph,
}

impl<'a> AllPlans<'a> {
    pub(super) fn new(
        problem: Erased<'a>,
        states: Vec<AnyState<'a>>,
        graph: CheapestPlanGraph,
    ) -> Self {
        Self { count: graph.count(), problem, states, graph }
    }

    /// The states that lie on any of them.
    pub fn states(&self) -> impl ExactSizeIterator<Item = State<'_>> {
        self.states.iter().map(AnyState::view)
    }

    /// Those that repeat no state, each made when it is asked for.
    pub fn iter(&self) -> impl Iterator<Item = Route<'_>> {
        self.graph.plans(&self.problem, &self.states).map(|plan| Route::of(&self.problem, plan))
    }
}
