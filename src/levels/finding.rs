//! Finding the board in a level's text, so that an edit changes its cells and nothing else.

use itertools::Itertools;

use crate::grid::Grid;
use crate::input::{Line, count};
use crate::puzzle::Level;

const MOST_CELLS: usize = 10_000;
/// Enough for that many cells, however they are set apart.
const MOST_BYTES: usize = 100 * MOST_CELLS;
/// Such as a title, a size and a start.
const MOST_OTHER_LINES: usize = 3;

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
    if height * width == 0 {
        return None;
    }
    let last_rows = |text: &str, is_cell| {
        let mut lines = lines_of_cells(text, is_cell);
        lines.retain(|line| !line.is_empty());
        let fits = |rows: &&[Vec<usize>]| rows.iter().all(|row| row.len() == width);
        Some((text.to_owned(), lines.windows(height).rfind(fits)?.to_vec()))
    };
    let padded = || text.lines().map(|line| format!("{:width$}\n", line.trim_end())).join("");
    let on_one_line = || {
        let mut lines = lines_of_cells(text, READINGS[0]).into_iter();
        let line = lines.rfind(|line| line.len() == height * width)?;
        Some((text.to_owned(), line.chunks(width).map(<[_]>::to_vec).collect()))
    };
    last_rows(text, READINGS[0]).or_else(|| last_rows(&padded(), READINGS[1])).or_else(on_one_line)
}

/// With no picture to go by: the most lines in a row that are equally long, if they are nearly all
/// of the text.
fn largest(text: &str) -> Option<Rows> {
    let runs = READINGS.into_iter().rev().flat_map(|is_cell| {
        let lines = lines_of_cells(text, is_cell);
        lines.chunk_by(|above, below| above.len() == below.len()).map(<[_]>::to_vec).collect_vec()
    });
    let fewest_rows =
        text.lines().filter(|line| !line.is_empty()).count().saturating_sub(MOST_OTHER_LINES);
    let is_a_board = |rows: &Rows| {
        rows[0].len() > 1 && rows.len() >= fewest_rows && has_single_symbols(text, rows)
    };
    runs.filter(is_a_board).max_by_key(Vec::len)
}

/// Whether the cells are either all set apart or all together. Words and numbers are neither.
fn has_single_symbols(text: &str, rows: &Rows) -> bool {
    let touch = |(&cell, &next): (&usize, &usize)| text[cell..next].chars().count() == 1;
    rows.iter().flat_map(|row| row.iter().tuple_windows().map(touch)).all_equal()
}

/// The level is written with all the text round its cells as it was.
fn cut(text: &str, rows: &Rows) -> Level {
    let (mut gaps, mut cells, mut end) = (Vec::new(), Vec::new(), 0);
    for &start in rows.iter().flatten() {
        let symbol = text[start..].chars().next().unwrap_or(' ');
        gaps.push(text[end..start].to_owned());
        cells.push(symbol);
        end = start + symbol.len_utf8();
    }
    let rest = text[end..].to_owned();
    Level::new(Grid::from_cells(rows[0].len(), cells)).written_by(move |board| {
        let cells = gaps.iter().zip(board.iter());
        cells
            .flat_map(|(gap, (_, symbol))| gap.chars().chain([symbol]))
            .chain(rest.chars())
            .collect()
    })
}
