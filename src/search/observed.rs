//! The careful way to expand a node: one successor at a time, telling the observer of each and
//! checking the limits.

use std::ops::ControlFlow;

use super::child::Receipt;
use super::{Child, Event, Fate, Halt, Node, NodeId, Run, Stop, Visit};
use crate::model::{Cost, Fault, Move, SearchProblem, estimate, priced_moves_from};

pub(super) type Observer<'a, P> = dyn FnMut(&Event<'_, P>) -> ControlFlow<()> + 'a;

impl<'a, P: SearchProblem> Run<'a, P> {
    pub(super) fn observe(&mut self, observer: &'a mut Observer<'a, P>) {
        self.observer = Some(observer);
    }

    #[cold]
    #[inline(never)]
    pub(super) fn expand_observed(
        &mut self,
        node: Node<P::Cost>,
        wanted: &dyn Fn(&P::State) -> bool,
        mut visit: impl FnMut(Child<'_, P>),
    ) -> Result<(), Halt> {
        let mut moves = priced_moves_from(self.problem, self.state(node));
        moves.retain(|(_, next, _)| wanted(next));
        self.offer_each(node, moves, &mut visit)
    }

    /// Expands `node`, given its moves.
    pub(super) fn offer_each(
        &mut self,
        node: Node<P::Cost>,
        moves: Vec<Move<P>>,
        visit: &mut dyn FnMut(Child<'_, P>),
    ) -> Result<(), Halt> {
        self.frontier = self.frontier.saturating_sub(1);
        self.announce(node, |visit| Event::Expanded(visit))?;
        let (problem, is_backward) = (self.problem, self.backward.contains(node.id.index()));
        for (action, state, step) in moves {
            if self.meter.is_wary() {
                let stored = self.tree.len().min(self.max_states);
                self.meter.look(stored, self.bytes()).map_err(|stop| self.halt(stop))?;
            }
            self.meter.stats.generated += 1;
            if !step.is_valid() {
                return Err(self.halt(Fault::bad_cost(self.state(node), &action, step)));
            }
            let shown = self.observer.is_some().then(|| state.clone());
            let mut receipt = Receipt { node: None, displaced: None };
            let is_dead_end = self.skips_dead_ends && problem.is_dead_end(&state);
            match node.g.plus(step) {
                _ if is_dead_end => {}
                None => self.has_overflowed = true,
                Some(g) => {
                    let (tree, parent, receipt) = (&mut self.tree, node.id, Some(&mut receipt));
                    visit(Child { problem, tree, parent, state, g, h: None, receipt });
                }
            }
            if let Some((loser, state, parent)) = &receipt.displaced {
                self.frontier = self.frontier.saturating_sub(1);
                self.announce_as(*loser, Some((state, *parent)), |visit| Event::Discarded(visit))?;
            }
            let receipt = receipt.node;
            if let Some((id, _)) = receipt.filter(|_| is_backward) {
                self.backward.grow_and_insert(id.index());
            }
            // What does not fit is dropped when this expansion ends.
            let receipt = receipt.filter(|(id, _)| id.index() < self.max_states);
            let unkept = if is_dead_end { Fate::DeadEnd } else { Fate::Skipped };
            let fate = receipt.map_or(unkept, |(_, fate)| fate);
            self.frontier += usize::from(matches!(fate, Fate::Kept | Fate::Reopened));

            if let (Some(observer), Some(state)) = (&mut self.observer, &shown) {
                let visit = Visit {
                    state,
                    parent: Some(&self.tree.states[node.id.index()]),
                    action: Some(&action),
                    g: node.g.plus_or_largest(step),
                    h: estimate(problem, state),
                    frontier: self.frontier,
                    is_backward,
                    node: receipt.map(|(id, _)| id),
                };
                let flow = observer(&Event::Generated(visit, fate));
                self.obey(Some(flow))?;
            }
        }
        self.check_room()
    }

    /// Tells the observer, if there is one, of an event that befell a stored node.
    pub(super) fn announce(
        &mut self,
        node: Node<P::Cost>,
        event: for<'e> fn(Visit<'e, P>) -> Event<'e, P>,
    ) -> Result<(), Halt> {
        self.announce_as(node, None, event)
    }

    /// `former` is the state and the parent that the node had, if it has others now.
    fn announce_as(
        &mut self,
        node: Node<P::Cost>,
        former: Option<(&P::State, Option<NodeId>)>,
        event: for<'e> fn(Visit<'e, P>) -> Event<'e, P>,
    ) -> Result<(), Halt> {
        let Some(observer) = &mut self.observer else { return Ok(()) };
        let state_of = |id: NodeId| &self.tree.states[id.index()];
        let (state, parent) = former.unwrap_or((state_of(node.id), self.tree.parent(node.id)));
        let flow = observer(&event(Visit {
            state,
            parent: parent.map(state_of),
            action: None,
            g: node.g,
            h: estimate(self.problem, state),
            frontier: self.frontier,
            is_backward: self.backward.contains(node.id.index()),
            node: Some(node.id),
        }));
        self.obey(Some(flow))
    }

    pub(super) fn obey(&mut self, flow: Option<ControlFlow<()>>) -> Result<(), Halt> {
        match flow {
            Some(ControlFlow::Break(())) if self.outlives_observer => self.observer = None,
            Some(ControlFlow::Break(())) => return Err(self.halt(Stop::Observer)),
            _ => {}
        }
        Ok(())
    }
}
