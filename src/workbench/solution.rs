use super::{AllPlans, Crash, Route};
use crate::analysis::Verdict;
use crate::puzzle::Puzzle;
use crate::search::{Guarantee, Outcome, Report, Stats, Stop};

/// A [`Report`] of some puzzle. The [module](super) has an example.
#[non_exhaustive]
pub struct Solution<'a> {
    /// The name of the strategy that ran.
    pub strategy: String,
    /// How the search ended.
    pub outcome: Outcome,
    /// What is known of the plan.
    pub guarantee: Guarantee,
    /// See [`Report::stop`].
    pub stop: Option<Stop>,
    /// The work done.
    pub stats: Stats,
    /// The puzzle's [hint](Puzzle::unsolvable_hint), if there is no plan.
    pub hint: Option<String>,
    /// What the referee said, if it was asked.
    pub verdict: Option<Verdict>,
    /// Every cheapest plan, if that was asked and answered.
    pub all: Option<AllPlans<'a>>,
    /// The best plans, if they were asked for and all found.
    pub best: Option<Vec<Route<'a>>>,
    route: Option<Route<'a>>,
}

impl<'a> Solution<'a> {
    pub(super) fn new<P: Puzzle>(puzzle: &'a P, strategy: &str, report: Report<P>) -> Self {
        let outcome = report.outcome().clone();
        let hint = || {
            let is_bounded = report.bounds.is_set();
            if is_bounded {
                Some("no plan is within the bounds".into())
            } else {
                puzzle.unsolvable_hint()
            }
        };
        Self {
            strategy: strategy.into(),
            hint: (outcome == Outcome::Unsolvable).then(hint).flatten(),
            outcome,
            guarantee: report.guarantee(),
            stop: report.stop(),
            stats: report.stats(),
            verdict: None,
            all: None,
            best: None,
            route: report.plan.map(|plan| Route::new(puzzle, plan)),
        }
    }

    /// The plan to a goal, if the puzzle was solved.
    pub fn plan(&self) -> Option<&Route<'a>> {
        self.route.as_ref().filter(|_| self.outcome == Outcome::Solved)
    }

    /// See [`Report::partial_plan`].
    pub fn partial_plan(&self) -> Option<&Route<'a>> {
        self.route.as_ref().filter(|_| matches!(self.outcome, Outcome::Stopped(_)))
    }

    /// The fault and where it showed, if that was the outcome.
    pub fn crash(&self) -> Option<Crash> {
        let Outcome::Fault(fault) = self.outcome.clone() else { return None };
        Some(match &self.route {
            Some(route) => Crash::along(fault, route),
            None => fault.into(),
        })
    }

    /// See [`Report::is_optimal`].
    pub fn is_optimal(&self) -> bool {
        self.guarantee.is_optimal()
    }

    /// The plan, whole or partial.
    pub(crate) fn route(&self) -> Option<&Route<'a>> {
        self.plan().or(self.partial_plan())
    }
}
