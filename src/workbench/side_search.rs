//! Running the portfolio beside a slow default, so that there is a plan to show if that is stopped.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::overestimates::overestimate_on;
use super::{AnyPuzzle, AnyState, Question, Request, SolveResult, Workbench};
use crate::model::{Amount, Cost, Fault, Plan, is_surely_below, starts_of};
use crate::search::{Guarantee, Limits, Outcome, Stop};
use crate::strategies::Portfolio;

/// The exact search runs alone for so long, or for a quarter of its time limit if that is less.
const TIME_ALONE: Duration = Duration::from_millis(500);
/// Each turn of the portfolio begins anew, and is so many times as long as the one before.
const GROWTH: u32 = 3;

/// It is told the cost of the portfolio's plan, and says whether the exact search goes on.
#[derive(Clone)]
pub(crate) struct PlanListener(pub(super) Arc<dyn Fn(Amount) -> ControlFlow<()> + Send + Sync>);

impl fmt::Debug for PlanListener {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("PlanListener")
    }
}

/// The two searches take turns on one thread, since rules that keep a `failure` cannot serve two
/// at once. The portfolio's memory is free again after each turn.
struct SideSearch {
    problem: AnyPuzzle,
    starts: Vec<AnyState>,
    limits: Limits,
    listener: PlanListener,
    /// The next turn is due when the exact search has had this much time, and is as long.
    next_turn: Option<Duration>,
    spent: Duration,
    plan: Option<Plan<AnyPuzzle>>,
}

impl SideSearch {
    fn take_a_turn_if_due(&mut self, elapsed: Duration) -> ControlFlow<()> {
        let exact_time = elapsed.saturating_sub(self.spent);
        if self.next_turn.is_none_or(|due| exact_time < due) {
            return ControlFlow::Continue(());
        }
        let (began, left) = (Instant::now(), self.limits.after(elapsed));
        let time = left.time.map_or(exact_time, |left| left.min(exact_time));
        let request = Request { limits: left.max_time(time), ..Request::default() };
        let report = request.configure(&self.problem).starts(self.starts.clone()).run(Portfolio);
        let needs_more_time = report.outcome == Outcome::Stopped(Stop::MaxTime);
        self.next_turn = needs_more_time.then_some(GROWTH * exact_time);
        self.plan = report.into_plan();
        self.spent += began.elapsed();
        self.plan.as_ref().map_or(ControlFlow::Continue(()), |plan| self.listener.0(plan.cost()))
    }
}

impl Workbench {
    /// Who is to hear of a plan, if `request` wants the portfolio beside its search.
    pub(super) fn listener_for(&self, request: &Request) -> Option<PlanListener> {
        let applies = request.strategy.is_none()
            && request.question == Question::Plan
            && !request.bounds().is_set()
            && !self.manifest.is_simulation;
        request.listener.clone().filter(|_| applies)
    }

    pub(super) fn search_with_the_portfolio(
        &self,
        from: Option<&[AnyState]>,
        request: &Request,
        listener: PlanListener,
    ) -> Result<SolveResult, Fault> {
        let (starts, limits) =
            (from.map_or_else(|| starts_of(&self.problem), <[_]>::to_vec), &request.limits);
        let side = Arc::new(Mutex::new(SideSearch {
            problem: self.problem.clone(),
            starts: starts.clone(),
            limits: limits.clone(),
            listener,
            next_turn: Some(limits.time.map_or(TIME_ALONE, |time| TIME_ALONE.min(time / 4))),
            spent: Duration::ZERO,
            plan: None,
        }));
        let (shared, mut request) = (side.clone(), request.clone());
        request.limits.interlude = Some(Arc::new(move |elapsed| {
            shared.lock().map_or(ControlFlow::Continue(()), |mut it| it.take_a_turn_if_due(elapsed))
        }));
        let mut solution = self.search(Some(&starts), &request, None)?;
        let plan = side.lock().ok().and_then(|mut side| side.plan.take());
        if let (Outcome::Stopped(_), Some(plan)) = (&solution.report.outcome, plan) {
            let promise = self.strategy(&request)?.profile.guarantee.on(&self.problem);
            self.offer(plan, promise, &mut solution);
        }
        Ok(solution)
    }

    /// Adds `plan` to a stopped search, and the bound that the search has proved.
    fn offer(&self, plan: Plan<AnyPuzzle>, promise: Guarantee, solution: &mut SolveResult) {
        let is_informed = promise == Guarantee::CheapestIfAdmissible;
        let is_in_doubt = is_informed && !self.manifest.is_heuristic_proved;
        let overestimate = is_in_doubt.then(|| overestimate_on(&self.problem, &plan)).flatten();
        let floor = solution.report.floor;
        let is_refuted = overestimate.is_some() || is_surely_below(plan.cost(), plan.len(), floor);
        solution.advice.extend(overestimate);
        if is_refuted || floor.is_below(plan.cost()) {
            let at_least = if is_refuted { Amount::ZERO } else { floor };
            let plan = self.problem.spelled_out(&plan).unwrap_or(plan);
            solution.best_so_far = Some(BestSoFar { plan, at_least, is_in_doubt });
        } else {
            let report = &mut solution.report;
            (report.outcome, report.plan, report.stop) = (Outcome::Solved, Some(plan), None);
            report.guarantee = if is_informed { promise } else { Guarantee::Cheapest };
        }
    }
}

/// What a stopped default has to show. [`Request::with_a_plan_meanwhile`] has an example.
#[non_exhaustive]
pub struct BestSoFar {
    /// A whole plan, from the portfolio.
    pub plan: Plan<AnyPuzzle>,
    /// No plan costs less.
    pub at_least: Amount,
    /// Whether that rests on a heuristic which may be too high.
    pub is_in_doubt: bool,
}
