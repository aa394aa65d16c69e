//! One function for each command. Each converts its arguments, asks the workbench, and converts
//! the result.

#![allow(clippy::needless_pass_by_value, reason = "PyO3 hands arguments over by value")]

use std::ops::ControlFlow;

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use statewise::analysis::Mistake;
use statewise::model::Fault;
use statewise::search::{Outcome, Unfinished};
use statewise::view::{self, Replays};
use statewise::workbench::{Choice, Crash, Solution, StrategyCard, Workbench, defaults};

use crate::errors::{raise, take_error};
use crate::open::{Answer, Use, open};
use crate::results::{Checked, Compared, Explored, Moves, Saved, Solved, Walked};
use crate::settings::Settings;
use crate::value::{Number, object};
use crate::watch::{limit_reached, overrun, take_stop};

/// Makes Python's objects of a result, with the GIL.
fn answer<T: for<'py> IntoPyObject<'py>>(make: impl FnOnce(Python) -> PyResult<T>) -> Answer {
    Python::attach(|py| make(py)?.into_py_any(py))
}

/// Of several, the last is the one whose exception is still at hand.
fn raise_any_fault(solutions: &[Solution]) -> PyResult<()> {
    solutions.iter().rev().find_map(Solution::crash).map(raise).map_or(Ok(()), Err)
}

fn policy((name, seed): &(String, u64)) -> PyResult<Choice> {
    Choice::named(name, *seed)
        .ok_or_else(|| PyValueError::new_err("a policy is one of: first, random, best"))
}

/// The names of all the strategies.
#[pyfunction]
pub fn strategy_names() -> Vec<String> {
    StrategyCard::built_in().into_iter().map(|card| card.name).collect()
}

/// The most bytes that a command may use, unless it is told otherwise.
#[pyfunction]
pub fn default_memory() -> usize {
    defaults::MEMORY
}

/// Searches.
#[pyfunction]
pub fn solve(problem: &Bound<PyAny>, strategy: Option<String>, settings: Settings) -> Answer {
    let (mut request, _watch) = settings.request(problem.py())?;
    request.strategy = strategy;
    open(problem, Use::Search(request.strategy.as_slice(), &request.limits), &mut |bench| {
        let mut solution = bench.solve(&request).map_err(raise)?;
        if let Some(stop) = take_stop() {
            take_error();
            (solution.outcome, solution.stop) = (Outcome::Stopped(stop), Some(stop));
        }
        raise_any_fault(std::slice::from_ref(&solution))?;
        answer(|py| Ok(Solved::of(py, bench, &solution)))
    })
}

/// A solution that was found before, drawn.
#[pyfunction]
pub fn draw(problem: &Bound<PyAny>, saved: &Saved, settings: Settings) -> Answer {
    let _watch = settings.limits();
    open(problem, Use::Other, &mut |bench| {
        let svg = view::route_svg(bench, &bench.restore(&saved.0));
        answer(|_| Ok(svg))
    })
}

/// Of all the cheapest plans that were found before, those from `first` to just before `end`.
#[pyfunction]
pub fn list_plans(problem: &Bound<PyAny>, saved: &Saved, first: usize, end: usize) -> Answer {
    open(problem, Use::Other, &mut |bench| {
        let changed =
            || raise(Fault::BrokenPlan("the cheapest plans can no longer be made".into()));
        let all = bench.restore(&saved.0).all.ok_or_else(changed)?;
        answer(|py| {
            Ok(all
                .iter()
                .take(end)
                .skip(first)
                .map(|plan| Moves::of(py, &plan))
                .collect::<Vec<_>>())
        })
    })
}

/// Runs these strategies, or else all that apply.
#[pyfunction]
pub fn compare(problem: &Bound<PyAny>, names: Vec<String>, mut settings: Settings) -> Answer {
    settings.max_time = settings.max_time.or(Some(defaults::TIME_TO_COMPARE.as_secs_f64()));
    let (request, _watch) = settings.request(problem.py())?;
    open(problem, Use::Search(&names, &request.limits), &mut |bench| {
        let mut current = None;
        let mut limits_for = |_: &str| {
            drop(current.take());
            current.insert(Python::attach(|_| settings.limits())).0.clone()
        };
        let comparison = bench.compare(&names, &request, &mut limits_for).map_err(raise)?;
        raise_any_fault(&comparison.solutions)?;
        answer(|py| Ok(Compared::of(py, bench, &comparison)))
    })
}

/// Looks for mistakes.
#[pyfunction]
pub fn check(problem: &Bound<PyAny>, settings: Settings) -> Answer {
    let (limits, _watch) = settings.limits();
    open(problem, Use::Check(&limits), &mut |bench| {
        let report = bench.check(&limits);
        if let Some(finding) =
            report.findings.iter().find(|finding| finding.mistake == Mistake::ModelFailed)
        {
            let mut crash = Crash::from(Fault::ModelFailed(String::new()));
            (crash.state, crash.moves) = (Some(finding.state.clone()), finding.moves.clone());
            return Err(raise(crash));
        }
        answer(|_| Ok(Checked::from(report)))
    })
}

