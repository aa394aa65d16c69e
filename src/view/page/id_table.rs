//! Numbers that stand for values in a page's data.

use std::hash::Hash;

use hashbrown::HashMap;

/// Gives each distinct value the next number.
pub(in crate::view) struct IdTable<T> {
    pub(in crate::view) all: Vec<T>,
    numbers: HashMap<T, usize>,
}

impl<T: Clone + Eq + Hash> IdTable<T> {
    pub(in crate::view) fn new() -> Self {
        Self { all: Vec::new(), numbers: HashMap::new() }
    }

    pub(in crate::view) fn number(&mut self, value: T) -> usize {
        *self.numbers.entry(value).or_insert_with_key(|value| {
            self.all.push(value.clone());
            self.all.len() - 1
        })
    }
}
