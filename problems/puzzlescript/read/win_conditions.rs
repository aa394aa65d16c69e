//! The `WINCONDITIONS` section. A level is won when a turn ends with all of them true.

use itertools::Itertools;
use statewise::prelude::*;

use super::super::limits;
use super::legend::{Legend, Wanted};
use super::{Mistakes, SourceLine};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quantifier {
    All,
    Some,
    No,
}

/// Such as `all Target on Crate`, or `no Coin`. `T` says what a cell must hold.
#[derive(Clone)]
pub struct WinCondition<T = Wanted> {
    pub quantifier: Quantifier,
    pub subject: T,
    /// The subject again, if there is no `on`.
    pub on: T,
}

/// A condition, and what it asks of a player, in words.
pub type Goal = (WinCondition, String);

pub fn read(
    lines: &[SourceLine],
    legend: &Legend,
    mistakes: &mut Mistakes,
) -> Result<Vec<Goal>, InputError> {
    let lines = lines.iter().filter(|line| !line.text.is_empty());
    if let Some(SourceLine { place, .. }) = lines.clone().nth(limits::WIN_CONDITIONS) {
        let limit = limits::WIN_CONDITIONS;
        return Err(place.error(format!("a game can have at most {limit} win conditions")));
    }
    Ok(lines.filter_map(|line| mistakes.keep(read_one(line, legend))).collect())
}

fn read_one(line: &SourceLine, legend: &Legend) -> Result<Goal, InputError> {
    let malformed = || {
        line.place.error("write a win condition as `all A on B`, `some A on B`, `some A` or `no A`")
    };
    let (quantifier, subject, on) = match line.text.split_whitespace().collect_vec()[..] {
        [quantifier, subject] => (quantifier, subject, subject),
        [quantifier, subject, "on", on] => (quantifier, subject, on),
        _ => return Err(malformed()),
    };
    let quantifier = match quantifier {
        "all" => Quantifier::All,
        "some" | "any" => Quantifier::Some,
        "no" => Quantifier::No,
        _ => return Err(malformed()),
    };
    let wanted = |name| legend.look_up(name, line.place).map(|meaning| legend.wanted(meaning));
    let words = match (quantifier, subject == on) {
        (Quantifier::No, true) => format!("no {subject} may be left"),
        (_, true) => format!("there must be some {subject}"),
        (Quantifier::All, _) => format!("every {subject} must share its cell with some {on}"),
        (Quantifier::Some, _) => format!("some {subject} must share its cell with some {on}"),
        (Quantifier::No, _) => format!("no {subject} may share its cell with any {on}"),
    };
    Ok((WinCondition { quantifier, subject: wanted(subject)?, on: wanted(on)? }, words))
}
