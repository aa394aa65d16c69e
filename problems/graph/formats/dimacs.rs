//! DIMACS files: `p sp` and arcs `a` for shortest paths, or `p edge` and edges `e` for colouring.

use std::collections::HashSet;

use itertools::Itertools;
use statewise::input::Line;
use statewise::prelude::*;

use super::super::draft::{Edge, GraphDraft};
use super::direction;

const MOST_NODES: usize = 100_000_000;

pub(super) fn has_header(input: &Input) -> bool {
    let is_header = |line: Line| {
        let words = line.text().to_lowercase();
        matches!(
            words.split_whitespace().collect_vec()[..],
            ["p", "sp" | "edge" | "edges" | "col", _, _]
        )
    };
    statements(input).next().is_some_and(is_header)
}

fn statements(input: &Input) -> impl Iterator<Item = Line<'_>> {
    input.filled_lines().filter(|line| !line.text().trim_start().starts_with(['c', 'C']))
}

pub(super) fn read(draft: &mut GraphDraft) -> Result<(), InputError> {
    const HEADER: &str = "a DIMACS header, such as `p sp NODES ARCS`";

    draft.comment_signs = &['c', 'C'];
    let mut lines = statements(draft.input);
    let header = lines.next().ok_or_else(|| draft.input.missing(HEADER))?;
    let ["p" | "P", problem, nodes, edges] = header.fields().collect_vec()[..] else {
        return Err(header.error(format!("expected {HEADER}")));
    };
    let (nodes, edges): (usize, usize) =
        (header.parse(nodes, "a number of nodes")?, header.parse(edges, "a number of edges")?);
    if nodes > MOST_NODES {
        return Err(header.error(format!("this is past the size limit of {MOST_NODES} nodes")));
    }
    for node in 1..=nodes {
        draft.add_node(header.number(), &node.to_string())?;
    }

    for line in lines {
        let words = line.text().split_whitespace().collect_vec();
        let (&[kind @ ("a" | "e" | "A" | "E"), from, to, ..], 3 | 4) = (&words[..], words.len())
        else {
            return Err(line.error("expected `a FROM TO COST`, `e FROM TO` or a comment `c`"));
        };
        if let Some(stray) = [from, to].into_iter().find(|end| !draft.names.has(end)) {
            return Err(line.error(format!("`{stray:.40}` is not a node from 1 to {nodes}")));
        }
        let is_arc = kind.eq_ignore_ascii_case("a");
        draft.add_edge(line.number(), [from, to], words.get(3).copied(), is_arc)?;
    }

    let listed = draft.edges.len();
    let is_colouring = !problem.eq_ignore_ascii_case("sp");
    drop_repeats(&mut draft.edges);
    let mismatch = format!("this promises {edges} edges, but {listed} follow");
    if is_colouring && edges == 2 * listed && listed == draft.edges.len() && listed > 0 {
        let advice = format!("if it counts each edge from both ends, change it to {listed}");
        return Err(header.error(format!("{mismatch}; {advice}")));
    }
    if edges != listed && edges != draft.edges.len() {
        return Err(header.error(mismatch));
    }
    direction::check_prose(draft)
}

/// Many colouring files list each edge from both ends, and still mean one edge.
fn drop_repeats(edges: &mut Vec<Edge>) {
    let mut seen = HashSet::new();
    edges.retain(|&Edge { ends: [a, b], cost, is_one_way }| {
        is_one_way || seen.insert((a.min(b), a.max(b), cost.to_string()))
    });
}
