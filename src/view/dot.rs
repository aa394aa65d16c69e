//! The state graph in Graphviz's DOT language.

use std::io::{self, Write};

use super::text::printable;
use crate::workbench::Space;

/// A whole state graph, for Graphviz.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// # let maze = Maze::read(&Input::new("hall", "S..\n.#G"))?;
/// let space = Workbench::new(&maze).explore(&Limits::new())?;
/// assert!(statewise::view::dot(&space).contains(r#"0 -> 1 [label="east"]"#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn dot(space: &Space) -> String {
    let mut bytes = Vec::new();
    // Writing to memory cannot fail.
    let _ = write(space, &mut bytes);
    String::from_utf8_lossy(&bytes).into()
}

pub(crate) fn write(space: &Space, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "digraph {{\n  node [shape=box, style=rounded]")?;
    if let Some(stop) = space.stop() {
        writeln!(out, "  label={}", quoted(&format!("Only a part of the space: {stop}")))?;
    }
    for (node, state) in space.states().enumerate() {
        let start = if node == 0 { ", penwidth=3" } else { "" };
        let goal = if state.is_goal() { ", peripheries=2" } else { "" };
        writeln!(out, "  {node} [label={}{start}{goal}]", quoted(&state.to_string()))?;
    }
    for ((from, to), action) in space.links().zip(space.actions()) {
        writeln!(out, "  {from} -> {to} [label={}]", quoted(&action))?;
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
