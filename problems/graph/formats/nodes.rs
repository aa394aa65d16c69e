//! Tables with a node and its numbers on each line: an estimate, or a position.

use itertools::Itertools;
use statewise::prelude::*;

use super::super::atlas::{parse_cost, parse_number};
use super::super::names::Names;
use super::table::{check_title, has_a_number, tidy, without_comments, wrong_count};

/// A node that is left out gets 0.
pub(in super::super) fn read_estimates(
    input: &Input,
    names: &Names,
) -> Result<Vec<f64>, InputError> {
    let rows = read_numbers(input, names, ["`node estimate`", "an estimate"], parse_cost)?;
    Ok(rows.into_iter().map(|row| row.map_or(0.0, |[estimate]| estimate)).collect())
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
    let rows = read_numbers(input, names, ["`node x y`", "a position"], parse)?;
    let lacking = |node| input.error(format!("`{}` has no position", names.of(node)));
    rows.into_iter().zip(0..).map(|(row, node)| row.ok_or_else(|| lacking(node))).collect()
}

fn read_numbers<const N: usize>(
    input: &Input,
    names: &Names,
    [shape, what]: [&str; 2],
    parse: impl Fn(&str) -> Result<f64, String>,
) -> Result<Vec<Option<[f64; N]>>, InputError> {
    let (mut numbers, mut lines) = (vec![None; names.len()], vec![0; names.len()]);
    let mut is_at_the_top = true;
    for row in without_comments(input, 1) {
        let row = tidy(row?, N, true);
        is_at_the_top &= row.cells.len() != N + 1 || !has_a_number(&row, N);
        match &row.cells[..] {
            _ if is_at_the_top => check_title(&row, names, N, true)?,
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
