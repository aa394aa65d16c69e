//! Tables with a node and its numbers on each line: an estimate, or a position.

use itertools::Itertools;
use statewise::model::{Amount, Cost};
use statewise::prelude::*;

use super::super::names::Names;
use super::super::numbers::{parse_estimate, parse_number};
use super::cells::Row;
use super::table::{
    check_comments, check_title, fit, has_a_number, tidy, without_comments, wrong_count,
};

/// The titles that a header may give each column.
const NODE: &[&str] = &["node", "name", "id", "city", "label"];
const ESTIMATE: &[&str] = &["estimate", "heuristic", "h"];
const X: &[&str] = &["x", "longitude", "lon", "lng"];
const Y: &[&str] = &["y", "latitude", "lat"];

/// A node that is left out gets 0.
pub(in super::super) fn read_estimates(
    input: &Input,
    names: &Names,
) -> Result<Vec<Amount>, InputError> {
    let rows =
        read_numbers(input, names, [ESTIMATE], ["`node estimate`", "an estimate"], parse_estimate)?;
    Ok(rows.into_iter().map(|row| row.map_or(Amount::ZERO, |[estimate]| estimate)).collect())
}

pub(in super::super) fn read_positions(
    input: &Input,
    names: &Names,
) -> Result<Vec<[f64; 2]>, InputError> {
    let parse = |cell: &str| {
        parse_number(cell)
            .filter(|x| x.is_finite())
            .ok_or(format!("`{cell:.40}` is not a finite number"))
    };
    let rows = read_numbers(input, names, [X, Y], ["`node x y`", "a position"], parse)?;
    let lacking = |node| input.error(format!("`{}` has no position", names.of(node)));
    rows.into_iter().zip(0..).map(|(row, node)| row.ok_or_else(|| lacking(node))).collect()
}

fn read_numbers<T: Copy, const N: usize>(
    input: &Input,
    names: &Names,
    titles: [&[&str]; N],
    [shape, what]: [&str; 2],
    parse: impl Fn(&str) -> Result<T, String>,
) -> Result<Vec<Option<[T; N]>>, InputError> {
    let (mut numbers, mut lines) = (vec![None; names.len()], vec![0; names.len()]);
    check_comments(input, names, 1)?;
    let (mut is_at_the_top, has_notes) = (true, !input.flag("no-comments"));
    let mut header = None::<(Row, Vec<usize>)>;
    for row in without_comments(input, 1) {
        let mut row = row?;
        if let Some((header, columns)) = &header {
            row = pick(row, columns, header.cells.len(), has_notes)?;
            is_at_the_top = false;
        } else if is_at_the_top && let Some(columns) = columns_named(&row, titles) {
            header = Some((row, columns));
            continue;
        }
        let row = tidy(row, N, has_notes);
        row.check_names(&[0])?;
        is_at_the_top &= row.cells.len() != N + 1 || !has_a_number(&row, N);
        match &row.cells[..] {
            _ if is_at_the_top => check_title(&row, names, N, N == 1)?,
            [name, cells @ ..] if cells.len() == N => {
                let node = names.find(name).map_err(|cause| row.line.error(cause))? as usize;
                let parsed: Vec<_> = cells
                    .iter()
                    .map(|cell| parse(cell))
                    .try_collect()
                    .map_err(|cause| row.line.error(cause))?;
                numbers[node] = parsed.try_into().ok();
                if let first @ 1.. = std::mem::replace(&mut lines[node], row.line.number()) {
                    return Err(row
                        .line
                        .error(format!("`{name}` has {what} already, on line {first}")));
                }
            }
            _ => return Err(wrong_count(&row, shape)),
        }
    }
    if is_at_the_top { Err(input.missing(shape)) } else { Ok(numbers) }
}

/// The column of the nodes and then those of the numbers, if `header` names them all.
fn columns_named<const N: usize>(header: &Row, titles: [&[&str]; N]) -> Option<Vec<usize>> {
    let column =
        |title: &&str| header.cells.iter().position(|cell| cell.eq_ignore_ascii_case(title));
    [NODE].into_iter().chain(titles).map(|titles| titles.iter().find_map(column)).collect()
}

/// Keeps only these columns, in this order, of a row that should be `width` cells wide.
fn pick<'a>(
    mut row: Row<'a>,
    columns: &[usize],
    width: usize,
    has_notes: bool,
) -> Result<Row<'a>, InputError> {
    fit(&mut row, width, has_notes)?;
    row.cells = columns.iter().filter_map(|&index| row.cells.get(index).cloned()).collect();
    Ok(row)
}
