//! Every state that a page shows, each kept once, as its difference from an earlier one.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, Hash};

use hashbrown::{DefaultHashBuilder, HashMap};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::grid::{Look, Mark, Role, Sprite};
use crate::view::palette::paint;
use crate::view::scene::{Layer, Scene, Trail, layered_marks};
use crate::workbench::State;

const LONGEST_SIDE: usize = 1024;

pub(super) struct Album {
    scene: Option<Scene>,
    /// The board's true height and width, which the scene may have shrunk.
    size: (usize, usize),
    /// By a hash of a state and of how it looks, since a copy of each could take more room than the
    /// search. Equal states may look different, and then have an id each.
    ids: HashMap<u64, usize>,
    /// By fingerprint, the first of equal states.
    twins: HashMap<u64, usize>,
    hasher: DefaultHashBuilder,
    /// The state that the next ones are stored as changes to, and its marks.
    base: Option<(usize, BTreeSet<usize>)>,
    marks: Numbered<(Layer, Mark)>,
    places: Numbered<Vec<usize>>,
    states: States,
}

/// A column for each field, which compresses far better than a row for each state.
#[derive(Default, serde::Serialize)]
struct States {
    text: Vec<String>,
    h: Vec<String>,
    goals: Vec<usize>,
    /// How many states back the first equal one is.
    twin: Vec<usize>,
    /// How many states back the one that `changes` builds on is; 0 for none.
    base: Vec<usize>,
    changes: Vec<Vec<usize>>,
    place: Vec<usize>,
}

impl Album {
    pub(super) fn new(start: State) -> Self {
        let picture = start.picture();
        Self {
            scene: picture
                .as_ref()
                .map(|picture| Scene::new(picture, &Trail::default(), LONGEST_SIDE)),
            size: picture.map_or((0, 0), |picture| (picture.height, picture.width)),
            ids: HashMap::new(),
            twins: HashMap::new(),
            hasher: DefaultHashBuilder::default(),
            base: None,
            marks: Numbered::new(),
            places: Numbered::new(),
            states: States::default(),
        }
    }

    pub(super) fn id(&mut self, state: State) -> usize {
        self.id_and_marks(state).0
    }

    /// The same, and says that the states to come are much like this one.
    pub(super) fn build_on(&mut self, state: State) -> usize {
        let base = self.id_and_marks(state);
        self.base.insert(base).0
    }

    fn id_and_marks(&mut self, state: State) -> (usize, BTreeSet<usize>) {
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
            self.states.twin.push(id - *self.twins.entry(fingerprint).or_insert(id));
            self.states.base.push(self.base.as_ref().map_or(0, |(base, _)| id - base));
            self.states.changes.push(match &self.base {
                Some((_, base)) => marks.symmetric_difference(base).copied().collect(),
                None => marks.iter().copied().collect(),
            });
        }
        (id, marks)
    }

    pub(super) fn into_json(self) -> Value {
        let mut looks = Numbered::<Look>::new();
        let board = self.scene.as_ref().map(|scene| {
            let cells = scene.board.iter().map(|(_, look)| looks.number(look)).collect_vec();
            json!({
                "height": self.size.0,
                "width": self.size.1,
                "scale": scene.scale,
                "cells": cells,
                "wake": scene.wake.map(|look| looks.number(look)),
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
                "role": paint(look.role).name,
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
