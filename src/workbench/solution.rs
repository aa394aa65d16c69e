use super::{Advice, AllPlans, Crash, Route};
use crate::analysis::Verdict;
use crate::model::SearchProblem;
use crate::puzzle::Chance;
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
    /// The puzzle's [hint](crate::puzzle::Puzzle::unsolvable_hint), if there is no plan.
    pub hint: Option<String>,
    /// Set if the answer holds only for one seed.
    pub chance: Option<Chance>,
    /// What the referee said, if it was asked.
    pub verdict: Option<Verdict>,
    /// Every cheapest plan, if that was asked and answered.
    pub all: Option<AllPlans<'a>>,
    /// The best plans, if they were asked for and all found.
    pub best: Option<Vec<Route<'a>>>,
    /// What to try, if the search stopped or was slow.
    pub advice: Vec<Advice>,
    /// Whether the search may have seen an estimate above zero.
    pub(super) has_estimate: bool,
    route: Option<Route<'a>>,
    /// The route by the large moves that were searched, if it is shown by smaller ones.
    searched_route: Option<Route<'a>>,
}

/// What a [`Report`] says, with the puzzle's type erased.
pub(super) struct Found<'a> {
    pub(super) outcome: Outcome,
    pub(super) guarantee: Guarantee,
    pub(super) stop: Option<Stop>,
    pub(super) stats: Stats,
    pub(super) route: Option<Route<'a>>,
    pub(super) has_estimate: bool,
}

impl<'a> Found<'a> {
    pub(super) fn new<P: SearchProblem>(report: &Report<P>, route: Option<Route<'a>>) -> Self {
        let (outcome, guarantee) = (report.outcome().clone(), report.guarantee());
        Self {
            outcome,
            guarantee,
            stop: report.stop(),
            stats: report.stats(),
            route,
            has_estimate: report.has_estimate,
        }
    }
}

impl<'a> Solution<'a> {
    pub(super) fn new(strategy: &str, found: Found<'a>) -> Self {
        let Found { outcome, guarantee, stop, stats, route, has_estimate } = found;
        Self {
            strategy: strategy.into(),
            outcome,
            guarantee,
            stop,
            stats,
            hint: None,
            chance: None,
            verdict: None,
            all: None,
            best: None,
            advice: Vec::new(),
            has_estimate,
            route,
            searched_route: None,
        }
    }

    /// Claims no more than holds, given that the puzzle has made random choices.
    pub(super) fn allow_for(&mut self, chance: Chance) {
        self.chance = Some(chance);
        if chance.is_seed_given {
            return;
        }
        if self.outcome == Outcome::Unsolvable {
            (self.outcome, self.stop) = (Outcome::Stopped(Stop::Chance), Some(Stop::Chance));
            (self.hint, self.all, self.best) = (None, None, None);
        }
        if !matches!(self.guarantee, Guarantee::Dearest | Guarantee::DearestSoFar) {
            self.guarantee = Guarantee::Nothing;
        }
    }

    /// Shows the route by [small moves](crate::puzzle::Puzzle::spell_out) from now on.
    pub(super) fn spell_out(&mut self) {
        let Some(spelled) = self.route.as_ref().and_then(Route::spelled_out) else { return };
        self.searched_route = self.route.replace(spelled);
        // The plan that is shown has other steps than those that the search counted.
        if self.guarantee == Guarantee::FewestSteps {
            self.guarantee = Guarantee::Nothing;
        }
    }

    pub(super) fn searched_route(&self) -> Option<&Route<'a>> {
        self.searched_route.as_ref().or(self.route())
    }

    /// The plan to a goal, if the puzzle was solved.
    pub fn plan(&self) -> Option<&Route<'a>> {
        self.route.as_ref().filter(|_| self.outcome == Outcome::Solved)
    }

    /// Every plan that it holds.
    pub(super) fn plans(&self) -> impl Iterator<Item = Route<'_>> {
        let listed = self.plan().into_iter().chain(self.best.iter().flatten());
        listed.cloned().chain(self.all.iter().flat_map(AllPlans::iter))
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
