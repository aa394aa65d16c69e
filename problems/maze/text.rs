//! Reading a maze that is drawn in text.

use std::sync::Arc;

use itertools::Itertools;
use statewise::input::Line;
use statewise::prelude::*;

use super::Maze;
use super::map::{Map, Tile};
use super::spaces;

/// The letters that may mark the start and the goal.
const ENDS: [[char; 2]; 3] = [['S', 'G'], ['S', 'E'], ['A', 'B']];

pub(super) fn read(input: &Input, format: &str) -> Result<Maze, InputError> {
    let is_end = |letter: char| ENDS.as_flattened().contains(&letter.to_ascii_uppercase());
    let is_title = |line: &Line| line.text().chars().any(|c| c.is_alphabetic() && !is_end(c));
    let mut rows = input.filled_lines().filter(|line| !is_title(line)).collect_vec();
    rows.retain(|row| !row.is_banner() || row.text().contains(is_end));
    let mut reader = Reader::new(input);
    let has_size = begins_with_a_size(&rows);
    if has_size {
        reader.size()?;
        if rows.iter().all(is_a_pair) {
            return Err(rows[0].error("this may be the height and the width, or a row of costs; take it out, or write the rows without gaps"));
        }
        rows.remove(0);
    }

    let has =
        |&end: &char| rows.iter().any(|row| row.text().contains([end, end.to_ascii_lowercase()]));
    let [start, goal] = ENDS
        .into_iter()
        .rev()
        .max_by_key(|ends| ends.iter().filter(|end| has(end)).count())
        .unwrap_or(ENDS[0]);
    let is_spaced = format == "spaced" || format != "text" && spaces::is_spaced(&rows);
    let has_row_of_spaces = input.lines().any(|line| {
        line.text().trim().is_empty()
            && rows.first().is_some_and(|row| row.text().len() == line.text().len())
    });
    let has_spaces =
        !is_spaced && (has_size || has_row_of_spaces || !spaces::are_only_margins(&rows));
    let is_cell =
        |c| matches!(c, '#' | '.' | '0'..='9') || c == start || c == goal || c == ' ' && has_spaces;
    let symbols = reader.grid(|symbol| is_cell(symbol).then_some(symbol as u8))?;

    let ones_are_walls = input.choice("digits", &DIGITS)? == "walls";
    let is_binary = |(_, symbol): (Pos, u8)| !b"#23456789".contains(&symbol);
    if let Some(row) = rows.iter().find(|row| row.text().contains('0'))
        && !input.flag("digits")
        && symbols.iter().all(is_binary)
    {
        return Err(row.error(
            "0 and 1 may be floor and wall, or costs; pass `--digits walls` or `--digits costs`",
        ));
    }
    let tiles = symbols.map(|symbol| match symbol {
        b'#' => Tile::Wall,
        b'1'..=b'9' if ones_are_walls => Tile::Wall,
        b'0'..=b'9' if !ones_are_walls => Tile::Ground(symbol - b'0'),
        _ => Tile::Ground(1),
    });
    let start = reader.find_one(&symbols, start as u8, &format!("start `{start}`"))?;
    let goal = reader.find_one(&symbols, goal as u8, &format!("goal `{goal}`"))?;
    Ok(maze(input, tiles, start, goal))
}

pub(super) const DIGITS: [&str; 2] = ["costs", "walls"];

/// A layout from Berkeley's Pac-Man course, with one dot to eat.
pub(super) fn read_pacman(input: &Input) -> Result<Maze, InputError> {
    let mut reader = Reader::new(input);
    let symbols = reader.grid(|symbol| "%P. ".contains(symbol).then_some(symbol))?;
    let start = reader.find_one(&symbols, 'P', "Pac-Man `P`")?;
    let goal = reader.find_one(&symbols, '.', "dot `.` to be the goal")?;
    let tiles = symbols.map(|symbol| if symbol == '%' { Tile::Wall } else { Tile::Ground(1) });
    Ok(maze(input, tiles, start, goal))
}

fn maze(input: &Input, tiles: Grid<Tile>, start: Pos, goal: Pos) -> Maze {
    Maze { map: Arc::new(Map::new(tiles, input.flag("diagonal"))), start, goal, published: None }
}

/// Two numbers are the size, unless they could be the top of a maze two cells wide.
fn begins_with_a_size(rows: &[Line]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let Some([height, width]) = first.fields().map(str::parse::<usize>).collect_array() else {
        return false;
    };
    height.is_ok()
        && width.is_ok()
        && ((height, width) == (Ok(rest.len()), Ok(2)) || !rows.iter().all(is_a_pair))
}

fn is_a_pair(row: &Line) -> bool {
    row.fields().map(str::len).eq([1, 1])
}
