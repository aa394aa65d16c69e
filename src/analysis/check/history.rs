//! Whether the rules remember what they were asked before: state that is kept outside the state.

use super::{Audit, Mistake};
use crate::analysis::fingerprint;
use crate::model::{Cost, Fault, SearchProblem, moves_past_goals};

/// Asks fresh copies of the problem about the same states, in opposite orders.
pub(super) fn audit<P: SearchProblem>(audit: &Audit<P>) {
    let mut difference = None;
    // A copy may panic at a state that it has not made itself, which shows nothing.
    let _ = Fault::catch(&mut || difference = first_difference(audit));
    if let Some(index) = difference {
        let detail = "a fresh copy of the problem gives other moves from this state if it is first asked about later states";
        audit.report(Mistake::RulesRemember, audit.order[index], || detail.into());
    }
}

/// Its index in the audit's order.
fn first_difference<P: SearchProblem>(audit: &Audit<P>) -> Option<usize> {
    let fresh = || audit.may_go_on().then(&audit.settings.copy).flatten();
    let ask = |copy: &P, index: usize| answer(copy, &audit.space.graph()[audit.order[index]]);
    let (first, second, third) = (fresh()?, fresh()?, fresh()?);
    // Copies need not name their states alike, and only those that do can be compared.
    let agreed = |index| Some(ask(&first, index)).filter(|&answer| answer == ask(&second, index));
    let forwards: Vec<_> = (0..audit.order.len())
        .take_while(|_| audit.may_go_on())
        .map(agreed)
        .collect::<Option<_>>()?;
    let differing =
        (0..forwards.len()).rev().filter(|&index| ask(&third, index) != forwards[index]);
    differing.last().filter(|_| third.failure().is_none())
}

/// All that the rules say of a state, in whatever order they give its moves.
fn answer<P: SearchProblem>(problem: &P, state: &P::State) -> u64 {
    let moves = moves_past_goals(problem, state);
    let moves = moves.iter().map(|(_, next, cost)| fingerprint(&(next, cost.as_f64().to_bits())));
    moves.fold(problem.is_goal(state).into(), u64::wrapping_add)
}
