//! The cheapest way from each state to a goal, within the part of the space that was seen.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::successors;

use itertools::Itertools;
use petgraph::Direction::Incoming;
use petgraph::graph::{EdgeIndex, NodeIndex};
use petgraph::visit::EdgeRef;

use super::{Audit, Mistake};
use crate::model::{Cost, CostInternals, SearchProblem, is_surely_below};

#[derive(Clone, Copy)]
pub(super) enum Measure {
    Cost,
    Moves,
}

/// If time runs out, a cost may not be the least, but it is still that of a real plan.
pub(super) struct Remaining<C> {
    /// For each node, the cost and the first move.
    ways: Vec<Option<(C, Option<EdgeIndex>)>>,
    least_paid_move: f64,
}

impl<C: Cost> Remaining<C> {
    pub(super) fn new<P: SearchProblem<Cost = C>>(audit: &Audit<P>) -> Self {
        Self::to(audit, &mut audit.space.goals(), Measure::Cost)
    }

    /// Dijkstra's algorithm, backwards from the `ends`.
    pub(super) fn to<P: SearchProblem<Cost = C>>(
        audit: &Audit<P>,
        ends: &mut dyn Iterator<Item = NodeIndex>,
        measure: Measure,
    ) -> Self {
        let graph = audit.space.graph();
        let (mut ways, mut least_paid_move) = (vec![None; graph.node_count()], f64::INFINITY);
        let mut queue = BinaryHeap::new();
        for goal in ends {
            ways[goal.index()] = Some((C::ZERO, None));
            queue.push(Reverse(C::ZERO.rank(goal.index() as u64)));
        }
        while let Some(Reverse(rank)) = queue.pop().filter(|_| audit.may_go_on()) {
            let node = NodeIndex::new(<C as CostInternals>::tie(rank) as usize);
            let is_current = |(cost, _): &(C, _)| cost.rank(node.index() as u64) == rank;
            let Some((cost, _)) = ways[node.index()].filter(is_current) else { continue };
            for edge in graph.edges_directed(node, Incoming) {
                let step = match measure {
                    Measure::Cost => {
                        audit.problem.cost(&graph[edge.source()], edge.weight(), &graph[node])
                    }
                    Measure::Moves => C::ONE,
                };
                let (from, through) = (edge.source().index(), cost.plus_or_largest(step));
                if step > C::ZERO {
                    least_paid_move = least_paid_move.min(step.as_f64());
                }
                if step.is_valid() && ways[from].is_none_or(|(known, _)| through < known) {
                    ways[from] = Some((through, Some(edge.id())));
                    queue.push(Reverse(through.rank(from as u64)));
                }
            }
        }
        Self { ways, least_paid_move }
    }

    pub(super) fn cost(&self, node: NodeIndex) -> Option<C> {
        self.ways[node.index()].map(|(cost, _)| cost)
    }

    /// Whether a plan's `cost` is below `estimate` by more than rounding over its moves explains.
    pub(super) fn undercuts(&self, cost: C, estimate: C) -> bool {
        is_surely_below(
            cost,
            self.ways.len().min((cost.as_f64() / self.least_paid_move) as usize),
            estimate,
        )
    }

    /// Reports a mistake that the plan from `node` proves, and shows that plan.
    pub(super) fn report<P: SearchProblem>(
        &self,
        audit: &Audit<P>,
        mistake: Mistake,
        node: NodeIndex,
        detail: impl FnOnce() -> String,
    ) {
        if audit.has_found(mistake) {
            return;
        }
        audit.report(mistake, node, detail);
        let next =
            |node: NodeIndex| Some(&audit.space.edges()[self.ways[node.index()]?.1?.index()]);
        let edges = successors(next(node), |edge| next(edge.target())).collect_vec();
        let nodes = [node].into_iter().chain(edges.iter().map(|edge| edge.target()));
        let states = nodes.map(|node| &audit.space.graph()[node]).collect_vec();
        if let Some(finding) = audit.findings.borrow_mut().last_mut() {
            finding.plan =
                edges.iter().map(|edge| (audit.settings.name_move)(&edge.weight)).collect();
            finding.state = (audit.settings.draw)(&states);
        }
    }
}
