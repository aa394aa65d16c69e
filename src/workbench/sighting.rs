//! A search's events, with the puzzle's type put away.

use std::ops::ControlFlow;

use super::state::{Lent, State};
use crate::grid::Pos;
use crate::model::{Amount, CostInternals};
use crate::puzzle::Puzzle;
use crate::search::{Event, Fate, NodeId, Order, Visit};

/// An observer of any puzzle. Once it breaks, the search goes on without it.
pub(crate) type Witness<'a> = dyn FnMut(Happening<'_>) -> ControlFlow<()> + 'a;

/// An [`Event`].
pub(crate) enum Happening<'e> {
    Seeded(Sighting<'e>),
    Expanded(Sighting<'e>),
    Generated(Sighting<'e>, Fate),
    Discarded(Sighting<'e>),
    Recorded(Sighting<'e>),
    Restarted(f64),
    Reordered(Order),
}

/// A [`Visit`].
pub(crate) struct Sighting<'e> {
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
    witness: &mut Witness,
) -> ControlFlow<()> {
    let visit = match event {
        &Event::Restarted(bound) => return witness(Happening::Restarted(bound)),
        &Event::Reordered(order) => return witness(Happening::Reordered(order)),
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
    let sighting = Sighting {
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
    witness(match *event {
        Event::Seeded(_) => Happening::Seeded(sighting),
        Event::Expanded(_) => Happening::Expanded(sighting),
        Event::Generated(_, fate) => Happening::Generated(sighting, fate),
        Event::Recorded(_) => Happening::Recorded(sighting),
        _ => Happening::Discarded(sighting),
    })
}
