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

use statewise::prelude::*;

use super::atlas::Atlas;
pub(super) use nodes::{read_estimates, read_positions};

pub(super) const FORMATS: [&str; 6] = ["auto", "edges", "csv", "tsv", "dimacs", "dot"];

pub(super) fn read_graph(input: &Input) -> Result<Atlas<'_>, InputError> {
    let mut atlas = Atlas::new(input);
    match (input.choice("format", &FORMATS)?, input.extension().as_deref()) {
        ("dimacs", _) => dimacs::read(&mut atlas),
        ("dot", _) => dot::read(&mut atlas),
        ("auto", _) if dimacs::has_header(input) => dimacs::read(&mut atlas),
        ("auto", _) if dot::has_header(input) => dot::read(&mut atlas),
        ("auto", ending) => other_formats::refuse(input).and_then(|()| match ending {
            Some("gr" | "col") => dimacs::read(&mut atlas),
            Some("dot" | "gv") => dot::read(&mut atlas),
            _ => table::read_edges(&mut atlas),
        }),
        _ => table::read_edges(&mut atlas),
    }?;
    if atlas.names.len() == 0 { Err(input.missing("an edge: `from to [cost]`")) } else { Ok(atlas) }
}
