//! The most expensive plan, by branch and bound: depth first, the highest g + `at_most` first,
//! skipping whatever cannot beat the best plan so far.

use super::explored_graph::{Edge, GraphBuilder, ROOT, Route};
use crate::model::Cost;
use crate::search::Halt;

/// If it enters each vertex this often on average, the bounds are too weak to be of use.
const MOST_ENTRIES_FOR_A_VERTEX: usize = 16;

/// A vertex on the way.
struct Step<C> {
    vertex: usize,
    g: C,
    /// The most promising is last. The one that is being followed is still among them.
    edges: Vec<usize>,
}

struct BranchAndBound<'b, C> {
    builder: &'b mut dyn GraphBuilder<C>,
    /// By vertex: no way on from it costs more. It is `None` if there is no way to a goal.
    most: Vec<Option<C>>,
    is_on_the_way: Vec<bool>,
    way: Vec<Step<C>>,
}

/// Keeps the most expensive route so far in `best`, and says whether that is proved to be the best.
pub(super) fn search<C: Cost>(
    builder: &mut dyn GraphBuilder<C>,
    best: &mut Option<Route>,
) -> Result<bool, Halt> {
    let mut search =
        BranchAndBound { builder, most: Vec::new(), is_on_the_way: Vec::new(), way: Vec::new() };
    search.enter(ROOT, C::ZERO)?;
    let (mut best_cost, mut entries) = (None::<C>, 0);
    while let Some(step) = search.way.last() {
        let Some(&edge) = step.edges.last() else {
            search.leave();
            continue;
        };
        let Edge { to, cost, .. } = search.builder.graph().edges[edge];
        let (to, g) = (to as usize, step.g.plus(cost).ok_or_else(|| search.builder.overflow())?);
        let may_improve =
            |most| best_cost.is_none_or(|best| best.is_below(g.plus_or_largest(most)));
        if search.is_on_the_way[to] || !search.most[to].is_some_and(may_improve) {
            search.drop_edge();
        } else if search.builder.graph().vertices[to].is_goal {
            *best = Some(search.way.iter().filter_map(|step| step.edges.last().copied()).collect());
            best_cost = Some(g);
            search.drop_edge();
        } else if entries > MOST_ENTRIES_FOR_A_VERTEX * search.most.len() {
            return Ok(false);
        } else {
            search.enter(to, g)?;
            entries += 1;
        }
    }
    Ok(true)
}

impl<C: Cost> BranchAndBound<'_, C> {
    fn enter(&mut self, vertex: usize, g: C) -> Result<(), Halt> {
        if self.builder.graph().vertices[vertex].edges.is_some() {
            self.builder.count_expansion(0)?;
        }
        self.builder.expand(vertex)?;
        let graph = self.builder.graph();
        for new in self.most.len()..graph.vertices.len() {
            let claimed = || self.builder.at_most(new).unwrap_or(C::LARGEST);
            self.most.push(Some(if graph.vertices[new].is_goal { C::ZERO } else { claimed() }));
        }
        self.is_on_the_way.resize(self.most.len(), false);
        self.is_on_the_way[vertex] = true;
        let mut edges: Vec<_> = graph.edges_from(vertex).rev().collect();
        edges.sort_by_key(|&edge| self.most_by(edge).map(|most| most.rank(0)));
        self.way.push(Step { vertex, g, edges });
        Ok(())
    }

    /// Backs out of the last vertex, whose bound may now be lower, since those beyond it are.
    fn leave(&mut self) {
        let Some(Step { vertex, .. }) = self.way.pop() else { return };
        let onward = self.builder.graph().edges_from(vertex).filter_map(|edge| self.most_by(edge));
        let learnt = onward.max_by_key(|most| most.rank(0));
        self.most[vertex] =
            self.most[vertex].zip(learnt).map(|(old, new)| if new < old { new } else { old });
        self.is_on_the_way[vertex] = false;
        self.drop_edge();
    }

    fn drop_edge(&mut self) {
        if let Some(step) = self.way.last_mut() {
            step.edges.pop();
        }
    }

    fn most_by(&self, edge: usize) -> Option<C> {
        let Edge { to, cost, .. } = self.builder.graph().edges[edge];
        self.most[to as usize].map(|most| cost.plus_or_largest(most))
    }
}
