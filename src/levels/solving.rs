//! Solving a level, or one that was made from it.

use super::events::count_events;
use super::time_shares::TimeShares;
use super::{Levels, Undecided};
use crate::model::{Amount, Cost, CostInternals};
use crate::puzzle::{Chance, Level};
use crate::search::{Limits, Outcome, Stop};
use crate::workbench::{AnyCost, Crash, Request, Route, Solution, Workbench};

/// A cheapest solution of a level. The [module](super) has an example.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cheapest {
    /// What it costs.
    pub cost: Amount,
    /// Its moves, in words.
    pub moves: Vec<String>,
    /// How many of them change anything but where the agent stands.
    pub events: usize,
    /// Set if it is a solution only for one seed.
    pub chance: Option<Chance>,
}

impl Cheapest {
    pub(super) fn of<'a>(bench: &Workbench<'a>, plan: &Route<'a>) -> Self {
        let events = count_events(&bench.problem, plan);
        Self { cost: plan.cost(), moves: plan.actions().collect(), events, chance: bench.chance() }
    }
}

/// Searches by the strategy that the puzzle recommends.
pub(super) fn solve<'a>(
    bench: &Workbench<'a>,
    limits: Limits,
    max_cost: Option<Amount>,
) -> Result<Solution<'a>, Crash> {
    let solution = bench.solve(&Request { limits, max_cost, ..Request::default() })?;
    solution.crash().map_or(Ok(solution), Err)
}

/// The plan, or `None` if there is proved to be none.
pub(super) fn plan_of<'s, 'a>(
    solution: &'s Solution<'a>,
) -> Result<Option<&'s Route<'a>>, Undecided> {
    match &solution.outcome {
        Outcome::Stopped(stop) => Err((*stop).into()),
        Outcome::Fault(fault) => Err(Undecided::CannotBeAsked(fault.to_string())),
        Outcome::Solved | Outcome::Unsolvable => Ok(solution.plan()),
    }
}

/// It is `None` if there is no plan within `max_cost`.
pub(super) fn cheapest_cost(
    bench: &Workbench,
    limits: Limits,
    max_cost: Option<Amount>,
) -> Result<Option<Amount>, Undecided> {
    let solution = solve(bench, limits, max_cost)
        .map_err(|crash| Undecided::CannotBeAsked(crash.fault.to_string()))?;
    Ok(plan_of(&solution)?.map(Route::cost))
}

pub(super) fn is_same_cost(a: Amount, b: Amount) -> bool {
    AnyCost::from_amount(a).is_about(AnyCost::from_amount(b))
}

impl Levels<'_> {
    /// The cheapest cost of a level without the rule on this `line`. It is `None` if there is then
    /// no plan, or if the reader refuses it.
    pub(super) fn cost_without_rule(
        &self,
        level: &Level,
        line: usize,
        limits: Result<Limits, Stop>,
    ) -> Result<Option<Amount>, Undecided> {
        let time = TimeShares::new(limits?);
        let input = self.input_for(level).with_option(Level::SKIP_RULE, &line.to_string());
        let cost = |bench: &Workbench| cheapest_cost(bench, time.share(1.0), None);
        self.try_input(&input, cost).unwrap_or(Ok(None))
    }
}
