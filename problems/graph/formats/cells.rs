//! Splitting the lines of a table into cells.

use csv_core::{ReadRecordResult, ReaderBuilder};
use itertools::Itertools;
use statewise::input::Line;
use statewise::prelude::*;

use super::super::numbers::parse_number;

/// Each sign, and whether it leads one way. A longer one comes before any that it holds.
const ARROWS: [(&str, bool); 8] = [
    ("<-->", false),
    ("<->", false),
    ("↔", false),
    ("-->", true),
    ("->", true),
    ("=>", true),
    ("→", true),
    ("--", false),
];

pub(super) struct Row<'a> {
    pub(super) line: Line<'a>,
    pub(super) cells: Vec<String>,
    /// What set the cells apart; `None` for spaces.
    pub(super) mark: Option<char>,
    pub(super) is_one_way: bool,
    /// Whether an arrow or a dash stands between the names.
    pub(super) has_sign: bool,
    /// The cell from whose end a note was taken, if the note could be part of a name.
    cut_cell: Option<usize>,
    /// What networkx writes between braces.
    pub(super) attributes: Option<&'a str>,
}

/// The lines of a table whose rows begin with this many `names`, comments too.
pub(super) fn rows(
    input: &Input,
    names: usize,
) -> impl Iterator<Item = Result<Row<'_>, InputError>> {
    let stated = input.option("format").filter(|&format| format != "auto").map(str::to_lowercase);
    let mut marks = match stated.or(input.extension()).as_deref() {
        Some("tsv") if input.text().contains('\t') => vec!['\t'],
        _ => vec!['\t', ';', ','],
    };
    let sample = input.filled_lines().take(1000);
    marks.sort_by_cached_key(|&mark| {
        sample.clone().filter(|line| !line.text().contains(mark)).count()
    });
    let csv = |mark| (mark, ReaderBuilder::new().delimiter(mark as u8).build());
    let mut readers = marks.into_iter().map(csv).collect_vec();

    // Text that was copied from Markdown may still have its fences.
    input.filled_lines().filter(|line| !line.text().starts_with("```")).map(move |line| {
        let (text, attributes) = split_off_attributes(line.text().trim_matches(' '));
        let mut row = Row {
            line,
            cells: Vec::new(),
            mark: None,
            is_one_way: false,
            has_sign: false,
            cut_cell: None,
            attributes,
        };
        let words = words(text);
        let arrow = ARROWS.into_iter().find_map(|(sign, way)| Some((text.split_once(sign)?, way)));
        let is_arrow = |((from, _), _): &((&str, &str), bool)| is_one_name(from);
        if let Some(((from, rest), is_one_way)) = arrow.filter(is_arrow).filter(|_| names == 2) {
            (row.cells, row.is_one_way) = (cells_round_an_arrow(from, rest), is_one_way);
            row.has_sign = true;
        } else if let Some((mark, reader)) =
            readers.iter_mut().find(|(mark, _)| separates_cells(*mark, text, &words, names))
        {
            let cells = record(reader, text).ok_or_else(|| line.error("a quote is never closed"));
            (row.cells, row.mark) =
                (cells.or_else(|error| row.unless_comment(error))?, Some(*mark));
        } else {
            row.cells = words;
            if row.cells.len() > 2 && row.cells[1] == "-" {
                row.cells.remove(1);
                row.has_sign = true;
            }
        }
        Ok(row)
    })
}

impl Row<'_> {
    /// Collections of networks, such as KONECT, begin their comments with `%`.
    pub(super) fn is_comment(&self) -> bool {
        let text = self.line.text().trim_start();
        text.starts_with('#') || text.split_whitespace().next() == Some("%")
    }

    fn unless_comment(&self, error: InputError) -> Result<Vec<String>, InputError> {
        if self.is_comment() { Ok(Vec::new()) } else { Err(error) }
    }

    /// Drops a note, and empty cells, from the end. The first `kept` cells cannot be a note.
    pub(super) fn trim(&mut self, kept: usize, has_notes: bool) {
        for index in (kept.saturating_sub(1)..self.cells.len()).filter(|_| has_notes) {
            let cell = &mut self.cells[index];
            let sign = if index < kept { " # " } else { " #" };
            if index >= kept && (cell.starts_with('#') || cell.starts_with("//")) {
                self.cells.truncate(index);
                break;
            } else if let Some(start) = cell.find(sign).filter(|_| self.mark.is_some())
                && !self.line.text().contains(&format!("\"{cell}\""))
            {
                cell.truncate(cell[..start].trim_end().len());
                self.cut_cell = parse_number(cell).is_none().then_some(index);
                self.cells.truncate(index + 1);
                break;
            }
        }
        while self.cells.pop_if(|cell| cell.is_empty()).is_some() {}
    }

    /// Refuses a row in which a note may be the end of the name in one of these `columns`.
    pub(super) fn check_names(&self, columns: &[usize]) -> Result<(), InputError> {
        if self.cut_cell.is_some_and(|index| columns.contains(&index)) {
            return Err(self.line.error(
                "does `#` begin a note, or is it part of the name? Give a note a line of its \
                 own; or quote the name, or pass `--no-comments`",
            ));
        }
        Ok(())
    }
}

