//! Solving a level, or one that was made from it.

use super::events::count_events;
use super::{Levels, Undecided};
use crate::input::Input;
use crate::model::{Amount, Cost, CostInternals, SearchProblem};
use crate::search::{Limits, Outcome};
use crate::workbench::{AnyCost, Crash, Request, Route, Solution, Workbench};

/// A cheapest solution of a level. The [module](super) has an example.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cheapest {
    /// What it costs.
    pub cost: Amount,
    /// Its moves, in words.
    pub moves: Vec<String>,
    /// How many of them change the picture anywhere but at the agent.
    pub events: usize,
}

impl Cheapest {
    pub(super) fn of(plan: &Route) -> Self {
        Self { cost: plan.cost(), moves: plan.actions().collect(), events: count_events(plan) }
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

pub(super) fn is_same_cost(a: Amount, b: Amount) -> bool {
    AnyCost::from_amount(a).is_about(AnyCost::from_amount(b))
}

impl Levels<'_> {
    /// The cheapest cost of an edited level. It is `None` if that has no plan within `max_cost`, or
    /// if the reader refuses it.
    pub(super) fn cost_of(
        &self,
        input: &Input,
        limits: &Limits,
        max_cost: Option<Amount>,
    ) -> Result<Option<Amount>, Undecided> {
        let cost = |bench: &Workbench| {
            let solution = solve(bench, limits.clone(), max_cost).map_err(|crash| {
                bench.problem.clear_failure();
                Undecided::CannotBeAsked(crash.fault.to_string())
            })?;
            Ok(plan_of(&solution)?.map(Route::cost))
        };
        self.try_input(input, cost).unwrap_or(Ok(None))
    }
}
