//! What the symbols of one row mean.

use std::cell::Cell;

use itertools::Itertools;

use super::rows::Row;
use crate::input::{InputError, Line};

/// What ends a field in a table, where an empty field stands for a space.
pub(super) const DELIMITERS: [char; 3] = [',', '\t', ';'];

/// A puzzle's symbols, and the ordinary ways of setting them apart.
pub(super) struct Legend<T, F> {
    meaning: F,
    /// Whether a letter that it lacks stands for its other case.
    folds: bool,
    /// A bit for each letter whose folding has been noted.
    noted: Cell<u128>,
    /// The answers for ASCII, worked out once: a board can have a hundred million cells.
    ascii: [Symbol<T>; 128],
}

#[derive(Clone, Copy)]
enum Symbol<T> {
    Cell(T),
    /// A letter of the wrong case.
    Folded(T),
    Separator,
    Unknown,
}

impl<T: Copy, F: Fn(char) -> Option<T>> Legend<T, F> {
    pub(super) fn new(meaning: F, folds: bool) -> Self {
        let ascii = std::array::from_fn(|code| classify(&meaning, char::from(code as u8)));
        Self { meaning, folds, noted: Cell::new(0), ascii }
    }

    #[inline]
    fn symbol(&self, symbol: char) -> Symbol<T> {
        self.ascii.get(symbol as usize).copied().unwrap_or_else(|| classify(&self.meaning, symbol))
    }

    pub(super) fn has(&self, symbol: char) -> bool {
        matches!(self.symbol(symbol), Symbol::Cell(_) | Symbol::Folded(_))
    }

    pub(super) fn separates(&self, symbol: char) -> bool {
        matches!(self.symbol(symbol), Symbol::Separator)
    }

    /// Appends the cells of a row, but for spaces at its end, which it counts and returns.
    pub(super) fn read_row(&self, row: Line, cells: &mut Vec<T>) -> Result<usize, InputError> {
        let text = row.text().trim_end();
        let first = cells.len();
        // Where a space is a cell, it is still only padding between commas or tabs.
        let is_delimited = self.has(' ') && text.contains(DELIMITERS);
        let (mut groups, mut in_group) = (0, false);
        let (mut previous, mut is_after_padding) = (',', false);
        for symbol in text.chars() {
            match self.symbol(symbol) {
                Symbol::Cell(_) if symbol == ' ' && is_delimited => {
                    is_after_padding = in_group;
                    continue;
                }
                Symbol::Cell(_) | Symbol::Folded(_) if in_group && is_after_padding => {
                    return Err(row.error(
                        "this row has spaces between its cells, and also a comma, a semicolon or a tab",
                    ));
                }
                Symbol::Folded(_) if !self.may_fold(row, symbol) => {
                    return Err(self.unknown(row, symbol));
                }
                Symbol::Cell(cell) | Symbol::Folded(cell) => {
                    cells.push(cell);
                    groups += usize::from(!in_group);
                    in_group = true;
                }
                Symbol::Separator => {
                    let ends_a_field = is_delimited && DELIMITERS.contains(&symbol);
                    if ends_a_field
                        && DELIMITERS.contains(&previous)
                        && let Symbol::Cell(space) = self.symbol(' ')
                    {
                        cells.push(space);
                        groups += 1;
                    }
                    (in_group, is_after_padding) = (false, false);
                    if !ends_a_field {
                        continue;
                    }
                }
                Symbol::Unknown => return Err(self.unknown(row, symbol)),
            }
            previous = symbol;
        }
        if groups > 1 && groups < cells.len() - first {
            return Err(row.error(
                "some cells in this row are set apart and some are not; each cell is one symbol",
            ));
        }
        let ends_in_empty_field = is_delimited && matches!(previous, ',' | ';');
        Ok(row.text()[text.len()..].chars().count() + usize::from(ends_in_empty_field))
    }

