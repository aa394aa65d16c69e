//! A search's events, with the puzzle's type erased.

use std::ops::ControlFlow;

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
    Reordered(Order),
}

/// A [`Visit`].
pub(crate) struct ErasedVisit<'e> {
    pub(crate) state: State<'e>,
    pub(crate) parent: Option<State<'e>>,
    /// On the way from the parent, for a state that is expanded.
    pub(crate) waypoints: Vec<Pos>,
    pub(crate) g: Amount,
    pub(crate) h: Amount,
    pub(crate) priority: Amount,
    /// Its place in a priority queue.
    pub(crate) rank: (u64, u64),
    pub(crate) is_backward: bool,
    pub(crate) node: Option<u32>,
    pub(crate) stored: usize,
}

pub(super) fn relay<P: Puzzle>(
    puzzle: &P,
    event: &Event<P>,
    observer: &mut ErasedObserver,
) -> ControlFlow<()> {
    let visit = match event {
        &Event::Restarted(bound) => return observer(ErasedEvent::Restarted(bound)),
        &Event::Reordered(order) => return observer(ErasedEvent::Reordered(order)),
        Event::Seeded(visit)
        | Event::Expanded(visit)
        | Event::Generated(visit, _)
        | Event::Recorded(visit)
        | Event::Discarded(visit) => visit,
    };
    let &Visit { g, h, priority, order, is_backward, node, stored, .. } = visit;
    let (state, parent) =
        (Lent(puzzle, visit.state), visit.parent.map(|state| Lent(puzzle, state)));
    let rank = order.rank(priority, g, NodeId(node.unwrap_or(0)));
    let erased = ErasedVisit {
        state: state.state(),
        parent: parent.as_ref().map(Lent::state),
        waypoints: match (event, visit.parent) {
            (Event::Expanded(_), Some(parent)) if !is_backward => {
                puzzle.waypoints(parent, visit.state)
            }
            _ => Vec::new(),
        },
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
