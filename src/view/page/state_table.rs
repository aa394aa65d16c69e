//! Every state that a page shows, each kept once, as its difference from an earlier one.

use std::collections::BTreeSet;
use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashMap};
use serde_json::{Value, json};

use super::id_table::IdTable;
use super::picture_table::PictureTable;
use crate::workbench::State;

pub(super) struct StateTable {
    /// The key is a hash of a state and its picture, because copies of the states could take more
    /// memory than the search. Equal states may look different, and then have an id each.
    ids: HashMap<u64, usize>,
    /// For each fingerprint, the id of the first state that had it.
    first_ids: HashMap<u64, usize>,
    hasher: DefaultHashBuilder,
    /// The state that the next ones are stored as changes to, and its marks.
    base: Option<(usize, BTreeSet<usize>)>,
    pictures: PictureTable,
    places: IdTable<Vec<usize>>,
    states: Columns,
}

/// A column for each field, which compresses far better than a row for each state.
#[derive(Default, serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct Columns {
    text: Vec<String>,
    h: Vec<String>,
    goals: Vec<usize>,
    /// How many states back the first equal one is.
    first_equal: Vec<usize>,
    /// How many states back the one that `changes` builds on is; 0 for none.
    base: Vec<usize>,
    changes: Vec<Vec<usize>>,
    place: Vec<usize>,
}

impl StateTable {
    /// The `start` gets the id 0, so that a page has a state to draw even if no search meets one.
    pub(super) fn new(start: State) -> Self {
        let mut table = Self {
            ids: HashMap::new(),
            first_ids: HashMap::new(),
            hasher: DefaultHashBuilder::default(),
            base: None,
            pictures: PictureTable::new(start),
            places: IdTable::new(),
            states: Columns::default(),
        };
        table.add_as_base(start);
        table
    }

    /// Adds a state if it is new, and returns its id.
    pub(super) fn add(&mut self, state: State) -> usize {
        self.add_with_marks(state).0
    }

    /// Adds a state like `add`, and stores the next states as their differences from this one.
    pub(super) fn add_as_base(&mut self, state: State) -> usize {
        let base = self.add_with_marks(state);
        self.base.insert(base).0
    }

    fn add_with_marks(&mut self, state: State) -> (usize, BTreeSet<usize>) {
        let (text, fingerprint) = (state.to_string(), state.fingerprint());
        let marks = self.pictures.marks_of(state);
        let next = self.states.text.len();
        let id =
            *self.ids.entry(self.hasher.hash_one((fingerprint, &text, &marks))).or_insert(next);
        if id == next {
            let agents = marks.iter().copied().filter(|&mark| self.pictures.is_agent(mark));
            self.states.place.push(self.places.number(agents.collect()));
            self.states.text.push(text);
            // A heuristic need not make sense of a dead end.
            let h = if state.is_dead_end() { "∞".into() } else { state.estimate().to_string() };
            self.states.h.push(h);
            self.states.goals.extend(state.is_goal().then_some(id));
            self.states.first_equal.push(id - *self.first_ids.entry(fingerprint).or_insert(id));
            self.states.base.push(self.base.as_ref().map_or(0, |(base, _)| id - base));
            self.states.changes.push(match &self.base {
                Some((_, base)) => marks.symmetric_difference(base).copied().collect(),
                None => marks.iter().copied().collect(),
            });
        }
        (id, marks)
    }

    pub(super) fn into_json(self) -> Value {
        let mut json = self.pictures.into_json();
        json["places"] = json!(self.places.all);
        json["states"] = json!(self.states);
        json
    }
}
