//! Taking an expansion one successor at a time, to tell the observer of each and to check the
//! limits between them.

use std::ops::ControlFlow;

use super::child::Receipt;
use super::{Child, Event, Fate, Halt, Node, NodeId, Order, Run, Stop, Visit};
use crate::model::{Cost, Fault, SearchProblem, estimate, moves_into, priced_moves_from};

pub(crate) type Observer<'a, P> = dyn FnMut(&Event<'_, P>) -> ControlFlow<()> + 'a;

impl<P: SearchProblem> Run<'_, P> {
    #[inline(never)]
    pub(super) fn expand_step_by_step(
        &mut self,
        node: Node<P::Cost>,
        wanted: &dyn Fn(&P::State) -> bool,
        visit: &mut dyn FnMut(Child<'_, P>),
    ) -> Result<(), Halt> {
        let mut moves = Vec::new();
        if self.is_backward(node) {
            moves_into(self.problem, self.state(node), |action, before, cost| {
                moves.push((action, before, cost));
            });
        } else {
            moves = priced_moves_from(self.problem, self.state(node));
        }
        self.frontier = self.frontier.saturating_sub(1);
        self.announce(node, |visit| Event::Expanded(visit))?;
        for (action, state, step) in moves.into_iter().filter(|(_, next, _)| wanted(next)) {
            if self.meter.is_wary() {
                let stored = self.tree.len().min(self.max_states);
                self.meter.look(stored, self.bytes()).map_err(|stop| self.halt(stop))?;
            }
            self.meter.stats.generated += 1;
            if !step.is_valid() {
                return Err(self.halt(Fault::bad_cost(self.state(node), &action, step)));
            }
            let shown = self.observer.is_some().then(|| state.clone());
            let mut receipt = Receipt::blank();
            if self.may_step(node, &state, step) {
                self.expansion(node).offer(state, step, Some(&mut receipt), visit);
            } else {
                receipt.fate = Fate::CutOff;
            }
            if let Some((fence, id)) = self.fence.as_mut().zip(receipt.node) {
                fence.place(id, Some(node.id));
            }
            if let Some(id) = receipt.node.filter(|_| self.is_backward(node)) {
                self.backward.grow_and_insert(id.index());
            }
            if let Some(state) = shown {
                self.announce_child(node, (&action, &state, step), receipt)?;
            }
        }
        self.end_expansion()
    }

    fn announce_child(
        &mut self,
        parent: Node<P::Cost>,
        (action, state, step): (&P::Action, &P::State, P::Cost),
        Receipt { mut node, mut fate, priority, displaced }: Receipt<P>,
    ) -> Result<(), Halt> {
        if let Some((loser, state, parent)) = &displaced {
            self.frontier = self.frontier.saturating_sub(1);
            self.announce_as(*loser, Some((state, *parent)), |visit| Event::Discarded(visit))?;
        }
        // What does not fit is dropped when this expansion ends.
        if node.take_if(|id| id.index() >= self.max_states).is_some() {
            fate = Fate::Dropped;
        }
        self.frontier += usize::from(matches!(fate, Fate::Kept | Fate::Reopened));
        let (g, h) = (parent.g.plus_or_largest(step), estimate(self.problem, state));
        let visit = Visit {
            state,
            parent: Some(&self.tree.states[parent.id.index()]),
            action: Some(action),
            g,
            h,
            priority: priority.unwrap_or_else(|| self.order.f(g, || h)),
            order: self.order,
            frontier: self.frontier,
            is_backward: self.is_backward(parent),
            node: node.map(|id| self.tree.serial(id)),
            stored: self.tree.len().min(self.max_states),
        };
        let flow = self.observer.as_mut().map(|observer| observer(&Event::Generated(visit, fate)));
        self.obey(flow)
    }

    /// Tells the observer, if there is one, that `nodes` now wait in another order.
    pub(super) fn announce_order(
        &mut self,
        order: Order,
        nodes: &[Node<P::Cost>],
    ) -> Result<(), Halt> {
        (self.order, self.frontier) = (order, 0);
        let flow = self.observer.as_mut().map(|observer| observer(&Event::Reordered(order)));
        self.obey(flow)?;
        nodes.iter().try_for_each(|&node| {
            self.frontier += 1;
            self.announce(node, |visit| Event::Seeded(visit))
        })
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
        let h = estimate(self.problem, state);
        let flow = observer(&event(Visit {
            state,
            parent: parent.map(state_of),
            action: None,
            g: node.g,
            h,
            priority: self.order.f(node.g, || h),
            order: self.order,
            frontier: self.frontier,
            is_backward: self.backward.contains(node.id.index()),
            node: Some(self.tree.serial(node.id)),
            stored: self.tree.len().min(self.max_states),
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
