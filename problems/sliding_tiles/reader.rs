//! Reading boards: as rows, or one square board to a line.

use itertools::Itertools;
use statewise::input::Line;
use statewise::prelude::*;

const LONGEST_SIDE: usize = 5;

/// A board as read: every tile from 0 up, once each, in reading order.
pub(super) struct Layout {
    pub(super) width: usize,
    pub(super) tiles: Vec<u8>,
}

struct Row<'a> {
    line: Line<'a>,
    numbers: Vec<usize>,
}

pub(super) fn read_layouts(input: &Input) -> Result<Vec<Layout>, InputError> {
    let rows = read_rows(input)?;
    let width = rows.first().ok_or_else(|| input.missing("a board"))?.numbers.len();
    // Four numbers could be a row, but not if every line holds 0 to 3. Five that make a whole
    // board by themselves are one row.
    let is_one_row = width == 5 && rows.len() == 1 && stack(&rows).is_ok();
    if width > LONGEST_SIDE || !is_one_row && rows.iter().all(|row| square(row).is_ok()) {
        return rows.iter().map(square).collect();
    }
    if let Some(row) = rows.iter().find(|row| row.numbers.len() != width) {
        let (tiles, first) = (row.numbers.len(), rows[0].line.number());
        return Err(row
            .line
            .error(format!("this row has {tiles} tiles, but line {first} has {width}")));
    }
    // The highest tile says how many rows make a board, so blank lines need not.
    let cells =
        rows.iter().flat_map(|row| &row.numbers).max().map_or(1, |top| top.saturating_add(1));
    let is_several = cells.is_multiple_of(width) && rows.len().is_multiple_of(cells / width);
    rows.chunks(if is_several { cells / width } else { rows.len() }).map(stack).collect()
}

fn read_rows(input: &Input) -> Result<Vec<Row<'_>>, InputError> {
    let mut rows = Vec::new();
    let is_remark = |line: &Line| line.is_prose() || line.text().trim_start().starts_with('#');
    for line in input.filled_lines().filter(|line| !is_remark(line)) {
        // Nested lists on one line are a row each.
        for list in line.text().split(']') {
            let list = Input::new("", list);
            let mut fields = list.lines().flat_map(|list| list.fields()).collect_vec();
            if let [digits] = fields[..] {
                fields = digits.split_inclusive(|_| true).collect();
            }
            let tile = |field| match field {
                "_" | "." | "-" | "*" | "x" | "X" => Ok(0),
                _ => line.parse(field.trim_end_matches([':', '.']), "a tile's number"),
            };
            let numbers: Vec<_> = fields.into_iter().map(tile).try_collect()?;
            rows.extend((!numbers.is_empty()).then_some(Row { line, numbers }));
        }
    }
    Ok(rows)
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
    layout(width, &row.numbers[extra..].iter().map(|&tile| (row.line, tile)).collect_vec())
}

fn stack(rows: &[Row]) -> Result<Layout, InputError> {
    if let Some(row) = rows.get(LONGEST_SIDE) {
        return Err(row.line.error("one row too many: a board is at most 5×5"));
    }
    let tiles = rows.iter().flat_map(|row| row.numbers.iter().map(|&tile| (row.line, tile)));
    layout(rows[0].numbers.len(), &tiles.collect_vec())
}

fn layout(width: usize, placed: &[(Line, usize)]) -> Result<Layout, InputError> {
    let (cells, mut tiles) = (placed.len(), Vec::new());
    let rule = format!(
        "a {}×{width} board has each of 0 (the blank) to {} once",
        cells / width,
        cells - 1
    );
    for &(line, tile) in placed {
        if tile >= cells {
            return Err(line.error(format!("tile {tile} is too high: {rule}")));
        }
        if tiles.contains(&(tile as u8)) {
            return Err(line.error(format!("tile {tile} is repeated: {rule}")));
        }
        tiles.push(tile as u8);
    }
    Ok(Layout { width, tiles })
}
