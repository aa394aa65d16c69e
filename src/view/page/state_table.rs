//! Every state that a page shows, each kept once, as its difference from an earlier one.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, Hash};

use hashbrown::{DefaultHashBuilder, HashMap};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::grid::{Look, Mark, Role, Sprite};
use crate::view::palette::role_style;
use crate::view::scene::{Layer, Scene, VisitedCells, layered_marks};
use crate::workbench::State;

const LONGEST_SIDE: usize = 1024;

pub(super) struct StateTable {
    scene: Option<Scene>,
    /// The board's true height and width, which the scene may have shrunk.
    size: (usize, usize),
    /// The key is a hash of a state and its picture, because copies of the states could take more
    /// memory than the search. Equal states may look different, and then have an id each.
    ids: HashMap<u64, usize>,
    /// For each fingerprint, the id of the first state that had it.
    first_ids: HashMap<u64, usize>,
    hasher: DefaultHashBuilder,
    /// The state that the next ones are stored as changes to, and its marks.
    base: Option<(usize, BTreeSet<usize>)>,
    marks: IdTable<(Layer, Mark)>,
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
    pub(super) fn new(start: State) -> Self {
        let picture = start.picture();
        Self {
            scene: picture
                .as_ref()
                .map(|picture| Scene::new(picture, &VisitedCells::default(), LONGEST_SIDE)),
            size: picture.map_or((0, 0), |picture| (picture.height, picture.width)),
            ids: HashMap::new(),
            first_ids: HashMap::new(),
            hasher: DefaultHashBuilder::default(),
            base: None,
            marks: IdTable::new(),
            places: IdTable::new(),
            states: Columns::default(),
        }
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
        let (picture, text, fingerprint) =
            (state.picture(), state.to_string(), state.fingerprint());
        let marks: BTreeSet<_> =
            picture.iter().flat_map(layered_marks).map(|mark| self.marks.number(mark)).collect();
        let next = self.states.text.len();
        let id =
            *self.ids.entry(self.hasher.hash_one((fingerprint, &text, &marks))).or_insert(next);
        if id == next {
            let agents = marks
                .iter()
                .copied()
                .filter(|&mark| self.marks.all[mark].1.look.role == Role::Agent);
            self.states.place.push(self.places.number(agents.collect()));
            self.states.text.push(text);
            self.states.h.push(state.estimate().to_string());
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
        let mut looks = IdTable::<Look>::new();
        let board = self.scene.as_ref().map(|scene| {
            let cells = scene.board.iter().map(|(_, look)| looks.number(look)).collect_vec();
            json!({
                "height": self.size.0,
                "width": self.size.1,
                "scale": scene.scale,
                "cells": cells,
                "visitedLook": scene.visited_look.map(|look| looks.number(look)),
            })
        });
        let marks = self.marks.all.iter().map(|(layer, mark)| {
            let (row, col) = (mark.top_left.row() as usize, mark.top_left.col() as usize);
            let (look, is_above_route) = (looks.number(mark.look), layer.is_above_route.into());
            [row, col, mark.height(), mark.width(), look, is_above_route, layer.depth]
        });
        let marks = marks.collect_vec();
        let appearances = self.scene.map(|scene| scene.appearances).unwrap_or_default();
        let look = |look: &Look| {
            json!({
                "role": role_style(look.role).name,
                "label": look.to_string(),
                "name": look.name(&appearances),
                "sprite": look.sprite(&appearances).map(sprite_json),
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

/// Each pixel becomes its red, green, blue and opacity, as a canvas takes them.
fn sprite_json(sprite: &Sprite) -> Value {
    let bytes =
        sprite.pixels.iter().flat_map(|pixel| pixel.map_or([0; 4], |[r, g, b]| [r, g, b, 255]));
    json!({ "height": sprite.height, "width": sprite.width, "bytes": bytes.collect_vec() })
}

/// Gives each distinct value the next number.
struct IdTable<T> {
    all: Vec<T>,
    numbers: HashMap<T, usize>,
}

impl<T: Clone + Eq + Hash> IdTable<T> {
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
