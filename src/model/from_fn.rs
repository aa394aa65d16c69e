use std::fmt::Debug;
use std::hash::Hash;

use super::{Cost, SearchProblem};

type Successors<'a, S, A> = Box<dyn Fn(&S, &mut dyn FnMut(A, S)) + 'a>;
type MoveCost<'a, S, A, C> = Box<dyn Fn(&S, &A, &S) -> C + 'a>;
type OfState<'a, S, T> = Box<dyn Fn(&S) -> T + 'a>;

/// A problem made from closures, for a quick experiment.
///
/// ```
/// use statewise::prelude::*;
///
/// let problem = FnProblem::new(0, |&n| [("walk", n + 1), ("ride", n + 5)], |&n| n == 11)
///     .with_cost(|_, &action, _| if action == "ride" { 3 } else { 1 })
///     .with_heuristic(|&n| (11 - n).max(0) / 2);
/// assert_eq!(Search::new(&problem).run(AStar).plan().unwrap().cost(), 7);
/// ```
pub struct FnProblem<'a, S, A, C = u32> {
    start: S,
    successors: Successors<'a, S, A>,
    is_goal: OfState<'a, S, bool>,
    cost: Option<MoveCost<'a, S, A, C>>,
    heuristic: Option<OfState<'a, S, C>>,
}

impl<'a, S, A> FnProblem<'a, S, A> {
    /// A problem in which every move costs one. `successors` lists `(action, state)` pairs.
    pub fn new<I: IntoIterator<Item = (A, S)>>(
        start: S,
        successors: impl Fn(&S) -> I + 'a,
        is_goal: impl Fn(&S) -> bool + 'a,
    ) -> Self {
        let successors: Successors<'a, S, A> = Box::new(move |state, emit| {
            successors(state).into_iter().for_each(|(action, next)| emit(action, next));
        });
        Self { start, successors, is_goal: Box::new(is_goal), cost: None, heuristic: None }
    }

    /// Gives each move a cost. This picks the cost type, to which any heuristic is converted.
    pub fn with_cost<C: Cost>(self, cost: impl Fn(&S, &A, &S) -> C + 'a) -> FnProblem<'a, S, A, C>
    where
        S: 'a,
    {
        let Self { start, successors, is_goal, heuristic, .. } = self;
        let heuristic = heuristic
            .map(|h| -> OfState<'a, S, C> { Box::new(move |state| C::ONE.times(h(state).into())) });
        FnProblem { start, successors, is_goal, cost: Some(Box::new(cost)), heuristic }
    }
}

impl<'a, S, A, C> FnProblem<'a, S, A, C> {
    /// Gives each state an estimate of its cost to a goal.
    pub fn with_heuristic(self, heuristic: impl Fn(&S) -> C + 'a) -> Self {
        Self { heuristic: Some(Box::new(heuristic)), ..self }
    }
}

impl<S, A, C> SearchProblem for FnProblem<'_, S, A, C>
where
    S: Clone + Eq + Hash + Debug,
    A: Clone + PartialEq + Debug,
    C: Cost,
{
    type State = S;
    type Action = A;
    type Cost = C;

    fn start(&self) -> S {
        self.start.clone()
    }

    fn successors(&self, state: &S, mut emit: impl FnMut(A, S)) {
        (self.successors)(state, &mut emit);
    }

    fn is_goal(&self, state: &S) -> bool {
        (self.is_goal)(state)
    }

    fn cost(&self, from: &S, action: &A, to: &S) -> C {
        self.cost.as_ref().map_or(C::ONE, |cost| cost(from, action, to))
    }

    fn heuristic(&self, state: &S) -> C {
        self.heuristic.as_ref().map_or(C::ZERO, |heuristic| heuristic(state))
    }

    fn has_uniform_cost(&self) -> bool {
        self.cost.is_none()
    }
}
