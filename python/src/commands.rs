//! One function for each thing that the package can ask of a problem.

#![allow(clippy::needless_pass_by_value, reason = "PyO3 hands arguments over by value")]

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use statewise::analysis::Mistake;
use statewise::model::Fault;
use statewise::search::{Limits, Outcome, Unfinished};
use statewise::simulation::End;
use statewise::view::Page;
use statewise::workbench::{Choice, Crash};

use crate::door::{Door, open, raise};
use crate::results::{CHUNK, Checked, Explored, Solved};
use crate::settings::Settings;
use crate::value::{Number, take_error};
use crate::watch::{limit_reached, overrun, take_stop};

type Answer = PyResult<Py<PyAny>>;

/// What was read, in a few words.
#[pyfunction]
pub fn describe(problem: &Bound<PyAny>) -> Answer {
    open(problem, None, &mut |door| door.bench.describe().into_py_any(problem.py()))
}

/// The names of the strategies that can run on the problem.
#[pyfunction]
pub fn strategies(problem: &Bound<PyAny>) -> Answer {
    open(problem, None, &mut |door| {
        let cards = door.bench.strategies().into_iter().filter(|card| card.obstacle.is_none());
        cards.map(|card| card.name).collect::<Vec<_>>().into_py_any(problem.py())
    })
}

/// Searches. Of all the cheapest plans, it lists those in the range `plans`.
#[pyfunction]
pub fn solve(
    problem: &Bound<PyAny>,
    strategy: Option<String>,
    settings: Settings,
    plans: (usize, usize),
    is_drawn: bool,
) -> Answer {
    settings.limited(|limits| {
        let request = settings.request(problem.py(), strategy, limits)?;
        open(problem, Some(limits), &mut |door| {
            let mut solution = door.bench.solve(&request).map_err(raise)?;
            if let Some(stop) = take_stop() {
                take_error();
                (solution.outcome, solution.stop) = (Outcome::Stopped(stop), Some(stop));
            }
            solution.crash().map(raise).map_or(Ok(()), Err)?;
            Solved::of(door, &solution, plans.0..plans.1, is_drawn).into_py_any(problem.py())
        })
    })
}

/// Looks for mistakes.
#[pyfunction]
pub fn check(problem: &Bound<PyAny>, settings: Settings) -> Answer {
    open(problem, None, &mut |door| {
        let report = settings.limited(|limits| door.bench.check(limits));
        if let Some(finding) =
            report.findings.iter().find(|finding| finding.mistake == Mistake::ModelFailed)
        {
            let mut crash = Crash::from(Fault::ModelFailed(String::new()));
            (crash.state, crash.moves) = (Some(finding.state.clone()), finding.moves.clone());
            return Err(raise(crash));
        }
        Checked::from(report).into_py_any(problem.py())
    })
}

/// The states, the moves between them, the shape of the space, and its picture.
#[pyfunction]
pub fn explore(problem: &Bound<PyAny>, depth: Option<usize>, settings: Settings) -> Answer {
    open(problem, None, &mut |door| {
        settings.limited(|limits| {
            let space =
                door.bench.explore_to(depth.unwrap_or(usize::MAX), limits).map_err(raise)?;
            Explored::of(problem.py(), door, &space)?.into_py_any(problem.py())
        })
    })
}

fn choice(policy: &str, seed: u64) -> PyResult<Choice> {
    let choice = [Choice::First, Choice::Random(seed), Choice::Best]
        .into_iter()
        .find(|choice| choice.name() == policy);
    choice.ok_or_else(|| PyValueError::new_err("a policy is one of: first, random, best"))
}

/// Walks for at most `steps`; or, if it `skips` loops, to just that step.
#[pyfunction]
pub fn simulate(
    problem: &Bound<PyAny>,
    policy: (String, u64),
    steps: Option<u64>,
    skips: bool,
    settings: Settings,
) -> Answer {
    let choice = choice(&policy.0, policy.1)?;
    let steps = steps.unwrap_or(choice.usual_steps());
    open(problem, None, &mut |door| {
        let mut walk =
            if skips { door.bench.walk_to(choice, steps) } else { door.bench.walk(choice, steps) };
        settings.limited(|limits| walk.run(limits, &mut |_| {})).map_err(raise)?;
        let state = door.objects(std::iter::once_with(|| walk.state().to_string())).pop();
        let (is_at_a_goal, cost) = (walk.end() == Some(&End::Goal), Number::from(walk.cost()));
        (
            is_at_a_goal,
            state,
            walk.steps(),
            cost,
            door.objects(walk.actions()),
            walk.answer(),
            walk.reason(),
        )
            .into_py_any(problem.py())
    })
}

/// The page that replays these searches; or, given a policy, a simulation.
#[pyfunction]
pub fn view(
    problem: &Bound<PyAny>,
    strategies: Vec<Option<String>>,
    policy: Option<(String, u64)>,
    title: &str,
    max_steps: usize,
    settings: Settings,
) -> Answer {
    let mut record = |door: &Door| {
        let page = settings.limited(|limits| Page::new(&door.bench, limits));
        let mut page = page.map_err(raise)?.max_steps(max_steps);
        for strategy in &strategies {
            let solution = settings.limited(|limits| {
                page.add_search(&settings.request(problem.py(), strategy.clone(), limits)?)
                    .map_err(raise)
            })?;
            solution.crash().map(raise).map_or(Ok(()), Err)?;
        }
        if let Some((name, seed)) = &policy {
            let choice = choice(name, *seed)?;
            settings.limited(|limits| page.add_walk(choice, limits)).map_err(raise)?;
        }
        page.into_html(title).into_py_any(problem.py())
    };
    settings.limited(|limits| open(problem, Some(limits), &mut record))
}

/// The first `count` states, the nearest first, and their depths.
#[pyfunction]
pub fn reachable(problem: &Bound<PyAny>, count: usize) -> Answer {
    open(problem, None, &mut |door| {
        let (mut depths, mut signals) = (Vec::new(), Ok(()));
        let states =
            door.objects(door.puzzle.reachable().take(count).map_while(|(state, depth)| {
                depths.push(depth);
                signals = problem.py().check_signals();
                signals.is_ok().then_some(state)
            }));
        signals.and_then(|()| (states, depths).into_py_any(problem.py()))
    })
}

/// Every state and its cheapest cost.
#[pyfunction]
pub fn distances(problem: &Bound<PyAny>, settings: Settings) -> Answer {
    let measure = |door: &Door, limits: &Limits| {
        let (py, costs) = (problem.py(), PyDict::new(problem.py()));
        let mut pairs = door.puzzle.distances(limits).map_err(|reason| match reason {
            Unfinished::Stopped(stop) => limit_reached(py, stop),
            Unfinished::Fault(fault) => raise(fault),
        })?;
        loop {
            let mut amounts = Vec::new();
            let chunk = pairs.by_ref().take(CHUNK).map(|(state, cost)| {
                amounts.push(Number::from(cost));
                state
            });
            let states = door.objects(chunk);
            if states.is_empty() {
                return costs.into_py_any(py);
            }
            states
                .into_iter()
                .zip(amounts)
                .try_for_each(|(state, cost)| costs.set_item(state, cost))?;
            overrun(py, 0)?.map_or(Ok(()), |stop| Err(limit_reached(py, stop)))?;
        }
    };
    open(problem, None, &mut |door| settings.limited(|limits| measure(door, limits)))
}
