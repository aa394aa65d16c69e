use std::ops::ControlFlow;

use super::{Observer, Order};
use crate::model::{Amount, SearchProblem};

/// One thing that a search did, as told to an [observer](super::Search::observe).
///
/// ```
/// use std::ops::ControlFlow;
/// use statewise::prelude::*;
/// use statewise::search::Event;
///
/// let problem = FnProblem::new(1, |&n| [((), 2 * n), ((), 2 * n + 1)], |&n| n == 7);
/// let mut expanded = Vec::new();
/// Search::new(&problem)
///     .observe(|event| {
///         if let Event::Expanded(visit) = event {
///             expanded.push((*visit.state, visit.g));
///         }
///         ControlFlow::Continue(())
///     })
///     .run(Bfs);
/// assert_eq!(expanded, [(1, 0), (2, 1), (3, 1)]);
/// ```
#[non_exhaustive]
pub enum Event<'e, P: SearchProblem> {
    /// A start, or a goal to search backwards from, joined the frontier.
    Seeded(Visit<'e, P>),
    /// A state left the frontier, and its successors come next.
    Expanded(Visit<'e, P>),
    /// A successor was generated, and this became of it.
    Generated(Visit<'e, P>, Fate),
    /// A state left the frontier without being expanded.
    Discarded(Visit<'e, P>),
    /// A goal left the frontier, and its plan is the best so far.
    Recorded(Visit<'e, P>),
    /// The search forgot everything, to begin again with this bound on depth or on g + h.
    Restarted(f64),
    /// Follows a [restart](Self::Restarted): the strategy may have lost the one way that fits the
    /// [bounds](super::Search::max_depth), so a second search now tries every way within them.
    SecondSearch,
    /// The frontier is sorted anew, in this order. Each state on it is then [seeded](Self::Seeded).
    Reordered(Order),
}

/// Makes an event of one kind from its visit.
type Remake<'f, P> = dyn for<'e> Fn(Visit<'e, P>) -> Event<'e, P> + 'f;

impl<P: SearchProblem> Event<'_, P> {
    /// Tells an `observer` of the same problem under another type.
    pub(crate) fn convert<Q: SearchProblem<Cost = Amount>>(
        &self,
        state: fn(&P::State) -> Q::State,
        action: fn(&P::Action) -> Q::Action,
        observer: &mut Observer<Q>,
    ) -> ControlFlow<()> {
        let (visit, event): (_, &Remake<Q>) = match *self {
            Self::Restarted(bound) => return observer(&Event::Restarted(bound)),
            Self::SecondSearch => return observer(&Event::SecondSearch),
            Self::Reordered(order) => return observer(&Event::Reordered(order)),
            Self::Seeded(ref visit) => (visit, &|visit| Event::Seeded(visit)),
            Self::Expanded(ref visit) => (visit, &|visit| Event::Expanded(visit)),
            Self::Generated(ref visit, fate) => (visit, &move |it| Event::Generated(it, fate)),
            Self::Discarded(ref visit) => (visit, &|visit| Event::Discarded(visit)),
            Self::Recorded(ref visit) => (visit, &|visit| Event::Recorded(visit)),
        };
        observer(&event(Visit {
            state: &state(visit.state),
            parent: visit.parent.map(state).as_ref(),
            action: visit.action.map(action).as_ref(),
            reason: visit.reason,
            g: visit.g.into(),
            h: visit.h.into(),
            priority: visit.priority.into(),
            frontier: visit.frontier,
            is_backward: visit.is_backward,
            order: visit.order,
            node: visit.node,
            stored: visit.stored,
        }))
    }
}

/// A state at the moment of an [`Event`], which has an example.
#[non_exhaustive]
pub struct Visit<'e, P: SearchProblem> {
    /// The state.
    pub state: &'e P::State,
    /// The state that it was reached from.
    pub parent: Option<&'e P::State>,
    /// The move between the two, for a state just generated: from the parent, or to it if the
    /// search [goes backwards](Self::is_backward). A long move has no action.
    pub action: Option<&'e P::Action>,
    /// Why it was chosen for expansion, if the strategy has an order of its [own](Order::Own).
    pub reason: Option<&'static str>,
    /// The cost of reaching it.
    pub g: P::Cost,
    /// The estimate of its cost to a goal.
    pub h: P::Cost,
    /// The f by which the frontier orders it, or by which it was cut off; g + h if there is none.
    pub priority: P::Cost,
    /// How many states are on the frontier after this event.
    pub frontier: usize,
    /// Whether this is the half of a search that runs from the goals.
    pub is_backward: bool,
    /// What the priority is that of.
    pub(crate) order: Order,
    /// Tells the nodes on the frontier apart, and rises with their age.
    pub(crate) node: Option<u32>,
    /// How many states are held.
    pub(crate) stored: usize,
}

/// What became of a generated state. See [`Event`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// It joined the frontier.
    Kept,
    /// It was on the frontier already, and this way to it is cheaper.
    Improved,
    /// It had been expanded, but this way to it is cheaper, so it is on the frontier again.
    Reopened,
    /// The strategy passed over it; as a rule, because it was known.
    Skipped,
    /// The problem says that it is a dead end.
    DeadEnd,
    /// It lies beyond the bound of this round of the search.
    CutOff,
    /// There was no room for it.
    Dropped,
    /// It had been expanded, and this way to it is cheaper, but it is not reopened yet.
    PutOff,
    /// Another state that was reached is no worse, by `canonical` or `resources`.
    Outdone,
    /// No plan through it is within `max_cost` and `max_depth`.
    OutOfBounds,
}
