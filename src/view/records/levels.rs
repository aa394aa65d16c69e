use std::collections::BTreeMap;

use serde::Serialize;

use super::Scalar;
use crate::levels::{Candidate, LevelPiece, Review, Undecided, Verdict, Verification};
use crate::model::Amount;

/// A level that `generate` has made. The [module](super) has an example of a record.
#[derive(Serialize)]
pub struct LevelRecord<'a> {
    level: String,
    board: String,
    cost: Scalar,
    events: usize,
    expanded: u64,
    actions: &'a [String],
}

impl<'a> LevelRecord<'a> {
    /// The record of a level.
    pub fn new(Candidate { level, cheapest, expanded }: &'a Candidate) -> Self {
        Self {
            level: level.text(),
            board: level.board.to_string(),
            cost: Scalar::cost(cheapest.cost),
            events: cheapest.events,
            expanded: *expanded,
            actions: &cheapest.moves,
        }
    }
}

/// The review of one level. The [module](super) has an example of a record.
#[derive(Serialize)]
pub struct ReviewRecord {
    cost: Option<Scalar>,
    events: Option<usize>,
    actions: Option<Vec<String>>,
    solutions: Option<String>,
    states: Option<usize>,
    dead_ends: Option<usize>,
    useless: Option<Vec<Piece>>,
    undecided_pieces: Vec<Piece>,
    without: Option<Scalar>,
    rules: Vec<Rule>,
    /// For each field that has no answer, the reason.
    undecided: BTreeMap<&'static str, String>,
}

#[derive(Serialize)]
struct Piece {
    symbol: char,
    cells: Vec<[i32; 2]>,
}

#[derive(Serialize)]
struct Rule {
    line: usize,
    without: Option<Scalar>,
}

impl ReviewRecord {
    /// The record of a `review`.
    pub fn new(review: &Review) -> Self {
        let Review { cheapest, solutions, space, pieces, without, rules, .. } = review;
        let without =
            without.as_ref().map(|(_, found)| found.clone().map(|it| it.map(|it| it.cost)));
        let (cheapest, space) = (cheapest.clone().ok().flatten(), space.as_ref().ok());
        let count = solutions.as_ref().ok().map(|it| it.count.as_ref());
        Self {
            cost: cheapest.as_ref().map(|it| Scalar::cost(it.cost)),
            events: cheapest.as_ref().map(|it| it.events),
            actions: cheapest.map(|it| it.moves),
            solutions: count.map(|count| count.map_or("infinite".into(), ToString::to_string)),
            states: space.map(|it| it.states),
            dead_ends: space.map(|it| it.dead_ends),
            useless: pieces.as_ref().ok().map(|it| it.useless.iter().map(Piece::of).collect()),
            undecided_pieces: pieces.iter().flat_map(|it| &it.undecided).map(Piece::of).collect(),
            without: without.as_ref().and_then(cost_without),
            rules: rules
                .iter()
                .map(|it| Rule { line: it.line, without: cost_without(&it.cost) })
                .collect(),
            undecided: review
                .undecided()
                .map(|(name, reason)| (name, reason.to_string()))
                .collect(),
        }
    }
}

/// `null` says that there is no solution, so it cannot stand for undecided too.
fn cost_without(cost: &Result<Option<Amount>, Undecided>) -> Option<Scalar> {
    cost.as_ref().map_or(Some(Scalar::Text("undecided".into())), |cost| cost.map(Scalar::cost))
}

impl Piece {
    fn of(LevelPiece { symbol, cells }: &LevelPiece) -> Self {
        Self { symbol: *symbol, cells: cells.iter().map(|at| [at.row(), at.col()]).collect() }
    }
}

/// How one level's saved solution stands. The [module](super) has an example of a record.
#[derive(Serialize)]
pub struct VerifyRecord<'a> {
    verdict: Verdict,
    line: Option<usize>,
    saved_cost: Option<Scalar>,
    failed_at: Option<usize>,
    state: Option<&'a str>,
    solvable: Option<bool>,
    cost: Option<Scalar>,
    actions: Option<&'a [String]>,
    notation: Option<&'a str>,
    reason: Option<String>,
}

impl<'a> VerifyRecord<'a> {
    /// The record of a verification.
    pub fn new(verified: &'a Verification) -> Self {
        let (failure, found) = (verified.failure.as_ref(), verified.found.as_ref());
        Self {
            verdict: verified.verdict,
            line: verified.line,
            saved_cost: verified.cost.map(Scalar::cost),
            failed_at: failure.filter(|it| it.word.is_some()).map(|it| it.made + 1),
            state: failure.map(|it| it.state.as_str()),
            solvable: (found.is_some() || verified.doubt.is_none()).then_some(found.is_some()),
            cost: found.map(|it| Scalar::cost(it.cost)),
            actions: found.map(|it| &it.names[..]),
            notation: found.and_then(|it| it.notation.as_deref()),
            reason: verified.doubt.as_ref().map(ToString::to_string),
        }
    }
}
