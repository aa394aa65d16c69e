//! The heuristic against the true remaining costs.

use super::remaining::Remaining;
use super::{Audit, Mistake};
use crate::model::{Cost, SearchProblem, show_cost};

/// Returns the mean ratio of the estimate to the true cost.
pub(super) fn audit<P: SearchProblem>(
    audit: &Audit<P>,
    remaining: &Remaining<P::Cost>,
) -> Option<f64> {
    let problem = audit.problem;
    if problem.may_overestimate() {
        return None;
    }
    let (mut ratios, mut count) = (0.0, 0);
    for (node, state) in audit.states() {
        let h = problem.heuristic(state);
        let says = || format!("in this state it says {}", show_cost(h));
        if problem.is_goal(state) && h != P::Cost::ZERO {
            audit.report(Mistake::HeuristicNotZeroAtGoal, node, says);
        } else if !h.is_valid() {
            audit.report(Mistake::BadHeuristic, node, says);
        } else if let Some(cost) = remaining.cost(node).filter(|&cost| remaining.undercuts(cost, h))
        {
            let detail = || format!("{}, but a plan of cost {} exists", says(), show_cost(cost));
            remaining.report(audit, Mistake::HeuristicOverestimates, node, detail);
        }
        if let Some(cost) = remaining.cost(node).filter(|&cost| cost > P::Cost::ZERO) {
            (ratios, count) = (ratios + h.as_f64() / cost.as_f64(), count + 1);
        }
    }
    (count > 0 && ratios.is_finite()).then(|| ratios / f64::from(count))
}

pub(super) fn audit_consistency<P: SearchProblem>(audit: &Audit<P>) {
    // An overestimate is always an inconsistency too, which would say nothing new.
    if !audit.is_clean() || audit.problem.may_overestimate() {
        return;
    }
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
