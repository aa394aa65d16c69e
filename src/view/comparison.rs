//! A comparison of strategies, as a table and its notes.

use super::text::{count, duration};
use crate::search::{Outcome, Stop};
use crate::workbench::{Comparison, SolveResult, StrategyCard};

/// A solution's row in the table: the head of each column, and its cell.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, view, workbench::*};
/// let maze = Maze::read(&Input::new("marsh", "S9G\n..."))?;
/// let compared = Workbench::new(maze).compare(&[], &Request::default(), &mut |_| Limits::new())?;
/// assert_eq!(view::comparison_row(&compared.solutions[0])[2], ("cost", "10".into()));
/// assert!(view::left_out(&compared)[0].starts_with("two-bit-bfs does not apply"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn comparison_row(solution: &SolveResult) -> [(&'static str, String); 7] {
    let outcome = match solution.report.outcome {
        Outcome::Solved => "solved",
        Outcome::Unsolvable => "unsolvable",
        Outcome::Stopped(Stop::MaxTime) => "out of time",
        Outcome::Stopped(Stop::MaxMemory) => "out of memory",
        Outcome::Stopped(Stop::GaveUp) => "gave up",
        Outcome::Stopped(Stop::Chance) => "none with this seed",
        Outcome::Stopped(_) => "stopped",
        Outcome::Fault(_) => "fault",
    };
    let (cost, optimal) = match solution.report.plan() {
        Some(plan) if solution.report.is_optimal() => (plan.cost().to_string(), "yes"),
        Some(plan) => (plan.cost().to_string(), "not promised"),
        None => ("-".into(), "-"),
    };
    [
        ("strategy", solution.strategy.clone()),
        ("outcome", outcome.into()),
        ("cost", cost),
        ("optimal", optimal.into()),
        ("expanded", count(solution.report.stats.expanded)),
        ("stored", count(solution.report.stats.stored)),
        ("time", duration(solution.report.stats.time)),
    ]
}

/// A sentence for each strategy that could not run. [`comparison_row`] has an example.
pub fn left_out(comparison: &Comparison) -> Vec<String> {
    let why = |card: &StrategyCard| {
        Some(format!("{} does not apply: {}.", card.name, card.obstacle.as_ref()?))
    };
    comparison.left_out.iter().filter_map(why).collect()
}
