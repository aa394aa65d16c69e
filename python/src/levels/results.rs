//! Reviews and generated levels as dictionaries, from which the package makes its own types.

use std::collections::BTreeMap;

use pyo3::prelude::*;
use statewise::levels::{Candidate, LevelPiece, Review};
use statewise::view;

use crate::value::Number;

/// A symbol and its cells.
type Piece = (char, Vec<(i32, i32)>);

#[derive(IntoPyObject)]
pub struct Reviewed {
    number: usize,
    cost: Option<Number>,
    events: Option<usize>,
    actions: Option<Vec<String>>,
    /// In hexadecimal, or empty if they are endless.
    solutions: Option<String>,
    states: Option<usize>,
    dead_ends: Option<usize>,
    useless: Option<Vec<Piece>>,
    undecided_pieces: Vec<Piece>,
    without: Option<Number>,
    rules: BTreeMap<usize, Option<Number>>,
    undecided: BTreeMap<&'static str, String>,
    caveat: Option<String>,
    details: String,
    #[pyo3(item("_row"))]
    row: Vec<(&'static str, String)>,
}

impl Reviewed {
    pub fn of((review, number): (&Review, usize)) -> Self {
        let piece = |piece: &LevelPiece| {
            (piece.symbol, piece.cells.iter().map(|at| (at.row(), at.col())).collect())
        };
        let (cheapest, space) =
            (review.cheapest.clone().ok().flatten(), review.space.as_ref().ok());
        let count = review.solutions.as_ref().ok().map(|found| found.count.as_ref());
        let without = review.without.as_ref().and_then(|(_, found)| found.as_ref().ok()?.as_ref());
        let decided_rules =
            review.rules.iter().filter_map(|rule| Some((rule.line, rule.cost.clone().ok()?)));
        Self {
            number,
            cost: cheapest.as_ref().map(|found| found.cost.into()),
            events: cheapest.as_ref().map(|found| found.events),
            actions: cheapest.map(|found| found.moves),
            solutions: count
                .map(|count| count.map(|count| format!("{count:x}")).unwrap_or_default()),
            states: space.map(|space| space.states),
            dead_ends: space.map(|space| space.dead_ends),
            useless: review
                .pieces
                .as_ref()
                .ok()
                .map(|found| found.useless.iter().map(piece).collect()),
            undecided_pieces: review
                .pieces
                .iter()
                .flat_map(|found| &found.undecided)
                .map(piece)
                .collect(),
            without: without.map(|found| found.cost.into()),
            rules: decided_rules.map(|(line, cost)| (line, cost.map(Number::from))).collect(),
            undecided: review
                .undecided()
                .map(|(name, reason)| (name, reason.to_string()))
                .collect(),
            caveat: review.chance.map(|chance| chance.to_string()),
            details: view::review_details(review),
            row: view::review_row(review),
        }
    }
}

#[derive(IntoPyObject)]
pub struct Generated {
    text: String,
    board: String,
    cost: Number,
    events: usize,
    expanded: u64,
    actions: Vec<String>,
}

impl Generated {
    pub fn of(Candidate { level, cheapest, expanded, .. }: &Candidate) -> Self {
        Self {
            text: level.text(),
            board: level.board().to_string(),
            cost: cheapest.cost.into(),
            events: cheapest.events,
            expanded: *expanded,
            actions: cheapest.moves.clone(),
        }
    }
}
