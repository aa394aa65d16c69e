use std::fmt;

use super::{Cost, Fault, Move, SearchProblem, brief, priced_moves_from, starts_of};

/// A sequence of moves, the states that it passes through, and its cost.
///
/// ```
/// use statewise::prelude::*;
///
/// let problem = FnProblem::new(1, |&n| [("double", 2 * n)], |&n| n == 4);
/// let report = Search::new(&problem).run(Bfs);
/// let plan = report.plan().unwrap();
/// assert_eq!(plan.actions(), ["double", "double"]);
/// assert_eq!(plan.states(), [1, 2, 4]);
/// assert_eq!((plan.len(), plan.cost()), (2, 2));
/// assert_eq!(plan.validate(&problem), Ok(()));
/// ```
pub struct Plan<P: SearchProblem> {
    actions: Vec<P::Action>,
    states: Vec<P::State>,
    cost: P::Cost,
}

impl<P: SearchProblem> Plan<P> {
    /// The plan through `states` that takes the cheapest move from each to the next.
    ///
    /// Recovering the actions here spares every search from storing them.
    pub(crate) fn through(
        problem: &P,
        path: impl IntoIterator<Item = P::State>,
    ) -> Result<Self, Fault> {
        let mut path = path.into_iter();
        let first = path.next().ok_or_else(|| Fault::BrokenPlan("it has no states".into()))?;
        let moves = path.size_hint().0;
        let (mut actions, mut states) = (Vec::with_capacity(moves), Vec::with_capacity(moves + 1));
        let mut cost = P::Cost::ZERO;
        states.push(first);
        for next in path {
            let step = cheapest_move(problem, &states[actions.len()], &next, |_| true)?;
            cost = cost.plus(step.cost).ok_or_else(Fault::overflow::<P::Cost>)?;
            actions.push(step.action);
            // Equal to the stored state, but true to this route in any field that `Eq` skips.
            states.push(step.to);
        }
        Ok(Self { actions, states, cost })
    }

    /// The plan from `start` through these states. Each comes with which of the moves into it to
    /// take, counted from the cheapest.
    pub(crate) fn by_choices(
        problem: &P,
        start: &P::State,
        steps: &mut dyn Iterator<Item = (&P::State, usize)>,
    ) -> Result<Self, Fault> {
        let mut plan = Self::from_parts(vec![start.clone()], Vec::new(), P::Cost::ZERO);
        for (to, choice) in steps {
            let mut moves = priced_moves_from(problem, plan.end());
            moves.retain(|(_, next, _)| next == to);
            let costs: Vec<_> = moves.iter().map(|&(.., cost)| cost).collect();
            let index = nth_cheapest(&costs, choice).ok_or_else(|| no_move(plan.end(), to))?;
            plan.push(moves.swap_remove(index))?;
        }
        Ok(plan)
    }

    /// Adds a move at its end.
    pub(crate) fn push(&mut self, (action, to, cost): Move<P>) -> Result<(), Fault> {
        self.cost = self.cost.plus(cost).ok_or_else(Fault::overflow::<P::Cost>)?;
        self.actions.push(action);
        self.states.push(to);
        Ok(())
    }

    /// There is one more state than there are actions.
    pub(crate) fn from_parts(
        states: Vec<P::State>,
        actions: Vec<P::Action>,
        cost: P::Cost,
    ) -> Self {
        Self { actions, states, cost }
    }

    pub(crate) fn into_parts(self) -> (Vec<P::State>, Vec<P::Action>, P::Cost) {
        (self.states, self.actions, self.cost)
    }

    /// Each move, between its two states.
    pub(crate) fn moves(
        &self,
    ) -> impl DoubleEndedIterator<Item = (&P::State, &P::Action, &P::State)> {
        self.states.windows(2).zip(&self.actions).map(|(pair, action)| (&pair[0], action, &pair[1]))
    }

    /// The moves, in order.
    pub fn actions(&self) -> &[P::Action] {
        &self.actions
    }

