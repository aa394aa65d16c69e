//! The `WINCONDITIONS` section. A level is won when a turn ends with all of them true.

use itertools::Itertools;
use statewise::prelude::*;

use super::super::limits;
use super::SourceLine;
use super::legend::{Legend, Wanted};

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

pub fn read(lines: &[SourceLine], legend: &Legend) -> Result<Vec<WinCondition>, InputError> {
    let lines = lines.iter().filter(|line| !line.text.is_empty());
    if let Some(SourceLine { place, .. }) = lines.clone().nth(limits::WIN_CONDITIONS) {
        let limit = limits::WIN_CONDITIONS;
        return Err(place.error(format!("a game can have at most {limit} win conditions")));
    }
    lines.map(|line| read_one(line, legend)).collect()
}

fn read_one(line: &SourceLine, legend: &Legend) -> Result<WinCondition, InputError> {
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
    Ok(WinCondition { quantifier, subject: wanted(subject)?, on: wanted(on)? })
}
