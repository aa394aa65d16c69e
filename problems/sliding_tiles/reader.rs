//! Finding the boards among the rows of a file.

use std::ops::Range;

use itertools::Itertools;
use statewise::prelude::*;

use super::rows::{Row, read_rows};

const LONGEST_SIDE: usize = 5;

/// A board as read: every tile from 0 up, once each, in reading order.
pub(super) struct Layout {
    pub(super) line: usize,
    pub(super) width: usize,
    pub(super) tiles: Vec<u8>,
    /// Where each tile is in the input.
    pub(super) spans: Vec<Range<usize>>,
    /// Where its whole lines are.
    pub(super) lines: Range<usize>,
}

pub(super) fn read_layouts(input: &Input) -> Vec<Result<Layout, InputError>> {
    let rows = read_rows(input);
    let (mut layouts, mut rest, mut last_height) = (Vec::new(), &rows[..], 0);
    while !rest.is_empty() {
        // A row of two tiles can look like a size, so a board like the last is tried first.
        let like_the_last = rest.get(..last_height).filter(|rows| rows.len() > 1);
        let (used, layout) = match like_the_last.map(stack) {
            Some(Ok(_)) => None,
            _ => sized(rest),
        }
        .unwrap_or_else(|| unsized_board(rest, last_height, rows.len() == 1));
        let (used, layout) = match check_first_row(&rest[..used], rest.get(used)) {
            Ok(()) => (used, layout),
            Err(error) => (1, Err(error)),
        };
        layouts.push(layout);
        (rest, last_height) = (&rest[used..], used);
    }
    layouts
}

/// A title such as `120` is also three tiles, with nothing between them.
fn check_first_row(board: &[Row], after: Option<&Row>) -> Result<(), InputError> {
    let is_number = |row: &Row| row.line.text().trim().parse::<u16>().is_ok();
    let [first, below @ ..] = board else { return Ok(()) };
    let is_a_size = first.numbers.len() == 1;
    let is_unlike = |next: &Row| next.line.fields().count() > 1;
    if is_number(first) && !is_a_size && below.first().or(after).is_some_and(is_unlike) {
        return Err(first.line.error(
            "is this number a title, or tiles? Put a word before a title, or spaces between tiles",
        ));
    }
    Ok(())
}

/// How many rows a board takes up, and the board.
type ParsedBoard = (usize, Result<Layout, InputError>);

/// A board under a line that gives its side, or its height and width.
fn sized(rows: &[Row]) -> Option<ParsedBoard> {
    let (size, below) = rows.split_first()?;
    let (&[height @ width] | &[height, width]) = &size.numbers[..] else { return None };
    if height.max(width) > LONGEST_SIDE || height * width < 2 {
        return None;
    }
    let next = below.first()?;
    let board =
        &below[..if next.numbers.len() == height * width { 1 } else { height.min(below.len()) }];
    let fits = board.len() == 1 || board.iter().all(|row| row.numbers.len() == width);
    let cells: usize = board.iter().map(|row| row.numbers.len()).sum();
    match layout(width, board, 0) {
        Ok(layout) if fits && cells == height * width => Some((1 + board.len(), Ok(layout))),
        // As long as the row below, it may be a row itself.
        _ if next.numbers.len() == size.numbers.len() => None,
        result => {
            let (used, _) = unsized_board(below, 0, false);
            let wrong_size = size
                .line
                .error(format!("if this is a size, the board below is not {height}×{width}"));
            Some((1 + used, Err(result.err().filter(|_| fits).unwrap_or(wrong_size))))
        }
    }
}

/// The tallest board that begins here. No tile is repeated in one, so blank lines need not end it.
fn unsized_board(rows: &[Row], last_height: usize, is_alone: bool) -> ParsedBoard {
    let width = rows[0].numbers.len();
    if width > LONGEST_SIDE {
        return (1, square(&rows[0]));
    }
    let is_close = |(above, below): &(&Row, &Row)| below.line.number() <= above.line.number() + 1;
    let close =
        1 + rows.iter().take(LONGEST_SIDE * 2 + 1).tuple_windows().take_while(is_close).count();
    let board = |from: usize, height: usize| {
        let rows = rows.get(from..from + height)?;
        if height == 1 && width > 3 && !(is_alone && width == 5) {
            square(&rows[0]).ok().or_else(|| stack(rows).ok())
        } else {
            stack(rows).ok()
        }
    };
    // The top of a damaged board may be a smaller one, so what follows must agree.
    let is_sure = |height: usize| {
        height >= close
            || height == last_height
            || rows[height].numbers.len() != width && height > 1
            || height == 1 && width > 3 && rows[1].numbers.len() > LONGEST_SIDE
            || board(height, height).is_some()
    };
    let found = (1..=LONGEST_SIDE).rev().find_map(|height| Some((height, board(0, height)?)));
    match found {
        Some((height, layout)) if is_sure(height) => (height, Ok(layout)),
        _ => {
            let is_short = |row: &&Row| row.numbers.len() <= LONGEST_SIDE;
            let guess = if (2..=LONGEST_SIDE + 1).contains(&close) {
                close
            } else if last_height > 0 {
                last_height
            } else {
                width
            };
            let height = rows.iter().take(guess.max(1)).take_while(is_short).count();
            (height, stack(&rows[..height]))
        }
    }
}

/// A square board on one line, perhaps after a number of its own.
fn square(row: &Row) -> Result<Layout, InputError> {
    let (count, width) = (row.numbers.len(), row.numbers.len().isqrt());
    let extra = count - width * width;
    if !(2..=LONGEST_SIDE).contains(&width) || extra > 1 {
        return Err(row.line.error(format!(
            "{count} numbers are neither a row of at most 5 tiles nor a square board of at most 5×5"
        )));
    }
    layout(width, std::slice::from_ref(row), extra)
}

fn stack(rows: &[Row]) -> Result<Layout, InputError> {
    let width = rows[0].numbers.len();
    if let Some(error) = rows.iter().find_map(|row| row.error.clone()) {
        return Err(error);
    }
    if let Some(row) = rows.iter().find(|row| row.numbers.len() != width) {
        let (tiles, first) = (row.numbers.len(), rows[0].line.number());
        return Err(row
            .line
            .error(format!("this row has {tiles} tiles, but line {first} has {width}")));
    }
    match rows.get(LONGEST_SIDE) {
        Some(row) => Err(row.line.error("one row too many: a board is at most 5×5")),
        None => layout(width, rows, 0),
    }
}

/// The board that these rows hold, after `extra` numbers that are no tiles.
fn layout(width: usize, rows: &[Row], extra: usize) -> Result<Layout, InputError> {
    let placed = rows.iter().flat_map(|row| row.numbers.iter().map(|&tile| (row.line, tile)));
    let placed = placed.skip(extra).collect_vec();
    let (cells, mut tiles) = (placed.len(), Vec::new());
    let wrong = |tile, how| {
        let (height, last) = (cells / width, cells - 1);
        format!(
            "tile {tile} is {how}: a {height}×{width} board has each of 0 (the blank) to {last} once"
        )
    };
    for (line, tile) in placed {
        if tile >= cells {
            return Err(line.error(wrong(tile, "too high")));
        }
        if tiles.contains(&(tile as u8)) {
            return Err(line.error(wrong(tile, "repeated")));
        }
        tiles.push(tile as u8);
    }
    let spans = rows.iter().flat_map(|row| row.spans.clone()).skip(extra).collect();
    let lines = rows[0].line_span.start..rows[rows.len() - 1].line_span.end;
    Ok(Layout { line: rows[0].line.number(), width, tiles, spans, lines })
}
