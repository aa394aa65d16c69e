//! Expanding a node: the one place where successors are counted, judged and offered.

use super::child::Receipt;
use super::tree::Tree;
use super::{Child, Fate, Halt, Node, Run};
use crate::model::{Cost, Fault, SearchProblem, health};

/// The part of a run that one expansion changes.
pub(super) struct Expansion<'r, P: SearchProblem> {
    problem: &'r P,
    tree: &'r mut Tree<P>,
    parent: Node<P::Cost>,
    skips_dead_ends: bool,
}

impl<P: SearchProblem> Expansion<'_, P> {
    /// Offers `visit` one successor, whose move has a valid cost, unless it can be of no use.
    #[inline(always)]
    pub(super) fn offer(
        &mut self,
        state: P::State,
        step: P::Cost,
        receipt: Option<&mut Receipt<P>>,
        visit: &mut (impl FnMut(Child<'_, P>) + ?Sized),
    ) {
        let Self { problem, parent, .. } = *self;
        if problem.is_dead_end(&state) && self.skips_dead_ends {
            if let Some(receipt) = receipt {
                receipt.fate = Fate::DeadEnd;
            }
        } else if let Some(g) = parent.g.plus(step) {
            let (tree, parent) = (&mut *self.tree, parent.id);
            visit(Child { problem, tree, parent, state, g, h: None, receipt });
        } else {
            self.tree.has_overflowed = true;
        }
    }
}

impl<P: SearchProblem> Run<'_, P> {
    /// Offers `visit` each successor of `node`, but for dead ends and those whose cost overflows.
    #[inline(always)]
    pub fn expand(
        &mut self,
        node: Node<P::Cost>,
        visit: impl FnMut(Child<'_, P>),
    ) -> Result<(), Halt> {
        self.expand_where(node, |_| true, visit)
    }

    /// As [`expand`](Self::expand), compiled once for all who can spare a call for each child.
    #[inline(never)]
    pub(crate) fn expand_dyn(
        &mut self,
        node: Node<P::Cost>,
        visit: &mut dyn FnMut(Child<'_, P>),
    ) -> Result<(), Halt> {
        self.expand(node, visit)
    }

    /// As [`expand`](Self::expand), but a successor that is not `wanted` is never generated.
    #[inline(always)]
    pub(super) fn expand_where(
        &mut self,
        node: Node<P::Cost>,
        wanted: impl Fn(&P::State) -> bool,
        mut visit: impl FnMut(Child<'_, P>),
    ) -> Result<(), Halt> {
        self.begin_expansion(node)?;
        if !self.may_hurry(node) {
            return self.expand_slowly(node, &wanted, visit);
        }
        let (problem, state) = (self.problem, self.state(node).clone());
        let (mut expansion, mut generated, mut fault) = (self.expansion(node), 0, None);
        problem.successors(
            &state,
            #[inline(always)]
            |action, next| {
                if wanted(&next) {
                    generated += 1;
                    match problem.cost(&state, &action, &next) {
                        step if step.is_valid() => expansion.offer(next, step, None, &mut visit),
                        bad => fault = Some(Box::new(Fault::bad_cost(&state, &action, bad))),
                    }
                }
            },
        );
        self.meter.stats.generated += generated;
        match fault {
            Some(fault) => Err(self.halt(*fault)),
            None => self.end_expansion(),
        }
    }

    /// Takes `visit` by value, which lets the quick way keep what it borrows in registers.
    #[cold]
    #[inline(never)]
    fn expand_slowly(
        &mut self,
        node: Node<P::Cost>,
        wanted: &dyn Fn(&P::State) -> bool,
        mut visit: impl FnMut(Child<'_, P>),
    ) -> Result<(), Halt> {
        self.expand_step_by_step(node, wanted, &mut visit)
    }

    #[inline(always)]
    pub(super) fn expansion(&mut self, parent: Node<P::Cost>) -> Expansion<'_, P> {
        let (problem, skips_dead_ends) = (self.problem, self.skips_dead_ends);
        Expansion { problem, tree: &mut self.tree, parent, skips_dead_ends }
    }

    #[inline(always)]
    pub(crate) fn begin_expansion(&mut self, node: Node<P::Cost>) -> Result<(), Halt> {
        self.current.set(node.id);
        if self.meter.is_due() {
            self.checkpoint()?;
        }
        self.meter.stats.expanded += 1;
        Ok(())
    }

    #[inline(always)]
    pub(super) fn end_expansion(&mut self) -> Result<(), Halt> {
        health(self.problem).map_err(|fault| self.halt(fault))?;
        self.check_room()
    }
}
