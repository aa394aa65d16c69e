//! One function for each command. Each converts its arguments, asks the workbench, and converts
//! the result.

#![allow(clippy::needless_pass_by_value, reason = "PyO3 hands arguments over by value")]

use std::ops::ControlFlow;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use statewise::analysis::Mistake;
use statewise::model::Fault;
use statewise::search::{Outcome, Unfinished};
use statewise::simulation::End;
use statewise::view::records::{CheckRecord, to_json};
use statewise::view::{self, Replays};
use statewise::workbench::{
    Crash, SimulateRequest, SolveResult, StrategyCard, Workbench, defaults,
};

use crate::errors::{self, raise, take_error};
use crate::open::{Answer, Use, open};
use crate::results::{Explored, Moves, Saved, Solved, caveat};
use crate::rules::Rules;
use crate::settings::Settings;
use crate::value::{Number, action_object, state_object};
use crate::watch::{limit_reached, overrun, take_stop};

/// Makes Python's objects of a result, with the GIL.
fn answer<T: for<'py> IntoPyObject<'py>>(make: impl FnOnce(Python) -> PyResult<T>) -> Answer {
    Python::attach(|py| make(py)?.into_py_any(py))
}

/// Of several, the last is the one whose exception is still at hand.
fn raise_any_fault(solutions: &[SolveResult]) -> PyResult<()> {
    solutions.iter().rev().find_map(|it| it.crash.clone()).map(raise).map_or(Ok(()), Err)
}

fn walk_by((policy, seed): (String, u64)) -> SimulateRequest {
    SimulateRequest { policy: Some(policy), seed, ..SimulateRequest::default() }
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
    (request.strategy, request.suggests_claims) = (strategy, true);
    let request = request.with_a_plan_meanwhile(|_| {});
    open(problem, Use::Search(request.strategy.as_slice(), &request.limits), &mut |bench| {
        let mut request = request.clone();
        // Python's own rules need the GIL, which this thread holds.
        request.has_every_thread = bench.manifest.is_bundled;
        let mut solution = bench.solve(&request).map_err(raise)?;
        if let Some(stop) = take_stop() {
            take_error();
            solution.stop(stop);
        }
        raise_any_fault(std::slice::from_ref(&solution))?;
        answer(|py| Ok(Solved::of(py, bench, solution)))
    })
}

/// A solution that was found before, drawn.
#[pyfunction]
pub fn draw(problem: &Bound<PyAny>, saved: &Saved, settings: Settings) -> Answer {
    let _watch = settings.limits();
    open(problem, Use::Other, &mut |bench| {
        let svg = view::route_svg(bench, &saved.0);
        answer(|_| Ok(svg))
    })
}

/// Of all the cheapest plans that were found before, those from `first` to just before `end`.
#[pyfunction]
pub fn list_plans(problem: &Bound<PyAny>, saved: &Saved, first: usize, end: usize) -> Answer {
    open(problem, Use::Other, &mut |bench| {
        let plans = saved.0.all.iter().flat_map(|all| all.iter().take(end).skip(first));
        answer(|py| Ok(plans.map(|it| Moves::of(py, &bench.problem, &it)).collect::<Vec<_>>()))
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
        let broken = comparison.broken_promises.iter().map(|promise| format!("{promise}."));
        let notes = view::left_out(&comparison).into_iter().chain(broken).chain(caveat(bench));
        let (notes, solutions) = (notes.collect::<Vec<_>>(), comparison.solutions.into_iter());
        answer(|py| Ok((solutions.map(|it| Solved::of(py, bench, it)).collect::<Vec<_>>(), notes)))
    })
}

/// Looks for mistakes.
#[pyfunction]
pub fn check(problem: &Bound<PyAny>, settings: Settings) -> Answer {
    let (limits, _watch) = settings.limits();
    let copier = problem.getattr_opt("copy")?.map(Bound::unbind);
    let copy = || {
        let copier = copier.as_ref()?;
        errors::attempt(|py| copier.call0(py)?.extract::<Option<Rules>>(py))?.map(Workbench::new)
    };
    open(problem, Use::Check(&limits), &mut |bench| {
        let report = bench.check(&limits, &copy);
        if let Some(finding) =
            report.findings.iter().find(|finding| finding.mistake == Mistake::ModelFailed)
        {
            let mut crash = Crash::from(Fault::ModelFailed(String::new()));
            (crash.state, crash.moves) = (Some(finding.state.clone()), finding.moves.clone());
            return Err(raise(crash));
        }
        answer(|_| Ok(to_json(&CheckRecord::new(&report))))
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
    let (limits, _watch) = settings.limits();
    let request = SimulateRequest { max_steps: steps, skips_loops: skips, ..walk_by(choice) };
    open(problem, Use::Walk(&limits), &mut |bench| {
        let walk = bench.simulate(&request, &limits, &mut |_, _, _| {}).map_err(raise)?;
        walk.crash.clone().map(raise).map_or(Ok(()), Err)?;
        answer(|py| {
            let actions = walk.actions.iter().map(|it| action_object(py, bench.problem.action(it)));
            let found = PyDict::new(py);
            found.set_item("reached_goal", walk.end == Ok(End::Goal))?;
            found.set_item("state", state_object(py, bench.problem.state(&walk.state)))?;
            found.set_item("steps", walk.steps)?;
            found.set_item("cost", Number::from(walk.cost))?;
            found.set_item("actions", actions.collect::<Vec<_>>())?;
            found.set_item("answer", &walk.answer)?;
            found.set_item("reason", walk.reason())?;
            found.set_item("caveat", caveat(bench))?;
            Ok(found.unbind())
        })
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
    let (choice, (request, _watch)) = (choice.map(walk_by), settings.request(problem.py())?);
    open(problem, Use::Search(&names, &request.limits), &mut |bench| {
        let replays =
            Replays::record(bench, &names, choice.clone(), &request, max_steps).map_err(raise)?;
        let is_the_rules_own =
            |it: &SolveResult| matches!(it.report.outcome(), Outcome::Fault(Fault::ModelFailed(_)));
        if !shows_faults || replays.solutions.iter().any(is_the_rules_own) {
            raise_any_fault(&replays.solutions)?;
        }
        let verdicts = replays.page.verdicts();
        let (html, recording) = replays.page.into_html_and_recording(title);
        answer(|_| Ok((html, recording, verdicts)))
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
                state_object(py, state),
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
            added =
                states.append((state_object(py, state), depth)).and_then(|()| py.check_signals());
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
                costs.bind(py).set_item(state_object(py, state), Number::from(cost))?;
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
