//! Walking a problem's moves from the goals towards the start.

use super::{Fault, SearchProblem};

/// The goals, if the problem has all that a backward search needs.
pub(crate) fn goals_to_search_from<P: SearchProblem>(problem: &P) -> Result<Vec<P::State>, Fault> {
    let missing = |method| Fault::missing("searching backwards", method);
    let goals = problem.goal_states().ok_or(missing("`goal_states`"))?;
    let lacks_predecessors = |goal| problem.predecessors(goal).is_none();
    if !problem.is_reversible() && goals.iter().any(lacks_predecessors) {
        return Err(missing("`predecessors` or `is_reversible`"));
    }
    Ok(goals)
}

/// Emits each state that is one move before `state`, with the cost of that move.
#[inline]
pub(crate) fn moves_into<P: SearchProblem>(
    problem: &P,
    state: &P::State,
    mut emit: impl FnMut(P::Action, P::State, P::Cost),
) {
    if problem.is_reversible() {
        problem.successors(state, |action, before| {
            let cost = problem.cost(state, &action, &before);
            emit(action, before, cost);
        });
    } else {
        for (action, before) in problem.predecessors(state).unwrap_or_default() {
            let cost = problem.cost(&before, &action, state);
            emit(action, before, cost);
        }
    }
}
