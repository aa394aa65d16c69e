//! Reading collections in the usual text format.

use itertools::Itertools;
use statewise::analysis::reachable;
use statewise::input::Line;
use statewise::prelude::*;

use super::level::{Level, Tile};

const SYMBOLS: &str = "#@+$*. -_\u{a0}";
const LONGEST_SIDE: usize = 100;
const MOST_BOXES: usize = 255;

pub(super) fn read_levels(input: &Input) -> Result<Vec<Level>, InputError> {
    let mut levels = Vec::new();
    let lines = input.lines().collect_vec();
    for section in lines.split(is_remark) {
        let mut blocks = section.split(is_blank).filter(|block| !block.is_empty());
        while let Some(block) = blocks.next() {
            // A blank line ends a level, unless the level is whole only with what follows.
            let mut rows = block.to_vec();
            let mut level = read_level(&rows);
            while level.is_err()
                && rows.len() <= LONGEST_SIDE
                && let Some(more) = blocks.next()
            {
                rows.extend(more);
                level = read_level(&rows).or(level);
            }
            levels.push(level?);
        }
    }
    if levels.is_empty() { Err(input.missing("a level")) } else { Ok(levels) }
}

fn is_blank(line: &Line) -> bool {
    line.text().trim().is_empty()
}

/// A title or a comment. A line that is walled at both ends is a row, whatever is in it.
fn is_remark(line: &Line) -> bool {
    let text = line.text().trim().trim_matches(['-', '_']);
    let is_walled = text.starts_with('#') && (text.ends_with('#') || !line.is_prose());
    let is_all_symbols = text.contains('#') && text.chars().all(|symbol| SYMBOLS.contains(symbol));
    !is_blank(line) && !is_walled && !is_all_symbols
}

fn read_level(rows: &[Line]) -> Result<Level, InputError> {
    let symbols = read_symbols(rows)?;
    let error_at = |at: Pos, cause: String| rows[at.row() as usize].error(cause);
    let all =
        |kinds: &'static str| symbols.find_all(move |symbol| kinds.contains(symbol)).collect_vec();

    let player = match all("@+")[..] {
        [player] => player,
        [] => return Err(rows[0].error("this level has no player `@`")),
        [_, second, ..] => return Err(error_at(second, "a second player".into())),
    };
    let open = |&at: &Pos| {
        symbols.neighbours(at).filter(|&(.., symbol)| symbol != '#').map(|(dir, to, _)| (dir, to))
    };
    let mut tiles = symbols.map(|_| Tile::Wall);
    for (at, _) in reachable(&FnProblem::new(player, open, |_| false)) {
        if symbols.neighbours(at).count() < 4 {
            return Err(error_at(at, "the walls do not close the player in".into()));
        }
        let is_goal = symbols.get(at).is_some_and(|symbol| ".+*".contains(symbol));
        tiles.set(at, if is_goal { Tile::Goal } else { Tile::Floor });
    }
    if let Some(&at) = all("$.").iter().find(|&&at| tiles.is(at, Tile::Wall)) {
        return Err(error_at(at, "a box or a goal here is walled off from the player".into()));
    }
    // A box that is walled off on its goal is a decoration.
    let boxes: CellSet = all("$*").into_iter().filter(|&at| !tiles.is(at, Tile::Wall)).collect();
    match (boxes.len(), tiles.find_all(|tile| tile == Tile::Goal).count()) {
        (count, goals) if count != goals => {
            Err(rows[0].error(format!("the boxes number {count}, but the goals {goals}")))
        }
        (count, _) if count > MOST_BOXES => {
            Err(rows[0].error(format!("this level is past the limit of {MOST_BOXES} boxes")))
        }
        _ => Ok(Level::new(tiles, boxes, player)),
    }
}

/// The rows as a rectangle, padded with floor.
fn read_symbols(rows: &[Line]) -> Result<Grid<char>, InputError> {
    let mut symbols = Vec::new();
    for row in rows {
        let cells = row.text().trim_end().chars().take(LONGEST_SIDE + 1).collect_vec();
        if cells.len() > LONGEST_SIDE || symbols.len() == LONGEST_SIDE {
            return Err(row.error(format!(
                "the level is past the size limit of {LONGEST_SIDE}×{LONGEST_SIDE}"
            )));
        }
        if let Some(unknown) = cells.iter().find(|&&symbol| !SYMBOLS.contains(symbol)) {
            let unknown = unknown.escape_debug();
            let known = "# @ + $ * . or, for floor, a space, - or _";
            return Err(row.error(format!("unknown symbol `{unknown}`; a cell is one of {known}")));
        }
        symbols.push(cells);
    }
    let width = symbols.iter().map(Vec::len).max().unwrap_or(0);
    let symbol =
        |at: Pos| symbols[at.row() as usize].get(at.col() as usize).copied().unwrap_or(' ');
    Ok(Grid::from_fn(symbols.len(), width, symbol))
}
