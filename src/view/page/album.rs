//! Every state that a page shows, each kept once, as its difference from an earlier one.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, Hash};

use hashbrown::{DefaultHashBuilder, HashMap};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::grid::{Look, Mark, Role};
use crate::view::palette::paint;
use crate::view::scene::{Scene, Trail, shrunk_marks};
use crate::workbench::State;

const LONGEST_SIDE: usize = 1024;

/// A state that is in the album, and the marks of its picture.
pub(super) struct Photo {
    pub(super) id: usize,
    marks: BTreeSet<usize>,
}

pub(super) struct Album {
    scene: Option<Scene>,
    /// States are known by a hash, since a copy of each could take more room than the search.
    ids: HashMap<u64, usize>,
    hasher: DefaultHashBuilder,
    /// A hash of each state's marks.
    fingerprints: Vec<u64>,
    marks: Numbered<Mark>,
    places: Numbered<Vec<usize>>,
    states: States,
}

/// A column for each field, which compresses far better than a row for each state.
#[derive(Default, serde::Serialize)]
struct States {
    text: Vec<String>,
    h: Vec<String>,
    /// How many states back the one that `changes` builds on is; 0 for none.
    base: Vec<usize>,
    changes: Vec<Vec<usize>>,
    place: Vec<usize>,
}

impl Album {
    pub(super) fn new(start: State) -> Self {
        let scene =
            start.picture().map(|picture| Scene::new(&picture, &Trail::default(), LONGEST_SIDE));
        let (ids, hasher, states) =
            (HashMap::new(), DefaultHashBuilder::default(), States::default());
        Self {
            scene,
            ids,
            hasher,
            fingerprints: Vec::new(),
            marks: Numbered::new(),
            places: Numbered::new(),
            states,
        }
    }

    /// The id of `state`, which was reached from `parent`. Equal states share one.
    pub(super) fn id(&mut self, state: State, parent: Option<State>) -> usize {
        if let Some(&id) = self.ids.get(&state.fingerprint()) {
            return id;
        }
        let base = parent.and_then(|parent| {
            let id = *self.ids.get(&parent.fingerprint())?;
            let marks = self.marks_of(parent);
            // `Eq` may skip something that the picture shows.
            (self.hasher.hash_one(&marks) == self.fingerprints[id]).then_some(Photo { id, marks })
        });
        let id = self.add(state, base.as_ref()).id;
        self.ids.insert(state.fingerprint(), id);
        id
    }

    /// The [`id`](Self::id) of `state`, or -1 if it has none.
    pub(super) fn find(&self, state: State) -> i64 {
        self.ids.get(&state.fingerprint()).map_or(-1, |&id| id as i64)
    }

    /// Adds `state` just as it looks, whether or not an equal one is here.
    pub(super) fn add(&mut self, state: State, base: Option<&Photo>) -> Photo {
        let (id, marks) = (self.states.text.len(), self.marks_of(state));
        self.fingerprints.push(self.hasher.hash_one(&marks));
        let agents =
            marks.iter().copied().filter(|&mark| self.marks.all[mark].look.role == Role::Agent);

        self.states.place.push(self.places.number(agents.collect()));
        self.states.text.push(state.to_string());
        self.states.h.push(state.estimate().to_string());
        self.states.base.push(base.map_or(0, |base| id - base.id));
        self.states.changes.push(match base {
            Some(base) => marks.symmetric_difference(&base.marks).copied().collect(),
            None => marks.iter().copied().collect(),
        });
        Photo { id, marks }
    }

    fn marks_of(&mut self, state: State) -> BTreeSet<usize> {
        let (picture, scale) =
            (state.picture(), self.scene.as_ref().map_or(1, |scene| scene.scale));
        let marks = picture.iter().flat_map(|picture| shrunk_marks(picture, scale));
        marks.map(|mark| self.marks.number(mark)).collect()
    }

    pub(super) fn into_json(self) -> Value {
        let mut looks = Numbered::<Look>::new();
        let board = self.scene.map(|scene| {
            let cells = scene.board.iter().map(|(_, look)| looks.number(look)).collect_vec();
            let (height, width) = (scene.board.height(), scene.board.width());
            json!({ "height": height, "width": width, "cells": cells, "note": scene.scale_note() })
        });
        let marks = self.marks.all.iter().map(|mark| {
            let (row, col) = (mark.top_left.row() as usize, mark.top_left.col() as usize);
            [row, col, mark.height(), mark.width(), looks.number(mark.look)]
        });
        let marks = marks.collect_vec();
        let look = |look: &Look| {
            json!({
                "role": paint(look.role).name,
                "label": look.to_string(),
                "name": look.name,
            })
        };
        let looks = looks.all.iter().map(look).collect_vec();
        json!({
            "board": board,
            "looks": looks,
            "marks": marks,
            "places": self.places.all,
            "states": self.states,
        })
    }
}

/// Gives each distinct value the next number.
struct Numbered<T> {
    all: Vec<T>,
    numbers: HashMap<T, usize>,
}

impl<T: Clone + Eq + Hash> Numbered<T> {
    fn new() -> Self {
        Self { all: Vec::new(), numbers: HashMap::new() }
    }

    fn number(&mut self, value: T) -> usize {
        *self.numbers.entry(value).or_insert_with_key(|value| {
            self.all.push(value.clone());
            self.all.len() - 1
        })
    }
}
