//! The workbench's results for the package: each record as JSON, and the rules' own objects.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use statewise::analysis::StateGraph;
use statewise::prelude::*;
use statewise::view::{
    self,
    records::{SolveRecord, to_json},
};
use statewise::workbench::{AnyPuzzle, AnyState, SolveResult, Workbench};

use crate::value::{Number, action_object, state_object};
use crate::watch::overrun;

fn objects(py: Python, problem: &AnyPuzzle, states: &[AnyState]) -> Vec<Py<PyAny>> {
    states.iter().map(|state| state_object(py, problem.state(state))).collect()
}

pub fn caveat(bench: &Workbench) -> Option<String> {
    bench.chance().map(|chance| chance.to_string())
}

/// A result that can be drawn, or have its plans listed, with no new search.
#[pyclass(frozen, module = "statewise._native")]
pub struct Saved(pub SolveResult);

#[derive(IntoPyObject)]
pub struct Moves {
    cost: Number,
    actions: Vec<Py<PyAny>>,
    states: Vec<Py<PyAny>>,
}

impl Moves {
    pub fn of(py: Python, problem: &AnyPuzzle, plan: &Plan<AnyPuzzle>) -> Self {
        let actions =
            plan.actions().iter().map(|it| action_object(py, problem.action(it))).collect();
        Self { cost: plan.cost().into(), actions, states: objects(py, problem, plan.states()) }
    }
}

#[derive(IntoPyObject)]
pub struct Solved {
    record: String,
    sentence: String,
    answer: Option<String>,
    plan: Option<Moves>,
    partial_plan: Option<Moves>,
    best_so_far: Option<Moves>,
    at_least: Option<Number>,
    cross_check: Option<String>,
    all: Option<Vec<Py<PyAny>>>,
    best: Option<Vec<Moves>>,
    #[pyo3(item("_row"))]
    row: Vec<(&'static str, String)>,
    saved: Saved,
}

impl Solved {
    pub fn of(py: Python, bench: &Workbench, solution: SolveResult) -> Self {
        let (report, moves) = (&solution.report, |plan| Moves::of(py, &bench.problem, plan));
        Self {
            record: to_json(&SolveRecord::new(bench, &solution)),
            sentence: view::sentence(bench, &solution),
            answer: report.plan().map(|plan| bench.problem.answer(plan)),
            plan: report.plan().map(moves),
            partial_plan: report.partial_plan().map(moves),
            best_so_far: solution.best_so_far.as_ref().map(|best| moves(&best.plan)),
            at_least: solution.best_so_far.as_ref().map(|best| best.at_least.into()),
            cross_check: solution.verdict.as_ref().map(ToString::to_string),
            all: solution.all.as_ref().map(|all| objects(py, &bench.problem, all.states())),
            best: solution.best.as_ref().map(|best| best.iter().map(moves).collect()),
            row: view::comparison_row(&solution).into(),
            saved: Saved(solution),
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
    pub fn of(py: Python, bench: &Workbench, space: &StateGraph<AnyPuzzle>) -> PyResult<Self> {
        let (summary, svg) = (space.summary(), view::graph_svg(space));
        let mut unmade = space.states();
        let starts = unmade.by_ref().take(summary.layers[0] as usize);
        let (mut states, mut moves): (Vec<_>, _) =
            (starts.map(|it| state_object(py, it)).collect(), Vec::new());
        for (link, (from, to)) in space.links().enumerate() {
            if overrun(py, moves.len())?.is_some() {
                break;
            }
            if to == states.len() {
                states.extend(unmade.next().map(|state| state_object(py, state)));
            }
            moves.push(
                (&states[from], action_object(py, space.action(link)), &states[to])
                    .into_py_any(py)?,
            );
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
