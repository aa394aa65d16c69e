//! The workbench's results as dictionaries, from which the package makes its own types.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use statewise::analysis::{CheckReport, Finding};
use statewise::prelude::*;
use statewise::simulation::End;
use statewise::view;
use statewise::workbench::{
    Comparison, Route, SavedSolution, Solution, Space, State, Walk, Workbench,
};

use crate::value::{Number, object};
use crate::watch::overrun;

fn states<'s>(py: Python, states: impl Iterator<Item = State<'s>>) -> Vec<Py<PyAny>> {
    states.map(|state| object(py, state.export())).collect()
}

fn caveat(bench: &Workbench) -> Option<String> {
    bench.chance().map(|chance| chance.to_string())
}

/// A solution that can be drawn, or have its plans listed, with no new search.
#[pyclass(frozen, module = "statewise._native")]
pub struct Saved(pub SavedSolution);

#[derive(IntoPyObject)]
pub struct Moves {
    cost: Number,
    actions: Vec<Py<PyAny>>,
    states: Vec<Py<PyAny>>,
}

impl Moves {
    pub fn of(py: Python, route: &Route) -> Self {
        let actions = route.exported_actions().map(|action| object(py, action)).collect();
        Self { cost: route.cost().into(), actions, states: states(py, route.states()) }
    }
}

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
    caveat: Option<String>,
    advice: Vec<String>,
    cross_check: Option<String>,
    /// The count in hexadecimal, and the states.
    all: Option<(Option<String>, Vec<Py<PyAny>>)>,
    best: Option<Vec<Moves>>,
    #[pyo3(item("_row"))]
    row: Vec<(&'static str, String)>,
    saved: Saved,
}

impl Solved {
    pub fn of(py: Python, bench: &Workbench, solution: &Solution) -> Self {
        let (work, moves) = (solution.stats, |route: &Route| Moves::of(py, route));
        Self {
            strategy: solution.strategy.clone(),
            outcome: match solution.outcome {
                Outcome::Solved => "solved",
                Outcome::Unsolvable => "unsolvable",
                _ => "stopped",
            },
            optimal: solution.is_optimal(),
            sentence: view::sentence(bench, solution),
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
            caveat: solution.chance.map(|chance| chance.to_string()),
            advice: view::advice(&bench.manifest, solution),
            cross_check: solution.verdict.as_ref().map(ToString::to_string),
            all: solution.all.as_ref().map(|all| {
                (all.count.as_ref().map(|count| format!("{count:x}")), states(py, all.states()))
            }),
            best: solution.best.as_ref().map(|best| best.iter().map(moves).collect()),
            row: view::comparison_row(solution).into(),
            saved: Saved(solution.save()),
        }
    }
}

#[derive(IntoPyObject)]
pub struct Compared {
    reports: Vec<Solved>,
    notes: Vec<String>,
}

impl Compared {
    pub fn of(py: Python, bench: &Workbench, comparison: &Comparison) -> Self {
        let broken = comparison.broken_promises.iter().map(|promise| format!("{promise}."));
        Self {
            reports: comparison
                .solutions
                .iter()
                .map(|solution| Solved::of(py, bench, solution))
                .collect(),
            notes: view::left_out(comparison)
                .into_iter()
                .chain(broken)
                .chain(caveat(bench))
                .collect(),
        }
    }
}

#[derive(IntoPyObject)]
pub struct Walked {
    reached_goal: bool,
    state: Py<PyAny>,
    steps: u64,
    cost: Number,
    actions: Vec<Py<PyAny>>,
    answer: Option<String>,
    reason: String,
    caveat: Option<String>,
}

impl Walked {
    pub fn of(py: Python, bench: &Workbench, walk: &Walk) -> Self {
        Self {
            reached_goal: walk.end() == Some(&End::Goal),
            state: object(py, walk.state().export()),
            steps: walk.steps(),
            cost: walk.cost().into(),
            actions: walk.exported_actions().map(|action| object(py, action)).collect(),
            answer: walk.answer(),
            reason: walk.reason(),
            caveat: caveat(bench),
        }
    }
}

#[derive(IntoPyObject)]
pub struct Explored {
    states: Vec<Py<PyAny>>,
    moves: Vec<Py<PyAny>>,
    goals: Vec<Py<PyAny>>,
    layers: Vec<u64>,
    dead_ends: Option<usize>,
    whole: bool,
    caveat: Option<String>,
    #[pyo3(item("_svg"))]
    svg: String,
}

impl Explored {
    /// As much of the `space` as the limits leave room for, the nearest states first.
    pub fn of(py: Python, bench: &Workbench, space: &Space) -> PyResult<Self> {
        let (summary, svg) = (space.summary(), view::graph_svg(space));
        let mut unmade = space.states();
        let (mut states, mut moves) =
            (states(py, unmade.by_ref().take(summary.layers[0] as usize)), Vec::new());
        for ((from, to), action) in space.links().zip(space.exported_actions()) {
            if overrun(py, moves.len())?.is_some() {
                break;
            }
            if to == states.len() {
                states.extend(unmade.next().map(|state| object(py, state.export())));
            }
            moves.push((&states[from], object(py, action), &states[to]).into_py_any(py)?);
        }
        let whole = space.stop().is_none() && moves.len() == summary.moves;
        let goals = space.states().zip(&states).filter(|(state, _)| state.is_goal());
        let layers = summary.layers.iter().scan(states.len() as u64, |left, &layer| {
            let kept = layer.min(*left);
            *left -= kept;
            (kept > 0).then_some(kept)
        });
        let (goals, layers) = (goals.map(|(_, goal)| goal.clone()).collect(), layers.collect());
        let dead_ends = summary.dead_ends.filter(|_| whole);
        Ok(Self { states, moves, goals, layers, dead_ends, whole, caveat: caveat(bench), svg })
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
        let summary = report.summary();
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
