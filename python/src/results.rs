//! The workbench's results as dictionaries, from which the package makes its own types.

use std::ops::Range;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use statewise::analysis::{CheckReport, Finding};
use statewise::prelude::*;
use statewise::view;
use statewise::workbench::{Route, Solution, Space};

use crate::door::Door;
use crate::value::Number;
use crate::watch::overrun;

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

/// So many objects are made between one check of the limits and the next.
pub const CHUNK: usize = 4096;

#[derive(IntoPyObject)]
pub struct Explored {
    states: Vec<Py<PyAny>>,
    moves: Vec<Py<PyAny>>,
    goals: Vec<Py<PyAny>>,
    layers: Vec<u64>,
    dead_ends: Option<usize>,
    whole: bool,
    #[pyo3(item("_svg"))]
    svg: String,
}

impl Explored {
    /// As much of the `space` as the limits leave room for, the nearest states first.
    pub fn of(py: Python, door: &Door, space: &Space) -> PyResult<Self> {
        let (summary, svg) = (space.summary(), view::graph_svg(space));
        let (mut states, mut moves) = (Vec::new(), Vec::new());
        let (mut links, mut actions) = (space.links(), space.actions());
        let mut descriptions = space.states().map(|state| state.to_string());
        states.extend(door.objects(descriptions.by_ref().take(summary.layers[0] as usize)));
        while moves.len() < summary.moves && overrun(py, 0)?.is_none() {
            let chunk: Vec<_> = links.by_ref().take(CHUNK).collect();
            let needed = chunk.iter().map(|&(_, to)| to + 1).fold(states.len(), usize::max);
            states.extend(door.objects(descriptions.by_ref().take(needed - states.len())));
            for ((from, to), action) in
                chunk.into_iter().zip(door.objects(actions.by_ref().take(CHUNK)))
            {
                moves.push((&states[from], action, &states[to]).into_py_any(py)?);
            }
        }
        let whole = space.stop().is_none() && moves.len() == summary.moves;
        let goals = space.states().zip(&states).filter(|(state, _)| state.is_goal());
        let layers = summary.layers.iter().scan(states.len() as u64, |left, &layer| {
            let kept = layer.min(*left);
            *left -= kept;
            (kept > 0).then_some(kept)
        });
        let (goals, layers) = (goals.map(|(_, goal)| goal.clone()).collect(), layers.collect());
        Ok(Self {
            states,
            moves,
            goals,
            layers,
            dead_ends: summary.dead_ends.filter(|_| whole),
            whole,
            svg,
        })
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
