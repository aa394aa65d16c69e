//! Reading an edge list, and the estimates that go with it.

use std::collections::HashMap;

use itertools::Itertools;
use petgraph::graph::{DiGraph, NodeIndex};
use statewise::input::{Line, did_you_mean};
use statewise::prelude::*;

use super::edge_list::{EdgeList, Place};
use super::fields::{is_number, likely_marks, parse_cost, split};

pub(super) fn read(input: &Input) -> Result<EdgeList, InputError> {
    let mut atlas = Atlas {
        graph: DiGraph::new(),
        nodes: HashMap::new(),
        matches_case: input.flag("match-case"),
    };
    let mut edges = Vec::new();
    let (headings, mut rows) = read_rows(input, 2)?;
    skip_counts(&mut rows)?;
    let has_costs = rows.iter().any(|(_, fields)| fields.len() == 3);
    for (line, fields) in rows {
        let ends_in_a_mark = line.text().trim_end_matches(' ').ends_with(['\t', ';', ',']);
        let (from, to, cost) = match &fields[..] {
            [_, _] if has_costs && ends_in_a_mark => return Err(line.error("the cost is empty")),
            [from, to] => (from, to, 1.0),
            [from, to, cost] => (from, to, parse_cost(line, cost)?),
            _ => return Err(wrong_count(line, &fields, "`from to [cost]`")),
        };
        let (from, to) = (atlas.add(line, from)?, atlas.add(line, to)?);
        edges.push((from, to, cost));
        if !input.flag("directed") && from != to {
            edges.push((to, from, cost));
        }
    }
    atlas.check_headings(&headings, 2)?;
    if edges.is_empty() {
        return Err(input.missing("an edge: `from to [cost]`"));
    }
    // petgraph lists a node's newest edge first, and exercises go by the order of the file.
    atlas.graph.extend_with_edges(edges.iter().rev());
    if let Some(path) = input.option("estimates") {
        atlas.read_estimates(&input.open(path)?)?;
    }
    let end = |option| {
        let name = input.option(option).ok_or_else(|| format!("name a node with `--{option}`"));
        name.and_then(|name| atlas.find(name)).map_err(|cause| input.error(cause))
    };
    let (from, to) = (end("from")?, end("to")?);
    let is_uniform = edges.iter().map(|(.., cost)| cost).all_equal();
    Ok(EdgeList { graph: atlas.graph, from, to, is_uniform })
}

type Row<'a> = (Line<'a>, Vec<String>);

/// The titles and header at the top, and then the rows of data.
fn read_rows(input: &Input, names: usize) -> Result<(Vec<Row<'_>>, Vec<Row<'_>>), InputError> {
    let is_comment = |line: &Line| line.text().trim_start().starts_with('#');
    let lines = input.filled_lines().filter(|line| !is_comment(line));
    let marks = likely_marks(input);
    let mut rows: Vec<Row> =
        lines.map(|line| Ok((line, split(line, names, marks)?))).try_collect()?;
    rows.iter().take(8).try_for_each(check_column_order)?;
    let is_data = |(_, fields): &Row| fields.len() == names + 1 && is_number(&fields[names]);
    // Where edges have costs, the data begins with the first of them, or with an edge just above.
    let is_bare_edge = |(_, fields): &Row| names == 2 && fields.len() == 2;
    let first = match rows.iter().take(8).position(is_data) {
        Some(first) => {
            first - rows[..first].iter().rev().take_while(|row| is_bare_edge(row)).count()
        }
        None => rows.iter().take(8).position(is_bare_edge).unwrap_or(0),
    };
    let data = rows.split_off(first);
    Ok((rows, data))
}

/// Contests begin with the numbers of nodes and of edges, which look like an edge.
fn skip_counts(rows: &mut Vec<Row>) -> Result<(), InputError> {
    let [(line, first), edges @ ..] = &rows[..] else { return Ok(()) };
    let nodes = || edges.iter().flat_map(|(_, fields)| fields.iter().take(2)).unique().count();
    let counts = first.iter().map(|field| field.parse::<usize>()).collect_vec();
    if !matches!(counts[..], [Ok(n), Ok(m)] if m == edges.len() && m > 0 && n >= nodes()) {
        return Ok(());
    }
    if edges.iter().any(|(_, fields)| fields.len() != 3) {
        let advice = "Put `#` before it, or give it a cost";
        return Err(
            line.error(format!("does this count the nodes and edges, or is it an edge? {advice}"))
        );
    }
    rows.remove(0);
    Ok(())
}

