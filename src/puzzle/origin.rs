//! Where a level stands in its input, so that an edit can change its cells and nothing else.

use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;

use crate::grid::Grid;
use crate::input::Replacement;

type Spelling = dyn Fn(&str) -> String + Send + Sync;

/// Where a [`Level`](super::Level) and each of its cells are written in the input.
///
/// ```
/// use statewise::{input::Input, puzzle::{Level, Origin}};
///
/// let input = Input::new("yard", "S.#/..G");
/// let rows = input.text().split('/').map(|row| input.spans_of_symbols(row).collect());
/// let level = Level::new("S.#\n..G".parse()?).found_at(Origin::new(rows.collect()));
/// # Ok::<(), statewise::input::InputError>(())
/// ```
#[derive(Clone)]
pub struct Origin {
    pub(crate) span: Range<usize>,
    rows: Arc<[Vec<Range<usize>>]>,
    spell: Arc<Spelling>,
}

impl Origin {
    /// `rows` has the [span](crate::input::Input::span_of) of each cell. Cells that are written
    /// together, as in `3#`, share a span. The cells that a short row lacks share its last span.
    pub fn new(rows: Vec<Vec<Range<usize>>>) -> Self {
        let mut cells = rows.iter().flatten();
        let first = cells.next().cloned().unwrap_or_default();
        let span = first.start..cells.last().map_or(first.end, |last| last.end);
        Self { span, rows: rows.into(), spell: Arc::new(str::to_owned) }
    }

    /// Sets the span that goes when the whole level is replaced, if that is more than its cells.
    pub fn within(self, span: Range<usize>) -> Self {
        Self { span, ..self }
    }

    /// Sets how the symbols that share a span are written. A line break in them begins a new row.
    pub fn spelled_by(self, spell: impl Fn(&str) -> String + Send + Sync + 'static) -> Self {
        Self { spell: Arc::new(spell), ..self }
    }

    /// What turns the board that is written here into another of its size.
    pub(crate) fn changes(&self, old: &Grid<char>, new: &Grid<char>) -> Vec<Replacement> {
        let cells = new.iter().filter_map(|(at, symbol)| {
            let row = self.rows.get(at.row() as usize)?;
            Some((row.get(at.col() as usize).or(row.last())?, at, symbol))
        });
        let cells = cells.collect_vec();
        let groups = cells.chunk_by(|(span, ..), (next, ..)| span == next);
        groups
            .filter(|group| group.iter().any(|&(_, at, symbol)| !old.is(at, symbol)))
            .map(|group| {
                let rows = group.chunk_by(|(_, at, _), (_, next, _)| at.row() == next.row());
                let symbols = rows.map(|row| without_padding(row.iter().map(|it| it.2))).join("\n");
                Replacement { span: group[0].0.clone(), text: (self.spell)(&symbols) }
            })
            .collect()
    }
}

/// One space stays if there is nothing else, since it is then a cell.
fn without_padding(symbols: impl Iterator<Item = char>) -> String {
    let symbols: String = symbols.collect();
    match symbols.trim_end_matches(' ') {
        "" => " ".into(),
        trimmed => trimmed.into(),
    }
}
