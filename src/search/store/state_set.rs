use std::fmt::Debug;
use std::hash::Hash;
use std::rc::Rc;

use super::{Footprint, Table, hash_of};
use crate::model::Numbering;

/// A set of states: a bit for each if they are numbered, or else a table that points into the
/// caller's list.
pub(crate) struct StateSet<F> {
    numbering: Option<Numbering<F>>,
    /// Empty until it pays off; until then the table serves.
    bits: Vec<u64>,
    pub(crate) table: Table,
    hashed_ever: usize,
    footprint: Rc<Footprint>,
}

impl<F> StateSet<F> {
    pub(crate) fn new(numbering: Option<Numbering<F>>, footprint: Rc<Footprint>) -> Self {
        Self { numbering, bits: Vec::new(), table: Table::default(), hashed_ever: 0, footprint }
    }

    #[inline]
    pub(crate) fn is_numbered(&self) -> bool {
        self.numbering.is_some()
    }

    /// Whether it has become bits, and needs the caller's list no more.
    #[inline]
    pub(crate) fn has_bits(&self) -> bool {
        !self.bits.is_empty()
    }

    /// Records `state`, and says whether it is new. If so, it must be stored at `id`.
    #[inline(always)]
    pub(crate) fn insert<S>(&mut self, state: &S, hash: Option<u32>, id: usize, list: &[S]) -> bool
    where
        S: Clone + Eq + Hash + Debug,
        F: Fn(&S) -> usize,
    {
        let Some(numbering) = &self.numbering else {
            return self.insert_hashed(state, hash.unwrap_or_else(|| hash_of(state)), id, list);
        };
        let number = numbering.number(state);
        match self.bits.get_mut(number / 64) {
            Some(word) if *word >> (number % 64) & 1 == 1 => false,
            Some(word) if number < numbering.count() => {
                // As a shift, the compiler would work this out even for a state already seen.
                *word |= 1_u64.rotate_left(number as u32);
                true
            }
            _ => self.insert_without_a_bit(state.clone(), id, list),
        }
    }

    #[inline]
    pub(super) fn contains<S: Eq + Hash>(&self, state: &S, list: &[S]) -> bool
    where
        F: Fn(&S) -> usize,
    {
        match self.numbering.as_ref().filter(|_| self.has_bits()).map(|by| by.number(state)) {
            Some(number) => self.bits.get(number / 64).unwrap_or(&0) >> (number % 64) & 1 == 1,
            None => self.table.find(hash_of(state), |id| list[id] == *state).is_some(),
        }
    }

    /// Forgets `state`, and returns its place in the list if it had one.
    pub(super) fn remove<S: Eq + Hash>(&mut self, state: &S, list: &[S]) -> Option<usize>
    where
        F: Fn(&S) -> usize,
    {
        if let Some(number) = self.numbering.as_ref().map(|numbering| numbering.number(state))
            && let Some(word) = self.bits.get_mut(number / 64)
        {
            *word &= !(1 << (number % 64));
        }
        let id = self.table.find(hash_of(state), |id| list[id] == *state)?;
        self.table.remove(hash_of(state), id);
        Some(id)
    }

    #[inline(always)]
    fn insert_hashed<S: Eq>(&mut self, state: &S, hash: u32, id: usize, list: &[S]) -> bool {
        self.footprint.makes_room_in(&mut self.table)
            && self.table.find_or_insert(hash, id, |other| list[other] == *state).is_none()
    }

    /// Takes the state by value, which lets the caller keep its own in registers.
    #[cold]
    #[allow(clippy::needless_pass_by_value)]
    fn insert_without_a_bit<S>(&mut self, state: S, id: usize, list: &[S]) -> bool
    where
        S: Clone + Eq + Hash + Debug,
        F: Fn(&S) -> usize,
    {
        if let Some(numbering) = &self.numbering {
            let count = numbering.count();
            if numbering.number(&state) >= count {
                self.footprint.report_out_of_range(&state, count);
                return false;
            }
            if self.footprint.array_pays_off(self.hashed_ever, count / 8) {
                self.footprint.resize(self.table.bytes(), count / 8);
                self.bits = vec![0; count.div_ceil(64)];
                let table = std::mem::take(&mut self.table);
                let numbers = table.ids().map(|id| numbering.number(&list[id]));
                for number in numbers.filter(|&number| number < count) {
                    self.bits[number / 64] |= 1 << (number % 64);
                }
                return self.insert(&state, None, id, list);
            }
        }
        let is_new = self.insert_hashed(&state, hash_of(&state), id, list);
        self.hashed_ever += usize::from(is_new);
        is_new
    }
}