fn check_column_order((line, fields): &Row) -> Result<(), InputError> {
    let column = |titles: [&str; 2]| {
        fields.iter().position(|field| titles.contains(&&*field.to_lowercase()))
    };
    let is_header = fields.len() <= 3 && !fields.iter().any(|field| is_number(field));
    match column(["from", "source"]).zip(column(["to", "target"])) {
        Some(columns) if is_header && columns != (0, 1) => {
            Err(line.error("the columns must be in the order from, to, cost"))
        }
        _ => Ok(()),
    }
}

/// The graph so far, and its nodes by name.
struct Atlas {
    graph: DiGraph<Place, f64>,
    nodes: HashMap<String, NodeIndex>,
    matches_case: bool,
}

impl Atlas {
    fn key(&self, name: &str) -> String {
        if self.matches_case { name.into() } else { name.to_lowercase() }
    }

    fn add(&mut self, line: Line, name: &str) -> Result<NodeIndex, InputError> {
        if name.is_empty() {
            return Err(line.error("a name is missing"));
        }
        let new_node = || Place { name: name.into(), estimate: 0.0 };
        let node =
            *self.nodes.entry(self.key(name)).or_insert_with(|| self.graph.add_node(new_node()));
        let known = &self.graph[node].name;
        if known != name {
            let advice = "spell them alike, or pass `--match-case` if they are two nodes";
            return Err(line.error(format!("`{name}` and `{known}` differ only in case; {advice}")));
        }
        Ok(node)
    }

    fn find(&self, name: &str) -> Result<NodeIndex, String> {
        self.nodes.get(&self.key(name.trim())).copied().ok_or_else(|| {
            let names = self.graph.node_weights().map(|place| place.name.as_str());
            format!("no node is called `{name}`{}", did_you_mean(name, names))
        })
    }

    /// A line that names a node is no title, but a row with a slip in it.
    fn check_headings(&self, headings: &[Row], names: usize) -> Result<(), InputError> {
        for (line, fields) in headings {
            let is_node = |name: &String| {
                self.nodes.get(&self.key(name)).is_some_and(|&node| self.graph[node].name == *name)
            };
            let nodes = fields.iter().take(names).filter(|name| is_node(name)).count();
            let after_a_node = fields.iter().skip_while(|field| !is_node(field)).skip(1);
            match &fields[..] {
                [.., last] if fields.len() == names + 1 && nodes > 0 => {
                    parse_cost(*line, last)?;
                }
                _ if nodes == names || after_a_node.clone().any(|field| is_number(field)) => {
                    return Err(wrong_count(*line, fields, "a title, or a row like the others"));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn read_estimates(&mut self, input: &Input) -> Result<(), InputError> {
        let (headings, rows) = read_rows(input, 1)?;
        self.check_headings(&headings, 1)?;
        let mut first_lines = HashMap::new();
        for (line, fields) in &rows {
            let [name, estimate] = &fields[..] else {
                return Err(wrong_count(*line, fields, "`node estimate`"));
            };
            let node = self.find(name).map_err(|cause| line.error(cause))?;
            if let Some(first) = first_lines.insert(node, line.number()) {
                return Err(
                    line.error(format!("`{name}` has an estimate already, on line {first}"))
                );
            }
            self.graph[node].estimate = parse_cost(*line, estimate)?;
        }
        if rows.is_empty() { Err(input.missing("`node estimate`")) } else { Ok(()) }
    }
}

fn wrong_count(line: Line, fields: &[String], expected: &str) -> InputError {
    match fields.len() {
        1 => line.error(format!("expected {expected}, not one field")),
        count => line.error(format!(
            "expected {expected}, not {count} fields; quote a name that has spaces"
        )),
    }
}
