//! A level's compiled rules, for the engine in a game page. `types.js` describes the data.

use std::fmt::Display;

use itertools::Itertools;
use statewise::puzzle::PageRules;

use super::Key;
use super::compile::game::{Edit, Effect, Game, Group, Rule, Segment, Test};
use super::compile::planes::{PlaneTable, Presence, motion_index};
use super::pictures::Pictures;
use super::read::objects::{Layer, ObjectId};
use super::read::win_conditions::WinCondition;
use super::run::level::Level;

/// Each module, after those that it imports.
const SCRIPT: &str =
    concat!(include_str!("cells.js"), include_str!("rules.js"), include_str!("engine.js"));

/// A JSON list of these values.
macro_rules! row {
    ($($value:expr),*) => { list([$(&$value as &dyn Display),*]) };
}

fn list(items: impl IntoIterator<Item: Display>) -> String {
    format!("[{}]", items.into_iter().format(","))
}

pub fn rules(level: &Level, keys: &[Key], pictures: &Pictures) -> PageRules {
    let game = &level.game;
    PageRules {
        script: SCRIPT,
        data: row![tables(game), play(game, keys), board(level, pictures)],
        looks: pictures.looks(game),
        messages: game.messages.iter().map(|(_, text)| text.clone()).collect(),
        has_a_goal: game.has_a_goal(),
        is_exact: !game.has_chance(),
        shows_more: game.decoration.exists() || !game.messages.is_empty(),
    }
}

fn tables(Game { legend, planes, decoration, .. }: &Game) -> String {
    let (objects, layers) = (0..legend.objects.len() as ObjectId, 0..legend.layers as Layer);
    let of_motions =
        |layer| list(PlaneTable::motions().map(|it| list(planes.of_motion(layer, it))));
    row![
        planes.len(),
        list(objects.clone().map(|object| legend.layer(object))),
        list(objects.map(|object| list(planes.of_object(object)))),
        list(layers.clone().map(of_motions)),
        list(layers.map(|layer| decoration.is(layer)))
    ]
}

fn play(game: &Game, keys: &[Key]) -> String {
    let phase = |groups: &[Group]| list(groups.iter().map(|it| group(it, game)));
    let condition = |WinCondition { quantifier, subject, on }: &WinCondition<Presence>| {
        row![*quantifier as u8, presence(subject), presence(on)]
    };
    row![
        list(keys.iter().map(|&key| key as u8)),
        presence(&game.player),
        phase(&game.early),
        phase(&game.late),
        list(game.win_conditions.iter().map(condition)),
        game.prelude.requires_player_movement,
        game.prelude.runs_rules_on_level_start
    ]
}

fn board(level: &Level, pictures: &Pictures) -> String {
    let layers = 0..level.game.legend.layers as Layer;
    let slots = (0..level.cells()).cartesian_product(layers).map(|(cell, it)| level.slot(cell, it));
    let (slots, checkpoint) =
        (slots.collect_vec(), level.after(level.first_checkpoint.iter().copied()));
    let objects = |objects: &[ObjectId]| list(slots.iter().map(|&slot| objects[slot]));
    row![level.height, objects(&level.start), objects(&checkpoint), list(pictures.scenery_depths())]
}

fn presence(Presence { planes, needs_all }: &Presence) -> String {
    row![needs_all, list(planes.iter().map(|(layer, plane)| row![*layer, *plane]))]
}

fn group(group: &Group, game: &Game) -> String {
    let rules = list(group.rules.iter().map(|it| rule(it, game)));
    row![group.is_random, group.loops_to.map_or(-1, usize::cast_signed), rules]
}

fn rule(rule: &Rule, game: &Game) -> String {
    let message = game.messages.iter().position(|&(line, _)| line == rule.line);
    let brackets = list(rule.brackets.iter().map(|it| list(it.iter().map(segment))));
    let message = message.map_or(-1, usize::cast_signed);
    row![
        rule.is_horizontal,
        rule.is_backward,
        list(&rule.needs),
        brackets,
        rule.commands.bits(),
        message
    ]
}

fn segment(Segment { length, tests, edits }: &Segment) -> String {
    let test = |&Test { offset, plane, is_wanted }| row![offset, plane, u8::from(is_wanted)];
    row![length, list(tests.iter().map(test)), list(edits.iter().map(edit))]
}

fn edit(Edit { offset, layer, effect }: &Edit) -> String {
    let (kind, values) = match effect {
        Effect::Put(object) => (0, list([object])),
        Effect::Remove(plane) => (1, list([plane])),
        Effect::PutAtRandom(objects) => (2, list(objects)),
        Effect::SetMotion(motion) => (3, list([motion_index(*motion)])),
        Effect::Stop(motion) => (4, list([motion_index(*motion)])),
        Effect::MoveAtRandom => (5, list(0..4)),
        Effect::MakeRigid => (6, "[]".into()),
    };
    row![offset, layer, kind, values]
}
