//! The graph as it is read, whatever its format.

use statewise::model::{Amount, Cost};
use statewise::prelude::*;

use super::names::Names;
use super::numbers::{may_group_thousands, parse_cost};

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) ends: [u32; 2],
    pub(super) cost: Amount,
    pub(super) is_one_way: bool,
}

pub(super) struct GraphDraft<'a> {
    pub(super) input: &'a Input,
    pub(super) names: Names,
    pub(super) edges: Vec<Edge>,
    /// The line of the first edge, and whether it has a cost.
    first: Option<(usize, bool)>,
    /// The most decimal places that any cost needs, and the first line that needs them.
    pub(super) finest: (i32, usize),
    /// What begins a line that is all comment.
    pub(super) comment_signs: &'static [char],
    /// The header that names a column of directions, if there is one.
    pub(super) line_of_direction_column: Option<usize>,
    /// Whether the file has decimal commas, or the semicolons that go with them.
    pub(super) has_decimal_commas: bool,
    /// The first line with a cost such as `1.200`, whose point may group thousands.
    grouped: Option<usize>,
    /// Whether a cost such as `1.25` shows that points are decimal points.
    has_decimal_points: bool,
}

impl<'a> GraphDraft<'a> {
    pub(super) fn new(input: &'a Input) -> Self {
        let names = Names::new(input.flag("match-case"));
        Self {
            input,
            names,
            edges: Vec::new(),
            first: None,
            finest: (0, 0),
            comment_signs: &['#', '%'],
            line_of_direction_column: None,
            has_decimal_commas: false,
            grouped: None,
            has_decimal_points: false,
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
        let cost = cost.filter(|_| !self.input.flag("unweighted"));
        let (first, has_costs) = *self.first.get_or_insert((line, cost.is_some()));
        let (value, places) = cost
            .map_or(Ok((Amount::ONE, 0)), parse_cost)
            .map_err(|why| self.input.error_at(line, why))?;
        if has_costs != cost.is_some() {
            let (without, with) = if has_costs { (line, first) } else { (first, line) };
            let cause = format!("the cost is empty, but the edge on line {with} has one");
            return Err(self.input.error_at(without, cause));
        }
        if places > self.finest.0 {
            self.finest = (places, line);
        }
        if let Some(cost) = cost {
            self.has_decimal_commas |= cost.contains(',');
            if may_group_thousands(cost, '.').is_some() {
                self.grouped.get_or_insert(line);
            } else {
                self.has_decimal_points |= cost.contains('.');
            }
        }
        let is_one_way =
            self.input.flag("directed") || is_one_way && !self.input.flag("undirected");
        self.edges.push(Edge { ends, cost: value, is_one_way });
        Ok(())
    }

    /// Where commas are decimal marks, `1.200` is often written for 1200.
    pub(super) fn check_grouped_digits(&self) -> Result<(), InputError> {
        match self.grouped.filter(|_| self.has_decimal_commas && !self.has_decimal_points) {
            Some(line) => Err(self.input.error_at(
                line,
                "does the point in this cost mark decimals, or thousands? For `1.200`, write `1,2` or `1200`",
            )),
            None => Ok(()),
        }
    }

    /// Refuses numbers called `name` that may be meant as the costs, unless the user has chosen.
    pub(super) fn check_unused(&self, line: usize, name: &str) -> Result<(), InputError> {
        if self.input.option("cost").is_some() || self.input.flag("unweighted") {
            return Ok(());
        }
        Err(self.input.error_at(line, format!(
            "are the numbers in `{name:.40}` the costs? Pass `--cost {name:.40}`, or name others \
             with `--cost`, or pass `--unweighted`"
        )))
    }
}