/// The states, the moves between them, the shape of the space, and its picture.
#[pyfunction]
pub fn explore(problem: &Bound<PyAny>, depth: Option<usize>, settings: Settings) -> Answer {
    let (limits, _watch) = settings.limits();
    open(problem, Use::Other, &mut |bench| {
        let space = bench.explore_to(depth.unwrap_or(usize::MAX), &limits).map_err(raise)?;
        answer(|py| Explored::of(py, bench, &space))
    })
}

/// Walks for at most `steps`; or, if it `skips` loops, to just that step.
#[pyfunction]
pub fn simulate(
    problem: &Bound<PyAny>,
    choice: (String, u64),
    steps: Option<u64>,
    skips: bool,
    settings: Settings,
) -> Answer {
    let (choice, (limits, _watch)) = (policy(&choice)?, settings.limits());
    let steps = steps.unwrap_or(choice.usual_steps());
    open(problem, Use::Walk(&limits), &mut |bench| {
        let mut walk = if skips { bench.walk_to(choice, steps) } else { bench.walk(choice, steps) };
        walk.run(&limits, &mut |_| {}).map_err(raise)?;
        answer(|py| Ok(Walked::of(py, bench, &walk)))
    })
}

/// The page that replays these searches or a simulation, and the recording in it. Unless it
/// `shows_faults`, a fault in a search is raised.
#[pyfunction]
pub fn record(
    problem: &Bound<PyAny>,
    names: Vec<String>,
    choice: Option<(String, u64)>,
    title: &str,
    max_steps: Option<usize>,
    shows_faults: bool,
    settings: Settings,
) -> Answer {
    let (choice, (request, _watch)) =
        (choice.as_ref().map(policy).transpose()?, settings.request(problem.py())?);
    open(problem, Use::Search(&names, &request.limits), &mut |bench| {
        let replays = Replays::record(bench, &names, choice, &request, max_steps).map_err(raise)?;
        let is_the_rules_own =
            |it: &Solution| matches!(it.outcome, Outcome::Fault(Fault::ModelFailed(_)));
        if !shows_faults || replays.solutions.iter().any(is_the_rules_own) {
            raise_any_fault(&replays.solutions)?;
        }
        let page = replays.page.into_html_and_recording(title);
        answer(|_| Ok(page))
    })
}

/// Makes the moves with these indices, as far as they are legal. It gives how many it made, their
/// cost, the state and whether it is a goal, and the names of the moves from there.
#[pyfunction]
pub fn follow(problem: &Bound<PyAny>, path: Vec<usize>) -> Answer {
    open(problem, Use::Other, &mut |bench| {
        let mut cursor = bench.cursor();
        for (made, &index) in path.iter().enumerate() {
            if cursor.steps() == made {
                cursor.make(index).map_err(raise)?;
            }
        }
        let (state, moves) = (cursor.state(), cursor.moves().map_err(raise)?);
        answer(|py| {
            Ok((
                cursor.steps(),
                Number::from(cursor.cost()),
                object(py, state.export()),
                state.is_goal(),
                moves,
            ))
        })
    })
}

/// The answer, which is `None` at a limit, and the number of states.
#[pyfunction]
pub fn attempt(problem: &Bound<PyAny>, settings: Settings) -> Answer {
    let (limits, _watch) = settings.limits();
    open(problem, Use::Search(&[], &limits), &mut |bench| {
        let attempt = bench.attempt(&limits).map_err(raise)?;
        answer(|_| Ok(((!attempt.is_stopped()).then_some(attempt.answer), attempt.states)))
    })
}

/// The first `count` states, the nearest first, each with its depth.
#[pyfunction]
pub fn reachable(problem: &Bound<PyAny>, count: usize) -> Answer {
    let list = |py: Python, bench: &Workbench| {
        let (states, mut added) = (PyList::empty(py), Ok(()));
        let visited = bench.each_reachable(&mut |state, depth| {
            added = states
                .append((object(py, state.export()), depth))
                .and_then(|()| py.check_signals());
            if added.is_ok() && states.len() < count {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        added.and(visited.map_err(raise)).map(|()| states.unbind())
    };
    open(problem, Use::Other, &mut |bench| answer(|py| list(py, bench)))
}

/// Every state and its cheapest cost.
#[pyfunction]
pub fn distances(problem: &Bound<PyAny>, settings: Settings) -> Answer {
    let (limits, _watch) = settings.limits();
    let costs = PyDict::new(problem.py()).unbind();
    open(problem, Use::Other, &mut |bench| {
        let mut added = Ok(());
        let visited = bench.each_distance(&limits, &mut |state, cost| {
            added = Python::attach(|py| {
                costs.bind(py).set_item(object(py, state.export()), Number::from(cost))?;
                overrun(py, costs.bind(py).len())?
                    .map_or(Ok(()), |stop| Err(limit_reached(py, stop)))
            });
            if added.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        answer(|py| match visited {
            Ok(()) => added.map(|()| costs.clone_ref(py)),
            Err(Unfinished::Stopped(stop)) => Err(limit_reached(py, stop)),
            Err(Unfinished::Fault(fault)) => Err(raise(fault)),
        })
    })
}