    /// The first state, and then the state after each move.
    pub fn states(&self) -> &[P::State] {
        &self.states
    }

    /// The state in which the plan ends.
    pub fn end(&self) -> &P::State {
        &self.states[self.actions.len()]
    }

    /// The sum of the moves' costs.
    pub fn cost(&self) -> P::Cost {
        self.cost
    }

    /// The number of moves.
    pub fn len(&self) -> usize {
        self.actions.len()
    }

    /// Whether the plan has no moves.
    pub fn is_empty(&self) -> bool {
        self.actions.is_empty()
    }

    /// Replays the plan: it must begin at a start, make legal moves, cost what it says and end
    /// at a goal.
    pub fn validate(&self, problem: &P) -> Result<(), Fault> {
        self.validate_from(problem, &starts_of(problem))
    }

    /// As [`validate`](Self::validate), for a search that was given its own
    /// [`starts`](crate::search::Search::starts).
    pub fn validate_from(&self, problem: &P, starts: &[P::State]) -> Result<(), Fault> {
        self.check_ends(problem, starts)?;
        let mut cost = P::Cost::ZERO;
        for (from, action, to) in self.moves() {
            let step = cheapest_move(problem, from, to, |other| other == action)?;
            cost = cost.plus(step.cost).ok_or_else(Fault::overflow::<P::Cost>)?;
        }
        if !cost.is_about(self.cost) {
            return Err(Fault::BrokenPlan(format!("it costs {cost}, not {}", self.cost)));
        }
        Ok(())
    }

    pub(crate) fn check_ends(&self, problem: &P, starts: &[P::State]) -> Result<(), Fault> {
        let broken =
            |state, what| Err(Fault::BrokenPlan(format!("{} is not {what}", brief(state))));
        if !starts.contains(&self.states[0]) {
            return broken(&self.states[0], "the start");
        }
        if !problem.is_goal(self.end()) {
            return broken(self.end(), "a goal");
        }
        Ok(())
    }
}

pub(crate) struct Step<P: SearchProblem> {
    pub(crate) action: P::Action,
    to: P::State,
    cost: P::Cost,
}

pub(crate) fn cheapest_move<P: SearchProblem>(
    problem: &P,
    from: &P::State,
    to: &P::State,
    allows: impl Fn(&P::Action) -> bool,
) -> Result<Step<P>, Fault> {
    let (mut best, mut fault) = (None::<Step<P>>, None);
    problem.successors(from, |action, next| {
        if next == *to && allows(&action) {
            let cost = problem.cost(from, &action, &next);
            if !cost.is_valid() {
                fault = Some(Fault::bad_cost(from, &action, cost));
            } else if best.as_ref().is_none_or(|best| cost < best.cost) {
                best = Some(Step { action, to: next, cost });
            }
        }
    });
    if let Some(fault) = fault {
        return Err(fault);
    }
    best.ok_or_else(|| no_move(from, to))
}

fn no_move<S: fmt::Debug>(from: &S, to: &S) -> Fault {
    Fault::BrokenPlan(format!("no such move leads from {} to {}", brief(from), brief(to)))
}

/// The index of the cost that has `n` before it, the cheaper and the earlier of equals.
fn nth_cheapest<C: Cost>(costs: &[C], n: usize) -> Option<usize> {
    let before = |index: usize| {
        costs.iter().zip(0..).filter(|&(&cost, at)| (cost, at) < (costs[index], index)).count()
    };
    (0..costs.len()).find(|&index| before(index) == n)
}

// By hand, because deriving would ask the same of the problem itself.
impl<P: SearchProblem> Clone for Plan<P> {
    fn clone(&self) -> Self {
        Self { actions: self.actions.clone(), states: self.states.clone(), cost: self.cost }
    }
}

impl<P: SearchProblem> fmt::Debug for Plan<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut plan = f.debug_struct("Plan");
        plan.field("actions", &self.actions).field("states", &self.states);
        plan.field("cost", &self.cost).finish()
    }
}
