use itertools::Itertools;
use serde::Serialize;

use crate::cli::command::Searches;
use crate::cli::job::Task;
use crate::cli::json;
use crate::cli::options::Format;
use crate::cli::output::{Failure, Reply, Status};
use crate::model::Plan;
use crate::view::records::SolveRecord;
use crate::view::text::table;
use crate::view::{comparison_row, left_out, verdict};
use crate::workbench::SolveResult;

pub(super) fn run(task: &Task, searches: &Searches) -> Result<Reply, Failure> {
    // Each strategy has a clock of its own, which runs until the next is started.
    let mut timed = None;
    let mut limits_for = |strategy: &str| timed.insert(task.afresh()).limits(strategy);
    let comparison =
        task.bench.compare(&searches.names, &task.request(searches)?, &mut limits_for)?;
    drop(timed);
    let runs = &comparison.solutions;

    // One strategy that finishes settles the question, but a fault taints them all.
    let statuses = runs.iter().map(|run| Status::from(&run.report.outcome));
    let status = statuses.min_by_key(|&status| (status != Status::Fault, status));
    let notes = comparison.broken_promises.iter().map(ToString::to_string).collect_vec();
    let status = if notes.is_empty() { status.unwrap_or(Status::Stopped) } else { Status::Fault };
    let crashes =
        runs.iter().filter_map(|run| run.crash.as_ref()).map(|crash| format!("fault: {crash}"));
    let notes = notes.into_iter().chain(crashes.take(1)).collect();
    let text = match task.options().format {
        Format::People => {
            let rows = runs.iter().map(comparison_row).collect_vec();
            let heads = rows.first().map(|row| row.iter().map(|&(head, _)| head.into()).collect());
            let cells = rows.into_iter().map(|row| row.map(|(_, cell)| cell).into());
            let table = table(&heads.into_iter().chain(cells).collect_vec(), |column| {
                matches!(column, 2 | 4..)
            });
            [format!("{}\n\n{table}", task.heading(""))]
                .into_iter()
                .chain(left_out(&comparison))
                .join("\n")
        }
        Format::Quiet => {
            let settled = runs.iter().filter(|run| Status::from(&run.report.outcome) == status);
            let cost = |run: &SolveResult| run.report.plan().map(Plan::cost);
            let cheapest =
                settled.reduce(|best, run| if cost(run) < cost(best) { run } else { best });
            cheapest.map_or("?".into(), |run| verdict::bare_answer(task.bench, run))
        }
        Format::Json => {
            #[derive(Serialize)]
            struct Compared {
                outcome: &'static str,
                results: Vec<SolveRecord>,
            }
            let results = runs.iter().map(|run| SolveRecord::new(task.bench, run)).collect();
            json::line(task, Compared { outcome: json::outcome_name(status), results })
        }
    };
    Ok(Reply { text, notes, status, ..Reply::default() })
}
