use std::hash::Hash;

use hashbrown::HashMap;

use super::reverse_dijkstra::dijkstra_from_goals;
use crate::model::{Cost, Fault, Numbering, SearchProblem};
use crate::search::{Limits, Stop, Unfinished};

/// The exact cost to a goal from every state of a smaller, abstract problem.
///
/// If each real move is also a move of the abstract problem (or no move at all), at no greater
/// cost, then these distances are an admissible heuristic. Combine several with
/// [`sum`](super::sum) or [`max`](super::max). The abstract problem is searched backwards, so it
/// needs [`goal_states`](SearchProblem::goal_states), and
/// [`is_reversible`](SearchProblem::is_reversible) or [`predecessors`](SearchProblem::predecessors).
///
/// ```
/// use statewise::heuristics::{self, PatternDatabase};
/// use statewise::prelude::*;
///
/// /// One dial of a combination lock, to be turned to 0.
/// struct Dial;
///
/// impl SearchProblem for Dial {
///     type State = u8;
///     type Action = ();
///     type Cost = u32;
///
///     fn start(&self) -> u8 { 0 }
///     fn successors(&self, &n: &u8, mut emit: impl FnMut((), u8)) {
///         emit((), (n + 1) % 10);
///         emit((), (n + 9) % 10);
///     }
///     fn is_goal(&self, &n: &u8) -> bool { n == 0 }
///     fn goal_states(&self) -> Option<Vec<u8>> { Some(vec![0]) }
///     fn is_reversible(&self) -> bool { true }
/// }
///
/// let dial = PatternDatabase::build(&Dial, &Limits::new())?;
/// // A move turns only one dial, so the estimates for a whole lock may be added.
/// assert_eq!(heuristics::sum([7, 2, 5].map(|digit| dial.distance(&digit))), 3 + 2 + 5);
/// # Ok::<(), statewise::search::Unfinished>(())
/// ```
pub struct PatternDatabase<S, C, K = fn(&S) -> usize>(Table<S, C, K>);

enum Table<S, C, K> {
    Hashed(HashMap<S, C>),
    Keyed(Numbering<K>, Vec<C>),
}

impl<S: Clone + Eq + Hash, C: Cost> PatternDatabase<S, C> {
    /// Solves `problem` from every state, into a hash table.
    pub fn build<P>(problem: &P, limits: &Limits) -> Result<Self, Unfinished>
    where
        P: SearchProblem<State = S, Cost = C>,
    {
        let mut table = HashMap::new();
        dijkstra_from_goals(problem, limits, |state, distance| {
            table.insert(state.clone(), distance);
            Ok(table.allocation_size())
        })?;
        Ok(Self(Table::Hashed(table)))
    }
}

impl<S: Eq + Hash + std::fmt::Debug, C: Cost, K: Fn(&S) -> usize> PatternDatabase<S, C, K> {
    /// Solves `problem` from every state, into an array with a slot for each `key`.
    ///
    /// States may share a key, which then gets the least of their distances: that is how a table
    /// leaves out a detail that mattered while it was built. A `u8` cost makes a slot one byte.
    pub fn build_keyed<P>(
        problem: &P,
        key: Numbering<K>,
        limits: &Limits,
    ) -> Result<Self, Unfinished>
    where
        P: SearchProblem<State = S, Cost = C>,
    {
        let bytes = key.count().saturating_mul(size_of::<C>());
        let mut slots = Vec::new();
        if limits.memory.is_some_and(|most| bytes > most)
            || slots.try_reserve_exact(key.count()).is_err()
        {
            return Err(Stop::MaxMemory.into());
        }
        slots.resize(key.count(), C::LARGEST);
        dijkstra_from_goals(problem, limits, |state, distance| {
            let slot = slots.get_mut(key.number(state));
            let slot = slot.ok_or_else(|| Fault::out_of_range(state, key.count()))?;
            *slot = if distance < *slot { distance } else { *slot };
            Ok(bytes)
        })?;
        Ok(Self(Table::Keyed(key, slots)))
    }

    /// The cost from an abstract state to a goal; [`Cost::LARGEST`] if none can be reached.
    #[inline]
    pub fn distance(&self, state: &S) -> C {
        let distance = match &self.0 {
            Table::Hashed(table) => table.get(state),
            Table::Keyed(key, slots) => slots.get(key.number(state)),
        };
        distance.copied().unwrap_or(C::LARGEST)
    }
}
