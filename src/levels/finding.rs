//! Finding the board in a level's text, so that an edit changes its cells and nothing else.

use itertools::Itertools;

use crate::grid::Grid;
use crate::input::{Line, count};
use crate::puzzle::Level;

const MOST_CELLS: usize = 10_000;
/// Enough for that many cells, however they are set apart.
const MOST_BYTES: usize = 100 * MOST_CELLS;

/// For each row, where in the text each of its cells is.
type Rows = Vec<Vec<usize>>;

/// `size` is that of the level's picture, which is usually the board's too.
pub(super) fn find_level(text: &str, size: Option<(usize, usize)>) -> Result<Level, String> {
    let too_large = || format!("a level can be edited only up to {} cells", count(MOST_CELLS));
    if text.len() > MOST_BYTES || size.is_some_and(|(height, width)| height * width > MOST_CELLS) {
        return Err(too_large());
    }
    let text = text.trim_matches('\n').to_owned() + "\n";
    let (text, rows) = size
        .and_then(|size| of_size(&text, size))
        .or_else(|| Some((text.clone(), largest(&text).filter(|_| size.is_none())?)))
        .ok_or("the input is not a board with one symbol for each cell")?;
    if rows.len() * rows[0].len() > MOST_CELLS {
        return Err(too_large());
    }
    Ok(cut(&text, &rows))
}

/// A space or a comma may only set the cells apart, or it may be a cell itself.
const READINGS: [fn(char) -> bool; 2] = [|symbol| !Line::is_separator(symbol), |_| true];

fn lines_of_cells(text: &str, is_cell: fn(char) -> bool) -> Rows {
    let cells = |line: &str| {
        let start = line.as_ptr().addr() - text.as_ptr().addr();
        let cells = line.char_indices().filter(|&(_, symbol)| is_cell(symbol));
        cells.map(|(offset, _)| start + offset).collect()
    };
    text.lines().map(cells).collect()
}

/// The last rows that fit, since titles and numbers come above a board. Short rows may be padded,
/// so the text is given too.
fn of_size(text: &str, (height, width): (usize, usize)) -> Option<(String, Rows)> {
    let last_rows = |text: &str, is_cell| {
        let mut lines = lines_of_cells(text, is_cell);
        lines.retain(|line| !line.is_empty());
        if let Some(line) = lines.iter().rfind(|line| line.len() == height * width) {
            return Some(line.chunks(width).map(<[_]>::to_vec).collect());
        }
        let fits = |rows: &&[Vec<usize>]| rows.iter().all(|row| row.len() == width);
        lines.windows(height).rfind(fits).map(<[_]>::to_vec)
    };
    if height * width == 0 {
        return None;
    }
    if let Some(rows) = last_rows(text, READINGS[0]) {
        return Some((text.into(), rows));
    }
    let padded = text.lines().map(|line| format!("{:width$}\n", line.trim_end())).join("");
    last_rows(&padded, READINGS[1]).map(|rows| (padded, rows))
}

/// With no picture to go by: the most lines in a row that are equally long.
fn largest(text: &str) -> Option<Rows> {
    let runs = READINGS.into_iter().rev().flat_map(|is_cell| {
        let lines = lines_of_cells(text, is_cell);
        lines.chunk_by(|above, below| above.len() == below.len()).map(<[_]>::to_vec).collect_vec()
    });
    let is_a_board = |rows: &Rows| rows[0].len() > 1 && has_single_symbols(text, rows);
    runs.filter(is_a_board).max_by_key(Vec::len)
}

/// Whether the cells are either all set apart or all together. Words and numbers are neither.
fn has_single_symbols(text: &str, rows: &Rows) -> bool {
    let touch = |(&cell, &next): (&usize, &usize)| text[cell..next].chars().count() == 1;
    rows.iter().flat_map(|row| row.iter().tuple_windows().map(touch)).all_equal()
}

fn cut(text: &str, rows: &Rows) -> Level {
    let (mut gaps, mut cells, mut end) = (Vec::new(), Vec::new(), 0);
    for &start in rows.iter().flatten() {
        let symbol = text[start..].chars().next().unwrap_or(' ');
        gaps.push(text[end..start].to_owned());
        cells.push(symbol);
        end = start + symbol.len_utf8();
    }
    gaps.push(text[end..].to_owned());
    Level::with_gaps(Grid::from_cells(rows[0].len(), cells), gaps)
}
