//! How a search or a walk ended, in words.

use super::advice::remedy;
use super::text::{count, duration, printable};
use crate::search::{CheapestPlans, Outcome, Stats};
use crate::workbench::{AnyPuzzle, BestSoFar, Manifest, SimulateResult, SolveResult, Workbench};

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

pub(crate) fn of_search(bench: &Workbench, solution: &SolveResult) -> Headline {
    let manifest = &bench.manifest;
    let (label, text) = match (&solution.report.outcome, solution.report.plan()) {
        (_, Some(plan)) => {
            let (answer, moves) = (bench.problem.answer(plan), manifest.moves(plan.len() as u64));
            let early = solution.report.stop.map_or(String::new(), |stop| format!("; {stop}"));
            (
                "answer",
                format!(
                    "{answer} ({moves}, cost {}; {}{early})",
                    plan.cost(),
                    solution.report.guarantee
                ),
            )
        }
        (Outcome::Stopped(stop), _) => {
            let remedy = remedy(manifest, solution, *stop).map(|remedy| format!("; {remedy}"));
            let range = solution.best_so_far.as_ref().map(range_of_costs);
            (
                "stopped",
                format!("{stop}{}{}", range.unwrap_or_default(), remedy.unwrap_or_default()),
            )
        }
        (Outcome::Fault(fault), _) => ("fault", fault.to_string()),
        _ => ("unsolvable", solution.hint.clone().unwrap_or("no plan reaches a goal".into())),
    };
    let caveat = solution.chance.map(|chance| format!("; {chance}"));
    Headline { label, text: text + &caveat.unwrap_or_default() }
}

fn range_of_costs(BestSoFar { plan, at_least, is_in_doubt }: &BestSoFar) -> String {
    let proviso = if *is_in_doubt { ", if the heuristic is admissible" } else { "" };
    format!("; the cheapest costs between {at_least} and {}{proviso}", plan.cost())
}

/// How far a stopped search got, by the `route` to its most promising state.
#[cfg(feature = "cli")]
pub(crate) fn progress(bench: &Workbench, route: &crate::model::Plan<AnyPuzzle>) -> String {
    let [first, last] =
        [&route.states()[0], route.end()].map(|it| bench.problem.state(it).estimate());
    let moves = bench.manifest.moves(route.len() as u64);
    if last < first {
        format!("{moves} bring the estimate down from {first} to {last}")
    } else if first > crate::model::Cost::ZERO {
        format!("it got {moves} from the start, and found no estimate below the start's, {first}")
    } else {
        format!("it got {moves} from the start, and cannot tell how near that is to a goal")
    }
}

pub(crate) fn of_walk(manifest: &Manifest, walk: &SimulateResult) -> Headline {
    let (label, text) =
        walk.answer.clone().map_or(("stopped", walk.reason()), |answer| ("answer", answer));
    Headline { label, text: format!("{text} ({}, cost {})", manifest.moves(walk.steps), walk.cost) }
}

/// What `--quiet` prints.
pub(crate) fn bare_answer(bench: &Workbench, solution: &SolveResult) -> String {
    match (solution.report.plan(), &solution.report.outcome) {
        (Some(plan), _) => printable(&bench.problem.answer(plan)),
        (None, Outcome::Unsolvable) => printable(&bench.manifest.no_plan),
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
pub(crate) fn plans(all: &CheapestPlans<AnyPuzzle, AnyPuzzle>) -> String {
    all.count().as_ref().map_or("infinite".into(), ToString::to_string)
}
