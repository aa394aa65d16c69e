//! The parts that the commands' JSON has in common. Fields may be added, but never taken away.

use itertools::Itertools;
use serde::Serialize;
use serde_json::value::RawValue;

use super::job::Task;
use super::output::Status;
use crate::model::Amount;
use crate::puzzle::Chance;
use crate::search::{self, Guarantee, Outcome};
use crate::view::verdict;
use crate::workbench::{Crash, Route, Solution};

/// One line: which instance this is, and then the fields of `body`.
pub(super) fn line(task: &Task, body: impl Serialize) -> String {
    line_for(&task.options().problem, task.number, WithCaveat::new(body, task.bench.chance()))
}

/// The fields of `body`, and what they depend on.
#[derive(Serialize)]
pub(super) struct WithCaveat<T> {
    #[serde(flatten)]
    body: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    caveat: Option<String>,
}

impl<T> WithCaveat<T> {
    pub(super) fn new(body: T, chance: Option<Chance>) -> Self {
        Self { body, caveat: chance.map(|chance| chance.to_string()) }
    }
}

pub(super) fn line_for(problem: &str, instance: usize, body: impl Serialize) -> String {
    #[derive(Serialize)]
    struct Line<'a, T> {
        problem: &'a str,
        instance: usize,
        #[serde(flatten)]
        body: T,
    }
    to_text(&Line { problem, instance, body })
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

    pub(super) fn cost(cost: Amount) -> Self {
        Self::new(cost.to_string())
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
    caveat: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notation: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    partial: Option<Moves>,
    #[serde(skip_serializing_if = "Option::is_none")]
    within: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    all: Option<All>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<Vec<Moves>>,
    #[serde(flatten)]
    site: Option<Site>,
}

#[derive(Serialize)]
struct All {
    plans: String,
    states: usize,
}

/// Where a fault showed.
#[derive(Serialize)]
pub(super) struct Site {
    state: String,
    moves: Vec<String>,
}

impl Site {
    pub(super) fn of(crash: Crash) -> Option<Self> {
        Some(Self { state: crash.state?, moves: crash.moves })
    }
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
pub(super) struct Moves {
    cost: Scalar,
    steps: usize,
    actions: Vec<String>,
}

impl Moves {
    pub(super) fn of(route: &Route) -> Self {
        Self {
            cost: Scalar::cost(route.cost()),
            steps: route.len(),
            actions: route.actions().collect(),
        }
    }
}

impl SearchResult {
    pub(super) fn new(solution: &Solution) -> Self {
        let plan = solution.plan();
        Self {
            strategy: solution.strategy.clone(),
            outcome: outcome_name((&solution.outcome).into()),
            answer: plan.map(|plan| Scalar::new(plan.answer())),
            cost: plan.map(|plan| Scalar::cost(plan.cost())),
            steps: plan.map(Route::len),
            optimal: solution.is_optimal(),
            actions: plan.map(|plan| plan.actions().collect()),
            stats: solution.stats.into(),
            reason: match &solution.outcome {
                Outcome::Unsolvable => solution.hint.clone(),
                Outcome::Fault(fault) => Some(fault.to_string()),
                _ => solution.stop.map(|stop| stop.to_string()),
            },
            caveat: solution.chance.map(|chance| chance.to_string()),
            notation: plan.and_then(Route::notation),
            partial: solution.partial_plan().map(Moves::of),
            within: if let Guarantee::WithinFactor(factor) = solution.guarantee {
                Some(factor)
            } else {
                None
            },
            all: solution
                .all
                .as_ref()
                .map(|all| All { plans: verdict::plans(all), states: all.states().len() }),
            best: solution.best.as_ref().map(|best| best.iter().map(Moves::of).collect()),
            site: solution.crash().and_then(Site::of),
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
