//! A file of saved solutions: what `solve --json` printed, or a solution on each line.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Moves;
use crate::input::{Input, InputError, Line};

pub(super) struct SavedFile {
    pub(super) solutions: Vec<Saved>,
    pub(super) is_json: bool,
    /// The place after the last: how many levels the game had.
    pub(super) places: usize,
    /// The comments below the last solution.
    pub(super) tail: String,
}

pub(super) struct Saved {
    /// The comments just above it, each with its line end.
    pub(super) comments: String,
    /// Its line, as it is written, and that line's number.
    pub(super) written: String,
    pub(super) line: usize,
    /// The index that its level had when it was saved.
    pub(super) place: usize,
    pub(super) moves: String,
    pub(super) cost: Option<f64>,
}

/// What is needed of a line from `solve --json`.
#[derive(Deserialize)]
struct Record {
    instance: Option<usize>,
    cost: Option<f64>,
    notation: Option<String>,
    actions: Option<Vec<String>>,
    best_so_far: Option<Box<Record>>,
}

impl SavedFile {
    pub(super) fn read(input: &Input) -> Result<Self, InputError> {
        let is_a_record = |line: Line| line.text().trim_start().starts_with("{\"");
        let has_a_json_name = input.extension().is_some_and(|it| it.starts_with("json"));
        let is_json = input.lines().any(is_a_record) || has_a_json_name && input.text().is_empty();
        let mut file = Self { solutions: Vec::new(), is_json, places: 0, tail: String::new() };
        for line in input.filled_lines() {
            let text = line.text().trim();
            if text.starts_with(['#', ';']) {
                file.tail = format!("{}{text}\n", file.tail);
                continue;
            }
            let (number, plan) = if is_a_record(line) { from_json(line)? } else { typed(text) };
            let place = number.map_or(file.places, |number| number.saturating_sub(1));
            file.places = place + 1;
            if let Some((moves, cost)) = plan {
                let (comments, written) = (std::mem::take(&mut file.tail), text.into());
                file.solutions.push(Saved {
                    comments,
                    written,
                    line: line.number(),
                    place,
                    moves,
                    cost,
                });
            }
        }
        Ok(file)
    }

    /// A line that holds `moves`, for the level with this index.
    pub(super) fn line_for(&self, problem: &str, index: usize, moves: &Moves) -> String {
        let Moves { cost, names, notation } = moves;
        if !self.is_json {
            return format!("{}: {}", index + 1, moves.written());
        }
        let cost: Value = cost.to_string().parse().unwrap_or_default();
        let mut record = json!({
            "problem": problem, "instance": index + 1, "cost": cost, "steps": names.len(), "actions": names,
        });
        if let Some(notation) = notation {
            record["notation"] = notation.as_str().into();
        }
        record.to_string()
    }
}

impl Saved {
    /// Its line, for the level with this index.
    pub(super) fn renumbered(&self, index: usize) -> String {
        match self.written.parse() {
            Ok(Value::Object(_)) if index == self.place => self.written.clone(),
            Ok(Value::Object(mut record)) => {
                record.insert("instance".into(), (index + 1).into());
                Value::Object(record).to_string()
            }
            _ => format!("{}: {}", index + 1, self.moves),
        }
    }
}

/// The number of its level, if it says; and its moves and their cost, if it has any.
type Entry = (Option<usize>, Option<(String, Option<f64>)>);

fn from_json(line: Line) -> Result<Entry, InputError> {
    let record: Record = serde_json::from_str(line.text())
        .map_err(|error| line.error(format!("this is not a line from `solve --json`: {error}")))?;
    let plan = record.best_so_far.as_deref().unwrap_or(&record);
    let moves = plan.notation.clone().or_else(|| Some(plan.actions.as_ref()?.iter().join(", ")));
    Ok((record.instance, moves.map(|moves| (moves, plan.cost))))
}

/// It may begin with `3:` or `Level 3:`.
fn typed(text: &str) -> Entry {
    let numbered = text.split_once(':').and_then(|(label, moves)| {
        Some((label.to_lowercase().trim_start_matches("level").trim().parse().ok()?, moves))
    });
    let (number, moves) = numbered.map_or((None, text), |(number, moves)| (Some(number), moves));
    (number, Some((moves.trim().into(), None)))
}
