//! Draws a position with the game's own sprites.
//!
//! The *scenery* of a cell is its lowest objects at the start, as far up as no rule is likely to
//! change them. It is drawn once, as the board. Every other object is drawn on top of that.

mod symbols;

use hashbrown::HashMap;
use itertools::Itertools;
use statewise::grid::{Appearance, Sprite};
use statewise::prelude::*;

use super::Position;
use super::compile::game::Game;
use super::read::objects::{ObjectId, SPRITE_SIDE};
use super::run::level::Level;
use symbols::Symbols;

pub struct Pictures {
    /// One for each object, and then one for each kind of scenery.
    appearances: Vec<Appearance>,
    /// By cell.
    scenery: Vec<(Vec<ObjectId>, Look)>,
    symbols: Symbols,
}

impl Pictures {
    pub fn new(level: &Level) -> Self {
        let (game, symbols) = (&level.game, Symbols::new(&level.game.legend));
        let objects = 0..game.legend.objects.len() as ObjectId;
        let mut appearances = objects.map(|object| appearance(game, &[object])).collect_vec();
        let mut looks = HashMap::new();
        let scenery_of = |cell| {
            let stack = level.stack(&level.start, cell);
            let stack = stack.take_while(|object| !game.changeable.contains(object)).collect_vec();
            let look = *looks.entry(stack.clone()).or_insert_with(|| {
                appearances.push(appearance(game, &stack));
                let look = Look::new(scenery_role(game, &stack), symbols.of(&stack), "scenery");
                look.with_appearance(appearances.len() - 1)
            });
            (stack, look)
        };
        let scenery = (0..level.cells()).map(scenery_of).collect();
        Self { appearances, scenery, symbols }
    }

    /// How each object looks by itself.
    pub fn looks(&self, game: &Game) -> Vec<Look> {
        let look = |object: ObjectId| {
            Look::new(role(game, object), self.symbols.of(&[object]), "object")
                .with_appearance(object.into())
        };
        (0..game.legend.objects.len() as ObjectId).map(look).collect()
    }

    /// By cell: how many of its objects at the start are scenery.
    pub fn scenery_depths(&self) -> impl Iterator<Item = usize> {
        self.scenery.iter().map(|(stack, _)| stack.len())
    }

    pub fn draw<'a>(&'a self, level: &'a Level, position: &Position) -> Picture<'a> {
        let board = |at| level.cell_at(at).map_or(Look::WALL, |cell| self.scenery[cell].1);
        let mut picture = Picture::from_fn(level.height, level.width, board);
        let objects = level.after(position.changes(level));
        // Text shows the part of a large board round what was added last.
        let has_player = |&cell: &usize| {
            level
                .stack(&objects, cell)
                .any(|object| level.game.legend.player.objects.contains(&object))
        };
        let (with_players, others): (Vec<_>, Vec<_>) = (0..level.cells()).partition(has_player);
        for cell in others.into_iter().chain(with_players) {
            let (stack, scenery) =
                (level.stack(&objects, cell).collect_vec(), &self.scenery[cell].0);
            // If the scenery has changed after all, the whole cell is drawn over it.
            let drawn = if stack.starts_with(scenery) { scenery.len() } else { 0 };
            for top in drawn..stack.len() {
                let (role, symbol) =
                    (role(&level.game, stack[top]), self.symbols.of(&stack[..=top]));
                let look = Look::new(role, symbol, "object").with_appearance(stack[top].into());
                picture = picture.with(level.position(cell), look);
            }
        }
        picture.with_appearances(&self.appearances)
    }
}

/// Objects on top of each other. Nothing shows through the background, or through an empty cell.
fn appearance(game: &Game, stack: &[ObjectId]) -> Appearance {
    let legend = &game.legend;
    let is_ground =
        stack.first().is_none_or(|&id| legend.layer(id) == legend.layer(legend.background));
    let pixel = |at: Pos| {
        let pixel = |&id: &ObjectId| legend.object(id).pixels[at.row() as usize][at.col() as usize];
        stack.iter().rev().find_map(pixel).or(is_ground.then_some(game.prelude.background_colour))
    };
    let name = stack.last().map_or("ground", |&id| &legend.object(id).name);
    Appearance::new(name).with_sprite(Sprite::from_fn(SPRITE_SIDE, SPRITE_SIDE, pixel))
}

fn role(game: &Game, object: ObjectId) -> Role {
    let legend = &game.legend;
    match legend.layer(object) {
        _ if legend.player.objects.contains(&object) => Role::Agent,
        layer if layer == legend.layer(legend.background) => Role::Floor,
        layer if game.player.planes.iter().any(|&(players, _)| players == layer) => Role::Block,
        _ => Role::Item,
    }
}

fn scenery_role(game: &Game, stack: &[ObjectId]) -> Role {
    match stack.last().map(|&top| role(game, top)) {
        Some(Role::Block) => Role::Wall,
        Some(Role::Item) => Role::Terrain,
        _ => Role::Floor,
    }
}
