//! Each ability that a problem claims, against what its successors really do.

use hashbrown::{HashMap, HashSet};
use petgraph::graph::NodeIndex;
use petgraph::visit::{DfsPostOrder, EdgeRef};

use super::remaining::Remaining;
use super::{Audit, Mistake};
use crate::model::{Cost, SearchProblem, is_final, show_cost};
use crate::search::Priority;

pub(super) fn numbering<P: SearchProblem>(audit: &Audit<P>) {
    let Some(numbering) = audit.problem.numbering() else { return };
    let mut owners = HashMap::new();
    for (node, state) in audit.states() {
        let (number, count) = (numbering.number(state), numbering.count());
        let wrong = |detail| audit.report(Mistake::FalseNumbering, node, || detail);
        if number >= count {
            return wrong(format!("this state's number is not below the count, {count}"));
        }
        if let Some(other) = owners.insert(number, state) {
            return wrong(format!(
                "this state has number {number}, as has {}",
                audit.describe(other)
            ));
        }
        for (action, next, _) in audit.moves(state) {
            let twin = audit.space.find(&next).map(|twin| &audit.space.graph()[twin]);
            if twin.is_some_and(|twin| numbering.number(twin) != numbering.number(&next)) {
                let action = audit.name(&action);
                return wrong(format!(
                    "{action} leads to a state that an equal one has another number for"
                ));
            }
        }
    }
}

pub(super) fn uniform_cost<P: SearchProblem>(audit: &Audit<P>) {
    if audit.problem.has_uniform_cost()
        && let Some((node, detail)) = unusual_cost(audit)
    {
        audit.report(Mistake::FalseUniformCost, node, || detail);
    }
}

pub(super) fn unusual_cost<P: SearchProblem>(audit: &Audit<P>) -> Option<(NodeIndex, String)> {
    let mut usual = None;
    audit.states().find_map(|(node, state)| {
        let mut moves = audit.moves(state).into_iter();
        let (action, _, cost) =
            moves.find(|&(.., cost)| !cost.is_about(*usual.get_or_insert(cost)))?;
        let (action, cost, usual) = (audit.name(&action), show_cost(cost), show_cost(usual?));
        Some((
            node,
            format!("from this state {action} costs {cost}, but the first move cost {usual}"),
        ))
    })
}

pub(super) fn reversibility<P: SearchProblem>(audit: &Audit<P>) {
    if audit.problem.is_reversible()
        && let Some((node, detail)) = irreversible_move(audit)
    {
        audit.report(Mistake::FalseReversibility, node, || detail);
    }
}

pub(super) fn irreversible_move<P: SearchProblem>(audit: &Audit<P>) -> Option<(NodeIndex, String)> {
    audit.states().find_map(|(node, state)| {
        let (action, _, cost) = audit.moves(state).into_iter().find(|(_, next, cost)| {
            !audit.moves(next).iter().any(|(_, back, price)| back == state && price.is_about(*cost))
        })?;
        let (action, cost) = (audit.name(&action), show_cost(cost));
        Some((node, format!("from this state, no move of cost {cost} undoes {action}")))
    })
}

pub(super) fn dead_ends<P: SearchProblem>(audit: &Audit<P>, remaining: &Remaining<P::Cost>) {
    for (node, state) in audit.states() {
        if let Some(cost) = remaining.cost(node).filter(|_| audit.problem.is_dead_end(state)) {
            let detail = || format!("from this state, a plan of cost {} exists", show_cost(cost));
            return remaining.report(audit, Mistake::FalseDeadEnd, node, detail);
        }
    }
}

