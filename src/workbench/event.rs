//! A search's events, with the puzzle's type erased.

use std::ops::ControlFlow;

use hashbrown::HashMap;

use super::state::{Lent, State};
use crate::grid::Pos;
use crate::model::{Amount, CostInternals};
use crate::puzzle::Puzzle;
use crate::search::{Event, Fate, NodeId, Order, Visit};

/// An observer of any puzzle. Once it breaks, the search goes on without it.
pub(crate) type ErasedObserver<'a> = dyn FnMut(ErasedEvent<'_>) -> ControlFlow<()> + 'a;

/// An [`Event`].
pub(crate) enum ErasedEvent<'e> {
    Seeded(ErasedVisit<'e>),
    Expanded(ErasedVisit<'e>),
    Generated(ErasedVisit<'e>, Fate),
    Discarded(ErasedVisit<'e>),
    Recorded(ErasedVisit<'e>),
    Restarted(f64),
    SecondSearch,
    Reordered(Order),
}

/// A [`Visit`].
pub(crate) struct ErasedVisit<'e> {
    pub(crate) state: State<'e>,
    pub(crate) parent: Option<State<'e>>,
    /// The move from the parent, for a state just generated that was not passed over.
    pub(crate) arrival: Arrival,
    pub(crate) g: Amount,
    pub(crate) h: Amount,
    pub(crate) priority: Amount,
    /// Its place in a priority queue.
    pub(crate) rank: (u64, u64),
    pub(crate) is_backward: bool,
    pub(crate) node: Option<u32>,
    pub(crate) stored: usize,
}

/// A move, as a view shows it.
#[derive(Clone, Default)]
pub(crate) struct Arrival {
    pub(crate) action: String,
    pub(crate) waypoints: Vec<Pos>,
}

/// Hands the events of one search to an erased observer.
///
/// Equal states may look different, and a search keeps the first that it meets. A route can be
/// drawn only through the states that its moves made, so the observer is shown those.
pub(super) struct Relay<'p, P: Puzzle> {
    puzzle: &'p P,
    /// For each node to which a cheaper way was found, the state that this way made.
    improved: HashMap<u32, P::State>,
    /// The node that is being expanded.
    expanding: Option<u32>,
}

impl<'p, P: Puzzle> Relay<'p, P> {
    pub(super) fn new(puzzle: &'p P) -> Self {
        Self { puzzle, improved: HashMap::new(), expanding: None }
    }

    pub(super) fn pass_on(
        &mut self,
        event: &Event<P>,
        observer: &mut ErasedObserver,
    ) -> ControlFlow<()> {
        self.keep_track(event);
        let visit = match event {
            &Event::Restarted(bound) => return observer(ErasedEvent::Restarted(bound)),
            Event::SecondSearch => return observer(ErasedEvent::SecondSearch),
            &Event::Reordered(order) => return observer(ErasedEvent::Reordered(order)),
            Event::Seeded(visit)
            | Event::Expanded(visit)
            | Event::Generated(visit, _)
            | Event::Recorded(visit)
            | Event::Discarded(visit) => visit,
        };
        let &Visit { g, h, priority, order, is_backward, node, stored, .. } = visit;
        let state = Lent(self.puzzle, self.as_made(node, visit.state));
        let parent = visit.parent.map(|state| Lent(self.puzzle, state));
        let rank = order.rank(priority, g, NodeId(node.unwrap_or(0)));
        let erased = ErasedVisit {
            state: state.state(),
            parent: parent.as_ref().map(Lent::state),
            arrival: self.arrival(event).unwrap_or_default(),
            g: g.into(),
            h: h.into(),
            priority: priority.into(),
            rank: (P::Cost::key(rank), P::Cost::tie(rank)),
            is_backward,
            node,
            stored,
        };
        observer(match *event {
            Event::Seeded(_) => ErasedEvent::Seeded(erased),
            Event::Expanded(_) => ErasedEvent::Expanded(erased),
            Event::Generated(_, fate) => ErasedEvent::Generated(erased, fate),
            Event::Recorded(_) => ErasedEvent::Recorded(erased),
            _ => ErasedEvent::Discarded(erased),
        })
    }

    fn keep_track(&mut self, event: &Event<P>) {
        match *event {
            Event::Restarted(_) => self.improved.clear(),
            Event::Expanded(Visit { node, .. }) => self.expanding = node,
            Event::Generated(Visit { node: Some(node), .. }, Fate::Kept) => {
                self.improved.remove(&node);
            }
            Event::Generated(Visit { node: Some(node), state, .. }, _) => {
                self.improved.insert(node, state.clone());
            }
            _ => {}
        }
    }

    fn as_made<'s>(&'s self, node: Option<u32>, stored: &'s P::State) -> &'s P::State {
        node.and_then(|node| self.improved.get(&node)).unwrap_or(stored)
    }

    fn arrival(&self, event: &Event<P>) -> Option<Arrival> {
        let Event::Generated(visit, fate) = event else { return None };
        let action = visit.action.filter(|_| *fate != Fate::Skipped)?;
        let parent = self.as_made(self.expanding, visit.parent?);
        let waypoints = if visit.is_backward {
            self.puzzle.waypoints(visit.state, parent).into_iter().rev().collect()
        } else {
            self.puzzle.waypoints(parent, visit.state)
        };
        Some(Arrival { action: self.puzzle.describe_action(action), waypoints })
    }
}
