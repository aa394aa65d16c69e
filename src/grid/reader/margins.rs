//! Spaces around a board on which a space is also a cell. They may be cells, or only layout.

use itertools::Itertools;

use super::Size;
use super::legend::DELIMITERS;
use crate::input::Line;

/// Takes off the indentation that all rows share, and spaces that were left after every row.
/// A note says how they were read, unless that side of the board is a wall: one symbol from top
/// to bottom.
pub(super) fn trim(rows: &mut [Line], size: Option<Size>) {
    if rows.is_empty()
        || size.is_some_and(|size| rows.iter().all(|row| length(row.text()) == size.width))
    {
        return;
    }
    trim_left(rows, size);
    if size.is_none() {
        trim_right(rows);
        note_an_empty_column(rows);
        let mut edges = rows.first().into_iter().chain(rows.last());
        if let Some(row) = edges.find(|row| row.text().trim().is_empty()) {
            row.note("this line holds only spaces, and is read as a row of the board");
        }
    }
}

fn trim_left(rows: &mut [Line], size: Option<Size>) {
    let indentation = |text: &str| text.len() - text.trim_start_matches([' ', '\t']).len();
    let Some(margin @ 1..) = drawn(rows).map(indentation).min() else { return };
    let is_walled = drawn(rows).map(|text| text[margin..].chars().next()).all_equal();
    let are_cells = match size {
        Some(size) => drawn(rows).all(|text| length(text.trim_end()) <= size.width),
        None => margin == 1 && !is_walled && drawn(rows).any(|text| text[1..].contains(' ')),
    };
    if !is_walled {
        let reading = if are_cells { "cells, not as indentation" } else { "indentation" };
        rows[0].note(format!("the spaces that begin every row are read as {reading}"));
    }
    if !are_cells {
        for row in rows {
            *row = row.narrowed_to(row.text().get(margin..).unwrap_or_default());
        }
    }
}

/// Spaces that fill uneven rows out to a rectangle were typed on purpose, so they stay.
fn trim_right(rows: &mut [Line]) {
    let width = drawn(rows).map(|text| length(text.trim_end())).max().unwrap_or(0);
    let is_rectangle = rows.iter().map(|row| length(row.text())).all_equal();
    let is_uneven = drawn(rows).any(|text| length(text.trim_end()) < width);
    if is_rectangle && is_uneven {
        return;
    }
    let is_walled =
        !is_uneven && drawn(rows).map(|text| text.trim_end().chars().last()).all_equal();
    if !is_walled && rows.iter().all(|row| length(row.text()) > width && row.text().ends_with(' '))
    {
        rows[0].note("the spaces that end every row are left out, and are not read as cells");
    }
    for row in rows {
        if let Some((end, _)) = row.text().char_indices().nth(width) {
            *row = row.narrowed_to(&row.text()[..end]);
        }
    }
}

/// In a table, an empty field stands for a space, so an empty column is a margin too.
fn note_an_empty_column(rows: &[Line]) {
    if rows.iter().all(|row| row.text().starts_with(DELIMITERS)) {
        rows[0].note("the empty field that begins every row is read as a cell");
    }
    if rows.iter().all(|row| row.text().ends_with([',', ';'])) {
        rows[0].note("the empty field that ends every row is left out, and is not read as a cell");
    }
}

/// The rows that hold more than spaces.
fn drawn<'a>(rows: &[Line<'a>]) -> impl Iterator<Item = &'a str> {
    rows.iter().map(Line::text).filter(|text| !text.trim().is_empty())
}

fn length(text: &str) -> usize {
    text.chars().count()
}
