//! The heuristic against the true remaining costs.

use pathfinding::num_traits::Zero;
use pathfinding::prelude::dijkstra_all;
use petgraph::Direction::Incoming;
use petgraph::graph::NodeIndex;
use petgraph::visit::EdgeRef;

use super::{Audit, Mistake};
use crate::analysis::referee::Checked;
use crate::model::{Cost, SearchProblem, is_surely_below, show_cost};

/// For each node, the cheapest cost to a goal within the explored space, if there is a way.
pub(super) fn remaining_costs<P: SearchProblem>(audit: &Audit<P>) -> Vec<Option<P::Cost>> {
    let graph = audit.space.graph();
    // `None` is a root behind all the goals.
    let moves_into = |node: &Option<NodeIndex>| -> Vec<_> {
        let Some(node) = *node else {
            return audit.space.goals().map(|goal| (Some(goal), Checked::zero())).collect();
        };
        let edges = graph.edges_directed(node, Incoming).map(|edge| {
            let cost = audit.problem.cost(&graph[edge.source()], edge.weight(), &graph[node]);
            (Some(edge.source()), Checked(Some(cost)))
        });
        edges.collect()
    };
    let reached = dijkstra_all(&None, moves_into);
    let cost_from = |node| Some(reached.get(&Some(node))?.1.0.unwrap_or(P::Cost::LARGEST));
    graph.node_indices().map(cost_from).collect()
}

/// Returns the mean ratio of the estimate to the true cost.
pub(super) fn audit<P: SearchProblem>(
    audit: &Audit<P>,
    remaining: &[Option<P::Cost>],
) -> Option<f64> {
    let problem = audit.problem;
    let (mut ratios, mut count) = (0.0, 0);
    let most_terms = most_terms(audit);
    for (node, state) in audit.states() {
        let h = problem.heuristic(state);
        let says = || format!("in this state it says {}", show_cost(h));
        if problem.is_goal(state) && h != P::Cost::ZERO {
            audit.report(Mistake::HeuristicNotZeroAtGoal, node, says);
        } else if !h.is_valid() {
            audit.report(Mistake::BadHeuristic, node, says);
        } else if let Some(cost) =
            remaining[node.index()].filter(|&cost| is_surely_below(cost, most_terms(cost), h))
        {
            let detail = || format!("{}, but a plan of cost {} exists", says(), show_cost(cost));
            audit.report(Mistake::HeuristicOverestimates, node, detail);
        }
        if let Some(cost) = remaining[node.index()].filter(|&cost| cost > P::Cost::ZERO) {
            (ratios, count) = (ratios + h.as_f64() / cost.as_f64(), count + 1);
        }
    }
    // An overestimate is always an inconsistency too, which would say nothing new.
    if audit.is_clean() {
        audit_consistency(audit);
    }
    (count > 0 && ratios.is_finite()).then(|| ratios / f64::from(count))
}

/// Bounds the moves, other than free ones, in a cheapest plan of a given cost.
fn most_terms<P: SearchProblem>(audit: &Audit<P>) -> impl Fn(P::Cost) -> usize {
    let graph = audit.space.graph();
    let costs = graph.edge_references().map(|edge| {
        audit.problem.cost(&graph[edge.source()], edge.weight(), &graph[edge.target()]).as_f64()
    });
    let least = costs.filter(|&cost| cost > 0.0).fold(f64::INFINITY, f64::min);
    move |cost| graph.node_count().min((cost.as_f64() / least) as usize)
}

fn audit_consistency<P: SearchProblem>(audit: &Audit<P>) {
    let problem = audit.problem;
    for (node, state) in audit.states().filter(|(_, state)| !problem.is_dead_end(state)) {
        let h = problem.heuristic(state);
        for (action, next, cost) in audit.moves(state) {
            let next_h = problem.heuristic(&next);
            if cost.plus_or_largest(next_h).is_below(h) && !problem.is_dead_end(&next) {
                let [h, next_h, cost] = [h, next_h, cost].map(show_cost);
                let action = audit.name(&action);
                let detail = || {
                    format!(
                        "in this state it says {h}, but {next_h} after {action}, which costs {cost}"
                    )
                };
                return audit.report(Mistake::HeuristicInconsistent, node, detail);
            }
        }
    }
}
