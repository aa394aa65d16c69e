use itertools::Itertools;
use serde::Serialize;

use super::verdict;
use crate::cli::job::Task;
use crate::cli::json::{self, SearchResult};
use crate::cli::options::Format;
use crate::cli::output::{Failure, Reply, Status};
use crate::model::{Plan, is_surely_below, show_cost};
use crate::puzzle::Puzzle;
use crate::search::{Outcome, Report, Search, Stop};
use crate::view::text::{count, duration, table};

pub(super) fn run<P: Puzzle>(task: &Task<P>) -> Result<Reply, Failure> {
    let (puzzle, options) = (task.puzzle, task.options());
    let strategies = if options.strategy_names().is_empty() {
        options.all_strategies()
    } else {
        task.strategies()?
    };
    let (mut runs, mut left_out) = (Vec::new(), Vec::new());
    for strategy in &strategies {
        if let Some(obstacle) = task.obstacle(strategy) {
            left_out.push(format!("\n{} does not apply: {obstacle}.", strategy.name()));
        } else {
            let (name, task) = (strategy.name(), task.afresh());
            runs.push((name, Search::new(puzzle).limits(task.limits(name)).run(strategy)));
        }
    }

    // One strategy that finishes settles the question, but a fault taints them all.
    let statuses = runs.iter().map(|(_, report)| Status::from(report.outcome()));
    let status = statuses.min_by_key(|&status| (status != Status::Fault, status));
    let notes = contradictions(&runs);
    let status = if notes.is_empty() { status.unwrap_or(Status::Stopped) } else { Status::Fault };
    let text = match options.format {
        Format::People => {
            let heads = ["strategy", "outcome", "cost", "optimal", "expanded", "stored", "time"]
                .map(String::from);
            let rows = [heads.to_vec()]
                .into_iter()
                .chain(runs.iter().map(|(name, report)| row(name, report)));
            let table = table(&rows.collect_vec(), |column| matches!(column, 2 | 4..));
            format!("{}\n\n{table}{}", task.heading(""), left_out.concat())
        }
        Format::Quiet => {
            let reports = runs
                .iter()
                .map(|(_, report)| report)
                .filter(|report| Status::from(report.outcome()) == status);
            let cost = |report: &Report<P>| report.plan().map(Plan::cost);
            let cheapest = reports
                .reduce(|best, report| if cost(report) < cost(best) { report } else { best });
            cheapest.map_or("?".into(), |report| verdict::bare_answer(puzzle, report))
        }
        Format::Json => {
            #[derive(Serialize)]
            struct Compared {
                outcome: &'static str,
                results: Vec<SearchResult>,
            }
            let results =
                runs.iter().map(|(name, report)| SearchResult::new(puzzle, name, report)).collect();
            json::line(task, Compared { outcome: json::outcome_name(status), results })
        }
    };
    Ok(Reply { text, notes, status, ..Reply::default() })
}

/// Each promise that another strategy's plan shows to be false.
fn contradictions<P: Puzzle>(runs: &[(&str, Report<P>)]) -> Vec<String> {
    let contradiction = |(name, report): &(&str, Report<P>)| {
        let beats = |other: &Plan<P>| match report.plan() {
            Some(plan) => {
                report.is_optimal() && is_surely_below(other.cost(), other.len(), plan.cost())
            }
            None => *report.outcome() == Outcome::Unsolvable,
        };
        let (better, _) = runs.iter().find(|(_, other)| other.plan().is_some_and(beats))?;
        let advice = "the heuristic or a claim is wrong, and `check` will say where";
        Some(format!("{better} did better than {name} promised was possible: {advice}"))
    };
    runs.iter().filter_map(contradiction).collect()
}

fn row<P: Puzzle>(strategy: &str, report: &Report<P>) -> Vec<String> {
    let outcome = match report.outcome() {
        Outcome::Stopped(Stop::MaxTime) => "out of time",
        Outcome::Stopped(Stop::MaxMemory) => "out of memory",
        Outcome::Stopped(Stop::GaveUp) => "gave up",
        outcome => json::outcome_name(outcome.into()),
    };
    let (cost, optimal) = match report.plan() {
        Some(plan) => {
            (show_cost(plan.cost()), if report.is_optimal() { "yes" } else { "not promised" })
        }
        None => ("-".into(), "-"),
    };
    let stats = report.stats();
    vec![
        strategy.into(),
        outcome.into(),
        cost,
        optimal.into(),
        count(stats.expanded),
        count(stats.stored),
        duration(stats.time),
    ]
}
