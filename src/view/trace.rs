use itertools::Itertools;

use super::recording::{Entry, Operation, Recording};
use super::text::{count, table};
use crate::model::{Fault, show_cost};
use crate::search::Order;
use crate::workbench::{Request, SolveResult, Workbench};

const MOST_ROWS: usize = 1000;
const MOST_ON_THE_FRONTIER: usize = 20;

/// Searches, and gives the textbook table too: a row for each of the first 1,000 expansions, with
/// the frontier after it.
pub fn trace(bench: &Workbench, request: &Request) -> Result<(String, SolveResult), Fault> {
    if request.function().is_some() {
        let cause =
            "a trace shows the frontier, which your own function keeps to itself; use `view`";
        return Err(Fault::BadSetting(cause.into()));
    }
    let request = &bench.settle(request)?;
    let (recording, solution) = Recording::new(bench, request, MOST_ROWS, |visit| {
        format!(
            "{}{}",
            bench.problem.state(visit.state),
            if visit.is_backward { " (from the goal)" } else { "" }
        )
    })?;
    let (by_priority, order) = recording.by_priority();
    let shows_f = !matches!(order, Some(Order::OldestFirst | Order::NewestFirst));
    let frontier_after = |step: usize| {
        let entries = by_priority.iter().map(|&entry| &recording.entries[entry]);
        let waiting = entries
            .filter(|entry| entry.joined <= step && entry.left.is_none_or(|left| left > step));
        list(&waiting.collect_vec(), shows_f)
    };

    let heading = if shows_f { "frontier [f], next first" } else { "frontier, next first" };
    let mut rows = vec![["step", "expanded", "g", "h", "f", heading].map(String::from).to_vec()];
    let mut expansions = 0;
    for (index, step) in recording.steps.iter().enumerate() {
        let remark =
            |words: String| [String::new(), words, String::new(), String::new(), String::new()];
        let cells = match step.operation {
            Operation::Begin(None) => remark("(start)".into()),
            Operation::Begin(Some(bound)) => remark(format!("(bound {})", show_cost(bound))),
            Operation::SecondSearch => remark("(tries every way within the bounds)".into()),
            Operation::Reorder(_) => remark("(sorts anew)".into()),
            Operation::Record(goal) => {
                remark(format!("(a plan of cost {})", recording.entries[goal].g))
            }
            Operation::Discard => remark(format!("(drops {})", step.dropped.len())),
            Operation::Expand(entry) => {
                let Entry { state, g, h, f, .. } = &recording.entries[entry];
                expansions += 1;
                [expansions.to_string(), state.clone(), show_cost(*g), show_cost(*h), show_cost(*f)]
            }
        };
        rows.push(cells.into_iter().chain([frontier_after(index)]).collect());
    }
    let table = table(&rows, |column| matches!(column, 0 | 2..=4));
    let cut = format!("\n(the trace is cut after {} rows)", count(recording.steps.len() - 1));
    Ok((table + if recording.is_cut { &cut } else { "" }, solution))
}

fn list(frontier: &[&Entry<String>], shows_f: bool) -> String {
    let shown = frontier.iter().take(MOST_ON_THE_FRONTIER).map(|Entry { state, f, .. }| {
        if shows_f { format!("{state} [{}]", show_cost(*f)) } else { state.clone() }
    });
    let hidden = frontier.len().saturating_sub(MOST_ON_THE_FRONTIER);
    shown.chain((hidden > 0).then(|| format!("{hidden} more"))).join("; ")
}
