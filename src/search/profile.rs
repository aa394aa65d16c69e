use std::fmt;

use super::NodeId;
use crate::model::{Cost, CostInternals, SearchProblem};

/// What a strategy promises and how it works, for people and for the cross-check.
///
/// ```
/// use statewise::prelude::*;
/// use statewise::search::Guarantee;
///
/// assert_eq!(Bfs.profile().guarantee, Guarantee::FewestSteps);
/// assert!(!Beam::new(10).profile().is_complete);
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Profile {
    /// What is true of any plan that it finds.
    pub guarantee: Guarantee,
    /// Whether, in a finite space, it finds a plan whenever there is one.
    pub is_complete: bool,
    /// Which state it expands next.
    pub order: Order,
    /// Whether it asks for the problem's heuristic.
    pub uses_heuristic: bool,
    /// Whether it needs the problem's goal states, and the moves into a state.
    pub searches_backward: bool,
    /// What it keeps in memory, in a few words.
    pub memory: &'static str,
    /// The most states that it keeps of each layer, if it has such a limit.
    pub width: Option<usize>,
}

impl Profile {
    /// A complete strategy that keeps every state that it meets.
    pub fn new(guarantee: Guarantee, order: Order) -> Self {
        let uses_heuristic =
            !matches!(order, Order::OldestFirst | Order::NewestFirst | Order::LowestG);
        let (is_complete, searches_backward, memory) = (true, false, "every state met");
        Self {
            guarantee,
            is_complete,
            order,
            uses_heuristic,
            searches_backward,
            memory,
            width: None,
        }
    }

    /// The same, for a strategy that may miss every plan.
    pub fn incomplete(self) -> Self {
        Self { is_complete: false, ..self }
    }

    /// The same, for a strategy that asks for the heuristic.
    pub fn informed(self) -> Self {
        Self { uses_heuristic: true, ..self }
    }

    /// The same, for a strategy that searches from the goals too.
    pub fn backward(self) -> Self {
        Self { searches_backward: true, ..self }
    }

    /// The same, for a strategy that keeps only this in `memory`.
    pub fn keeping(self, memory: &'static str) -> Self {
        Self { memory, ..self }
    }
}

/// What is known of a plan, besides that it reaches a goal. [`Profile`] has an example.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Guarantee {
    /// No plan costs less.
    Cheapest,
    /// No plan costs less, provided that the heuristic never overestimates.
    CheapestIfAdmissible,
    /// It costs at most this many times the cheapest, provided that the heuristic never
    /// overestimates.
    WithinFactor(f64),
    /// No plan has fewer moves, though one may cost less.
    FewestSteps,
    /// Nothing.
    Nothing,
    /// No plan within the [bounds](super::Search::max_depth) costs less.
    CheapestWithinBounds,
    /// No plan that repeats no state costs more.
    Dearest,
    /// It is the most expensive that was found before a limit was reached.
    DearestSoFar,
}

impl Guarantee {
    /// What is left of it on a problem, whose heuristic may be known not to be admissible.
    pub(crate) fn on(self, problem: &impl SearchProblem) -> Self {
        let needs_admissible = matches!(self, Self::CheapestIfAdmissible | Self::WithinFactor(_));
        if needs_admissible && problem.may_overestimate() { Self::Nothing } else { self }
    }

    pub(crate) fn is_optimal(self) -> bool {
        matches!(self, Self::Cheapest | Self::CheapestIfAdmissible)
    }
}

impl fmt::Display for Guarantee {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cheapest => write!(f, "cheapest"),
            Self::CheapestIfAdmissible => write!(f, "cheapest, if the heuristic is admissible"),
            Self::WithinFactor(factor) => {
                write!(f, "within {factor}× the cheapest, if the heuristic is admissible")
            }
            Self::FewestSteps => write!(f, "fewest steps"),
            Self::CheapestWithinBounds => write!(f, "cheapest within the bounds"),
            Self::Dearest => write!(f, "dearest that repeats no state"),
            Self::DearestSoFar => write!(f, "dearest so far"),
            Self::Nothing => write!(f, "not always the cheapest"),
        }
    }
}

/// Which state of the frontier is expanded next.
///
/// ```
/// use statewise::prelude::*;
/// use statewise::search::Order;
///
/// assert_eq!(Dfs.profile().order, Order::NewestFirst);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Order {
    /// A queue.
    OldestFirst,
    /// A stack, with a state's first successor on top.
    NewestFirst,
    /// A stack, with the successor of the lowest f = g + h on top.
    NewestThenLowestSum,
    /// The lowest f = g.
    LowestG,
    /// The lowest f = h.
    LowestH,
    /// The lowest f = g + h.
    LowestSum,
    /// The lowest f = g + weight × h.
    LowestWeightedSum(f64),
    /// No one number decides, as when several queues take turns.
    Own,
}

impl Order {
    /// The value that a priority queue sorts by; g + h for the orders that need none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn f<C: Cost>(self, g: C, h: impl FnOnce() -> C) -> C {
        match self {
            Self::LowestG => g,
            Self::LowestH => h(),
            Self::LowestWeightedSum(weight) => g.plus_estimate(h().times(weight)),
            Self::LowestSum
            | Self::OldestFirst
            | Self::NewestFirst
            | Self::NewestThenLowestSum
            | Self::Own => g.plus_estimate(h()),
        }
    }

    /// A node's place in a priority queue: by f, then the deeper first, then the older.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn rank<C: Cost>(self, f: C, g: C, id: NodeId) -> C::Rank {
        // Ties matter only to an informed search, where rounding must not break them.
        let f = if self == Self::LowestG { f } else { f.blurred() };
        let shallowness = !(g.as_f64() as f32).to_bits();
        f.rank(u64::from(shallowness) << 32 | u64::from(id.0))
    }

    /// The node that a rank was made for.
    #[inline]
    pub(crate) fn node_of<C: Cost>(rank: C::Rank) -> NodeId {
        NodeId(<C as CostInternals>::tie(rank) as u32)
    }
}
