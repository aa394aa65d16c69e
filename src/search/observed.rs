//! Taking an expansion one successor at a time, to tell the observer of each and to check the
//! limits between them.

use std::ops::ControlFlow;

use super::child::ChildOutcome;
use super::expansion::{Rejection, admit};
use super::parallel::round::Successors;
use super::{Child, Event, Fate, Halt, Node, NodeId, Order, Run, Stop, Visit};
use crate::model::{
    Cost, Fault, SearchProblem, brief, cheapest_move, estimate, moves_into, priced_moves_from,
};

pub(crate) type Observer<'a, P> = dyn FnMut(&Event<'_, P>) -> ControlFlow<()> + 'a;

/// A run's observer, and what is tracked only so that it can be told.
pub(crate) struct Observation<'a, P: SearchProblem> {
    pub(crate) observer: Option<&'a mut Observer<'a, P>>,
    /// Whether the search goes on when its observer has seen enough.
    pub(super) outlives_observer: bool,
    pub(super) order: Order,
    /// How many states are on the frontier.
    pub(super) frontier: usize,
    /// Why the next node is expanded or discarded, if that has been said.
    reason: Option<&'static str>,
}

impl<P: SearchProblem> Observation<'_, P> {
    pub(super) fn none() -> Self {
        Self {
            observer: None,
            outlives_observer: false,
            order: Order::OldestFirst,
            frontier: 0,
            reason: None,
        }
    }

    pub(super) fn note_removal(&mut self) {
        self.frontier = self.frontier.saturating_sub(1);
    }
}

