//! Turning a strategy's ending into a report that claims only what holds.

use std::mem::{replace, take};
use std::time::{Duration, Instant};

use super::tree::Tree;
use super::{
    Bounds, DeadlineGuard, Ending, Guarantee, Limits, NodeId, Outcome, Report, Run, Stop,
    Unfinished,
};
use crate::model::{Fault, Plan, SearchProblem, health};

/// How many of the newest states are estimated when a partial plan is wanted.
const PARTIAL_PLAN_CANDIDATES: usize = 1 << 16;
/// A run that was told to stop must not spend long, or much memory, on what it has to show.
const LONGEST_PARTIAL_PLAN: usize = 100_000;
const TIME_FOR_A_PARTIAL_PLAN: Duration = Duration::from_millis(250);

/// A plan, or the proof that there is none.
type Found<P> = Result<Option<Plan<P>>, Unfinished>;

impl<P: SearchProblem> Run<'_, P> {
    /// `ending` is `None` if the strategy was halted.
    pub(super) fn conclude(
        mut self,
        ending: Option<Ending<P>>,
        promise: Guarantee,
        bounds: Bounds,
    ) -> Report<P> {
        let (has_estimate, floor) = (self.tree.has_estimate, self.best.floor);
        let result = self.plan_for(ending);
        let result = health(self.problem).map_err(Unfinished::from).and(result);
        self.tree.truncate(self.problem, self.meter.max_states());
        let stored = self.tree.len();
        self.meter.stats.reopened = self.tree.reopened;
        let (result, stop) = self.prefer_recorded_plan(result);
        let (outcome, guarantee, plan) = match result {
            // What the bounds cut off may have been cheaper.
            Ok(Some(plan)) if stop.is_some() && bounds.depth.is_some() => {
                (Outcome::Solved, Guarantee::Nothing, Some(plan))
            }
            Ok(Some(plan)) if stop.is_some() => {
                (Outcome::Solved, self.best.guarantee(plan.cost()).on(self.problem), Some(plan))
            }
            Ok(Some(plan)) => (Outcome::Solved, self.guarantee_for(promise), Some(plan)),
            Ok(None) => (Outcome::Unsolvable, Guarantee::Nothing, None),
            Err(Unfinished::Fault(fault)) => {
                let site = self.fault_site(&fault);
                (Outcome::Fault(fault), Guarantee::Nothing, site)
            }
            Err(stop) => (stop.into(), Guarantee::Nothing, self.partial_plan()),
        };
        let stats = self.meter.finish(stored);
        Report {
            outcome,
            plan,
            guarantee,
            stop,
            stats,
            starts: self.starts,
            bounds,
            has_estimate,
            floor,
        }
    }

    /// Puts the recorded plan in the place of a worse result. It gives any stop, too.
    fn prefer_recorded_plan(&mut self, result: Found<P>) -> (Found<P>, Option<Stop>) {
        let stop = if let Err(Unfinished::Stopped(stop)) = result { Some(stop) } else { None };
        let is_worse = |&(cost, _): &(P::Cost, _)| match &result {
            Ok(plan) => plan.as_ref().is_none_or(|plan| cost < plan.cost()),
            Err(Unfinished::Fault(fault)) => matches!(fault, Fault::CostOverflow { .. }),
            Err(Unfinished::Stopped(_)) => true,
        };
        match self.best.plan.take().filter(is_worse) {
            Some((_, states)) => (self.plan_through(states).map(Some), stop),
            None => (result, stop),
        }
    }

    /// The way to the state in which the problem went wrong; failing that, the state alone.
    fn fault_site(&self, fault: &Fault) -> Option<Plan<P>> {
        let is_of_a_state =
            matches!(fault, Fault::BadCost { .. } | Fault::ModelFailed(_) | Fault::Panicked(_));
        let id = self.tree.current.get();
        let state = self.tree.states.get(id.index()).filter(|_| is_of_a_state)?;
        let mut site = None;
        // Rules that have panicked once may do so again.
        let mut retrace = || site = self.retrace(&mut self.tree.path_to(id).into_iter()).ok();
        if !self.tree.has_dropped_oldest {
            let _ = Fault::catch(&mut retrace);
        }
        site.or_else(|| self.retrace(&mut vec![state.clone()].into_iter()).ok())
    }

    /// Why the run cannot be trusted to have seen every state, if it cannot.
    pub(crate) fn why_incomplete(&self) -> Option<Unfinished> {
        let overflow = || self.tree.has_overflowed.then(|| Fault::overflow::<P::Cost>().into());
        self.interruption().or_else(overflow)
    }

    /// The stored states, by node id.
    pub(crate) fn into_states(self) -> Vec<P::State> {
        self.tree.states
    }

    /// Why the run was halted, if it was.
    pub(crate) fn interruption(&self) -> Option<Unfinished> {
        let failure = health(self.problem).err().map(Unfinished::from);
        failure.or_else(|| self.table_memory.trouble()).or_else(|| self.halted.clone())
    }

    fn plan_for(&self, ending: Option<Ending<P>>) -> Found<P> {
        if let Some(reason) = self.interruption() {
            return Err(reason);
        }
        let states = match (ending, self.why_incomplete()) {
            (Some(Ending::Goal(node)), _) => self.tree.path_to(node.id),
            (Some(Ending::Path(states)), _) => states,
            (_, Some(overflow)) => return Err(overflow),
            (Some(Ending::Exhausted), None) => return Ok(None),
            (Some(Ending::GaveUp) | None, None) => return Err(Stop::GaveUp.into()),
        };
        self.plan_through(states).map(Some)
    }

    /// Takes `path` as a trait object, so that it is compiled once for all its callers.
    #[inline(never)]
    fn retrace(&self, path: &mut dyn Iterator<Item = P::State>) -> Result<Plan<P>, Fault> {
        Plan::through(self.problem, path)
    }

    pub(super) fn plan_through(&self, states: Vec<P::State>) -> Result<Plan<P>, Unfinished> {
        let plan = self.retrace(&mut states.into_iter())?;
        plan.check_ends(self.problem, &self.starts)?;
        Ok(plan)
    }

    /// What the strategy's promise comes to on this problem.
    fn guarantee_for(&self, promise: Guarantee) -> Guarantee {
        match promise {
            Guarantee::FewestSteps if self.problem.has_uniform_cost() => Guarantee::Cheapest,
            // A shorter plan may have been skipped because its cost did not fit.
            Guarantee::FewestSteps if self.tree.has_overflowed => Guarantee::Nothing,
            promise => promise,
        }
    }

    fn partial_plan(&mut self) -> Option<Plan<P>> {
        let (backward, tree) =
            (take(&mut self.tree.backward), replace(&mut self.tree, Tree::new()));
        if tree.has_dropped_oldest {
            return None;
        }
        let starts = 0..self.starts.len().min(tree.len());
        let newest = tree.len().saturating_sub(PARTIAL_PLAN_CANDIDATES)..tree.len();
        let began = Instant::now();
        let _deadline = DeadlineGuard::new(&Limits::new().max_time(TIME_FOR_A_PARTIAL_PLAN));
        let candidates = starts.chain(newest).filter(|&id| !backward.contains(id)).map(NodeId::at);
        let candidates = candidates.take_while(|_| began.elapsed() < TIME_FOR_A_PARTIAL_PLAN / 2);
        let path = tree.into_promising_path(self.problem, candidates, LONGEST_PARTIAL_PLAN + 1)?;
        let in_time = |&(index, _): &_| index < 2 || began.elapsed() < TIME_FOR_A_PARTIAL_PLAN;
        let mut path = path.into_iter().enumerate().take_while(in_time).map(|(_, state)| state);
        self.retrace(&mut path).ok()
    }
}
