//! The graph as it is read, whatever its format.

use std::collections::HashSet;

use statewise::prelude::*;

use super::names::Names;

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) ends: [u32; 2],
    pub(super) cost: f64,
    pub(super) is_one_way: bool,
}

pub(super) struct Atlas<'a> {
    pub(super) input: &'a Input,
    pub(super) names: Names,
    pub(super) edges: Vec<Edge>,
    /// The line of the first edge, and whether it has a cost.
    first: Option<(usize, bool)>,
    /// The columns or attributes that a note has called unused.
    unused: HashSet<String>,
}

impl<'a> Atlas<'a> {
    pub(super) fn new(input: &'a Input) -> Self {
        let names = Names::new(input.flag("match-case"));
        Self { input, names, edges: Vec::new(), first: None, unused: HashSet::new() }
    }

    pub(super) fn line_of_first_edge(&self) -> Option<usize> {
        self.first.map(|(line, _)| line)
    }

    pub(super) fn has_costs(&self) -> bool {
        self.first.is_some_and(|(_, has_cost)| has_cost)
    }

    pub(super) fn add_node(&mut self, line: usize, name: &str) -> Result<u32, InputError> {
        self.names.add(name).map_err(|cause| self.input.error_at(line, cause))
    }

    pub(super) fn add_edge(
        &mut self,
        line: usize,
        [from, to]: [&str; 2],
        cost: Option<&str>,
        is_one_way: bool,
    ) -> Result<(), InputError> {
        let ends = [self.add_node(line, from)?, self.add_node(line, to)?];
        self.join(line, ends, cost, is_one_way)
    }

    /// Adds an edge between two known nodes. Either every edge has a cost, or each costs one.
    pub(super) fn join(
        &mut self,
        line: usize,
        ends: [u32; 2],
        cost: Option<&str>,
        is_one_way: bool,
    ) -> Result<(), InputError> {
        let (first, has_costs) = *self.first.get_or_insert((line, cost.is_some()));
        let price =
            cost.map_or(Ok(1.0), parse_cost).map_err(|why| self.input.error_at(line, why))?;
        if has_costs != cost.is_some() {
            let (without, with) = if has_costs { (line, first) } else { (first, line) };
            let cause = format!("the cost is empty, but the edge on line {with} has one");
            return Err(self.input.error_at(without, cause));
        }
        let is_one_way = is_one_way || self.input.flag("directed");
        self.edges.push(Edge { ends, cost: price, is_one_way });
        Ok(())
    }

    /// Says once that the numbers called `name` are not the costs, unless the user chose those.
    pub(super) fn note_unused(&mut self, line: usize, name: &str) {
        if self.input.option("cost").is_none() && self.unused.insert(name.into()) {
            let advice = format!("`--cost {name:.40}` makes them the costs");
            self.input.note_at(line, format!("the numbers in `{name:.40}` are not used; {advice}"));
        }
    }
}

/// A cost or an estimate, with a decimal point or a decimal comma.
pub(super) fn parse_cost(cell: &str) -> Result<f64, String> {
    if let Some((whole, rest)) = cell.split_once(',')
        && rest.len() == 3
        && whole != "0"
    {
        return Err(format!("`{cell}` is ambiguous; write {whole}{rest} or {whole}.{rest}"));
    }
    match parse_number(cell) {
        Some(cost) if cost < 0.0 => {
            Err(format!("`{cell}` is negative; a cost must be zero or more"))
        }
        Some(cost) if cost.is_finite() => Ok(cost.abs()),
        _ if cell.is_empty() => Err("the cost is empty".into()),
        _ => Err(format!("`{cell:.40}` is not a finite number; quote a name that has spaces")),
    }
}

pub(super) fn parse_number(cell: &str) -> Option<f64> {
    cell.parse().or_else(|_| cell.replace(',', ".").replace('−', "-").parse()).ok()
}
