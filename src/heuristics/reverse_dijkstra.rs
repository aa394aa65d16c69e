//! Visiting every state that can reach a goal, the nearest first, and keeping no plans.

use std::collections::{BTreeMap, HashSet};

use crate::model::{Cost, Fault, SearchProblem, goals_to_search_from, health, moves_into};
use crate::search::{Limits, Meter, Seen, TableMemory, Unfinished};

/// Dijkstra's algorithm backwards from the goals, with one list of states for each distance.
///
/// Abstract problems have millions of states but few distinct distances, so this needs only a bit
/// for each state where a priority queue would need a cost and an entry. `record` returns the
/// bytes that its caller holds.
pub(super) fn dijkstra_from_goals<P: SearchProblem>(
    problem: &P,
    limits: &Limits,
    mut record: impl FnMut(&P::State, P::Cost) -> Result<usize, Fault>,
) -> Result<(), Unfinished> {
    let (mut meter, table_memory) = (Meter::new(limits), TableMemory::new(limits));
    let mut settled = Seen::new(problem, problem.numbering(), table_memory.clone());
    let mut farther = Levels(BTreeMap::new());
    *farther.at(P::Cost::ZERO) = goals_to_search_from(problem)?;
    // A sum that does not fit matters only if there is no cheaper way from its state.
    let mut too_far = HashSet::new();

    while let Some((_, (distance, mut level))) = farther.0.pop_first() {
        level.retain(|state| settled.insert(state));
        // Most moves cost one, so that level is kept at hand.
        let one_more = distance.plus(P::Cost::ONE);
        let mut next_level = Vec::new();
        while let Some(state) = level.pop() {
            let waiting = (level.capacity() + next_level.len()) * size_of::<P::State>();
            let bytes = record(&state, distance)? + table_memory.bytes() + waiting;
            meter.expand(meter.stats.expanded as usize + 1, bytes)?;
            table_memory.trouble().map_or(Ok(()), Err)?;
            let mut fault = None;
            moves_into(problem, &state, |action, before, cost| {
                if cost == P::Cost::ZERO {
                    if settled.insert(&before) {
                        level.push(before);
                    }
                } else if !cost.is_valid() {
                    fault = Some(Box::new(Fault::bad_cost(&before, &action, cost)));
                } else if !settled.contains(&before) {
                    match distance.plus(cost) {
                        None => _ = too_far.insert(before),
                        Some(_) if cost == P::Cost::ONE => next_level.push(before),
                        Some(sum) => farther.at(sum).push(before),
                    }
                }
            });
            fault.map_or(Ok(()), |fault| Err(*fault))?;
            health(problem)?;
        }
        if let Some(distance) = one_more.filter(|_| !next_level.is_empty()) {
            next_level.append(farther.at(distance));
            *farther.at(distance) = next_level;
        }
    }
    let overflows = too_far.iter().any(|state| !settled.contains(state));
    let overflow = overflows.then(|| Fault::overflow::<P::Cost>().into());
    table_memory.trouble().or(overflow).map_or(Ok(()), Err)
}

/// The states that wait at each distance.
struct Levels<S, C: Cost>(BTreeMap<C::Rank, (C, Vec<S>)>);

impl<S, C: Cost> Levels<S, C> {
    fn at(&mut self, distance: C) -> &mut Vec<S> {
        &mut self.0.entry(distance.rank(0)).or_insert((distance, Vec::new())).1
    }
}
