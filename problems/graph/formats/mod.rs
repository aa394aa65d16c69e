//! The kinds of file that hold a graph, and the tables that go with one.

mod cells;
mod columns;
mod counts;
mod dimacs;
mod direction;
mod dot;
mod nodes;
mod other_formats;
mod table;
mod titles;

use statewise::prelude::*;

use super::draft::GraphDraft;
pub(super) use nodes::{read_estimates, read_positions};

pub(super) const FORMATS: [&str; 6] = ["auto", "edges", "csv", "tsv", "dimacs", "dot"];

pub(super) fn read_graph(input: &Input) -> Result<GraphDraft<'_>, InputError> {
    if input.flag("directed") && input.flag("undirected") {
        return Err(input.error("pass `--directed` or `--undirected`, and not both"));
    }
    let mut draft = GraphDraft::new(input);
    match (input.choice("format", &FORMATS)?, input.extension().as_deref()) {
        ("dimacs", _) => dimacs::read(&mut draft),
        ("dot", _) => dot::read(&mut draft),
        ("auto", _) if dimacs::has_header(input) => dimacs::read(&mut draft),
        ("auto", _) if dot::has_header(input) => dot::read(&mut draft),
        ("auto", ending) => other_formats::refuse(input).and_then(|()| match ending {
            Some("gr" | "col") => dimacs::read(&mut draft),
            Some("dot" | "gv") => dot::read(&mut draft),
            _ => table::read_edges(&mut draft),
        }),
        _ => table::read_edges(&mut draft),
    }?;
    if draft.names.len() == 0 { Err(input.missing("an edge: `from to [cost]`")) } else { Ok(draft) }
}
