use std::rc::Rc;

use hashbrown::HashSet;

use super::Footprint;
use crate::model::{Numbering, SearchProblem};

/// The states that a search has met: a bit each if the problem numbers them, a hash set if not.
///
/// Get one from [`Run::seen`](super::Run::seen); [`Strategy`](super::Strategy) has an example.
pub struct Seen<'a, P: SearchProblem, F> {
    problem: &'a P,
    numbering: Option<Numbering<F>>,
    /// Empty until it pays off; until then `hashed` serves.
    bits: Vec<u64>,
    hashed: HashSet<P::State>,
    hashed_ever: usize,
    footprint: Rc<Footprint>,
}

impl<'a, P: SearchProblem, F: Fn(&P::State) -> usize> Seen<'a, P, F> {
    pub(crate) fn new(
        problem: &'a P,
        numbering: Option<Numbering<F>>,
        footprint: Rc<Footprint>,
    ) -> Self {
        let (bits, hashed) = (Vec::new(), HashSet::new());
        Self { problem, numbering, bits, hashed, hashed_ever: 0, footprint }
    }

    /// Records `state`, and says whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, state: &P::State) -> bool {
        let Some(numbering) = &self.numbering else {
            return self.insert_hashed(state);
        };
        let number = numbering.number(state);
        match self.bits.get_mut(number / 64) {
            Some(word) if *word >> (number % 64) & 1 == 1 => false,
            Some(word) if number < numbering.count() => {
                // As a shift, the compiler would work this out even for a state already seen.
                *word |= 1_u64.rotate_left(number as u32);
                true
            }
            _ => self.insert_without_a_bit(state.clone()),
        }
    }

    /// Whether `state` has been recorded.
    #[inline]
    pub fn contains(&self, state: &P::State) -> bool {
        let bit = |number: usize| Some(self.bits.get(number / 64)? >> (number % 64) & 1 == 1);
        let bit = self.numbering.as_ref().and_then(|numbering| bit(numbering.number(state)));
        bit.unwrap_or_else(|| self.hashed.contains(state))
    }

    /// Forgets `state`.
    pub fn remove(&mut self, state: &P::State) {
        if self.hashed.remove(state) {
            self.footprint.resize(self.problem.heap_bytes(state), 0);
        }
        if let Some(number) = self.numbering.as_ref().map(|numbering| numbering.number(state))
            && let Some(word) = self.bits.get_mut(number / 64)
        {
            *word &= !(1 << (number % 64));
        }
    }

    #[inline]
    fn insert_hashed(&mut self, state: &P::State) -> bool {
        let known = self.hashed.len();
        if known == self.hashed.capacity() && !self.grow() {
            return false;
        }
        self.hashed.get_or_insert_with(state, P::State::clone);
        let is_new = self.hashed.len() > known;
        if is_new {
            self.footprint.resize(0, self.problem.heap_bytes(state));
        }
        is_new
    }

    #[cold]
    fn grow(&mut self) -> bool {
        let old = self.hashed.allocation_size();
        let is_granted = self.footprint.grants(2 * old);
        if is_granted {
            self.hashed.reserve(1);
            self.footprint.resize(old, self.hashed.allocation_size());
        }
        is_granted
    }

    /// Takes the state by value, which lets the caller keep its own in registers.
    #[cold]
    #[allow(clippy::needless_pass_by_value)]
    fn insert_without_a_bit(&mut self, state: P::State) -> bool {
        let is_new = self.insert_hashed(&state);
        self.hashed_ever += usize::from(is_new);
        if let Some(numbering) = &self.numbering {
            let count = numbering.count();
            if numbering.number(&state) >= count {
                self.footprint.report_out_of_range(&state, count);
            } else if self.footprint.array_pays_off(self.hashed_ever, count / 8) {
                self.footprint.resize(0, count / 8);
                self.bits = vec![0; count.div_ceil(64)];
                let numbers = self.hashed.iter().map(|state| numbering.number(state));
                for number in numbers.filter(|&number| number < count) {
                    self.bits[number / 64] |= 1 << (number % 64);
                }
            }
        }
        is_new
    }

    /// Allows every state but `needed` to be forgotten, which keeps a hash set small and fast.
    pub(crate) fn keep_at_least(&mut self, needed: &[P::State]) {
        if self.bits.is_empty() && self.hashed.len() > 4 * needed.len().max(256) {
            let owned = |state| self.problem.heap_bytes(state);
            self.footprint
                .resize(self.hashed.iter().map(owned).sum(), needed.iter().map(owned).sum());
            self.hashed.clear();
            self.hashed.extend(needed.iter().cloned());
        }
    }
}
