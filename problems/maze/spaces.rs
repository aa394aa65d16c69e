//! Whether the spaces in a text maze are floor.

use itertools::Itertools;
use statewise::input::Line;

const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// Whether all spaces and empty fields lie outside a rectangle, where no route could gain by them.
pub(super) fn are_only_margins(rows: &[Line]) -> bool {
    let is_blank = |symbol| symbol == ' ' || DELIMITERS.contains(&symbol);
    let cells = rows.iter().map(|row| row.text().trim_matches(is_blank)).collect_vec();
    let is_full =
        |row: &&str| row.split(DELIMITERS).all(|field| !field.is_empty() && !field.contains(' '));
    let indentation = |row: &Line| row.text().find(|symbol| !is_blank(symbol));
    let has_left = rows.iter().any(|row| row.text().starts_with(is_blank));
    let has_right = rows.iter().all(|row| row.text().ends_with(is_blank));
    (has_left || has_right)
        && cells.iter().all(is_full)
        && cells.iter().map(|row| row.len()).all_equal()
        && rows.iter().map(indentation).all_equal()
        && !(has_left && has_an_obstacle(cells.iter().filter_map(|row| row.chars().next())))
        && !(has_right && has_an_obstacle(cells.iter().filter_map(|row| row.chars().last())))
}

/// Whether a wall or costly ground lies between two open cells on one side of the maze.
fn has_an_obstacle(side: impl Iterator<Item = char>) -> bool {
    let side: String = side.collect();
    let between = side.trim_matches('#').chars().dropping(1).dropping_back(1);
    between.as_str().contains(|symbol| matches!(symbol, '#' | '1'..='9'))
}

/// Whether spaces only set the cells apart: there is other floor, and either single spaces
/// alternate with the symbols, or the rows are columns of numbers.
pub(super) fn is_spaced(rows: &[Line]) -> bool {
    let is_floor = |symbol: char| symbol == '.' || symbol.is_ascii_digit();
    let alternates = |row: &Line| row.text().trim().split(' ').all(|cell| cell.len() == 1);
    let is_cell = |field: &str| field.len() == 1 || field.parse::<u32>().is_ok();
    let count = |row: &Line| row.text().split_whitespace().count();
    let are_columns = || {
        rows.len() > 1
            && rows.iter().map(count).all_equal()
            && rows.iter().all(|row| row.text().split_whitespace().all(is_cell))
    };
    // Symbols in different columns of a rectangle are drawn on a floor of spaces.
    let is_staggered = rows.iter().map(|row| row.text().len()).all_equal()
        && rows.iter().flat_map(Line::fields).all(|field| field.len() == 1)
        && !rows.iter().map(|row| row.text().trim_start().len()).all_equal();
    rows.iter().any(|row| row.text().contains(is_floor))
        && !is_staggered
        && (rows.iter().all(alternates) || are_columns())
}
