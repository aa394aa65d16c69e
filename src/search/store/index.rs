use std::fmt::Debug;
use std::hash::Hash;
use std::rc::Rc;

use super::{Table, TableMemory, hash_of};
use crate::model::Numbering;
use crate::search::NodeId;

/// Says whether a state is known. Its array has a bit for each state, so its ids mean nothing.
pub(crate) type StateSet<F> = StateIndex<F, false>;
/// Finds the node that holds a state. Its array has each node's id plus one, or zero.
pub(crate) type NodeTable<F> = StateIndex<F, true>;

/// Looks states up by hash. If they are numbered, it changes to an array once that pays off.
/// The states themselves stay in the caller's list, where a node's id is its index.
pub(crate) struct StateIndex<F, const KEEPS_IDS: bool> {
    numbering: Option<Numbering<F>>,
    array: Vec<u32>,
    pub(crate) table: Table,
    /// How many numbered states the table has taken, counting those that it has since forgotten.
    hashed_ever: usize,
    table_memory: Rc<TableMemory>,
}

impl<F, const KEEPS_IDS: bool> StateIndex<F, KEEPS_IDS> {
    const STATES_PER_WORD: usize = if KEEPS_IDS { 1 } else { 32 };

    pub(crate) fn new(numbering: Option<Numbering<F>>, table_memory: Rc<TableMemory>) -> Self {
        Self { numbering, array: Vec::new(), table: Table::default(), hashed_ever: 0, table_memory }
    }

    #[inline]
    pub(crate) fn is_numbered(&self) -> bool {
        self.numbering.is_some()
    }

    /// Whether it has become an array, and needs the caller's list no more.
    #[inline]
    pub(super) fn has_array(&self) -> bool {
        !self.array.is_empty()
    }

    /// The node that holds `state`. If there is none, the caller must store it at `new`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn find_or_record<S: Clone + Eq + Hash + Debug>(
        &mut self,
        state: &S,
        hash: Option<u32>,
        new: NodeId,
        list: &[S],
    ) -> Option<NodeId>
    where
        F: Fn(&S) -> usize,
    {
        let Some(numbering) = &self.numbering else {
            return self.by_hash(state, hash.unwrap_or_else(|| hash_of(state)), new, list);
        };
        let number = numbering.number(state);
        match self.array.get_mut(number / Self::STATES_PER_WORD) {
            Some(word) if *word & Self::mask(number) != 0 => Some(NodeId(*word - 1)),
            Some(word) if KEEPS_IDS || number < numbering.count() => {
                *word |= Self::entry(number, new);
                None
            }
            _ => self.without_an_entry(state.clone(), new, list),
        }
    }

    /// The node that holds `state`, if any.
    #[inline]
    pub(crate) fn find<S: Eq + Hash>(&self, state: &S, list: &[S]) -> Option<NodeId>
    where
        F: Fn(&S) -> usize,
    {
        if let Some(number) = self.numbering.as_ref().map(|numbering| numbering.number(state))
            && let Some(word) = self.array.get(number / Self::STATES_PER_WORD)
        {
            return (word & Self::mask(number)).checked_sub(1).map(NodeId);
        }
        self.table.find(hash_of(state), |id| list[id] == *state).map(NodeId::at)
    }

    /// Forgets `state`, and returns its place in the list if it had one.
    pub(super) fn remove<S: Eq + Hash>(&mut self, state: &S, list: &[S]) -> Option<usize>
    where
        F: Fn(&S) -> usize,
    {
        if let Some(number) = self.numbering.as_ref().map(|numbering| numbering.number(state))
            && let Some(word) = self.array.get_mut(number / Self::STATES_PER_WORD)
        {
            *word &= !Self::mask(number);
        }
        let id = self.table.find(hash_of(state), |id| list[id] == *state)?;
        self.table.remove(hash_of(state), id);
        Some(id)
    }

    /// The bits of its word that belong to this number.
    #[inline]
    fn mask(number: usize) -> u32 {
        if KEEPS_IDS { u32::MAX } else { 1 << (number % 32) }
    }

    #[inline]
    fn entry(number: usize, id: NodeId) -> u32 {
        // As a shift, the compiler would work this out even for a state already seen.
        if KEEPS_IDS { id.0 + 1 } else { 1_u32.rotate_left(number as u32) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn by_hash<S: Eq>(&mut self, state: &S, hash: u32, new: NodeId, list: &[S]) -> Option<NodeId> {
        if !self.table_memory.makes_room_in(&mut self.table) {
            // The run is about to stop. Until then a set takes no more, and a table names no node.
            return (!KEEPS_IDS).then_some(new);
        }
        self.table.find_or_insert(hash, new.index(), |id| list[id] == *state).map(NodeId::at)
    }

    /// The array is not made yet, or the state's number is out of range. Taking the state by value
    /// lets the caller keep its own in registers.
    #[cold]
    #[allow(clippy::needless_pass_by_value)]
    fn without_an_entry<S>(&mut self, state: S, new: NodeId, list: &[S]) -> Option<NodeId>
    where
        S: Clone + Eq + Hash + Debug,
        F: Fn(&S) -> usize,
    {
        let numbering = self.numbering.as_ref()?;
        let count = numbering.count();
        let bytes = (count / Self::STATES_PER_WORD).saturating_mul(size_of::<u32>());
        if numbering.number(&state) >= count {
            self.table_memory.report_out_of_range(&state, count);
            // A set's caller may no longer keep the list that the table needs.
            if !KEEPS_IDS {
                return Some(new);
            }
        } else if self.table_memory.array_pays_off(self.hashed_ever, bytes) {
            self.table_memory.resize(self.table.bytes(), bytes);
            self.array = vec![0; count.div_ceil(Self::STATES_PER_WORD)];
            for id in std::mem::take(&mut self.table).ids() {
                if let Some(number) = Some(numbering.number(&list[id])).filter(|&n| n < count) {
                    self.array[number / Self::STATES_PER_WORD] |=
                        Self::entry(number, NodeId::at(id));
                }
            }
            return self.find_or_record(&state, None, new, list);
        }
        let known = self.by_hash(&state, hash_of(&state), new, list);
        self.hashed_ever += usize::from(known.is_none());
        known
    }
}
