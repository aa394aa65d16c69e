//! Solving a level, or one that was made from it.

use itertools::Itertools;

use super::events::count_events;
use super::time_shares::TimeShares;
use super::{Levels, Undecided};
use crate::model::{Amount, Plan};
use crate::puzzle::{Chance, Level};
use crate::search::{Limits, Outcome, Stop};
use crate::workbench::{AnyPuzzle, Crash, Request, SolveResult, Workbench};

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
    pub(super) fn of(bench: &Workbench, plan: &Plan<AnyPuzzle>) -> Self {
        let events = count_events(&bench.problem, plan);
        Self {
            cost: plan.cost(),
            moves: bench.problem.names(plan).collect(),
            events,
            chance: bench.chance(),
        }
    }
}

/// Searches by the strategy that the puzzle recommends.
pub(super) fn solve(
    bench: &Workbench,
    limits: Limits,
    max_cost: Option<Amount>,
) -> Result<SolveResult, Crash> {
    let solution = bench.solve(&Request { limits, max_cost, ..Request::default() })?;
    solution.crash.clone().map_or(Ok(solution), Err)
}

/// The plan, or `None` if there is proved to be none.
pub(super) fn plan_of(solution: &SolveResult) -> Result<Option<&Plan<AnyPuzzle>>, Undecided> {
    match &solution.report.outcome {
        Outcome::Stopped(stop) => Err((*stop).into()),
        Outcome::Fault(fault) => Err(Undecided::CannotBeAsked(fault.to_string())),
        Outcome::Solved | Outcome::Unsolvable => Ok(solution.report.plan()),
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
    Ok(plan_of(&solution)?.map(Plan::cost))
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
        let line = line.to_string();
        let lines = self.input.option(Level::SKIP_RULE).into_iter().chain([&*line]).join(",");
        let input = self.input_for(level).with_option(Level::SKIP_RULE, &lines);
        let cost = |bench: &Workbench| cheapest_cost(bench, time.share(1.0), None);
        self.try_input(&input, cost).unwrap_or(Ok(None))
    }
}
