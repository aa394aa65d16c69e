use itertools::Itertools;
use serde::Serialize;

use crate::cli::command::Searches;
use crate::cli::job::Task;
use crate::cli::json::{self, SearchResult};
use crate::cli::options::Format;
use crate::cli::output::{Failure, Reply, Status};
use crate::search::{Outcome, Stop};
use crate::view::text::{count, duration, table};
use crate::view::verdict;
use crate::workbench::{Request, Route, Solution};

pub(super) fn run(task: &Task, searches: &Searches) -> Result<Reply, Failure> {
    let (mut names, mut left_out) = (searches.names.clone(), Vec::new());
    for card in task.bench.strategies().into_iter().filter(|_| searches.names.is_empty()) {
        match card.obstacle {
            Some(obstacle) => left_out.push(format!("\n{} does not apply: {obstacle}.", card.name)),
            None => names.push(card.name),
        }
    }
    let mut runs = Vec::new();
    for request in task.requests(&Searches { names, request: searches.request.clone() })? {
        let task = task.afresh();
        let limits = task.limits(request.strategy.as_deref().unwrap_or_default());
        runs.push(task.bench.solve(&Request { limits, ..request })?);
    }

    // One strategy that finishes settles the question, but a fault taints them all.
    let statuses = runs.iter().map(|run| Status::from(&run.outcome));
    let status = statuses.min_by_key(|&status| (status != Status::Fault, status));
    let notes = contradictions(&runs);
    let status = if notes.is_empty() { status.unwrap_or(Status::Stopped) } else { Status::Fault };
    let crashes = runs.iter().filter_map(Solution::crash).map(|crash| format!("fault: {crash}"));
    let notes = notes.into_iter().chain(crashes.take(1)).collect();
    let text = match task.options().format {
        Format::People => {
            let heads = ["strategy", "outcome", "cost", "optimal", "expanded", "stored", "time"]
                .map(String::from);
            let rows = [heads.to_vec()].into_iter().chain(runs.iter().map(row));
            let table = table(&rows.collect_vec(), |column| matches!(column, 2 | 4..));
            format!("{}\n\n{table}{}", task.heading(""), left_out.concat())
        }
        Format::Quiet => {
            let settled = runs.iter().filter(|run| Status::from(&run.outcome) == status);
            let cost = |run: &Solution| run.plan().map(Route::cost);
            let cheapest =
                settled.reduce(|best, run| if cost(run) < cost(best) { run } else { best });
            cheapest.map_or("?".into(), |run| verdict::bare_answer(&task.bench.manifest, run))
        }
        Format::Json => {
            #[derive(Serialize)]
            struct Compared {
                outcome: &'static str,
                results: Vec<SearchResult>,
            }
            let results = runs.iter().map(SearchResult::new).collect();
            json::line(task, Compared { outcome: json::outcome_name(status), results })
        }
    };
    Ok(Reply { text, notes, status, ..Reply::default() })
}

/// Each promise that another strategy's plan shows to be false.
fn contradictions(runs: &[Solution]) -> Vec<String> {
    let contradiction = |run: &Solution| {
        let beats = |other: &Route| match run.plan() {
            Some(plan) => {
                run.is_optimal() && other.cost().is_surely_below(other.len(), plan.cost())
            }
            None => run.outcome == Outcome::Unsolvable,
        };
        let better = runs.iter().find(|other| other.plan().is_some_and(beats))?;
        let (better, name) = (&better.strategy, &run.strategy);
        let advice = "the heuristic or a claim is wrong, and `check` will say where";
        Some(format!("{better} did better than {name} promised was possible: {advice}"))
    };
    runs.iter().filter_map(contradiction).collect()
}

fn row(run: &Solution) -> Vec<String> {
    let outcome = match &run.outcome {
        Outcome::Stopped(Stop::MaxTime) => "out of time",
        Outcome::Stopped(Stop::MaxMemory) => "out of memory",
        Outcome::Stopped(Stop::GaveUp) => "gave up",
        outcome => json::outcome_name(outcome.into()),
    };
    let (cost, optimal) = match run.plan() {
        Some(plan) => {
            (plan.cost().to_string(), if run.is_optimal() { "yes" } else { "not promised" })
        }
        None => ("-".into(), "-"),
    };
    let stats = run.stats;
    vec![
        run.strategy.clone(),
        outcome.into(),
        cost,
        optimal.into(),
        count(stats.expanded),
        count(stats.stored),
        duration(stats.time),
    ]
}
