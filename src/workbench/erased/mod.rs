//! Any puzzle as one type of problem.
//!
//! Work that need not run at full speed, such as checking a model, is done on [`Erased`]. It is
//! then compiled once, and not again for each puzzle.

mod cost;
mod handles;
mod rules;

use std::rc::Rc;

use crate::model::{Fault, Numbering, SearchProblem};
use crate::search::Unfinished;
use rules::Rules;

pub(crate) use cost::AnyCost;
pub(crate) use handles::{AnyAction, AnyState, Exchange};

#[derive(Clone)]
pub(crate) struct Erased<'a>(pub(crate) Rc<dyn Rules + 'a>);

impl Erased<'_> {
    /// The same fault, naming the puzzle's own cost type where it names one.
    pub(super) fn own_fault(&self, fault: Fault) -> Fault {
        match fault {
            Fault::CostOverflow { .. } => Fault::CostOverflow { cost_type: self.0.cost_type() },
            other => other,
        }
    }

    pub(super) fn own_reason(&self, reason: Unfinished) -> Unfinished {
        match reason {
            Unfinished::Fault(fault) => self.own_fault(fault).into(),
            stop @ Unfinished::Stopped(_) => stop,
        }
    }
}

impl<'a> SearchProblem for Erased<'a> {
    type State = AnyState<'a>;
    type Action = AnyAction<'a>;
    type Cost = AnyCost;

    fn start(&self) -> AnyState<'a> {
        self.0.start()
    }
    fn starts(&self) -> Vec<AnyState<'a>> {
        self.0.starts()
    }
    fn successors(&self, state: &AnyState<'a>, mut emit: impl FnMut(AnyAction<'a>, AnyState<'a>)) {
        self.0.successors(state, &mut emit);
    }
    fn is_goal(&self, state: &AnyState<'a>) -> bool {
        self.0.is_goal(state)
    }
    fn cost(&self, from: &AnyState<'a>, action: &AnyAction<'a>, to: &AnyState<'a>) -> AnyCost {
        self.0.cost(from, action, to)
    }
    fn heuristic(&self, state: &AnyState<'a>) -> AnyCost {
        self.0.heuristic(state)
    }
    fn numbering(&self) -> Option<Numbering<impl Fn(&AnyState<'a>) -> usize>> {
        let numbering = self.0.numbering()?;
        Some(Numbering::new(numbering.count(), move |state: &AnyState<'a>| numbering.number(state)))
    }
    fn may_overestimate(&self) -> bool {
        self.0.may_overestimate()
    }
    fn has_uniform_cost(&self) -> bool {
        self.0.has_uniform_cost()
    }
    fn is_reversible(&self) -> bool {
        self.0.is_reversible()
    }
    fn is_dead_end(&self, state: &AnyState<'a>) -> bool {
        self.0.is_dead_end(state)
    }
    fn goal_states(&self) -> Option<Vec<AnyState<'a>>> {
        self.0.goal_states()
    }
    fn predecessors(&self, state: &AnyState<'a>) -> Option<Vec<(AnyAction<'a>, AnyState<'a>)>> {
        self.0.predecessors(state)
    }
    fn heap_bytes(&self, state: &AnyState<'a>) -> usize {
        self.0.bytes(state)
    }
    fn failure(&self) -> Option<String> {
        self.0.failure()
    }
    fn clear_failure(&self) {
        self.0.clear_failure();
    }
    fn allows_look_ahead(&self) -> bool {
        self.0.allows_look_ahead()
    }
    fn step_in_place(&self, state: &mut AnyState<'a>) -> Option<(AnyAction<'a>, AnyCost)> {
        let ((action, next), cost) = self.0.step(state)?;
        *state = next;
        Some((action, cost))
    }
}
