use std::fmt::Debug;
use std::hash::{BuildHasher, Hash};
use std::rc::Rc;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::{Footprint, NodeId};
use crate::model::Numbering;

/// Finds the node that holds a state: in an array if the problem numbers its states, by hashing
/// if not. The states themselves stay in the caller's list, where a node's id is its index.
pub(crate) struct NodeTable<F> {
    numbering: Option<Numbering<F>>,
    /// Each number's node id plus one, or zero. Empty until it pays off.
    slots: Vec<u32>,
    /// Half of each state's hash rides along, so that growing never touches the states.
    hashed: HashTable<(u32, NodeId)>,
    hasher: DefaultHashBuilder,
    footprint: Rc<Footprint>,
}

impl<F> NodeTable<F> {
    pub(crate) fn new(numbering: Option<Numbering<F>>, footprint: Rc<Footprint>) -> Self {
        let hasher = DefaultHashBuilder::default();
        Self { numbering, slots: Vec::new(), hashed: HashTable::new(), hasher, footprint }
    }

    /// The node that holds `state`. If there is none, it is `new` from now on.
    #[inline(always)]
    pub(crate) fn find_or_record<S>(
        &mut self,
        state: &S,
        new: NodeId,
        states: &[S],
    ) -> Option<NodeId>
    where
        S: Clone + Eq + Hash + Debug,
        F: Fn(&S) -> usize,
    {
        let Some(numbering) = &self.numbering else {
            return self.find_hashed(state, new, states);
        };
        match self.slots.get_mut(numbering.number(state)) {
            None => self.find_without_a_slot(state.clone(), new, states),
            Some(slot @ 0) => {
                *slot = new.0 + 1;
                None
            }
            Some(slot) => Some(NodeId(*slot - 1)),
        }
    }

    /// The node that holds `state`, if any.
    pub(crate) fn find<S: Eq + Hash>(&self, state: &S, states: &[S]) -> Option<NodeId>
    where
        F: Fn(&S) -> usize,
    {
        let number = self.numbering.as_ref().map(|numbering| numbering.number(state));
        if let Some(slot) = number.and_then(|number| self.slots.get(number)) {
            return slot.checked_sub(1).map(NodeId);
        }
        let half = self.hasher.hash_one(state) as u32;
        self.hashed.find(widen(half), holds(half, state, states)).map(|&(_, id)| id)
    }

    #[inline]
    fn find_hashed<S: Eq + Hash>(
        &mut self,
        state: &S,
        new: NodeId,
        states: &[S],
    ) -> Option<NodeId> {
        let rehash = |&(half, _): &(u32, NodeId)| widen(half);
        if self.hashed.len() == self.hashed.capacity() {
            let old = self.hashed.allocation_size();
            if !self.footprint.grants(2 * old) {
                return None;
            }
            self.hashed.reserve(1, rehash);
            self.footprint.resize(old, self.hashed.allocation_size());
        }
        let half = self.hasher.hash_one(state) as u32;
        match self.hashed.entry(widen(half), holds(half, state, states), rehash) {
            Entry::Occupied(entry) => Some(entry.get().1),
            Entry::Vacant(entry) => {
                entry.insert((half, new));
                None
            }
        }
    }

    /// Takes the state by value, which lets the caller keep its own in registers.
    #[cold]
    #[allow(clippy::needless_pass_by_value)]
    fn find_without_a_slot<S>(&mut self, state: S, new: NodeId, states: &[S]) -> Option<NodeId>
    where
        S: Clone + Eq + Hash + Debug,
        F: Fn(&S) -> usize,
    {
        if let Some(numbering) = &self.numbering {
            let count = numbering.count();
            let bytes = count.saturating_mul(size_of::<u32>());
            if numbering.number(&state) >= count {
                self.footprint.report_out_of_range(&state, count);
            } else if self.footprint.array_pays_off(self.hashed.len(), bytes) {
                self.footprint.resize(0, bytes);
                self.slots = vec![0; count];
                for &(_, id) in &self.hashed {
                    if let Some(slot) = self.slots.get_mut(numbering.number(&states[id.index()])) {
                        *slot = id.0 + 1;
                    }
                }
                return self.find_or_record(&state, new, states);
            }
        }
        self.find_hashed(&state, new, states)
    }
}

/// The table reads both ends of a hash, so both get the half that was kept.
#[inline]
fn widen(half: u32) -> u64 {
    u64::from(half) << 32 | u64::from(half)
}

#[inline]
fn holds<S: Eq>(half: u32, state: &S, states: &[S]) -> impl Fn(&(u32, NodeId)) -> bool {
    move |&(other, id)| other == half && states[id.index()] == *state
}