impl<P: SearchProblem> Run<'_, P> {
    /// The rest of an expansion that has [begun](Self::begin_expansion).
    #[cold]
    #[inline(never)]
    pub(super) fn expand_step_by_step(
        &mut self,
        node: Node<P::Cost>,
        wanted: &dyn Fn(&P::State) -> bool,
        visit: &mut dyn FnMut(Child<'_, P>),
    ) -> Result<(), Halt> {
        if self.is_outdone(node) {
            return self.discard_outdone(node);
        }
        let (problem, state, mut moves) = (self.problem, self.state(node), Vec::new());
        if self.is_backward(node) {
            // A reversible problem gives the move out of `state`, and an observer needs the one back.
            let turns_round = problem.is_reversible() && self.observation.observer.is_some();
            moves_into(problem, state, |action, before, cost| {
                let action = if turns_round {
                    cheapest_move(problem, &before, state, |_| true).ok().map(|step| step.action)
                } else {
                    Some(action)
                };
                moves.push((action, before, cost));
            });
        } else {
            let priced = priced_moves_from(problem, state).into_iter();
            moves.extend(priced.map(|(action, to, cost)| (Some(action), to, cost)));
        }
        self.offer_each(node, &mut moves.into_iter().filter(|(_, next, _)| wanted(next)), visit)
    }

    /// A whole expansion, by long moves too. The successors may have been `made` already.
    pub(super) fn expand_far(
        &mut self,
        node: Node<P::Cost>,
        reason: &'static str,
        made: Option<Successors<P>>,
        visit: &mut dyn FnMut(Child<'_, P>),
    ) -> Result<(), Halt> {
        self.begin_expansion(node)?;
        if self.is_outdone(node) {
            return self.discard_outdone(node);
        }
        self.observation.reason = Some(reason);
        let (problem, from) = (self.problem, self.state(node));
        let (named, unnamed) = match made {
            Some(made) => (Vec::new(), made),
            // A bound on the number of moves could not count those of a long move.
            None if self.bounds.is_some() => (priced_moves_from(problem, from), Vec::new()),
            None => (priced_moves_from(problem, from), problem.long_moves(from)),
        };
        let named = named.into_iter().map(|(action, to, cost)| (Some(action), to, cost));
        let unnamed = unnamed.into_iter().map(|(to, cost)| (None, to, cost));
        self.offer_each(node, &mut named.chain(unnamed), visit)
    }

    fn is_outdone(&self, node: Node<P::Cost>) -> bool {
        self.dominance.as_ref().is_some_and(|dominance| dominance.has_outdone(node))
    }

    /// Takes back an expansion that has begun.
    fn discard_outdone(&mut self, node: Node<P::Cost>) -> Result<(), Halt> {
        self.meter.stats.expanded -= 1;
        self.observation.reason = Some("the search has since reached a state that is no worse");
        self.discard(node)
    }

    /// Shows the strategy a successor, unless a state that is no worse has been reached.
    fn offer(
        &mut self,
        (parent, state, g): (NodeId, P::State, P::Cost),
        outcome: &mut ChildOutcome<P>,
        visit: &mut dyn FnMut(Child<'_, P>),
    ) {
        let (problem, mut candidate) = (self.problem, None);
        if let Some(dominance) = &self.dominance {
            let new = candidate.insert(dominance.candidate(problem, Some(parent), &state, g));
            if dominance.outdoes(new, &state, &self.tree.states) {
                outcome.fate = Fate::Outdone;
                return;
            }
        }
        let child = Child::new(problem, &mut self.tree, parent, state, g);
        visit(Child { outcome: Some(outcome), ..child });
        if let (Some(dominance), Some(new), Some(id)) =
            (&mut self.dominance, candidate, outcome.node)
        {
            dominance.add(problem, new, id, &self.tree.states);
        }
    }

    #[inline(never)]
    fn offer_each(
        &mut self,
        node: Node<P::Cost>,
        moves: &mut dyn Iterator<Item = (Option<P::Action>, P::State, P::Cost)>,
        visit: &mut dyn FnMut(Child<'_, P>),
    ) -> Result<(), Halt> {
        self.observation.note_removal();
        self.announce(node, |visit| Event::Expanded(visit))?;
        for (action, state, step) in moves {
            if self.meter.checks_each_successor() {
                let stored = self.tree.len().min(self.meter.max_states());
                self.meter.check_limits(stored, self.bytes()).map_err(|stop| self.halt(stop))?;
            }
            self.meter.stats.generated += 1;
            let shown = self.observation.observer.is_some().then(|| state.clone());
            let mut outcome = ChildOutcome::blank();
            let mut rejection = None;
            if step.is_valid() && !self.may_step(node, &state, step) {
                outcome.fate = Fate::OutOfBounds;
            } else if let Some(g) =
                admit(self.problem, self.policy, (node.g, step), &state, |why| {
                    rejection = Some(why);
                })
            {
                self.offer((node.id, state, g), &mut outcome, visit);
            }
            match rejection {
                Some(Rejection::BadCost) => {
                    let name = action.map_or("that was made".into(), |action| brief(&action));
                    let fault = Fault::bad_cost(self.state(node), &format_args!("{name}"), step);
                    return Err(self.halt(fault));
                }
                Some(Rejection::DeadEnd) => outcome.fate = Fate::DeadEnd,
                Some(Rejection::Overflow) => self.tree.has_overflowed = true,
                None => {}
            }
            if let Some((tracker, id)) = self.bounds.as_mut().zip(outcome.node) {
                tracker.place(id, Some(node.id));
            }
            if let Some(id) = outcome.node.filter(|_| self.is_backward(node)) {
                self.tree.backward.grow_and_insert(id.index());
            }
            if let Some(state) = shown {
                self.announce_child(node, (action.as_ref(), &state, step), outcome)?;
            }
        }
        self.end_expansion()
    }

    fn announce_child(
        &mut self,
        parent: Node<P::Cost>,
        (action, state, step): (Option<&P::Action>, &P::State, P::Cost),
        ChildOutcome { mut node, mut fate, priority, displaced }: ChildOutcome<P>,
    ) -> Result<(), Halt> {
        if let Some((loser, state, parent)) = &displaced {
            self.observation.note_removal();
            self.announce_as(*loser, Some((state, *parent)), |visit| Event::Discarded(visit))?;
        }
        // What does not fit is dropped when this expansion ends.
        if node.take_if(|id| id.index() >= self.meter.max_states()).is_some() {
            fate = Fate::Dropped;
        }
        self.observation.frontier += usize::from(matches!(fate, Fate::Kept | Fate::Reopened));
        let (g, h) = (parent.g.plus_or_largest(step), estimate(self.problem, state));
        let visit = Visit {
            state,
            parent: Some(&self.tree.states[parent.id.index()]),
            action,
            reason: None,
            g,
            h,
            priority: priority.unwrap_or_else(|| self.observation.order.f(g, || h)),
            order: self.observation.order,
            frontier: self.observation.frontier,
            is_backward: self.is_backward(parent),
            node: node.map(|id| self.tree.serial(id)),
            stored: self.tree.len().min(self.meter.max_states()),
        };
        let flow = self
            .observation
            .observer
            .as_mut()
            .map(|observer| observer(&Event::Generated(visit, fate)));
        self.stop_if_asked(flow)
    }

    /// Tells the observer, if there is one, that `nodes` now wait in another order.
    pub(super) fn announce_order(
        &mut self,
        order: Order,
        nodes: &[Node<P::Cost>],
    ) -> Result<(), Halt> {
        (self.observation.order, self.observation.frontier) = (order, 0);
        self.notify(&Event::Reordered(order))?;
        nodes.iter().try_for_each(|&node| {
            self.observation.frontier += 1;
            self.announce(node, |visit| Event::Seeded(visit))
        })
    }

    /// Tells the observer, if there is one, of an event about a stored node.
    pub(super) fn announce(
        &mut self,
        node: Node<P::Cost>,
        event: for<'e> fn(Visit<'e, P>) -> Event<'e, P>,
    ) -> Result<(), Halt> {
        self.announce_as(node, None, event)
    }

    /// `former` is the state and the parent that the node had, if it has others now.
    #[inline(never)]
    fn announce_as(
        &mut self,
        node: Node<P::Cost>,
        former: Option<(&P::State, Option<NodeId>)>,
        event: for<'e> fn(Visit<'e, P>) -> Event<'e, P>,
    ) -> Result<(), Halt> {
        let Some(observer) = &mut self.observation.observer else { return Ok(()) };
        let state_of = |id: NodeId| &self.tree.states[id.index()];
        let (state, parent) = former.unwrap_or((state_of(node.id), self.tree.parent(node.id)));
        let h = estimate(self.problem, state);
        let flow = observer(&event(Visit {
            state,
            parent: parent.map(state_of),
            action: None,
            reason: self.observation.reason.take(),
            g: node.g,
            h,
            priority: self.observation.order.f(node.g, || h),
            order: self.observation.order,
            frontier: self.observation.frontier,
            is_backward: self.tree.backward.contains(node.id.index()),
            node: Some(self.tree.serial(node.id)),
            stored: self.tree.len().min(self.meter.max_states()),
        }));
        self.stop_if_asked(Some(flow))
    }

    pub(super) fn notify(&mut self, event: &Event<'_, P>) -> Result<(), Halt> {
        let flow = self.observation.observer.as_mut().map(|observer| observer(event));
        self.stop_if_asked(flow)
    }

    fn stop_if_asked(&mut self, flow: Option<ControlFlow<()>>) -> Result<(), Halt> {
        match flow {
            Some(ControlFlow::Break(())) if self.observation.outlives_observer => {
                self.observation.observer = None;
            }
            Some(ControlFlow::Break(())) => return Err(self.halt(Stop::Observer)),
            _ => {}
        }
        Ok(())
    }
}
