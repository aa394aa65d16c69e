//! Reading a maze that is drawn in text.

use std::sync::Arc;

use statewise::prelude::*;

use super::Maze;
use super::map::{Map, Tile};

pub(super) fn read(input: &Input) -> Result<Maze, InputError> {
    // A first line of two numbers is the size, if that is true of the rest; if not, it is a row.
    let mut sized = Reader::new(input);
    match sized.size().and_then(|()| read_board(input, sized)) {
        Err(_) => read_board(input, Reader::new(input)),
        maze => maze,
    }
}

fn read_board(input: &Input, mut reader: Reader) -> Result<Maze, InputError> {
    let is_spaced = is_spaced(input);
    let is_cell = |symbol| "#.SG0123456789".contains(symbol) || symbol == ' ' && !is_spaced;
    let symbols = reader.grid(|symbol| is_cell(symbol).then_some(symbol as u8))?;
    let start = reader.find_one(&symbols, b'S', "start `S`")?;
    let goal = reader.find_one(&symbols, b'G', "goal `G`")?;
    let tiles = symbols.map(|symbol| match symbol {
        b'#' => Tile::Wall,
        b'0'..=b'9' => Tile::Ground(symbol - b'0'),
        _ => Tile::Ground(1),
    });
    Ok(Maze { map: Arc::new(Map::new(tiles, input.flag("diagonal"))), start, goal })
}

/// Whether spaces only set the cells apart: there is other floor, and in every row, single spaces
/// alternate with the symbols.
fn is_spaced(input: &Input) -> bool {
    let is_title = |row: &str| row.contains(|c: char| c.is_alphabetic() && !"SGsg".contains(c));
    let is_size = |row: &str| row.split(' ').map(|side| side.parse::<u16>().is_ok()).eq([true; 2]);
    let lines = input.filled_lines().map(|line| line.text().trim());
    let rows = lines.filter(|line| !is_title(line) && !is_size(line));
    let alternates = |row: &str| row.split(' ').all(|cell| cell.len() == 1);
    let is_floor = |symbol: char| symbol == '.' || symbol.is_ascii_digit();
    rows.clone().all(alternates) && rows.clone().any(|row| row.contains(is_floor))
}
