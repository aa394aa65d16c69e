//! The textbook table: a row for each expansion, with the frontier after it.

use itertools::Itertools;

use super::recording::{Deed, Entry, Recording};
use super::text::{count, table};
use crate::model::{Cost, show_cost};
use crate::puzzle::Puzzle;
use crate::search::{Limits, Order, Report, Strategy};

const MOST_ROWS: usize = 1000;
const MOST_ON_THE_FRONTIER: usize = 20;

pub(crate) fn trace<P: Puzzle>(
    puzzle: &P,
    strategy: &dyn Strategy<P>,
    limits: Limits,
) -> (String, Report<P>) {
    let (recording, report) = Recording::new(puzzle, strategy, limits, MOST_ROWS, |visit| {
        let half = if visit.is_backward { " (from the goal)" } else { "" };
        puzzle.describe_state(visit.state) + half
    });
    let shows_f = !matches!(recording.order, Order::OldestFirst | Order::NewestFirst);
    let by_priority = recording.by_priority();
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
        let cells = match step.deed {
            Deed::Begin(None) => remark("(start)".into()),
            Deed::Begin(Some(bound)) => remark(format!("(bound {})", show_cost(bound))),
            Deed::Discard(dropped) => remark(format!("(drops {dropped})")),
            Deed::Expand(entry) => {
                let Entry { state, g, h, f, .. } = &recording.entries[entry];
                expansions += 1;
                [expansions.to_string(), state.clone(), show_cost(*g), show_cost(*h), show_cost(*f)]
            }
        };
        rows.push(cells.into_iter().chain([frontier_after(index)]).collect());
    }
    let table = table(&rows, |column| matches!(column, 0 | 2..=4));
    let cut = format!("\n(the trace is cut after {} rows)", count(recording.steps.len() - 1));
    (table + if recording.is_cut { &cut } else { "" }, report)
}

fn list<C: Cost>(frontier: &[&Entry<String, C>], shows_f: bool) -> String {
    let shown = frontier.iter().take(MOST_ON_THE_FRONTIER).map(|Entry { state, f, .. }| {
        if shows_f { format!("{state} [{}]", show_cost(*f)) } else { state.clone() }
    });
    let hidden = frontier.len().saturating_sub(MOST_ON_THE_FRONTIER);
    shown.chain((hidden > 0).then(|| format!("{hidden} more"))).join("; ")
}
