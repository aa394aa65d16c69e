//! A search that is written in Python, and the problem that it is lent while it runs.

use pyo3::exceptions::{PyException, PyRuntimeError};
use pyo3::prelude::*;
use pyo3::types::PyString;
use scoped_tls_hkt::scoped_thread_local;
use statewise::workbench::{GivenMove, SearchFunction, StandIn};

use crate::errors::{fail, has_failed, mistake};
use crate::value::{Number, action_object, are_alike, state_object};

/// It hides the stand-in's lifetime, which a thread-local cannot name.
trait Lender {
    fn lend(&mut self, work: &mut dyn FnMut(&mut StandIn));
}

impl Lender for StandIn<'_> {
    fn lend(&mut self, work: &mut dyn FnMut(&mut StandIn)) {
        work(self);
    }
}

// A Python object cannot borrow, so the stand-in is kept here while its search runs.
scoped_thread_local!(static mut CURRENT: for<'a> &'a mut (dyn Lender + 'a));

/// See `statewise.searches.running.NamedSearch`.
#[derive(FromPyObject)]
pub struct NamedSearch {
    name: String,
    run: Py<PyAny>,
    /// If not, its exception only becomes a fault in words.
    raises: bool,
}

impl NamedSearch {
    pub fn function(&self) -> SearchFunction {
        let (run, raises, name) = (self.run.clone(), self.raises, self.name.clone());
        SearchFunction::new(&self.name, move |stand_in| {
            Python::attach(|py| {
                let actions =
                    CURRENT.set(stand_in, || run.call0(py)?.extract::<Option<Vec<_>>>(py));
                let given =
                    |actions: Vec<_>| actions.into_iter().map(|it| given_move(py, it)).collect();
                actions.map(|actions| actions.map(given)).map_err(|error| {
                    let words = mistake_in_words(py, &error);
                    if raises || !error.is_instance_of::<PyException>(py) {
                        fail(error);
                    }
                    format!("`{name}` failed with {words}")
                })
            })
        })
    }
}

fn mistake_in_words(py: Python, error: &PyErr) -> String {
    let words = || {
        py.import("statewise.mistakes")?.call_method1("in_words", (error.clone_ref(py),))?.extract()
    };
    words().unwrap_or_else(|_: PyErr| error.to_string())
}

fn given_move(py: Python, action: Py<PyAny>) -> GivenMove {
    let name = action.bind(py).repr().map(|name| format!("{:.80}", name.to_string_lossy()));
    GivenMove::new(name.unwrap_or_default(), move |legal| {
        Python::attach(|py| {
            are_alike(action_object(py, legal).bind(py), action.bind(py)).unwrap_or(false)
        })
    })
}

/// Once the search is over, it raises `Halt`, which passes through the function's own handlers.
fn ask<T>(py: Python, mut work: impl FnMut(&mut StandIn) -> Result<T, String>) -> PyResult<T> {
    let mut result = None;
    if CURRENT.is_set() {
        CURRENT.with(|lender| lender.lend(&mut |stand_in| result = Some(work(stand_in))));
    }
    let halt = |reason: &str| mistake("Halt", &PyString::new(py, reason));
    match result.ok_or_else(|| PyRuntimeError::new_err("the problem's search is over"))? {
        Ok(_) if has_failed() => Err(halt("the rules have failed")),
        result => result.map_err(|reason| halt(&reason)),
    }
}

/// Each move from the state with this number: its action, its state's number, and its cost.
#[pyfunction]
pub fn expand(py: Python, number: usize) -> PyResult<Vec<(Py<PyAny>, usize, Number)>> {
    ask(py, |stand_in| {
        let (problem, offers) = (stand_in.problem, stand_in.successors(number)?.into_iter());
        Ok(offers
            .map(|(it, to, cost)| (action_object(py, problem.action(&it)), to, cost.into()))
            .collect())
    })
}

/// The state with this number, if one has been met.
#[pyfunction]
pub fn state_numbered(py: Python, number: usize) -> PyResult<Option<Py<PyAny>>> {
    ask(py, |stand_in| Ok(stand_in.state(number).map(|state| state_object(py, state))))
}

/// Whether the state with this number is a goal.
#[pyfunction]
pub fn is_goal(py: Python, number: usize) -> PyResult<bool> {
    ask(py, |stand_in| Ok(stand_in.state(number).is_some_and(statewise::workbench::State::is_goal)))
}

/// The heuristic's estimate for the state with this number.
#[pyfunction]
pub fn estimate(py: Python, number: usize) -> PyResult<Option<Number>> {
    ask(py, |stand_in| Ok(stand_in.state(number).map(|state| state.estimate().into())))
}

/// Raises `Halt` if a limit has been reached.
#[pyfunction]
#[allow(clippy::redundant_closure_for_method_calls, reason = "the method names one lifetime")]
pub fn check_limits(py: Python) -> PyResult<()> {
    ask(py, |stand_in| stand_in.check_limits())
}
