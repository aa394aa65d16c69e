//! The parts that the commands' JSON has in common. Fields may be added, but never taken away.

use itertools::Itertools;
use serde::Serialize;
use serde_json::value::RawValue;

use super::job::Task;
use super::output::Status;
use crate::model::{Cost, Plan, show_cost};
use crate::puzzle::Puzzle;
use crate::search::{self, Outcome, Report};

/// One line: which instance this is, and then the fields of `body`.
pub(super) fn line<P: Puzzle>(task: &Task<P>, body: impl Serialize) -> String {
    #[derive(Serialize)]
    struct Line<T> {
        problem: &'static str,
        instance: usize,
        #[serde(flatten)]
        body: T,
    }
    to_text(&Line { problem: task.options().problem, instance: task.number, body })
}

pub(super) fn to_text(value: &impl Serialize) -> String {
    // Serialising fails only on map keys that are not text, and there are none.
    let text = serde_json::to_string(value).unwrap_or_default();
    // JSON allows these control characters raw, but a terminal might obey them.
    let controls = text.chars().filter(|symbol| symbol.is_control()).unique().collect_vec();
    let escape =
        |text: String, control| text.replace(control, &format!("\\u{:04x}", control as u32));
    controls.into_iter().fold(text, escape)
}

/// A number, with all its digits, if the text is one; otherwise the text.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Scalar {
    Number(Box<RawValue>),
    Text(String),
}

impl Scalar {
    pub(super) fn new(text: String) -> Self {
        let number =
            text.parse::<serde_json::Number>().and_then(|_| RawValue::from_string(text.clone()));
        number.map_or(Self::Text(text), Self::Number)
    }

    pub(super) fn cost(cost: impl Cost) -> Self {
        Self::new(show_cost(cost))
    }
}

#[derive(Serialize)]
pub(super) struct SearchResult {
    strategy: String,
    outcome: &'static str,
    answer: Option<Scalar>,
    cost: Option<Scalar>,
    steps: Option<usize>,
    optimal: bool,
    actions: Option<Vec<String>>,
    stats: Stats,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notation: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    partial: Option<Partial>,
}

#[derive(Serialize)]
pub(super) struct Stats {
    expanded: u64,
    generated: u64,
    stored: usize,
    reopened: u64,
    seconds: f64,
}

#[derive(Serialize)]
struct Partial {
    cost: Scalar,
    steps: usize,
    actions: Vec<String>,
}

impl SearchResult {
    pub(super) fn new<P: Puzzle>(puzzle: &P, strategy: &str, report: &Report<P>) -> Self {
        let actions = |plan: &Plan<P>| {
            plan.actions().iter().map(|action| puzzle.describe_action(action)).collect()
        };
        let partial = |plan: &Plan<P>| Partial {
            cost: Scalar::cost(plan.cost()),
            steps: plan.len(),
            actions: actions(plan),
        };
        let plan = report.plan();
        Self {
            strategy: strategy.into(),
            outcome: outcome_name(report.outcome().into()),
            answer: plan.map(|plan| Scalar::new(puzzle.answer(plan.end(), plan.cost()))),
            cost: plan.map(|plan| Scalar::cost(plan.cost())),
            steps: plan.map(Plan::len),
            optimal: report.is_optimal(),
            actions: plan.map(actions),
            stats: report.stats().into(),
            reason: match report.outcome() {
                Outcome::Solved => None,
                Outcome::Unsolvable => puzzle.unsolvable_hint(),
                Outcome::Stopped(stop) => Some(stop.to_string()),
                Outcome::Fault(fault) => Some(fault.to_string()),
            },
            notation: plan.and_then(|plan| puzzle.notation(plan)),
            partial: report.partial_plan().map(partial),
        }
    }
}

impl From<search::Stats> for Stats {
    fn from(search::Stats { expanded, generated, stored, reopened, time }: search::Stats) -> Self {
        Self { expanded, generated, stored, reopened, seconds: time.as_secs_f64() }
    }
}

pub(super) fn outcome_name(status: Status) -> &'static str {
    match status {
        Status::Success => "solved",
        Status::Unsolvable => "unsolvable",
        Status::Stopped => "stopped",
        Status::BadInput => "unreadable",
        Status::Fault => "fault",
    }
}
