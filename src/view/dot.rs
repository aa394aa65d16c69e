//! The state graph in Graphviz's DOT language.

use std::io::{self, Write};

use itertools::Itertools;

use super::text::printable;
use crate::analysis::StateGraph;
use crate::search::Stop;
use crate::workbench::AnyPuzzle;

/// Writes the states in batches, each with the moves among the states so far. If `has_time` says
/// no, the graph is closed there, and the number of states in it is returned.
pub(crate) fn write(
    space: &StateGraph<AnyPuzzle>,
    out: &mut dyn Write,
    has_time: &dyn Fn() -> bool,
) -> io::Result<Option<usize>> {
    const BATCH: usize = 128;

    let label = |out: &mut dyn Write, stop: Stop| {
        writeln!(out, "  label={}", quoted(&format!("Only a part of the space: {stop}")))
    };
    writeln!(out, "digraph {{\n  node [shape=box, style=rounded]")?;
    space.stop().map(|stop| label(out, stop)).transpose()?;
    let (states, mut links) = (space.states().len(), space.links().enumerate().peekable());
    let mut cut_at = None;
    for first in (0..states).step_by(BATCH) {
        if first > 0 && !has_time() {
            label(out, Stop::MaxTime)?;
            cut_at = Some(first);
            break;
        }
        let end = states.min(first + BATCH);
        for node in first..end {
            let state = space.state(node);
            let start = if node == 0 { ", penwidth=3" } else { "" };
            let goal = if state.is_goal() { ", peripheries=2" } else { "" };
            writeln!(out, "  {node} [label={}{start}{goal}]", quoted(&state.to_string()))?;
        }
        for (link, (from, to)) in links.peeking_take_while(|&(_, (from, to))| from.max(to) < end) {
            writeln!(out, "  {from} -> {to} [label={}]", quoted(&space.action(link).to_string()))?;
        }
    }
    writeln!(out, "}}")?;
    Ok(cut_at)
}

/// Graphviz reads backslash codes and HTML entities even in a quoted label.
fn quoted(text: &str) -> String {
    format!(
        "\"{}\"",
        printable(text).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
    )
}
