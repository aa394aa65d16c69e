//! A title such as `Paris Metro`, which has the shape of an edge.

use std::collections::HashSet;

use itertools::Itertools;
use statewise::prelude::*;

use super::super::numbers::parse_number;
use super::cells::Row;
use super::table::without_comments;

const MOST_LINES: usize = 3;

/// How many of the first `rows`, which all pass for edges, are a title.
///
/// Rows that stand out are a title if their names are used nowhere else, since no route could
/// take them. If some are, the rows have two readings, and are refused.
pub(super) fn count_lines(input: &Input, rows: &[Row]) -> Result<usize, InputError> {
    let set_apart = lines_set_apart(rows);
    let Some((head, below)) = rows.split_at_checked(set_apart.unwrap_or(1)) else { return Ok(0) };
    let has_short_names = below.len() > 1 && !below.iter().flat_map(names).any(is_word);
    let is_written_out = |row: &Row| row.has_sign || row.line.text().contains(['"', '“']);
    if set_apart.is_none() && !has_short_names
        || !head.iter().all(|row| names(row).any(is_word) && !is_written_out(row))
    {
        return Ok(0);
    }

    let (mut unused, last): (HashSet<_>, _) =
        (head.iter().flat_map(names).collect(), head.len() - 1);
    let count = unused.len();
    let ends = ["from", "to"].map(|end| input.option(end).unwrap_or_default());
    unused.retain(|name| !ends.iter().any(|end| end.eq_ignore_ascii_case(name)));
    for row in without_comments(input, 2).flatten() {
        if row.line.number() > head[last].line.number() {
            unused.retain(|name| !names(&row).contains(name));
        }
    }
    if unused.len() == count {
        Ok(head.len())
    } else if set_apart.is_some() || unused.into_iter().any(is_word) {
        Err(head[0].line.error(
            "is this a title, or an edge? Put `#` before a title, or put the header `from to` \
             (or `from to cost`) above the edges",
        ))
    } else {
        Ok(0)
    }
}

/// The number of rows above a gap that is unlike the others, or above rows written in another way.
fn lines_set_apart(rows: &[Row]) -> Option<usize> {
    let gaps = rows.iter().map(|row| row.line.number()).tuple_windows().map(|(a, b)| b - a);
    let gaps = gaps.collect_vec();
    (1..rows.len().min(MOST_LINES + 1)).find(|&count| {
        let (gap, later) = (gaps[count - 1], &gaps[count..]);
        let narrower = later.iter().filter(|&&other| other < gap).count();
        let is_parted =
            narrower > 0 && (count == 1 || narrower == later.len() && narrower >= count);
        is_parted
            || rows[count..].iter().all(|row| row.has_sign || row.attributes.is_some())
                && rows[..count].iter().all(|row| !row.has_sign && row.attributes.is_none())
    })
}

fn names<'a>(row: &'a Row) -> impl Iterator<Item = &'a str> {
    row.cells.iter().take(2).map(String::as_str)
}

/// Whether a name is more than a number or a short code, such as `a` or `v12`.
fn is_word(name: &str) -> bool {
    name.chars().filter(|c| c.is_alphabetic()).count() > 1 && parse_number(name).is_none()
}
