//! What everything else relies on: the same question gets the same answer, and costs are costs.

use petgraph::visit::EdgeRef;

use super::{Audit, Mistake};
use crate::model::{Cost, SearchProblem};

pub(super) fn audit<P: SearchProblem>(audit: &Audit<P>) {
    let graph = audit.space.graph();
    for (node, state) in audit.states() {
        let (moves, again) = (audit.moves(state), audit.moves(state));
        if let Some((action, _, cost)) = moves.iter().find(|(.., cost)| !cost.is_valid()) {
            let detail = || format!("from this state, {} costs {cost}", audit.name(action));
            return audit.report(Mistake::BadCost, node, detail);
        }

        // petgraph gives a node's edges from the newest.
        let earlier = graph.edges(node).map(|edge| (edge.weight(), &graph[edge.target()]));
        let now = moves.iter().rev().map(|(action, next, _)| (action, next));
        let has_changed = audit.space.is_expanded(node) && !earlier.eq(now);
        if has_changed || moves != again {
            let detail =
                || "asked twice about this state, it gave different moves, costs or order".into();
            return audit.report(Mistake::UnsteadySuccessors, node, detail);
        }
    }
}
