use serde::Serialize;

use super::{Scalar, Site};
use crate::analysis::Verdict;
use crate::model::Plan;
use crate::search::{self, Guarantee, Outcome};
use crate::simulation::End;
use crate::view::{advice, verdict};
use crate::workbench::{AnyPuzzle, SimulateResult, SolveResult, Workbench};

/// The result of one search. The [module](super) has an example.
#[derive(Serialize)]
pub struct SolveRecord {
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
    best_so_far: Option<Moves>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<Scalar>,
    #[serde(skip_serializing_if = "Option::is_none")]
    within: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    all: Option<All>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<Vec<Moves>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cross_check: Option<CrossCheck>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    advice: Vec<String>,
    #[serde(flatten)]
    site: Option<Site>,
}

#[derive(Serialize)]
struct All {
    plans: String,
    states: usize,
}

#[derive(Serialize)]
struct CrossCheck {
    agrees: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

#[derive(Serialize)]
struct Stats {
    expanded: u64,
    generated: u64,
    stored: usize,
    reopened: u64,
    seconds: f64,
}

#[derive(Serialize)]
struct Moves {
    cost: Scalar,
    steps: usize,
    actions: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notation: Option<String>,
}

impl SolveRecord {
    /// The record of a `solution` that was found on this `bench`.
    pub fn new(bench: &Workbench, solution: &SolveResult) -> Self {
        let (problem, report, plan) = (&bench.problem, &solution.report, solution.report.plan());
        let moves = |plan: &Plan<AnyPuzzle>| Moves {
            cost: Scalar::cost(plan.cost()),
            steps: plan.len(),
            actions: problem.names(plan).collect(),
            notation: None,
        };
        let (outcome, reason) = match &report.outcome {
            Outcome::Solved => ("solved", report.stop.map(|stop| stop.to_string())),
            Outcome::Unsolvable => ("unsolvable", solution.hint.clone()),
            Outcome::Stopped(stop) => ("stopped", Some(stop.to_string())),
            Outcome::Fault(fault) => ("fault", Some(fault.to_string())),
        };
        Self {
            strategy: solution.strategy.clone(),
            outcome,
            answer: plan.map(|plan| Scalar::new(problem.answer(plan))),
            cost: plan.map(|plan| Scalar::cost(plan.cost())),
            steps: plan.map(Plan::len),
            optimal: report.is_optimal()
                || report.guarantee == Guarantee::Dearest && !bench.is_left_to_chance(),
            actions: plan.map(|plan| problem.names(plan).collect()),
            stats: report.stats.into(),
            reason,
            caveat: solution.chance.map(|chance| chance.to_string()),
            notation: plan.and_then(|plan| problem.0.notation(plan)),
            partial: report.partial_plan().map(moves),
            best_so_far: (solution.best_so_far.as_ref())
                .map(|it| Moves { notation: problem.0.notation(&it.plan), ..moves(&it.plan) }),
            at_least: solution.best_so_far.as_ref().map(|it| Scalar::cost(it.at_least)),
            within: if let Guarantee::WithinFactor(it) = report.guarantee {
                Some(it)
            } else {
                None
            },
            all: (solution.all.as_ref())
                .map(|all| All { plans: verdict::plans(all), states: all.states().len() }),
            best: solution.best.as_ref().map(|best| best.iter().map(moves).collect()),
            cross_check: solution.verdict.as_ref().map(|verdict| match verdict {
                Verdict::Agrees => CrossCheck { agrees: Some(true), reason: None },
                Verdict::Disagrees(why) => {
                    CrossCheck { agrees: Some(false), reason: Some(why.clone()) }
                }
                Verdict::Inconclusive(why) => {
                    CrossCheck { agrees: None, reason: Some(why.to_string()) }
                }
            }),
            advice: advice(&bench.manifest, solution),
            site: solution.crash.clone().and_then(Site::of),
        }
    }
}

/// The result of `simulate`. The [module](super) has an example of a record.
#[derive(Serialize)]
pub struct SimulateRecord {
    policy: String,
    outcome: &'static str,
    answer: Option<Scalar>,
    cost: Scalar,
    steps: u64,
    optimal: bool,
    actions: Vec<String>,
    stats: Stats,
    reason: String,
    end: Option<String>,
    #[serde(flatten)]
    site: Option<Site>,
}

impl SimulateRecord {
    /// The record of a `walk` that was made on this `bench`.
    pub fn new(bench: &Workbench, walk: &SimulateResult) -> Self {
        Self {
            policy: walk.policy.clone(),
            outcome: match walk.end {
                _ if walk.answer.is_some() => "solved",
                Ok(End::Fault(_)) => "fault",
                _ => "stopped",
            },
            answer: walk.answer.clone().map(Scalar::new),
            cost: Scalar::cost(walk.cost),
            steps: walk.steps,
            optimal: false,
            actions: walk.actions.iter().map(|action| bench.problem.name(action)).collect(),
            stats: walk.stats.into(),
            reason: walk.reason(),
            end: walk.crash.is_none().then(|| bench.problem.state(&walk.state).drawn()),
            site: walk.crash.clone().and_then(Site::of),
        }
    }
}

impl From<search::Stats> for Stats {
    fn from(search::Stats { expanded, generated, stored, reopened, time }: search::Stats) -> Self {
        Self { expanded, generated, stored, reopened, seconds: time.as_secs_f64() }
    }
}
