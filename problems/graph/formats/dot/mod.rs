//! Graphviz's DOT language: text becomes tokens, tokens a graph, and its attributes become costs.

mod graph;
mod parser;
mod tokens;

use itertools::Itertools;
use statewise::prelude::*;

use super::GraphDraft;
use super::columns::{COSTS, is_a_word_for_cost};
use graph::{Direction, Edge, Graph};
use parser::parse;
use tokens::Token::{Keyword, Sign};
use tokens::tokens;

/// Attributes whose numbers only say how an edge is drawn.
const FOR_DRAWING: [&str; 16] = [
    "arrowsize",
    "color",
    "fillcolor",
    "fontcolor",
    "fontsize",
    "headport",
    "id",
    "key",
    "labelangle",
    "labeldistance",
    "labelfontsize",
    "minlen",
    "penwidth",
    "samehead",
    "sametail",
    "tailport",
];

pub(super) fn has_header(input: &Input) -> bool {
    let start = tokens(input).map_while(Result::ok).map(|(_, token)| token).take(4).collect_vec();
    matches!(start[..], [Keyword("strict" | "graph" | "digraph"), ..]) && start.contains(&Sign("{"))
}

pub(super) fn read(draft: &mut GraphDraft) -> Result<(), InputError> {
    let input = draft.input;
    let graph = parse_with_costs(input)?;
    check_unused_numbers(draft, &graph)?;

    // Only `weight` has a default in Graphviz.
    let has_default = graph.cost_name.eq_ignore_ascii_case("weight") || input.flag("unweighted");
    let default = has_default.then_some("1");
    draft.names = graph.names;
    for edge @ Edge { line, ends: [tail, head], .. } in &graph.edges {
        let lacking = || input.error_at(*line, format!("this edge has no `{}`", graph.cost_name));
        let cost = edge.cost().or(default).ok_or_else(lacking)?;
        let (ends, is_one_way) = match edge.direction() {
            Direction::Forward => ([*tail, *head], true),
            Direction::Back => ([*head, *tail], true),
            Direction::Both => ([*tail, *head], false),
        };
        draft.join(*line, ends, Some(cost), is_one_way)?;
    }
    Ok(())
}

/// Which attribute holds the costs is known only at the end, so the text may be parsed twice.
fn parse_with_costs(input: &Input) -> Result<Graph, InputError> {
    let wanted = input.option("cost").map_or(COSTS.to_vec(), |name| vec![name]);
    let graph = parse(input, wanted[0])?;
    if graph.edges.iter().any(|edge| edge.cost().is_some()) {
        return Ok(graph);
    }
    let spelling = |word: &str| graph.numeric.keys().find(|name| name.eq_ignore_ascii_case(word));
    match wanted.into_iter().find_map(spelling) {
        Some(name) => parse(input, name),
        None => Ok(graph),
    }
}

fn check_unused_numbers(draft: &GraphDraft, graph: &Graph) -> Result<(), InputError> {
    let lacks_a_cost = graph.edges.iter().any(|edge| edge.cost().is_none());
    for (name, &line) in graph.numeric.iter().filter(|&(name, _)| *name != graph.cost_name) {
        if is_a_word_for_cost(name) || lacks_a_cost && !FOR_DRAWING.contains(&name.as_str()) {
            draft.check_unused(line, name)?;
        }
    }
    Ok(())
}
