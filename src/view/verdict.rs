//! How a search or a walk ended, in words.

use super::advice::remedy;
use super::text::{count, duration, printable};
use crate::search::{Outcome, Stats};
use crate::workbench::{AllPlans, Manifest, Solution, Walk};

pub(crate) struct Headline {
    pub(crate) label: &'static str,
    pub(crate) text: String,
}

impl Headline {
    pub(crate) fn sentence(&self) -> String {
        let (initial, rest) = self.label.split_at(1);
        format!("{}{rest}: {}.", initial.to_uppercase(), self.text)
    }
}

pub(crate) fn of_search(manifest: &Manifest, solution: &Solution) -> Headline {
    let (label, text) = match (&solution.outcome, solution.plan()) {
        (_, Some(plan)) => {
            let (answer, moves) = (plan.answer(), manifest.moves(plan.len() as u64));
            let early = solution.stop.map_or(String::new(), |stop| format!("; {stop}"));
            (
                "answer",
                format!("{answer} ({moves}, cost {}; {}{early})", plan.cost(), solution.guarantee),
            )
        }
        (Outcome::Stopped(stop), _) => {
            let remedy = remedy(manifest, solution, *stop).map(|remedy| format!("; {remedy}"));
            ("stopped", format!("{stop}{}", remedy.unwrap_or_default()))
        }
        (Outcome::Fault(fault), _) => ("fault", fault.to_string()),
        _ => ("unsolvable", solution.hint.clone().unwrap_or("no plan reaches a goal".into())),
    };
    let caveat = solution.chance.map(|chance| format!("; {chance}"));
    Headline { label, text: text + &caveat.unwrap_or_default() }
}

pub(crate) fn of_walk(manifest: &Manifest, walk: &Walk) -> Headline {
    let (label, text) =
        walk.answer().map_or(("stopped", walk.reason()), |answer| ("answer", answer));
    Headline {
        label,
        text: format!("{text} ({}, cost {})", manifest.moves(walk.steps()), walk.cost()),
    }
}

/// What `--quiet` prints.
pub(crate) fn bare_answer(manifest: &Manifest, solution: &Solution) -> String {
    match (solution.plan(), &solution.outcome) {
        (Some(plan), _) => printable(&plan.answer()),
        (None, Outcome::Unsolvable) => printable(&manifest.no_plan),
        (None, _) => "?".into(),
    }
}

pub(crate) fn work(stats: Stats) -> String {
    let [expanded, generated, stored] =
        [stats.expanded, stats.generated, stats.stored as u64].map(count);
    let reopened = if stats.reopened > 0 {
        format!(", {} reopened", count(stats.reopened))
    } else {
        String::new()
    };
    format!(
        "{expanded} expanded, {generated} generated, {stored} stored{reopened}, {}",
        duration(stats.time)
    )
}

/// The number of cheapest plans, as JSON and `--quiet` give it.
pub(crate) fn plans(all: &AllPlans) -> String {
    all.count.as_ref().map_or("infinite".into(), ToString::to_string)
}
