use super::{Advice, AnyPuzzle, BestSoFar, Crash};
use crate::analysis::Verdict;
use crate::model::Plan;
use crate::puzzle::Chance;
use crate::search::{CheapestPlans, Guarantee, Outcome, Report, Stop};

/// A search's report, and all else that `solve` found out. The [module](super) has an example.
#[non_exhaustive]
pub struct SolveResult {
    /// The name of the strategy that ran.
    pub strategy: String,
    /// How the search ended.
    pub report: Report<AnyPuzzle>,
    /// The puzzle's [hint](crate::puzzle::Puzzle::unsolvable_hint), if there is no plan.
    pub hint: Option<String>,
    /// Set if the answer holds only for one seed.
    pub chance: Option<Chance>,
    /// What the referee said, if it was asked.
    pub verdict: Option<Verdict>,
    /// Every cheapest plan, if that was asked and answered.
    pub all: Option<CheapestPlans<AnyPuzzle, AnyPuzzle>>,
    /// The best plans, if they were asked for and all found.
    pub best: Option<Vec<Plan<AnyPuzzle>>>,
    /// A plan that may not be the cheapest, if the default was stopped.
    pub best_so_far: Option<BestSoFar>,
    /// What to try next.
    pub advice: Vec<Advice>,
    /// The fault and where it showed, if that was the outcome.
    pub crash: Option<Crash>,
}

impl SolveResult {
    pub(super) fn new(strategy: &str, report: Report<AnyPuzzle>) -> Self {
        Self {
            strategy: strategy.into(),
            report,
            hint: None,
            chance: None,
            verdict: None,
            all: None,
            best: None,
            best_so_far: None,
            advice: Vec::new(),
            crash: None,
        }
    }

    /// Calls it stopped, whatever the search said.
    pub fn stop(&mut self, stop: Stop) {
        (self.report.outcome, self.report.stop) = (Outcome::Stopped(stop), Some(stop));
        (self.hint, self.all, self.best, self.crash) = (None, None, None, None);
    }

    /// Claims no more than holds, given that the puzzle has made random choices.
    pub(super) fn allow_for(&mut self, chance: Chance) {
        self.chance = Some(chance);
        if chance.is_seed_given {
            return;
        }
        if self.report.outcome == Outcome::Unsolvable {
            self.stop(Stop::Chance);
        }
        if !matches!(self.report.guarantee, Guarantee::Dearest | Guarantee::DearestSoFar) {
            self.report.guarantee = Guarantee::Nothing;
        }
    }

    /// The cheapest plan, and then any others of the best.
    pub(super) fn listed_plans(&self) -> impl Iterator<Item = &Plan<AnyPuzzle>> {
        self.report.plan().into_iter().chain(self.best.iter().flatten())
    }
}
