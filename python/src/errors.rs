//! Keeping an exception from the rules until the workbench returns, and raising its faults.

use std::cell::{Cell, RefCell};

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use statewise::model::Fault;
use statewise::workbench::Crash;

thread_local! {
    /// The first exception from the rules. `==` can raise one too, and has no other way to say so.
    static ERROR: RefCell<Option<PyErr>> = const { RefCell::new(None) };
    /// Asked far more often, and quicker to read.
    static HAS_FAILED: Cell<bool> = const { Cell::new(false) };
    /// The exception that ended the last run, to be raised if that run's fault is.
    static SET_ASIDE: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

/// Runs some Python, and keeps any exception for later.
#[inline]
pub fn attempt<T>(work: impl FnOnce(Python) -> PyResult<T>) -> Option<T> {
    Python::attach(work).map_err(fail).ok()
}

#[cold]
pub fn fail(error: PyErr) {
    if !HAS_FAILED.replace(true) {
        ERROR.set(Some(error));
    }
}

#[inline]
pub fn has_failed() -> bool {
    HAS_FAILED.get()
}

pub fn peek_error(py: Python) -> Option<PyErr> {
    ERROR.with_borrow(|error| error.as_ref().map(|error| error.clone_ref(py)))
}

pub fn take_error() -> Option<PyErr> {
    HAS_FAILED.set(false);
    ERROR.take()
}

/// Clears the exception, so that another run can begin.
pub fn set_error_aside() {
    SET_ASIDE.set(take_error());
}

/// The error for one of the mistakes that the package has words for.
#[cold]
pub fn mistake(name: &str, culprit: &Bound<PyAny>) -> PyErr {
    let words = culprit.py().import("statewise.mistakes");
    words
        .and_then(|words| words.call_method1(name, (culprit,)))
        .map_or_else(|error| error, PyErr::from_value)
}

/// Does a command, and gives any exception that was kept in the place of its result. Rules may
/// run a command of their own, so an exception from before it is put back afterwards.
pub fn catching<T>(command: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
    let earlier = take_error();
    let result = command();
    let result = take_error().map_or(result, Err);
    SET_ASIDE.set(None);
    earlier.into_iter().for_each(fail);
    result
}

/// The exception for a fault, with a note of where it showed.
pub fn raise(crash: impl Into<Crash>) -> PyErr {
    let Crash { fault, state, moves, .. } = crash.into();
    Python::attach(|py| {
        let words = py.import("statewise.mistakes")?;
        let set_aside = || SET_ASIDE.take().filter(|_| matches!(fault, Fault::ModelFailed(_)));
        let error = match (take_error().or_else(set_aside), &fault) {
            (Some(error), _) => error,
            (_, Fault::BadSetting(_) | Fault::MissingAbility { .. }) => {
                PyValueError::new_err(fault.to_string())
            }
            (_, Fault::Panicked(_)) => PyRuntimeError::new_err(fault.to_string()),
            (_, Fault::BadSearch(why)) => {
                PyErr::from_value(words.call_method1("ModelError", ("BadPlan", why))?)
            }
            (_, Fault::BrokenPlan(why)) => {
                PyErr::from_value(words.call_method1("unsteady", (why,))?)
            }
            _ => PyErr::from_value(words.call_method1("ModelError", ("Fault", fault.to_string()))?),
        };
        words.call_method1("note_site", (error.value(py), state, moves))?;
        Ok(error)
    })
    .unwrap_or_else(|error: PyErr| error)
}
