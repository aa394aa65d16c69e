use std::fmt::Debug;
use std::hash::Hash;
use std::rc::Rc;

use super::{Footprint, Table, hash_of};
use crate::model::Numbering;
use crate::search::NodeId;

/// Finds the node that holds a state: in an array if the problem numbers its states, by hashing
/// if not. The states themselves stay in the caller's list, where a node's id is its index.
pub(crate) struct NodeTable<F> {
    numbering: Option<Numbering<F>>,
    /// Each number's node id plus one, or zero. Empty until it pays off.
    slots: Vec<u32>,
    pub(crate) table: Table,
    footprint: Rc<Footprint>,
}

impl<F> NodeTable<F> {
    pub(crate) fn new(numbering: Option<Numbering<F>>, footprint: Rc<Footprint>) -> Self {
        Self { numbering, slots: Vec::new(), table: Table::default(), footprint }
    }

    #[inline]
    pub(crate) fn is_numbered(&self) -> bool {
        self.numbering.is_some()
    }

    /// The node that holds `state`. If there is none, it is `new` from now on.
    #[inline(always)]
    pub(crate) fn find_or_record<S>(
        &mut self,
        state: &S,
        hash: Option<u32>,
        new: NodeId,
        states: &[S],
    ) -> Option<NodeId>
    where
        S: Clone + Eq + Hash + Debug,
        F: Fn(&S) -> usize,
    {
        let Some(numbering) = &self.numbering else {
            return self.find_hashed(state, hash.unwrap_or_else(|| hash_of(state)), new, states);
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
        self.table.find(hash_of(state), |id| states[id] == *state).map(NodeId::at)
    }

    #[inline(always)]
    fn find_hashed<S: Eq>(
        &mut self,
        state: &S,
        hash: u32,
        new: NodeId,
        states: &[S],
    ) -> Option<NodeId> {
        if !self.footprint.makes_room_in(&mut self.table) {
            return None;
        }
        self.table.find_or_insert(hash, new.index(), |id| states[id] == *state).map(NodeId::at)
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
            } else if self.footprint.array_pays_off(self.table.len(), bytes) {
                self.footprint.resize(self.table.bytes(), bytes);
                self.slots = vec![0; count];
                for id in std::mem::take(&mut self.table).ids() {
                    if let Some(slot) = self.slots.get_mut(numbering.number(&states[id])) {
                        *slot = id as u32 + 1;
                    }
                }
                return self.find_or_record(&state, None, new, states);
            }
        }
        self.find_hashed(&state, hash_of(&state), new, states)
    }
}
