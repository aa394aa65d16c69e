//! What everything else relies on: the same question gets the same answer, and costs are costs.

use super::{Audit, Mistake};
use crate::model::{Cost, SearchProblem};

pub(super) fn audit<P: SearchProblem>(audit: &Audit<P>) {
    let mut explored = audit.space.edges().iter().peekable();
    for (node, state) in audit.states() {
        let (moves, again) = (audit.moves(state), audit.moves(state));
        if let Some((action, _, cost)) = moves.iter().find(|(.., cost)| !cost.is_valid()) {
            let detail = || format!("from this state, {} costs {cost}", audit.name(action));
            return audit.report(Mistake::BadCost, node, detail);
        }

        let earlier = std::iter::from_fn(|| explored.next_if(|edge| edge.source() == node));
        let earlier = earlier.map(|edge| (&edge.weight, &audit.space.graph()[edge.target()]));
        let now = moves.iter().map(|(action, next, _)| (action, next));
        let has_changed = node.index() < audit.space.expanded() && !earlier.eq(now);
        if has_changed || moves != again {
            let detail =
                || "asked twice about this state, it gave different moves, costs or order".into();
            return audit.report(Mistake::UnsteadySuccessors, node, detail);
        }
    }
}
