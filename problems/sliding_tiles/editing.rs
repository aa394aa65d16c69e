//! A board as `review` and `generate` see it. Each cell needs one symbol, so tile 10 is `a`.

use itertools::Itertools;
use statewise::prelude::*;
use statewise::puzzle::{Level, Origin};

use super::reader::Layout;

const RADIX: u32 = 36;

pub(super) fn level(Layout { width, tiles, spans, lines, .. }: &Layout) -> Level {
    let tile = |at: Pos| tiles[at.row() as usize * width + at.col() as usize];
    let symbol = |at| char::from_digit(tile(at).into(), RADIX).unwrap_or('?');
    let origin = Origin::new(spans.chunks(*width).map(<[_]>::to_vec).collect());
    let origin = origin.within(lines.clone()).spelled_by(numbers);
    let level = Level::new(Grid::from_fn(tiles.len() / width, *width, symbol));
    level.written_by(write).with_edit(edit).found_at(origin)
}

fn write(board: &Grid<char>) -> String {
    board.to_string().lines().map(|row| numbers(row) + "\n").collect()
}

fn numbers(symbols: &str) -> String {
    let number = |symbol: char| symbol.to_digit(RADIX).map_or(symbol.into(), |it| it.to_string());
    symbols.chars().map(number).join(" ")
}

/// Slides a few tiles. A swap of any two would leave half of all boards with no solution.
fn edit(board: &mut Grid<char>, pick: &mut dyn FnMut(usize) -> usize) {
    for _ in 0..=pick(8) {
        let Some(blank) = board.find('0') else { return };
        let neighbours = board.neighbours(blank).collect_vec();
        if let Some(&(_, at, tile)) = neighbours.get(pick(neighbours.len())) {
            (board[blank], board[at]) = (tile, '0');
        }
    }
}
