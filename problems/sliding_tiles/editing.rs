//! A board as `review` and `generate` see it. Each cell needs one symbol, so tile 10 is `a`.

use itertools::Itertools;
use statewise::prelude::*;
use statewise::puzzle::Level;

use super::reader::Layout;

const RADIX: u32 = 36;

pub(super) fn level(Layout { width, tiles, .. }: &Layout) -> Level {
    let tile = |at: Pos| tiles[at.row() as usize * width + at.col() as usize];
    let symbol = |at| char::from_digit(tile(at).into(), RADIX).unwrap_or('?');
    Level::new(Grid::from_fn(tiles.len() / width, *width, symbol)).written_by(write).with_edit(edit)
}

fn write(board: &Grid<char>) -> String {
    let number = |symbol: char| symbol.to_digit(RADIX).map_or(symbol.into(), |it| it.to_string());
    board.to_string().lines().map(|row| row.chars().map(number).join(" ") + "\n").collect()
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
