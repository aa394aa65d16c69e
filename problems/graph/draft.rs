//! The graph as it is read, whatever its format.

use std::collections::HashSet;

use statewise::prelude::*;

use super::names::Names;

/// From here, a difference of 1 in the sum of a few costs may pass for a rounding error.
const LEAST_INEXACT_COST: f64 = 1e11;

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) ends: [u32; 2],
    pub(super) cost: f64,
    pub(super) is_one_way: bool,
}

pub(super) struct GraphDraft<'a> {
    pub(super) input: &'a Input,
    pub(super) names: Names,
    pub(super) edges: Vec<Edge>,
    /// The line of the first edge, and whether it has a cost.
    first: Option<(usize, bool)>,
    /// The columns or attributes that a note has called unused.
    unused: HashSet<String>,
    /// Whether the file has decimal commas, or the semicolons that go with them.
    pub(super) has_decimal_commas: bool,
    /// The first line with a cost such as `1.200`, whose point may group thousands.
    grouped: Option<usize>,
    has_inexact_costs: bool,
}

impl<'a> GraphDraft<'a> {
    pub(super) fn new(input: &'a Input) -> Self {
        let names = Names::new(input.flag("match-case"));
        Self {
            input,
            names,
            edges: Vec::new(),
            first: None,
            unused: HashSet::new(),
            has_decimal_commas: false,
            grouped: None,
            has_inexact_costs: false,
        }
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
        let value =
            cost.map_or(Ok(1.0), parse_cost).map_err(|why| self.input.error_at(line, why))?;
        if has_costs != cost.is_some() {
            let (without, with) = if has_costs { (line, first) } else { (first, line) };
            let cause = format!("the cost is empty, but the edge on line {with} has one");
            return Err(self.input.error_at(without, cause));
        }
        if value >= LEAST_INEXACT_COST && !std::mem::replace(&mut self.has_inexact_costs, true) {
            self.input.note_at(line, "costs this large are compared to only 12 digits, so two that are nearly equal may count as equal");
        }
        if let Some(cost) = cost {
            self.has_decimal_commas |= cost.contains(',');
            self.grouped = self.grouped.or(may_group_thousands(cost, '.').map(|_| line));
        }
        let is_one_way = is_one_way || self.input.flag("directed");
        self.edges.push(Edge { ends, cost: value, is_one_way });
        Ok(())
    }

    /// Where commas are decimal marks, `1.200` is often written for 1200.
    pub(super) fn note_grouped_digits(&self) {
        if let Some(line) = self.grouped.filter(|_| self.has_decimal_commas) {
            let remark = "the point in this cost is read as a decimal point; if it groups thousands, leave it out";
            self.input.note_at(line, remark);
        }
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
    if let Some((whole, rest)) = may_group_thousands(cell, ',') {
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

/// The digits before and after `mark`, if it could stand between the thousands and the rest.
fn may_group_thousands(cell: &str, mark: char) -> Option<(&str, &str)> {
    cell.split_once(mark).filter(|&(whole, rest)| rest.len() == 3 && whole != "0")
}

pub(super) fn parse_number(cell: &str) -> Option<f64> {
    cell.parse().or_else(|_| cell.replace(',', ".").replace('−', "-").parse()).ok()
}
