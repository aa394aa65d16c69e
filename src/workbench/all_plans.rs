use num_bigint::BigUint;

use super::Route;
use super::state::{Holder, State, States};
use crate::puzzle::Puzzle;
use crate::search::CheapestPlans;

/// The [`CheapestPlans`] of some puzzle. [`Question`](super::Question) has an example.
pub struct AllPlans<'a> {
    /// See [`CheapestPlans::count`].
    pub count: Option<BigUint>,
    plans: Box<dyn Plans + 'a>,
    states: usize,
}

impl<'a> AllPlans<'a> {
    pub(super) fn new<P: Puzzle>(plans: CheapestPlans<'a, P>) -> Self {
        Self { count: plans.count(), states: plans.states().len(), plans: Box::new(plans) }
    }

    /// The states that lie on any of them.
    pub fn states(&self) -> impl ExactSizeIterator<Item = State<'_>> {
        (0..self.states).map(|index| State::new(&*self.plans, index))
    }

    /// See [`CheapestPlans::iter`].
    pub fn iter(&self) -> impl Iterator<Item = Route<'_>> {
        self.plans.routes()
    }
}

trait Plans: States {
    fn routes(&self) -> Box<dyn Iterator<Item = Route<'_>> + '_>;
}

impl<P: Puzzle> Plans for CheapestPlans<'_, P> {
    fn routes(&self) -> Box<dyn Iterator<Item = Route<'_>> + '_> {
        Box::new(self.iter().map(|plan| Route::new(self.problem, plan)))
    }
}

impl<P: Puzzle> Holder for CheapestPlans<'_, P> {
    type Puzzle = P;

    fn get(&self, index: usize) -> (&P, &P::State) {
        (self.problem, &self.states()[index])
    }
}
