//! The state graph in Graphviz's DOT language.

use std::io::{self, Write};

use super::text::printable;
use crate::analysis::StateGraph;
use crate::puzzle::Puzzle;

pub(crate) fn write<P: Puzzle>(space: &StateGraph<P>, out: &mut dyn Write) -> io::Result<()> {
    let (puzzle, graph) = (space.problem, space.graph());
    writeln!(out, "digraph {{\n  node [shape=box, style=rounded]")?;
    if let Some(stop) = space.stop() {
        writeln!(out, "  label={}", quoted(&format!("Only a part of the space: {stop}")))?;
    }
    for node in graph.node_indices() {
        let start = if node.index() == 0 { ", penwidth=3" } else { "" };
        let goal = if puzzle.is_goal(&graph[node]) { ", peripheries=2" } else { "" };
        writeln!(
            out,
            "  {} [label={}{start}{goal}]",
            node.index(),
            quoted(&puzzle.describe_state(&graph[node]))
        )?;
    }
    for edge in space.edges() {
        let (from, to) = (edge.source().index(), edge.target().index());
        writeln!(
            out,
            "  {from} -> {to} [label={}]",
            quoted(&puzzle.describe_action(&edge.weight))
        )?;
    }
    writeln!(out, "}}")
}

/// Graphviz reads backslash codes and HTML entities even in a quoted label.
fn quoted(text: &str) -> String {
    format!(
        "\"{}\"",
        printable(text).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
    )
}
