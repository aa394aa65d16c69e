//! Expanding a node. There are three ways: the plain one here, in batches (`batch.rs`), and step by
//! step (`observed.rs`). All three ask [`admit`] about each successor.

use super::batch::{MOST_IN_A_BATCH, STATES_BEFORE_BATCHES};
use super::run::Policy;
use super::{Child, Halt, Node, NodeId, Run};
use crate::model::{Cost, Fault, SearchProblem, health};

/// Why a successor is not offered to the strategy.
pub(super) enum Rejection {
    /// The move's cost is negative or NaN.
    BadCost,
    DeadEnd,
    /// Its g does not fit the cost type.
    Overflow,
}

/// The g of a successor, if the strategy is to be offered it. If not, `reject` is told why.
/// `step` is the cost of its move.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn admit<P: SearchProblem>(
    problem: &P,
    policy: Policy,
    (parent_g, step): (P::Cost, P::Cost),
    state: &P::State,
    reject: impl FnOnce(Rejection),
) -> Option<P::Cost> {
    if !step.is_valid() {
        reject(Rejection::BadCost);
    } else if policy.skips_dead_ends && problem.is_dead_end(state) {
        reject(Rejection::DeadEnd);
    } else if let Some(g) = parent_g.plus(step) {
        return Some(g);
    } else {
        reject(Rejection::Overflow);
    }
    None
}

/// What an expansion has found out, besides its children.
#[derive(Default)]
pub(super) struct Tally {
    pub(super) generated: u64,
    pub(super) has_overflowed: bool,
    pub(super) fault: Option<Box<Fault>>,
}

impl Tally {
    /// Calls `emit` with each successor of `from` that is `wanted` and admitted, and with its g.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn generate<P: SearchProblem>(
        &mut self,
        problem: &P,
        policy: Policy,
        (from, from_g): (&P::State, P::Cost),
        wanted: impl Fn(&P::State) -> bool,
        mut emit: impl FnMut(P::State, P::Cost),
    ) {
        problem.successors(
            from,
            #[cfg_attr(not(debug_assertions), inline(always))]
            move |action, state| {
                if !wanted(&state) {
                    return;
                }
                self.generated += 1;
                let step = problem.cost(from, &action, &state);
                let reject = |why| match why {
                    Rejection::BadCost => {
                        self.fault = Some(Box::new(Fault::bad_cost(from, &action, step)));
                    }
                    Rejection::DeadEnd => {}
                    Rejection::Overflow => self.has_overflowed = true,
                };
                if let Some(g) = admit(problem, policy, (from_g, step), &state, reject) {
                    emit(state, g);
                }
            },
        );
    }
}

/// What it takes to generate a node's children while the tree is left alone, on any thread.
pub(super) struct ExpansionContext<'r, P: SearchProblem> {
    pub(super) problem: &'r P,
    pub(super) states: &'r [P::State],
    pub(super) parents: &'r [NodeId],
    pub(super) policy: Policy,
}

impl<P: SearchProblem> ExpansionContext<'_, P> {
    /// Leaves out the move back, which is never cheaper, and is quicker to spot than to look up.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn generate(
        &self,
        node: Node<P::Cost>,
        mut emit: impl FnMut(P::State, P::Cost),
    ) -> Tally {
        let (from, mut tally) = ((&self.states[node.id.index()], node.g), Tally::default());
        let grandparent = &self.states[self.parents[node.id.index()].index()];
        let emit = move |state, g| {
            if !(state == *grandparent && g > node.g) {
                emit(state, g);
            }
        };
        tally.generate(self.problem, self.policy, from, |_| true, emit);
        tally
    }
}

impl<P: SearchProblem> Run<'_, P> {
    /// As [`expand`](Self::expand), but a successor that is not `wanted` is never generated.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn expand_where(
        &mut self,
        node: Node<P::Cost>,
        wanted: impl Fn(&P::State) -> bool,
        mut visit: impl FnMut(Child<'_, P>),
    ) -> Result<(), Halt> {
        self.begin_expansion(node)?;
        if !self.can_use_fast_path(node) {
            // Lending a moved `visit` lets the fast path keep what it borrows in registers.
            return self.expand_step_by_step(node, &wanted, &mut { visit });
        }
        let (problem, from, mut tally) = (self.problem, self.state(node).clone(), Tally::default());
        let tree = &mut self.tree;
        tally.generate(
            problem,
            self.policy,
            (&from, node.g),
            wanted,
            #[cfg_attr(not(debug_assertions), inline(always))]
            move |state, g| visit(Child::new(problem, tree, node.id, state, g)),
        );
        self.end_with(tally)
    }

    /// As [`expand`](Self::expand), but with a spare `list` it makes all the children before it
    /// offers any. That is faster if `visit` hashes them, since their look-ups then overlap.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn expand_through(
        &mut self,
        list: Option<&mut Vec<(P::State, P::Cost)>>,
        node: Node<P::Cost>,
        mut visit: impl FnMut(Child<'_, P>),
    ) -> Result<(), Halt> {
        let Some(list) = list.filter(|_| self.can_use_fast_path(node) && !self.meter.is_due())
        else {
            return self.expand(node, visit);
        };
        self.begin_expansion(node)?;
        let (from, mut tally) = ((self.state(node), node.g), Tally::default());
        tally.generate(self.problem, self.policy, from, |_| true, |state, g| list.push((state, g)));
        for (state, g) in list.drain(..) {
            visit(Child::new(self.problem, &mut self.tree, node.id, state, g));
        }
        self.end_with(tally)
    }

    #[inline]
    pub(super) fn context(&self) -> ExpansionContext<'_, P> {
        let (states, parents) = (&self.tree.states[..], self.tree.parents());
        ExpansionContext { problem: self.problem, states, parents, policy: self.policy }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end_with(&mut self, tally: Tally) -> Result<(), Halt> {
        self.meter.stats.generated += tally.generated;
        self.tree.has_overflowed |= tally.has_overflowed;
        match tally.fault {
            Some(fault) => Err(self.halt(*fault)),
            None => self.end_expansion(),
        }
    }

    /// How many nodes to generate the children of at once: few, if that is slow or may be wasted.
    #[inline]
    pub(super) fn batch_size(&self) -> usize {
        (self.meter.stats.expanded as usize / 4).clamp(1, self.meter.stride().min(MOST_IN_A_BATCH))
    }

    /// Whether the children of `node`, and of the nodes after it, may be generated in a batch.
    #[inline]
    pub(super) fn may_look_ahead(&self, node: Node<P::Cost>) -> bool {
        self.tree.len() >= STATES_BEFORE_BATCHES
            && self.policy.looks_ahead
            && self.can_use_fast_path(node)
    }

    /// Whether nothing needs to see the successors of `node` one at a time.
    #[inline]
    pub(super) fn can_use_fast_path(&self, node: Node<P::Cost>) -> bool {
        self.observation.observer.is_none()
            && self.bounds.is_none()
            && self.dominance.is_none()
            && !self.meter.checks_each_successor()
            && !self.is_backward(node)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn begin_expansion(&mut self, node: Node<P::Cost>) -> Result<(), Halt> {
        self.tree.current.set(node.id);
        if self.meter.is_due() {
            self.checkpoint()?;
        }
        self.meter.stats.expanded += 1;
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn end_expansion(&mut self) -> Result<(), Halt> {
        health(self.problem).map_err(|fault| self.halt(fault))?;
        self.check_room()
    }
}
