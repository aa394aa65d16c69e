//! The `compare` command.

use std::fmt;

use super::{AnyPuzzle, Request, SolveResult, StrategyCard, Workbench, defaults};
use crate::model::{Fault, Plan, is_surely_below};
use crate::search::{Limits, Outcome};

/// Several strategies' solutions of one puzzle.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// let maze = Maze::read(&Input::new("marsh", "S9G\n..."))?;
/// let compared = Workbench::new(maze).compare(&[], &Request::default(), &mut |_| Limits::new())?;
/// assert_eq!((compared.solutions.len(), &*compared.left_out[0].name), (14, "two-bit-bfs"));
/// assert!(compared.broken_promises.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[non_exhaustive]
pub struct Comparison {
    /// One for each strategy that ran.
    pub solutions: Vec<SolveResult>,
    /// The strategies that cannot run on this puzzle, each with its obstacle.
    pub left_out: Vec<StrategyCard>,
    /// Each shows that the heuristic or a claim is wrong.
    pub broken_promises: Vec<BrokenPromise>,
}

/// One strategy's plan is better than another said was possible. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BrokenPromise {
    /// The strategy that made the promise.
    pub made_by: String,
    /// The strategy that did better.
    pub beaten_by: String,
}

impl Workbench {
    /// Runs the strategies with these `names`, or else all that apply. `limits_for` is given each
    /// one's name just before it runs. If it sets no time, [`defaults::TIME_TO_COMPARE`] holds.
    pub fn compare(
        &self,
        names: &[String],
        request: &Request,
        limits_for: &mut dyn FnMut(&str) -> Limits,
    ) -> Result<Comparison, Fault> {
        let cards = if names.is_empty() { self.strategies() } else { Vec::new() };
        let (able, left_out): (Vec<_>, _) =
            cards.into_iter().partition(|card| card.obstacle.is_none());
        let names: Vec<_> =
            names.iter().cloned().chain(able.into_iter().map(|card| card.name)).collect();
        let mut solutions = Vec::new();
        for request in self.requests(&names, request)? {
            let limits = limits_for(request.strategy.as_deref().unwrap_or_default());
            let limits = limits.or(Limits::new().max_time(defaults::TIME_TO_COMPARE));
            solutions.push(self.solve(&Request { limits, ..request })?);
        }
        let broken_promises =
            solutions.iter().filter_map(|one| broken_promise(one, &solutions)).collect();
        Ok(Comparison { solutions, left_out, broken_promises })
    }

    /// `request` for each of these strategies, or else for the default.
    /// The error is that of the first that cannot run.
    pub(crate) fn requests(
        &self,
        names: &[String],
        request: &Request,
    ) -> Result<Vec<Request>, Fault> {
        let names = names.iter().cloned().map(Some).chain(names.is_empty().then_some(None));
        let resolve = |strategy| {
            let request = Request { strategy, ..request.clone() };
            let name = self.strategy(&request)?.name;
            self.settle(&Request { strategy: request.strategy.and(Some(name)), ..request })
        };
        names.map(resolve).collect()
    }
}

fn broken_promise(solution: &SolveResult, all: &[SolveResult]) -> Option<BrokenPromise> {
    let beats_it = |other: &Plan<AnyPuzzle>| match solution.report.plan() {
        Some(plan) => {
            solution.report.is_optimal() && is_surely_below(other.cost(), other.len(), plan.cost())
        }
        None => solution.report.outcome == Outcome::Unsolvable,
    };
    let better = all.iter().find(|other| other.report.plan().is_some_and(beats_it))?;
    Some(BrokenPromise { made_by: solution.strategy.clone(), beaten_by: better.strategy.clone() })
}

impl fmt::Display for BrokenPromise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { made_by, beaten_by } = self;
        write!(f, "{beaten_by} did better than {made_by} promised was possible: ")?;
        write!(f, "the heuristic or a claim is wrong, and `check` will say where")
    }
}
