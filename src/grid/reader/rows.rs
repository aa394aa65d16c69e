//! Finding the rows of a board written as nested lists, such as JSON.

use crate::input::{InputError, Line};

/// A row's text, which is in several parts if the row spans lines.
pub(super) type Row<'a> = Vec<Line<'a>>;

pub(super) const OPENING: [char; 2] = ['[', '{'];
const CLOSING: [char; 2] = [']', '}'];

/// The innermost lists. A quoted string of several symbols is a row by itself.
///
/// This is laxer than JSON on purpose: people paste Python and C, with their trailing commas.
pub(super) fn bracketed_rows<'a>(lines: &[Line<'a>]) -> Result<Vec<Row<'a>>, InputError> {
    let (mut rows, mut row) = (Vec::new(), Row::new());
    let mut depth = 0_usize;
    let (mut is_innermost, mut has_ended) = (false, false);
    for &line in lines {
        for piece in line.text().split_inclusive(|c| OPENING.contains(&c) || CLOSING.contains(&c)) {
            let part = line.narrowed_to(piece.trim_end_matches(OPENING).trim_end_matches(CLOSING));
            let is_filled = part.fields().next().is_some();
            if is_filled && (!is_innermost || piece.ends_with(OPENING)) {
                return Err(line.error(format!("`{:.20}` is outside any row", part.text().trim())));
            }
            row.extend(is_filled.then_some(part));
            if piece.ends_with(OPENING) && has_ended {
                return Err(line.error("a second board begins here; give each a file of its own"));
            } else if piece.ends_with(OPENING) {
                (depth, is_innermost) = (depth + 1, true);
            } else if piece.ends_with(CLOSING) {
                depth = depth.checked_sub(1).ok_or_else(|| line.error("a `]` closes nothing"))?;
                has_ended = depth == 0 && !is_innermost;
                if is_innermost {
                    rows.extend(split_strings(std::mem::take(&mut row), part));
                }
                is_innermost = false;
            }
        }
    }
    match lines.last() {
        Some(last) if depth > 0 => Err(last.error("the input ends before its closing `]`")),
        _ => Ok(rows),
    }
}

fn split_strings<'a>(list: Row<'a>, end: Line<'a>) -> Vec<Row<'a>> {
    let strings = |part: &Line<'a>| {
        let part = *part;
        part.text().split(['"', '\'']).skip(1).step_by(2).map(move |text| part.narrowed_to(text))
    };
    if list.iter().flat_map(strings).any(|string| string.text().chars().nth(1).is_some()) {
        list.iter().flat_map(strings).map(|string| vec![string]).collect()
    } else if list.is_empty() {
        vec![vec![end]]
    } else {
        vec![list]
    }
}
