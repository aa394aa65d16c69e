//! What a page needs to draw one puzzle: the board, and a number for each mark that is ever on it.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde_json::{Value, json};

use super::id_table::IdTable;
use crate::grid::{Look, Mark, Role, Sprite};
use crate::view::palette::role_style;
use crate::view::scene::{Layer, Scene, VisitedCells, layered_marks};
use crate::workbench::State;

const LONGEST_SIDE: usize = 1024;

pub(in crate::view) struct PictureTable {
    scene: Option<Scene>,
    /// The board's true height and width, which the scene may have shrunk.
    size: (usize, usize),
    marks: IdTable<(Layer, Mark)>,
}

impl PictureTable {
    pub(in crate::view) fn new(start: State) -> Self {
        let picture = start.picture();
        Self {
            scene: picture
                .as_ref()
                .map(|picture| Scene::new(picture, &VisitedCells::default(), LONGEST_SIDE)),
            size: picture.map_or((0, 0), |picture| (picture.height, picture.width)),
            marks: IdTable::new(),
        }
    }

    pub(in crate::view) fn has_board(&self) -> bool {
        self.scene.is_some()
    }

    /// The numbers of the marks in a state's picture.
    pub(in crate::view) fn marks_of(&mut self, state: State) -> BTreeSet<usize> {
        state.picture().iter().flat_map(layered_marks).map(|mark| self.marks.number(mark)).collect()
    }

    pub(in crate::view) fn is_agent(&self, mark: usize) -> bool {
        self.marks.all[mark].1.look.role == Role::Agent
    }

    /// An object, to which a page adds its own fields.
    pub(in crate::view) fn into_json(self) -> Value {
        self.into_json_after(&[])
    }

    /// The same, with these looks first. They must all differ.
    pub(in crate::view) fn into_json_after(self, first: &[Look]) -> Value {
        let mut looks = IdTable::<Look>::new();
        for &look in first {
            looks.number(look);
        }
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
        json!({ "board": board, "looks": looks, "marks": marks })
    }
}

/// Each pixel becomes its red, green, blue and opacity, as a canvas takes them.
fn sprite_json(sprite: &Sprite) -> Value {
    let bytes =
        sprite.pixels.iter().flat_map(|pixel| pixel.map_or([0; 4], |[r, g, b]| [r, g, b, 255]));
    json!({ "height": sprite.height, "width": sprite.width, "bytes": bytes.collect_vec() })
}