    /// Whether a line above the board is a title, and could not be a mistyped row.
    pub(super) fn is_title(&self, line: Line, next: Option<Line>) -> bool {
        let symbols = |line: Line| {
            line.text().chars().filter(|&c| c != ' ' && !self.separates(c)).take(1000).collect_vec()
        };
        let own = symbols(line);
        let unknown = own.iter().filter(|&&symbol| !self.has(symbol)).collect_vec();
        let letters = unknown.iter().filter(|symbol| symbol.is_alphabetic()).unique().count();
        let length = |line: Line| line.text().trim().chars().count();
        let is_unlike_a_row = next.map(length) != Some(length(line))
            && (letters > 0 || !own.iter().any(|symbol| symbol.is_alphabetic()));
        let is_comment = line.text().starts_with("# ")
            && line.fields().nth(1).is_some_and(|word| word.chars().any(|c| !self.has(c)));
        if line.is_banner() && (letters > 1 || is_unlike_a_row) || is_comment && letters > 2 {
            return true;
        }
        let width = next.map_or(0, |next| symbols(next).len());
        let leading = own.iter().take_while(|&&symbol| self.has(symbol)).count();
        if leading > 1 && 2 * leading >= width {
            return false;
        }
        let is_as_wide_as_a_row = width == own.len();
        let is_mostly_unknown = unknown.len() * 2 > own.len();
        match letters {
            0 => false,
            1 | 2 => is_mostly_unknown && !is_as_wide_as_a_row && line.is_prose(),
            _ => is_mostly_unknown || !is_as_wide_as_a_row,
        }
    }

    /// Refuses a title that may be a row with unknown symbols: one word, as wide as the row below,
    /// that holds a cell.
    pub(super) fn check_title(&self, title: Line, next: Line) -> Result<(), InputError> {
        let text = title.text().trim();
        let is_cell = |symbol| matches!(self.symbol(symbol), Symbol::Cell(_));
        let width = |text: &str| text.chars().filter(|&c| c != ' ' && !self.separates(c)).count();
        if !text.contains(' ')
            && !title.is_banner()
            && text.contains(is_cell)
            && width(text) == width(next.text())
        {
            return Err(title.error(
                "is this a title, or a row with unknown symbols? Take it out, or correct the row",
            ));
        }
        Ok(())
    }

    /// Refuses a board that has a letter in both cases, since they may mean two things.
    pub(super) fn check_case(&self, rows: &[Row]) -> Result<(), InputError> {
        let find = |letter| rows.iter().flatten().find(|row| row.text().contains(letter));
        for letter in ('A'..='z').filter(|&letter| self.noted.get() >> letter as u32 & 1 == 1) {
            let known = other_case(letter);
            if let (Some(row), Some(_)) = (find(letter), find(known)) {
                return Err(row.error(format!(
                    "`{letter}` is no symbol here; if it means `{known}`, write that"
                )));
            }
        }
        Ok(())
    }

    fn may_fold(&self, row: Line, letter: char) -> bool {
        let bit = 1 << letter as u32;
        if self.folds && self.noted.replace(self.noted.get() | bit) & bit == 0 {
            row.note(format!(
                "`{letter}` is no symbol here, so it is read as `{}`",
                other_case(letter)
            ));
        }
        self.folds
    }

    fn unknown(&self, row: Line, symbol: char) -> InputError {
        let known = ('!'..='~').filter(|&symbol| (self.meaning)(symbol).is_some()).join(" ");
        let symbol = symbol.escape_debug();
        row.error(format!("unknown symbol `{symbol}`; a cell is one of: {known}"))
    }
}

fn classify<T>(meaning: impl Fn(char) -> Option<T>, symbol: char) -> Symbol<T> {
    // It stands for any bytes that could not be decoded, so it would make several symbols one.
    if symbol == char::REPLACEMENT_CHARACTER {
        return Symbol::Unknown;
    }
    let no_break_space = || meaning(' ').filter(|_| symbol == '\u{a0}');
    let cell = meaning(symbol).or_else(no_break_space).map(Symbol::Cell);
    match cell.or_else(|| meaning(other_case(symbol)).map(Symbol::Folded)) {
        Some(cell) => cell,
        None if Line::is_separator(symbol) => Symbol::Separator,
        None => Symbol::Unknown,
    }
}

fn other_case(letter: char) -> char {
    if letter.is_ascii_lowercase() {
        letter.to_ascii_uppercase()
    } else {
        letter.to_ascii_lowercase()
    }
}
