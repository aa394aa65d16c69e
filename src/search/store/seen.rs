use std::rc::Rc;

use super::{StateSet, TableMemory};
use crate::model::{Numbering, SearchProblem};
use crate::search::NodeId;

/// The states that a search has met: a bit each if the problem numbers them, a hash set if not.
///
/// Get one from [`Run::seen`](crate::search::Run::seen); [`Strategy`](crate::search::Strategy) has
/// an example.
pub struct Seen<'a, P: SearchProblem, F> {
    problem: &'a P,
    set: StateSet<F>,
    states: Vec<P::State>,
    /// The places in `states` of those that have been removed.
    vacancies: Vec<usize>,
    table_memory: Rc<TableMemory>,
}

impl<'a, P: SearchProblem, F: Fn(&P::State) -> usize> Seen<'a, P, F> {
    pub(crate) fn new(
        problem: &'a P,
        numbering: Option<Numbering<F>>,
        table_memory: Rc<TableMemory>,
    ) -> Self {
        let set = StateSet::new(numbering, table_memory.clone());
        Self { problem, set, states: Vec::new(), vacancies: Vec::new(), table_memory }
    }

    /// Records `state`, and says whether it is new.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn insert(&mut self, state: &P::State) -> bool {
        let id = self.vacancies.last().copied().unwrap_or(self.states.len());
        let is_new = self.set.find_or_record(state, None, NodeId::at(id), &self.states).is_none();
        if is_new && !self.set.has_array() {
            self.store(state.clone());
        }
        is_new
    }

    /// Whether `state` has been recorded.
    #[inline]
    pub fn contains(&self, state: &P::State) -> bool {
        self.set.find(state, &self.states).is_some()
    }

    /// Forgets `state`.
    pub fn remove(&mut self, state: &P::State) {
        if let Some(id) = self.set.remove(state, &self.states) {
            self.table_memory.resize(self.bytes_of(state), 0);
            self.vacancies.push(id);
        }
    }

    #[inline]
    fn store(&mut self, state: P::State) {
        self.table_memory.resize(0, self.bytes_of(&state));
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
