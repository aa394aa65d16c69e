use std::fmt;
use std::time::Duration;

use super::{Bounds, Guarantee, Stop};
use crate::model::{Amount, Fault, Plan, SearchProblem};

/// What a search found, what may be claimed of it, and the work that it took.
///
/// ```
/// use statewise::prelude::*;
///
/// let evens = FnProblem::new(0, |&n| [((), (n + 2) % 10)], |&n| n == 7);
/// let report = Search::new(&evens).run(Bfs);
/// assert_eq!(report.outcome(), &Outcome::Unsolvable);
/// assert_eq!(report.stats().stored, 5);
/// assert!(report.plan().is_none());
/// ```
pub struct Report<P: SearchProblem> {
    pub(crate) outcome: Outcome,
    /// Whole if solved, partial if stopped, and the way to a fault.
    pub(crate) plan: Option<Plan<P>>,
    pub(crate) guarantee: Guarantee,
    pub(crate) stop: Option<Stop>,
    pub(crate) stats: Stats,
    pub(crate) starts: Vec<P::State>,
    pub(crate) bounds: Bounds,
    /// Whether the strategy saw an estimate above zero for a successor that it kept.
    pub(crate) has_estimate: bool,
    /// The strategy has ruled out every plan that is cheaper than this.
    pub(crate) floor: P::Cost,
}

impl<P: SearchProblem> Report<P> {
    /// How the search ended.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// The plan to a goal, if the problem was solved.
    pub fn plan(&self) -> Option<&Plan<P>> {
        self.plan.as_ref().filter(|_| self.outcome == Outcome::Solved)
    }

    /// The plan to a goal, if the problem was solved, to keep.
    pub fn into_plan(self) -> Option<Plan<P>> {
        self.plan.filter(|_| self.outcome == Outcome::Solved)
    }

    /// If the search was stopped, the plan to the state with the lowest heuristic so far.
    /// A strategy that uses no heuristic offers the best of its 65,536 newest states. The plan is
    /// cut short after 100,000 moves, or a quarter of a second spent on it.
    pub fn partial_plan(&self) -> Option<&Plan<P>> {
        self.plan.as_ref().filter(|_| matches!(self.outcome, Outcome::Stopped(_)))
    }

    /// If the problem went wrong in some state, the plan that leads there.
    pub fn fault_site(&self) -> Option<&Plan<P>> {
        self.plan.as_ref().filter(|_| matches!(self.outcome, Outcome::Fault(_)))
    }

    /// Why the search ended early, if it did. It may have been solved all the same, by a strategy
    /// that keeps its best plan so far.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// What is known of the plan, given the strategy and the problem's claims.
    pub fn guarantee(&self) -> Guarantee {
        self.guarantee
    }

    /// Whether there is a plan and none is cheaper, given the problem's claims and an admissible
    /// heuristic.
    pub fn is_optimal(&self) -> bool {
        self.guarantee.is_optimal()
    }

    /// The plan, whole or partial.
    pub(crate) fn route(&self) -> Option<&Plan<P>> {
        self.plan().or(self.partial_plan())
    }

    /// The same report, for the same problem under another type.
    pub(crate) fn convert<Q: SearchProblem<Cost = Amount>>(
        self,
        states: fn(Vec<P::State>) -> Vec<Q::State>,
        action: fn(P::Action) -> Q::Action,
    ) -> Report<Q> {
        let Self { outcome, plan, guarantee, stop, stats, starts, bounds, has_estimate, floor } =
            self;
        let plan = plan.map(Plan::into_parts).map(|(path, actions, cost)| {
            Plan::from_parts(states(path), actions.into_iter().map(action).collect(), cost.into())
        });
        let starts = states(starts);
        Report {
            outcome,
            plan,
            guarantee,
            stop,
            stats,
            starts,
            bounds,
            has_estimate,
            floor: floor.into(),
        }
    }

    /// Why there is no answer, if there is none.
    pub(crate) fn finished(&self) -> Result<(), Unfinished> {
        match &self.outcome {
            Outcome::Solved | Outcome::Unsolvable => Ok(()),
            Outcome::Stopped(stop) => Err((*stop).into()),
            Outcome::Fault(fault) => Err(fault.clone().into()),
        }
    }

    /// The work done, however the search ended.
    pub fn stats(&self) -> Stats {
        self.stats
    }
}

impl<P: SearchProblem> fmt::Debug for Report<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut report = f.debug_struct("Report");
        report.field("outcome", &self.outcome).field("plan", &self.plan);
        report.field("guarantee", &self.guarantee).field("stats", &self.stats);
        report.finish_non_exhaustive()
    }
}

/// How a search ended. [`Report`] has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A plan was found.
    Solved,
    /// It is proved that there is no plan.
    Unsolvable,
    /// The search ended early; there may or may not be a plan.
    Stopped(Stop),
    /// The problem or the strategy broke a rule, so no answer can be trusted.
    Fault(Fault),
}

/// Why a computation over a whole state space has no result.
///
/// ```
/// use statewise::prelude::*;
/// use statewise::{analysis::distances, search::Unfinished};
///
/// let endless = FnProblem::new(0_u64, |&n| [((), n + 1)], |_| false);
/// let result = distances(&endless, [0], &Limits::new().max_states(50));
/// assert_eq!(result, Err(Unfinished::Stopped(Stop::MaxStates)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfinished {
    /// A limit was reached.
    #[error(transparent)]
    Stopped(#[from] Stop),
    /// The problem broke a rule.
    #[error(transparent)]
    Fault(#[from] Fault),
}

impl From<Unfinished> for Outcome {
    fn from(reason: Unfinished) -> Self {
        match reason {
            Unfinished::Stopped(stop) => Self::Stopped(stop),
            Unfinished::Fault(fault) => Self::Fault(fault),
        }
    }
}

/// The work that a search did. [`Report`] has an example.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// States whose successors were asked for.
    pub expanded: u64,
    /// Successors produced, repeats included.
    pub generated: u64,
    /// The most states held at once.
    pub stored: usize,
    /// Expanded states that went back on the frontier, because a cheaper way to them was found.
    pub reopened: u64,
    /// The time taken.
    pub time: Duration,
}
