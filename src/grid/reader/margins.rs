//! Spaces around a board on which a space is also a cell. They may be cells, or only layout.

use itertools::Itertools;

use super::Size;
use super::legend::DELIMITERS;
use crate::input::{InputError, Line};

/// Takes off the indentation that all rows share, and spaces that were left after every row.
///
/// Where they could as well be cells, a strict reader keeps them, and any other refuses them.
pub(super) fn trim(
    rows: &mut [Line],
    size: Option<Size>,
    is_strict: bool,
) -> Result<(), InputError> {
    if drawn(rows).next().is_none()
        || size.is_some_and(|size| rows.iter().all(|row| length(row.text()) == size.width))
    {
        return Ok(());
    }
    trim_left(rows, size, is_strict)?;
    if size.is_none() {
        trim_right(rows, is_strict)?;
        check_empty_fields(rows, is_strict)?;
        if !is_strict {
            check_rows_of_spaces(rows)?;
        }
    }
    Ok(())
}

/// Takes off the indentation of a string in a program, whose closing quotes are on line `last`.
pub(super) fn trim_to_the_quotes(rows: &mut [Line], last: Line) {
    let (margin, quotes) = (margin(rows), last.text().len());
    if last.is_before_closing_quotes() && quotes > 0 && indentation(last.text()) == quotes {
        // Nobody indents by one more space, so that one is left to be judged.
        drop_left(rows, if margin == quotes + 1 { quotes } else { margin });
    }
}

fn trim_left(rows: &mut [Line], size: Option<Size>, is_strict: bool) -> Result<(), InputError> {
    let margin @ 1.. = margin(rows) else { return Ok(()) };
    let has_tabs = drawn(rows).any(|text| text[..margin].contains('\t'));
    let is_walled = is_a_wall(drawn(rows).filter_map(|text| text[margin..].chars().next()));
    let are_cells = match size {
        Some(size) => drawn(rows).all(|text| length(text.trim_end()) <= size.width),
        None if has_tabs || is_delimited(rows) => false,
        None if is_strict && (margin == 1 || is_rectangle(rows) && !is_walled) => true,
        None if is_walled => false,
        None => return Err(two_readings(rows[0], "the spaces that begin every row")),
    };
    if !are_cells {
        drop_left(rows, margin);
    }
    Ok(())
}

/// Spaces that fill uneven rows out to a rectangle were typed on purpose, so they stay.
fn trim_right(rows: &mut [Line], is_strict: bool) -> Result<(), InputError> {
    let width = drawn(rows).map(|text| length(text.trim_end())).max().unwrap_or(0);
    let is_uneven = drawn(rows).any(|text| length(text.trim_end()) < width);
    if is_rectangle(rows) && is_uneven {
        return Ok(());
    }
    let is_walled =
        !is_uneven && is_a_wall(drawn(rows).filter_map(|text| text.trim_end().chars().last()));
    let has_margin = |row: &Line| length(row.text()) > width && row.text().ends_with(' ');
    if rows.iter().all(has_margin) && !is_delimited(rows) {
        if is_strict && is_rectangle(rows) && (!is_walled || length(rows[0].text()) == width + 1) {
            return Ok(());
        } else if !is_walled {
            return Err(two_readings(rows[0], "the spaces that end every row"));
        }
    }
    for row in rows {
        if let Some((end, _)) = row.text().char_indices().nth(width) {
            *row = row.narrowed_to(&row.text()[..end]);
        }
    }
    Ok(())
}

/// In a table, an empty field stands for a space, so an empty column is a margin too.
fn check_empty_fields(rows: &[Line], is_strict: bool) -> Result<(), InputError> {
    let cells = || drawn(rows).map(|text| text.trim_matches(DELIMITERS).chars());
    if !is_strict
        && rows.iter().all(|row| row.text().starts_with(DELIMITERS))
        && !is_a_wall(cells().filter_map(|mut row| row.next()))
    {
        return Err(two_readings(rows[0], "the empty fields that begin every row"));
    }
    if drawn(rows).all(|text| text.ends_with([',', ';']))
        && !is_a_wall(cells().filter_map(Iterator::last))
    {
        return Err(two_readings(rows[0], "the empty fields that end every row"));
    }
    Ok(())
}

/// A line of spaces above or below the board may be a stray one, if other floor is drawn with dots.
fn check_rows_of_spaces(rows: &[Line]) -> Result<(), InputError> {
    let has_dots = drawn(rows).any(|text| text.contains('.'));
    let edges = [rows.first().zip(drawn(rows).next()), rows.last().zip(drawn(rows).last())];
    for (&row, beside) in edges.into_iter().flatten() {
        if has_dots && row.text().trim().is_empty() && !is_a_wall(beside.chars()) {
            return Err(two_readings(row, "the spaces on this line"));
        }
    }
    Ok(())
}

fn two_readings(line: Line, spaces: &str) -> InputError {
    line.error(format!(
        "{spaces} may be cells, or only layout; take them out, or write those cells with another \
         symbol"
    ))
}

/// Nothing beyond a wall that spans the board can be reached.
fn is_a_wall(mut side: impl Iterator<Item = char>) -> bool {
    side.all(|symbol| "#%█".contains(symbol))
}

/// Between commas or tabs, a space is only padding.
fn is_delimited(rows: &[Line]) -> bool {
    drawn(rows).all(|text| text.trim().contains(DELIMITERS))
}

fn is_rectangle(rows: &[Line]) -> bool {
    rows.iter().map(|row| length(row.text())).all_equal()
}

fn margin(rows: &[Line]) -> usize {
    drawn(rows).map(indentation).min().unwrap_or(0)
}

fn indentation(text: &str) -> usize {
    text.len() - text.trim_start_matches([' ', '\t']).len()
}

fn drop_left(rows: &mut [Line], margin: usize) {
    for row in rows {
        *row = row.narrowed_to(row.text().get(margin..).unwrap_or_default());
    }
}

/// The rows that hold more than spaces.
fn drawn<'a>(rows: &[Line<'a>]) -> impl Iterator<Item = &'a str> {
    rows.iter().map(Line::text).filter(|text| !text.trim().is_empty())
}

fn length(text: &str) -> usize {
    text.chars().count()
}
