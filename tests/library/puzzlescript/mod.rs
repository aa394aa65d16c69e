//! Games written as text.

mod decoration;
mod fuzzing;
mod guidance;
mod language;
mod mistakes;
mod searching;

use itertools::Itertools;
use statewise::prelude::*;
use statewise::problems::puzzlescript::{Position, PuzzleScript};

/// The line on which the template's rules begin, if it has one line of prelude.
const FIRST_RULE: usize = 53;

/// The template, with these parts filled in. `;` and `/` stand for line breaks.
fn source(parts: &[(&str, &str)]) -> String {
    let fill = |text: String, name: &str| {
        let part = parts.iter().find(|(known, _)| *known == name).map_or("", |(_, part)| part);
        text.replace(&format!("{{{name}}}"), &part.replace(" ; ", "\n").replace(" / ", "\n"))
    };
    ["prelude", "rules", "win", "level"].into_iter().fold(include_str!("template.txt").into(), fill)
}

fn game(parts: &[(&str, &str)]) -> PuzzleScript {
    PuzzleScript::read(&Input::new("game", source(parts))).unwrap()
}

/// The names of the legal moves, each with where it leads.
fn moves(game: &PuzzleScript, from: &Position) -> Vec<(String, Position)> {
    let mut moves = Vec::new();
    game.successors(from, |key, to| moves.push((game.describe_action(&key), to)));
    moves
}

fn after(game: &PuzzleScript, keys: &str) -> Position {
    keys.split_whitespace().fold(game.start(), |from, key| {
        moves(game, &from).into_iter().find(|(name, _)| name == key).map_or(from, |(_, to)| to)
    })
}

/// The initials of the objects above the background, in each cell.
fn initials(game: &PuzzleScript, position: &Position) -> String {
    let cell = |row, col| {
        let names = game.objects_at(position, Pos::new(row, col));
        let initials = names.get(1..)?.iter().map(|name| name[..1].to_uppercase()).join("");
        Some(if initials.is_empty() { ".".into() } else { initials })
    };
    let rows = (0..).map(|row| (0..).map_while(|col| cell(row, col)).join(" "));
    rows.take_while(|row| !row.is_empty()).join(" / ")
}
