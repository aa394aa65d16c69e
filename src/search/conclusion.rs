//! Turning a strategy's ending into a report that claims only what holds.

use std::mem::{replace, take};
use std::time::{Duration, Instant};

use super::tree::Tree;
use super::{Ending, Guarantee, NodeId, Outcome, Report, Run, Stop, Unfinished};
use crate::model::{Fault, Plan, SearchProblem};

/// How many of the newest states are estimated when a partial plan is wanted.
const PARTIAL_PLAN_CANDIDATES: usize = 1 << 16;
/// A run that was told to stop must not spend long, or much memory, on what it has to show.
const LONGEST_PARTIAL_PLAN: usize = 100_000;
const TIME_FOR_A_PARTIAL_PLAN: Duration = Duration::from_millis(250);

impl<P: SearchProblem> Run<'_, P> {
    /// `ending` is `None` if the strategy was halted.
    pub(super) fn conclude(mut self, ending: Option<Ending<P>>, promise: Guarantee) -> Report<P> {
        let result = self.plan_for(ending);
        self.tree.truncate(self.problem, self.max_states);
        let stored = self.tree.len();
        self.meter.stats.reopened = self.tree.reopened;
        let (outcome, guarantee, plan) = match result {
            Ok(Some(plan)) => (Outcome::Solved, self.uphold(promise), Some(plan)),
            Ok(None) => (Outcome::Unsolvable, Guarantee::Nothing, None),
            Err(Unfinished::Fault(fault)) => (Outcome::Fault(fault), Guarantee::Nothing, None),
            Err(stop) => (stop.into(), Guarantee::Nothing, self.partial_plan()),
        };
        let stats = self.meter.finish(stored);
        Report { outcome, plan, guarantee, stats, starts: self.starts }
    }

    /// Why the run cannot be trusted to have seen every state, if it cannot.
    pub(crate) fn shortfall(&self) -> Option<Unfinished> {
        let overflow = || self.has_overflowed.then(|| Fault::overflow::<P::Cost>().into());
        self.interruption().or_else(overflow)
    }

    /// The stored states, by node id.
    pub(crate) fn into_states(self) -> Vec<P::State> {
        self.tree.states
    }

    /// Why the run was halted, if it was.
    pub(crate) fn interruption(&self) -> Option<Unfinished> {
        self.footprint.trouble().or_else(|| self.halted.clone())
    }

    fn plan_for(&self, ending: Option<Ending<P>>) -> Result<Option<Plan<P>>, Unfinished> {
        if let Some(reason) = self.interruption() {
            return Err(reason);
        }
        let states = match (ending, self.shortfall()) {
            (Some(Ending::Goal(node)), _) => self.tree.path_to(node.id),
            (Some(Ending::Path(states)), _) => states,
            (_, Some(overflow)) => return Err(overflow),
            (Some(Ending::Exhausted), None) => return Ok(None),
            (Some(Ending::GaveUp) | None, None) => return Err(Stop::GaveUp.into()),
        };
        let plan = Plan::through(self.problem, states)?;
        plan.check_ends(self.problem, &self.starts)?;
        Ok(Some(plan))
    }

    /// What the strategy's promise comes to on this problem.
    fn uphold(&self, promise: Guarantee) -> Guarantee {
        match promise {
            Guarantee::FewestSteps if self.problem.has_uniform_cost() => Guarantee::Cheapest,
            // A shorter plan may have been skipped because its cost did not fit.
            Guarantee::FewestSteps if self.has_overflowed => Guarantee::Nothing,
            promise => promise,
        }
    }

    fn partial_plan(&mut self) -> Option<Plan<P>> {
        let (tree, backward) = (replace(&mut self.tree, Tree::new()), take(&mut self.backward));
        let starts = 0..self.starts.len().min(tree.len());
        let newest = tree.len().saturating_sub(PARTIAL_PLAN_CANDIDATES)..tree.len();
        let began = Instant::now();
        let candidates = starts.chain(newest).filter(|&id| !backward.contains(id)).map(NodeId::at);
        let candidates = candidates.take_while(|_| began.elapsed() < TIME_FOR_A_PARTIAL_PLAN / 2);
        let path = tree.into_promising_path(self.problem, candidates, LONGEST_PARTIAL_PLAN + 1)?;
        let in_time = |&(index, _): &_| index < 2 || began.elapsed() < TIME_FOR_A_PARTIAL_PLAN;
        let path = path.into_iter().enumerate().take_while(in_time).map(|(_, state)| state);
        Plan::through(self.problem, path).ok()
    }
}
