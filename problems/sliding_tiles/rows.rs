//! The numbers on each line of a file, without the titles and notes round them.

use std::ops::Range;

use itertools::Itertools;
use statewise::input::Line;
use statewise::prelude::*;

pub(super) struct Row<'a> {
    pub(super) line: Line<'a>,
    /// Empty if there is an error.
    pub(super) numbers: Vec<usize>,
    /// Where each number is in the input.
    pub(super) spans: Vec<Range<usize>>,
    /// Where its whole line is.
    pub(super) line_span: Range<usize>,
    pub(super) error: Option<InputError>,
}

pub(super) fn read_rows(input: &Input) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for line in input.filled_lines().filter(|line| !line.is_banner()) {
        // Nested lists, and parts between slashes, are a row each.
        for part in data_on(line).split([']', '/']) {
            let spans = tile_fields(part).into_iter().map(|field| input.span_of(field)).collect();
            let line_span = input.span_of(line.text());
            match tiles_in(part) {
                Ok(numbers) if numbers.is_empty() => {}
                Ok(numbers) => rows.push(Row { line, numbers, spans, line_span, error: None }),
                Err(cause) => {
                    let error = Some(line.error(cause));
                    rows.push(Row { line, numbers: Vec::new(), spans, line_span, error });
                }
            }
        }
    }
    rows
}

/// Numbers and blanks; or digits with nothing between them.
pub(super) fn tiles_in(text: &str) -> Result<Vec<usize>, String> {
    let tile = |field: &str| match field {
        "_" | "." | "-" | "*" | "x" | "X" => Ok(0),
        _ => field
            .trim_end_matches([':', '.'])
            .parse()
            .map_err(|_| format!("`{field:.40}` is not a tile's number")),
    };
    tile_fields(text).into_iter().map(tile).collect()
}

fn tile_fields(text: &str) -> Vec<&str> {
    let fields = fields(text).collect_vec();
    let [only] = fields[..] else { return fields };
    match only.split_once(['x', '×']) {
        // A size, since a row has no tile twice and no x among two.
        Some((height, width)) if height == width => vec![height, width],
        _ => only.split_inclusive(|_| true).collect(),
    }
}

fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;|\"'[]{}()".contains(c))
        .filter(|field| !field.is_empty())
}

/// The part of a line before any note and after any label. A title has none.
fn data_on(line: Line<'_>) -> &str {
    let text = line.text().split("//").next().unwrap_or_default();
    let text = text.split('#').next().unwrap_or_default();
    let is_letter = |&(_, symbol): &(usize, char)| symbol.is_alphabetic();
    let mut pairs = text.char_indices().tuple_windows();
    let Some(((word, _), _)) = pairs.find(|(a, b)| is_letter(a) && is_letter(b)) else {
        return text;
    };

    let before = text[..word].trim_end_matches([' ', '-', '=', ':', '>']);
    let after_a_label = text.rsplit([':', '=']).next().unwrap_or_default();
    let after = after_a_label.rsplit(char::is_alphabetic).next().unwrap_or_default();
    let is_row = |text: &&str| {
        fields(text).count() > 2 && text.split(['/', ']']).all(|part| tiles_in(part).is_ok())
    };
    let digits = |text: &str| text.chars().filter(char::is_ascii_digit).count();
    if fields(before).count() > 1 || digits(before) > 2 {
        before
    } else {
        [after_a_label, after]
            .into_iter()
            .find(|text| is_row(text) || digits(text) == 9 && fields(text).count() == 1)
            .unwrap_or_default()
    }
}
