//! Opening a problem, whether its rules are Python's or bundled, and getting its errors out.

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use statewise::analysis::{distances, reachable};
use statewise::model::{Amount, Fault};
use statewise::prelude::*;
use statewise::search::Unfinished;
use statewise::workbench::{Crash, Workbench};

use crate::rules::Rules;
use crate::script::objects_behind;
use crate::value::{attempt, take_error};

/// A problem, ready for any command.
pub struct Door<'a> {
    pub bench: Workbench<'a>,
    pub puzzle: &'a dyn Reach,
    is_pythons: bool,
}

pub type Work<'w> = dyn FnMut(&Door) -> PyResult<Py<PyAny>> + 'w;

/// Does `work` on a problem. An exception from its rules comes out in the place of the result.
pub fn open(
    problem: &Bound<PyAny>,
    limits: Option<&Limits>,
    work: &mut Work,
) -> PyResult<Py<PyAny>> {
    #[cfg(feature = "cli")]
    if let Ok(bundled) = problem.extract::<crate::bundled::Bundled>() {
        return bundled.open(limits, work);
    }
    let (rules, _) = (problem.extract::<Rules>()?, limits);
    let copy = || attempt(|py| rules.copy.call0(py)?.extract(py))?;
    Door::new(Workbench::with_copies(&rules, copy), &rules, true).enter(work)
}

impl<'a> Door<'a> {
    pub fn new(bench: Workbench<'a>, puzzle: &'a dyn Reach, is_pythons: bool) -> Self {
        Self { bench, puzzle, is_pythons }
    }

    pub fn enter(&self, work: &mut Work) -> PyResult<Py<PyAny>> {
        let result = self.bench.guard(|| work(self)).unwrap_or_else(|crash| Err(raise(crash)));
        take_error().map_or(result, Err)
    }

    /// The states or the actions that are described: Python's own, or else their descriptions.
    pub fn objects(&self, mut descriptions: impl Iterator<Item = String>) -> Vec<Py<PyAny>> {
        if self.is_pythons {
            return objects_behind(&mut descriptions);
        }
        Python::attach(|py| {
            descriptions
                .map(|text| pyo3::types::PyString::new(py, &text).into_any().unbind())
                .collect()
        })
    }
}

/// The exception for a fault, with a note of where it showed.
pub fn raise(crash: impl Into<Crash>) -> PyErr {
    let Crash { fault, state, moves, .. } = crash.into();
    Python::attach(|py| {
        let words = py.import("statewise.mistakes")?;
        let error = match (take_error(), &fault) {
            (Some(error), _) => error,
            (_, Fault::BadSetting(_) | Fault::MissingAbility { .. }) => {
                PyValueError::new_err(fault.to_string())
            }
            (_, Fault::Panicked(_)) => PyRuntimeError::new_err(fault.to_string()),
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

/// What is asked of a puzzle with no goal in mind. Each state comes as its description.
pub trait Reach {
    fn reachable(&self) -> Box<dyn Iterator<Item = (String, usize)> + '_>;
    fn distances(
        &self,
        limits: &Limits,
    ) -> Result<Box<dyn Iterator<Item = (String, Amount)> + '_>, Unfinished>;
}

impl<P: Puzzle> Reach for P {
    fn reachable(&self) -> Box<dyn Iterator<Item = (String, usize)> + '_> {
        let states = reachable(self).take_while(|_| self.failure().is_none());
        Box::new(states.map(|(state, depth)| (self.describe_state(&state), depth)))
    }

    fn distances(
        &self,
        limits: &Limits,
    ) -> Result<Box<dyn Iterator<Item = (String, Amount)> + '_>, Unfinished> {
        let costs = distances(self, self.starts(), limits)?.into_iter();
        Ok(Box::new(costs.map(|(state, cost)| (self.describe_state(&state), cost.into()))))
    }
}
