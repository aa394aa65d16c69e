//! A part of a space, as numbers, so that what searches it is compiled once for each cost type.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use itertools::Itertools;

use super::cheapest_graph::Way;
use crate::model::Cost;
use crate::search::Halt;

/// The vertex before all the starts. Any other is a stored node's id, plus one.
pub(super) const ROOT: usize = 0;

pub(super) struct ExploredGraph<C> {
    pub(super) vertices: Vec<Vertex<C>>,
    pub(super) edges: Vec<Edge<C>>,
}

pub(super) struct Vertex<C> {
    pub(super) h: C,
    pub(super) is_goal: bool,
    /// `None` until it is explored. A goal has no edges, since a plan ends there.
    pub(super) edges: Option<Range<u32>>,
}

#[derive(Clone, Copy)]
pub(super) struct Edge<C> {
    pub(super) from: u32,
    pub(super) to: u32,
    pub(super) cost: C,
}

/// Edges from the root to a goal.
pub(super) type Route = Vec<usize>;

/// What explores the space, and holds the work to the run's limits.
pub(super) trait GraphBuilder<C> {
    fn graph(&self) -> &ExploredGraph<C>;
    /// Finds the edges from a vertex, unless they are known.
    fn expand(&mut self, vertex: usize) -> Result<(), Halt>;
    /// The problem's [`at_most`](crate::model::SearchProblem::at_most), if that says anything.
    /// It is not asked about a goal.
    fn at_most(&self, vertex: usize) -> Option<C>;
    /// Counts one expansion, which keeps this many more bytes.
    fn count_expansion(&mut self, bytes: usize) -> Result<(), Halt>;
    /// Checks the limits now, before work that is slower than an expansion.
    fn check_limits(&mut self) -> Result<(), Halt>;
    /// See [`Run::add`](crate::search::Run::add).
    fn add(&mut self, a: C, b: C) -> Option<C>;
    fn overflow(&mut self) -> Halt;
}

impl<C: Cost> ExploredGraph<C> {
    pub(super) fn edges_from(&self, vertex: usize) -> Range<usize> {
        self.vertices[vertex]
            .edges
            .as_ref()
            .map_or(0..0, |edges| edges.start as usize..edges.end as usize)
    }

    pub(super) fn end_of(&self, edge: usize) -> usize {
        self.edges[edge].to as usize
    }

    pub(super) fn cost_of(&self, route: &[usize]) -> C {
        route.iter().fold(C::ZERO, |sum, &edge| sum.plus_or_largest(self.edges[edge].cost))
    }

    /// The route by node ids, with each edge's rank among those that join the same two vertices.
    pub(super) fn way(&self, route: &[usize]) -> Way {
        let step = |&index: &usize| {
            let Edge { from, to, cost } = self.edges[index];
            let is_before = |&other: &usize| {
                self.edges[other].to == to && (self.edges[other].cost, other) < (cost, index)
            };
            let choice = if from as usize == ROOT {
                0
            } else {
                self.edges_from(from as usize).filter(is_before).count()
            };
            (to as usize - 1, choice)
        };
        route.iter().map(step).collect()
    }
}

/// For each vertex, the cheapest cost to a goal over the edges that are explored.
pub(super) fn costs_to_a_goal<C: Cost>(
    builder: &mut dyn GraphBuilder<C>,
) -> Result<Vec<Option<C>>, Halt> {
    let ExploredGraph { vertices, edges } = builder.graph();
    // For each vertex, a linked list of the edges into it.
    let mut newest = vec![u32::MAX; vertices.len()];
    let link =
        |(edge, index): (&Edge<C>, u32)| std::mem::replace(&mut newest[edge.to as usize], index);
    let older = edges.iter().zip(0..).map(link).collect_vec();
    let mut costs = vertices.iter().map(|vertex| vertex.is_goal.then_some(C::ZERO)).collect_vec();
    let goals = costs.iter().positions(Option::is_some);
    let mut queue: BinaryHeap<_> = goals.map(|goal| Reverse(C::ZERO.rank(goal as u64))).collect();
    while let Some(Reverse(rank)) = queue.pop() {
        let vertex = C::tie(rank) as usize;
        let Some(cost) = costs[vertex].filter(|cost| cost.rank(vertex as u64) == rank) else {
            continue;
        };
        builder.count_expansion(0)?;
        let mut index = newest[vertex] as usize;
        while let Some(edge) = builder.graph().edges.get(index) {
            let through = cost.plus_or_largest(edge.cost);
            if costs[edge.from as usize].is_none_or(|known| through < known) {
                costs[edge.from as usize] = Some(through);
                queue.push(Reverse(through.rank(edge.from.into())));
            }
            index = older[index] as usize;
        }
    }
    Ok(costs)
}
