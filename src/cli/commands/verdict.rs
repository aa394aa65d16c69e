//! How a search ended, in words.

use crate::model::show_cost;
use crate::puzzle::Puzzle;
use crate::search::{Outcome, Report, Stats, Stop};
use crate::view::text::{count, counted, duration, printable};

/// What `--quiet` prints.
pub(super) fn bare_answer<P: Puzzle>(puzzle: &P, report: &Report<P>) -> String {
    match (report.plan(), report.outcome()) {
        (Some(plan), _) => printable(&puzzle.answer(plan.end(), plan.cost())),
        (None, Outcome::Unsolvable) => "-1".into(),
        (None, _) => "?".into(),
    }
}

/// A label, and what follows it.
pub(super) fn headline<P: Puzzle>(puzzle: &P, report: &Report<P>) -> (&'static str, String) {
    match (report.outcome(), report.plan()) {
        (_, Some(plan)) => {
            let (moves, cost) = (counted(plan.len(), P::MOVE_WORDS), show_cost(plan.cost()));
            let answer = puzzle.answer(plan.end(), plan.cost());
            ("answer", format!("{answer} ({moves}, cost {cost}; {})", report.guarantee()))
        }
        (Outcome::Stopped(stop), _) => ("stopped", format!("{stop}{}", advice::<P>(*stop))),
        (Outcome::Fault(fault), _) => ("fault", fault.to_string()),
        _ => ("unsolvable", puzzle.unsolvable_hint().unwrap_or("no plan reaches a goal".into())),
    }
}

/// The headline as a sentence.
pub(super) fn sentence((label, text): &(&str, String)) -> String {
    let (initial, rest) = label.split_at(1);
    format!("{}{rest}: {text}.", initial.to_uppercase())
}

pub(super) fn work(stats: Stats) -> String {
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

fn advice<P: Puzzle>(stop: Stop) -> &'static str {
    match stop {
        Stop::MaxMemory | Stop::MaxStates if P::IS_SIMULATION => {
            "; use `simulate`, which keeps only one state"
        }
        Stop::MaxMemory => {
            "; raise `--max-memory`, or try a strategy that keeps less, such as idastar or beam"
        }
        Stop::GaveUp => "; try a larger `--beam-width`",
        _ => "",
    }
}