/// Whether `mark` is between cells, and not in a quoted name, a note or a decimal fraction.
fn separates_cells(mark: char, text: &str, words: &[String], names: usize) -> bool {
    let is_number = |word: &String| parse_number(word).is_some() && !word.starts_with(',');
    let data = words.iter().take_while(|word| *word != "#").collect_vec();
    let is_spaced_row = data.len() >= names
        && data[..names]
            .iter()
            .all(|name| !name.contains(mark) || text.contains(&format!("\"{name}\"")))
        && data[names..]
            .iter()
            .map(|word| is_number(word))
            .eq([true].into_iter().take(data.len() - names));
    text.contains(mark) && (mark == '\t' || !is_spaced_row)
}

fn record(reader: &mut csv_core::Reader, text: &str) -> Option<Vec<String>> {
    let line = format!("{text}\n");
    let (mut bytes, mut ends) = (vec![0; line.len()], vec![0; line.len()]);
    reader.reset();
    let (result, _, _, count) = reader.read_record(line.as_bytes(), &mut bytes, &mut ends);
    let cell = |(start, end): (usize, usize)| {
        let cell = String::from_utf8_lossy(&bytes[start..end]);
        // After a space, a quote is not CSV's, but it is meant as one.
        quoted(cell.trim())
            .filter(|(_, rest)| rest.is_empty())
            .map_or(cell.trim(), |(name, _)| name)
            .trim()
            .into()
    };
    let bounds = [0].into_iter().chain(ends[..count].iter().copied()).tuple_windows();
    (result == ReadRecordResult::Record).then(|| bounds.map(cell).collect())
}

/// The parts between spaces. Quotes hold one together.
fn words(text: &str) -> Vec<String> {
    let (mut words, mut rest) = (Vec::new(), text.trim());
    while !rest.is_empty() {
        let bare = || rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        let (word, after) = quoted(rest).unwrap_or_else(bare);
        words.push(word.into());
        rest = after.trim_start();
    }
    words
}

fn is_one_name(text: &str) -> bool {
    let text = text.trim();
    words(text).len() == 1 && (quoted(text).is_some() || !text.contains([',', ';']))
}

/// What is in the quotes that begin `text`, and the rest. An apostrophe in a name closes nothing.
fn quoted(text: &str) -> Option<(&str, &str)> {
    let quotes = [('"', '"'), ('“', '”'), ('\'', '\'')];
    let unquote = |(open, close)| text.strip_prefix(open)?.split_once::<char>(close);
    let (name, rest) = quotes.into_iter().find_map(unquote)?;
    rest.chars().next().is_none_or(char::is_whitespace).then_some((name, rest))
}

/// `a -> b`, `a -> b 5` or `a -> b: 5`.
fn cells_round_an_arrow(from: &str, rest: &str) -> Vec<String> {
    let mut cells = [words(from), words(rest.trim_end_matches(';'))].concat();
    if cells.len() > 3 && cells[2] == ":" {
        cells.remove(2);
    } else if let [_, to, _, ..] = &mut cells[..] {
        // In `1 -> 2, 3` the last could be a node, so that comma stays and is refused.
        let name = to.trim_end_matches([':', ',']);
        to.truncate(if to.ends_with(',') && parse_number(name).is_some() {
            to.len()
        } else {
            name.len()
        });
    }
    cells
}

fn split_off_attributes(text: &str) -> (&str, Option<&str>) {
    let is_a_dictionary = |(_, rest): &(&str, &str)| rest.starts_with(['}', '\'', '"']);
    match text
        .split_once('{')
        .filter(is_a_dictionary)
        .and_then(|(edge, rest)| Some((edge, rest.rsplit_once('}')?.0)))
    {
        Some((edge, inside)) if !edge.ends_with('"') => {
            (edge.trim_end_matches([' ', '\t', ',', ';']), Some(inside))
        }
        _ => (text, None),
    }
}
