//! Finding the boards in a file: 36 characters on a line, or six rows, with notes between.

use itertools::Itertools;
use statewise::input::Line;
use statewise::prelude::*;

use super::SIDE;

const WIDTH: usize = SIDE as usize;
const AREA: usize = WIDTH * WIDTH;

/// A symbol of a board, and the line that it is on.
pub(super) type Symbol<'a> = (char, Line<'a>);

/// The slice of its line that each of a board's symbols is.
pub(super) fn slices<'a>(symbols: &[Symbol<'a>]) -> Vec<&'a str> {
    let lines = symbols.iter().map(|&(_, line)| line).dedup_by(|a, b| a.number() == b.number());
    lines.filter_map(symbols_on).flatten().collect()
}

/// Each board's 36 symbols, or why it has not that many.
pub(super) fn boards(input: &Input) -> Vec<Result<Vec<Symbol<'_>>, InputError>> {
    let lines = input.filled_lines().map(|line| (line, symbols_on(line)));
    let is_whole_board = |symbols: &[&str]| symbols.len() > AREA / 2;
    let mut lines = lines.peekable();
    let mut boards = Vec::new();
    while let Some((line, symbols)) = lines.next() {
        let Some(symbols) = symbols else { continue };
        let length = if is_whole_board(&symbols) { AREA } else { WIDTH };
        let is_row = |(_, symbols): &(Line, Option<Vec<&str>>)| {
            symbols.as_ref().is_some_and(|row| !is_whole_board(row))
        };
        let below = lines.peeking_take_while(is_row).take(AREA / length - 1);
        let rows = [(line, symbols)]
            .into_iter()
            .chain(below.filter_map(|(line, row)| Some((line, row?))))
            .collect_vec();
        boards.push(if let Some((line, row)) = rows.iter().find(|(_, row)| row.len() != length) {
            Err(line
                .error(format!("this line has {} cells; a row has 6, and a board 36", row.len())))
        } else if rows.len() * length < AREA {
            Err(line.error(format!("the board that begins here has {} of its 6 rows", rows.len())))
        } else {
            Ok(rows
                .iter()
                .flat_map(|(line, row)| {
                    row.iter().flat_map(|it| it.chars()).map(|symbol| (symbol, *line))
                })
                .collect())
        });
    }
    boards
}

/// The cells on a line; `None` if it is a title or a note. Numbers, such as a database's answers,
/// are left out, and so are words beside the cells.
fn symbols_on(line: Line<'_>) -> Option<Vec<&str>> {
    let is_marked = ["# ", "//", ";"].iter().any(|sign| line.text().trim_start().starts_with(sign));
    if line.is_banner() || is_marked && line.fields().skip(1).any(|field| field.len() > 1) {
        return None;
    }
    let is_number = |field: &&str| field.trim_end_matches([':', ')']).parse::<f64>().is_ok();
    let fields = line.fields().filter(|field| !is_number(field)).collect_vec();
    if let Ok(board) =
        fields.iter().filter(|field| field.len() > AREA / 2 && !is_word(field)).exactly_one()
    {
        return Some(board.matches(|_| true).collect());
    }
    // Only a line's first field can be six cells, unless all of them are.
    let is_all_rows = fields.iter().all(|field| field.len() == WIDTH);
    let is_cells = |&(index, field): &(usize, &&str)| {
        !is_word(field) && (index == 0 || is_all_rows || field.len() == 1)
    };
    let cells =
        fields.iter().enumerate().take_while(is_cells).map(|(_, field)| field).collect_vec();
    let symbols = cells.iter().flat_map(|field| field.matches(|_| true)).collect_vec();
    match symbols.len() {
        _ if cells.len() == fields.len() && !cells.is_empty() => Some(symbols),
        // What follows a row is a note, perhaps after a sign.
        WIDTH.. if !fields[0].chars().all(char::is_lowercase) || fields[0].contains("oo") => {
            Some(symbols[..if symbols.len() < AREA { WIDTH } else { AREA }].to_vec())
        }
        _ => None,
    }
}

/// Whether a field is a word, and not cells.
fn is_word(field: &str) -> bool {
    if field.len() == WIDTH && field.contains("..") {
        return false;
    }
    let field = field.trim_start_matches('#').trim_end_matches([':', '.', '!', '?']);
    let letters = field.chars().filter(|symbol| symbol.is_alphabetic()).collect_vec();
    let is_all = |test: fn(&char) -> bool, from| letters.iter().skip(from).all(test);
    let is_capitalised = is_all(|c| c.is_lowercase(), 1) && !is_all(|c| "ox".contains(*c), 1);
    let has_cells = field.contains("..") || field.contains("oo") && field.len() > AREA / 2;
    // Six small letters, or six capitals, may be a row.
    let is_like_a_row = field.len() == WIDTH
        && (field.contains('.') || !is_capitalised || letters[0].is_lowercase());
    let is_in_one_case =
        is_capitalised || is_all(|c| c.is_uppercase(), 0) && letters.iter().all_unique();
    letters.len() > 1 && is_in_one_case && !has_cells && !is_like_a_row && field.len() <= AREA / 2
}
