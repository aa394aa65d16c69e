//! One function for each thing that the package can ask of a problem.

#![allow(clippy::needless_pass_by_value, reason = "PyO3 hands arguments over by value")]

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use statewise::analysis::Mistake;
use statewise::model::Fault;
use statewise::search::Unfinished;
use statewise::simulation::End;
use statewise::view::{Page, graph_svg};
use statewise::workbench::{Choice, Crash};

use crate::door::{open, raise};
use crate::results::{Checked, Solved};
use crate::settings::Settings;
use crate::value::Number;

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
    let request = settings.request(problem.py(), strategy)?;
    open(problem, Some(&request.limits), &mut |door| {
        let solution = door.bench.solve(&request).map_err(raise)?;
        solution.crash().map(raise).map_or(Ok(()), Err)?;
        Solved::of(door, &solution, plans.0..plans.1, is_drawn).into_py_any(problem.py())
    })
}

/// Looks for mistakes.
#[pyfunction]
pub fn check(problem: &Bound<PyAny>, settings: Settings) -> Answer {
    open(problem, None, &mut |door| {
        let report = door.bench.check(&settings.limits());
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
        let space = door
            .bench
            .explore_to(depth.unwrap_or(usize::MAX), &settings.limits())
            .map_err(raise)?;
        let (states, summary) =
            (door.objects(space.states().map(|state| state.to_string())), space.summary());
        let moves: Vec<_> = space.links().zip(door.objects(space.actions())).collect();
        let goals: Vec<_> = space
            .states()
            .enumerate()
            .filter(|(_, state)| state.is_goal())
            .map(|(node, _)| node)
            .collect();
        (
            states,
            moves,
            goals,
            summary.layers,
            summary.dead_ends,
            space.stop().is_none(),
            graph_svg(&space),
        )
            .into_py_any(problem.py())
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
        walk.run(&settings.limits(), &mut |_| {}).map_err(raise)?;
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
    open(problem, Some(&settings.limits()), &mut |door| {
        let mut page =
            Page::new(&door.bench, &settings.limits()).map_err(raise)?.max_steps(max_steps);
        for strategy in &strategies {
            let solution = page
                .add_search(&settings.request(problem.py(), strategy.clone())?)
                .map_err(raise)?;
            solution.crash().map(raise).map_or(Ok(()), Err)?;
        }
        if let Some((name, seed)) = &policy {
            page.add_walk(choice(name, *seed)?, &settings.limits()).map_err(raise)?;
        }
        page.into_html(title).into_py_any(problem.py())
    })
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

/// Every state and its cheapest cost; or the reason why a limit came first.
#[pyfunction]
pub fn distances(problem: &Bound<PyAny>, settings: Settings) -> Answer {
    open(problem, None, &mut |door| match door.puzzle.distances(&settings.limits()) {
        Ok(pairs) => {
            let mut costs = Vec::new();
            let states = door.objects(pairs.map(|(state, cost)| {
                costs.push(Number::from(cost));
                state
            }));
            (states, costs).into_py_any(problem.py())
        }
        Err(Unfinished::Stopped(stop)) => stop.to_string().into_py_any(problem.py()),
        Err(Unfinished::Fault(fault)) => Err(raise(fault)),
    })
}
