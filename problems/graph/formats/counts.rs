//! The line of counts with which contests begin a graph: nodes, edges and perhaps a start.

use itertools::Itertools;
use statewise::input::Line;
use statewise::prelude::*;

use super::GraphDraft;
use super::cells::Row;

pub(super) fn whole_numbers(row: &Row) -> Option<Vec<usize>> {
    let is_bare = !row.is_one_way && row.attributes.is_none();
    row.cells.iter().map(|cell| cell.parse().ok().filter(|_| is_bare)).collect()
}

/// Whether a line above the edges counts the nodes, the edges or both.
pub(super) fn is_the_size_of(draft: &GraphDraft, row: &Row) -> bool {
    let (nodes, edges) = (draft.names.len(), draft.edges.len());
    match whole_numbers(row).as_deref() {
        Some(&[count]) => count == nodes || count == edges,
        Some(&[n, m]) => n >= nodes && m == edges,
        _ => false,
    }
}

/// Refuses a first edge whose `numbers` also count the nodes and edges below it.
pub(super) fn check_first_edge(
    draft: &GraphDraft,
    line: Line,
    numbers: &[usize],
) -> Result<(), InputError> {
    let below = draft.edges.get(1..).unwrap_or_default();
    let nodes = || below.iter().flat_map(|edge| edge.ends).unique();
    let counts = |n: usize, m: usize| m > 0 && m == below.len() && nodes().count() <= n;
    let is_the_highest = |n: usize| {
        nodes().filter_map(|node| draft.names.of(node).parse().ok()).all(|id: usize| id <= n)
    };
    let advice = match *numbers {
        [n, m] if counts(n, m) => "Put `#` before it, or give every edge a cost",
        // A sparse matrix begins with its rows, its columns and then its entries.
        [n, m, last] if (counts(n, m) || n == m && counts(n, last)) && is_the_highest(n) => {
            "Put `#` before it, or put the header `from to cost` above it"
        }
        _ => return Ok(()),
    };
    Err(line.error(format!("does this count the nodes and edges, or is it an edge? {advice}")))
}