/// Where there is no cycle, this finds each state's longest plan. Elsewhere it finds a long one.
pub(super) fn at_most<P: SearchProblem>(audit: &Audit<P>, remaining: &Remaining<P::Cost>) {
    let (problem, graph) = (audit.problem, audit.space.graph());
    if problem.at_most(&graph[NodeIndex::new(0)]).is_none() {
        return;
    }
    // A state's plan leads only through those that were finished before it, so it repeats none.
    let (mut longest, mut search) = (vec![None; graph.node_count()], DfsPostOrder::empty(graph));
    for root in graph.node_indices() {
        search.move_to(root);
        while let Some(node) = search.next(graph).filter(|_| audit.may_go_on()) {
            let onward = graph.edges(node).filter_map(|edge| {
                let step = problem.cost(&graph[node], edge.weight(), &graph[edge.target()]);
                Some(step.plus_or_largest(longest[edge.target().index()]?))
            });
            let is_goal = problem.is_goal(&graph[node]);
            longest[node.index()] =
                if is_goal { Some(P::Cost::ZERO) } else { onward.max_by_key(|it| Priority(*it)) };
        }
    }
    for (node, state) in audit.states().filter(|(_, state)| !problem.is_goal(state)) {
        let plans = longest[node.index()].into_iter().chain(remaining.cost(node));
        let (most, known) = (problem.at_most(state), plans.max_by_key(|cost| Priority(*cost)));
        if let Some((most, known)) = most.filter(|most| most.is_valid()).zip(known)
            && remaining.undercuts(most, known)
        {
            let [most, known] = [most, known].map(show_cost);
            let detail =
                || format!("in this state it says {most}, but a plan of cost {known} exists");
            return audit.report(Mistake::FalseAtMost, node, detail);
        }
    }
}

pub(super) fn goal_states<P: SearchProblem>(audit: &Audit<P>) {
    let Some(listed) = audit.problem.goal_states() else { return };
    if let Some(state) = listed.iter().find(|state| !audit.problem.is_goal(state)) {
        let moves = audit.space.find(state).map(|node| audit.space.moves_to(node));
        let detail = "this state is listed, but is not a goal".into();
        return audit.report_at(
            Mistake::FalseGoalStates,
            state,
            &moves.unwrap_or_default(),
            detail,
        );
    }
    let listed: HashSet<_> = listed.into_iter().collect();
    if let Some(goal) =
        audit.space.goals().find(|&goal| !listed.contains(&audit.space.graph()[goal]))
    {
        audit.report(Mistake::FalseGoalStates, goal, || {
            "this state is a goal, but is not listed".into()
        });
    }
}

pub(super) fn predecessors<P: SearchProblem>(audit: &Audit<P>) {
    let problem = audit.problem;
    if audit.space.graph().node_weights().all(|state| problem.predecessors(state).is_none()) {
        return;
    }
    for (node, state) in audit.states() {
        let wrong = |detail| audit.report(Mistake::FalsePredecessors, node, || detail);
        for (action, before) in problem.predecessors(state).unwrap_or_default() {
            if !audit
                .moves(&before)
                .iter()
                .any(|(other, next, _)| *other == action && next == state)
            {
                let (action, before) = (audit.name(&action), audit.describe(&before));
                return wrong(format!(
                    "it lists {action} from {before}, which does not lead to this state"
                ));
            }
        }
        for (action, next, _) in audit.moves(state) {
            let listed = problem.predecessors(&next).unwrap_or_default();
            if !listed.iter().any(|(other, before)| *other == action && before == state) {
                return wrong(format!("it leaves out {} from this state", audit.name(&action)));
            }
        }
    }
}

pub(super) fn step_in_place<P: SearchProblem>(audit: &Audit<P>) {
    for (node, state) in audit.states().filter(|(_, state)| !is_final(audit.problem, state)) {
        let mut stepped = state.clone();
        let in_place =
            audit.problem.step_in_place(&mut stepped).map(|(action, cost)| (action, stepped, cost));
        let first = audit.moves(state).into_iter().next();
        if in_place != first {
            let [in_place, first] = [in_place, first].map(|step| match step {
                Some((action, next, cost)) => {
                    format!("{} to {} at cost {cost}", audit.name(&action), audit.describe(&next))
                }
                None => "no move".into(),
            });
            let detail = || {
                format!("from this state it makes {in_place}, but `successors` begins with {first}")
            };
            return audit.report(Mistake::FalseStepInPlace, node, detail);
        }
    }
}
