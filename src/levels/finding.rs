//! Finding the board in a level's text, so that an edit changes its cells and nothing else.

use std::ops::Range;

use itertools::Itertools;

use crate::grid::Grid;
use crate::input::{Input, InputError, Line, count};
use crate::puzzle::{Level, Origin};

const MOST_CELLS: usize = 10_000;
/// Enough for that many cells, however they are set apart.
const MOST_BYTES: usize = 100 * MOST_CELLS;
/// Such as a title, a size and a start.
const MOST_OTHER_LINES: usize = 3;

/// For each row, where in the text each of its cells is.
type Rows = Vec<Vec<usize>>;

/// `size` is that of the level's picture, which is usually the board's too.
pub(super) fn find_level(part: &Input, size: Option<(usize, usize)>) -> Result<Level, String> {
    let text = part.text();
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
    Ok(cut(&text, &rows).found_at(origin(part, &text, &rows)))
}

/// The `rows` were found in `text`, which has the lines of `part`, but may have padded them.
fn origin(part: &Input, text: &str, rows: &Rows) -> Origin {
    let lines = part.text().trim_matches('\n').lines().collect_vec();
    let breaks = text.match_indices('\n').map(|(place, _)| place + 1);
    let starts = [0].into_iter().chain(breaks).collect_vec();
    let span = |&cell: &usize| {
        let index = starts.partition_point(|&start| start <= cell) - 1;
        let line = lines.get(index)?;
        let symbol = line.get(cell - starts[index]..).and_then(|it| it.matches(|_| true).next());
        Some(part.span_of(symbol.unwrap_or(&line[line.len()..])))
    };
    Origin::new(rows.iter().map(|row| row.iter().filter_map(span).collect()).collect())
}

/// Finds the levels that a puzzle has read without saying where they are.
pub(super) fn with_origins(
    input: &Input,
    mut levels: Vec<Result<Level, InputError>>,
) -> Vec<Result<Level, InputError>> {
    let mut end = 0;
    for level in levels.iter_mut().flatten() {
        if level.origin.is_none() {
            let below = input.text().get(end..).unwrap_or_default();
            let rows = as_lines(input, below, &level.board);
            let rows = rows.or_else(|| set_apart(input, below, &level.board));
            level.origin = rows.map(|rows| on_whole_lines(input.text(), Origin::new(rows)));
        }
        end = level.origin.as_ref().map_or(input.text().len(), |origin| origin.span.end);
    }
    levels
}

fn on_whole_lines(text: &str, origin: Origin) -> Origin {
    let Range { start, end } = origin.span;
    let start = text[..start].rfind('\n').map_or(0, |line_end| line_end + 1);
    origin.within(start..text[end..].find('\n').map_or(text.len(), |rest| end + rest))
}

/// For each row, the span of each of its cells.
type Spans = Vec<Vec<Range<usize>>>;

/// The first lines of `text` that are the board's rows.
fn as_lines(input: &Input, text: &str, board: &Grid<char>) -> Option<Spans> {
    let (rows, mut lines) = (board.to_string(), text.lines());
    while !lines.clone().take(board.height()).map(str::trim_end).eq(rows.lines().map(str::trim_end))
    {
        lines.next()?;
    }
    Some(lines.take(board.height()).map(|line| input.spans_of_symbols(line).collect()).collect())
}

/// The first place in `text` that has the board's symbols in order, with no letter or digit and no
/// other symbol of the board between them.
fn set_apart(input: &Input, text: &str, board: &Grid<char>) -> Option<Spans> {
    let cells = board.iter().map(|(_, symbol)| symbol.to_string()).collect_vec();
    let kinds = cells.iter().unique().join("");
    let mut symbols = text.matches(|it: char| it.is_alphanumeric() || kinds.contains(it));
    while !symbols.clone().take(cells.len()).eq(&cells) {
        symbols.next()?;
    }
    let spans = symbols.take(cells.len()).map(|symbol| input.span_of(symbol)).collect_vec();
    Some(spans.chunks(board.width().max(1)).map(<[_]>::to_vec).collect())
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
