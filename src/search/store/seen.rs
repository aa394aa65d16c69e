use std::rc::Rc;

use super::{Footprint, StateSet};
use crate::model::{Numbering, SearchProblem};

/// The states that a search has met: a bit each if the problem numbers them, a hash set if not.
///
/// Get one from [`Run::seen`](crate::search::Run::seen); [`Strategy`](crate::search::Strategy) has
/// an example.
pub struct Seen<'a, P: SearchProblem, F> {
    problem: &'a P,
    met: StateSet<F>,
    states: Vec<P::State>,
    /// The places in `states` of those that have been removed.
    vacancies: Vec<usize>,
    footprint: Rc<Footprint>,
}

impl<'a, P: SearchProblem, F: Fn(&P::State) -> usize> Seen<'a, P, F> {
    pub(crate) fn new(
        problem: &'a P,
        numbering: Option<Numbering<F>>,
        footprint: Rc<Footprint>,
    ) -> Self {
        let met = StateSet::new(numbering, footprint.clone());
        Self { problem, met, states: Vec::new(), vacancies: Vec::new(), footprint }
    }

    /// Records `state`, and says whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, state: &P::State) -> bool {
        let id = self.vacancies.last().copied().unwrap_or(self.states.len());
        let is_new = self.met.insert(state, None, id, &self.states);
        if is_new && !self.met.has_bits() {
            self.store(state.clone());
        }
        is_new
    }

    /// Whether `state` has been recorded.
    #[inline]
    pub fn contains(&self, state: &P::State) -> bool {
        self.met.contains(state, &self.states)
    }

    /// Forgets `state`.
    pub fn remove(&mut self, state: &P::State) {
        if let Some(id) = self.met.remove(state, &self.states) {
            self.footprint.resize(self.bytes_of(state), 0);
            self.vacancies.push(id);
        }
    }

    #[inline]
    fn store(&mut self, state: P::State) {
        self.footprint.resize(0, self.bytes_of(&state));
        match self.vacancies.pop() {
            Some(id) => self.states[id] = state,
            None => self.states.push(state),
        }
    }

    #[inline]
    fn bytes_of(&self, state: &P::State) -> usize {
        size_of::<P::State>() + self.problem.heap_bytes(state)
    }
}
