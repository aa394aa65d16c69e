//! The workbench's results as dictionaries, from which the package makes its own types.

use std::ops::Range;

use pyo3::prelude::*;
use statewise::analysis::{CheckReport, Finding};
use statewise::prelude::*;
use statewise::view;
use statewise::workbench::{Route, Solution};

use crate::door::Door;
use crate::value::Number;

#[derive(IntoPyObject)]
pub struct Moves {
    cost: Number,
    actions: Vec<Py<PyAny>>,
    states: Vec<Py<PyAny>>,
}

impl Moves {
    fn of(door: &Door, route: &Route) -> Self {
        let states = door.objects(route.states().map(|state| state.to_string()));
        Self { cost: route.cost().into(), actions: door.objects(route.actions()), states }
    }
}

/// The count in hexadecimal, the states, and some of the plans.
type All = (Option<String>, Vec<Py<PyAny>>, Vec<Moves>);

#[derive(IntoPyObject)]
pub struct Solved {
    strategy: String,
    outcome: &'static str,
    optimal: bool,
    sentence: String,
    answer: Option<String>,
    plan: Option<Moves>,
    partial_plan: Option<Moves>,
    stats: (u64, u64, usize, u64, f64),
    reason: Option<String>,
    cross_check: Option<String>,
    all: Option<All>,
    best: Option<Vec<Moves>>,
    svg: Option<String>,
}

impl Solved {
    /// With these of all the cheapest `plans`, if those were asked for.
    pub fn of(door: &Door, solution: &Solution, plans: Range<usize>, is_drawn: bool) -> Self {
        let (work, moves) = (solution.stats, |route: &Route| Moves::of(door, route));
        Self {
            strategy: solution.strategy.clone(),
            outcome: match solution.outcome {
                Outcome::Solved => "solved",
                Outcome::Unsolvable => "unsolvable",
                _ => "stopped",
            },
            optimal: solution.is_optimal(),
            sentence: view::sentence(&door.bench, solution),
            answer: solution.plan().map(Route::answer),
            plan: solution.plan().map(moves),
            partial_plan: solution.partial_plan().map(moves),
            stats: (
                work.expanded,
                work.generated,
                work.stored,
                work.reopened,
                work.time.as_secs_f64(),
            ),
            reason: solution.stop.map(|stop| stop.to_string()).or(solution.hint.clone()),
            cross_check: solution.verdict.as_ref().map(ToString::to_string),
            all: solution.all.as_ref().map(|all| {
                let plans = all
                    .iter()
                    .take(plans.end)
                    .skip(plans.start)
                    .map(|route| moves(&route))
                    .collect();
                let states = door.objects(all.states().map(|state| state.to_string()));
                (all.count.as_ref().map(|count| format!("{count:x}")), states, plans)
            }),
            best: solution.best.as_ref().map(|best| best.iter().map(moves).collect()),
            svg: is_drawn.then(|| view::route_svg(&door.bench, solution)),
        }
    }
}

#[derive(IntoPyObject)]
pub struct Checked {
    findings: Vec<Found>,
    states: usize,
    whole: bool,
    tightness: Option<f64>,
    advice: Vec<String>,
    /// What follows the findings and the advice.
    summary: String,
}

#[derive(IntoPyObject)]
struct Found {
    mistake: String,
    is_warning: bool,
    text: String,
    state: String,
    moves: Vec<String>,
}

impl From<CheckReport> for Checked {
    fn from(report: CheckReport) -> Self {
        let summary = report.to_string().rsplit("\n\n").next().unwrap_or_default().into();
        let found = |finding: Finding| Found {
            mistake: format!("{:?}", finding.mistake),
            is_warning: finding.mistake.is_warning(),
            text: finding.to_string(),
            state: finding.state,
            moves: finding.moves,
        };
        let CheckReport { findings, advice, states, stop, tightness, .. } = report;
        Self {
            findings: findings.into_iter().map(found).collect(),
            states,
            whole: stop.is_none(),
            tightness,
            advice,
            summary,
        }
    }
}
