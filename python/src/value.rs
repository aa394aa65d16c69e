//! Python's objects as states, moves and costs.

use std::fmt;
use std::hash::{Hash, Hasher};

use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt, PyString};
use statewise::model::{Amount, Cost};
use statewise::workbench::{Action, State};

use crate::errors::{attempt, mistake};

/// A state, with its hash worked out once.
#[derive(Clone)]
pub struct Value {
    pub object: Py<PyAny>,
    pub hash: isize,
    /// Then `==` is asked even where the hashes differ, so that `check` can find a wrong hash.
    pub is_checked: bool,
}

impl Value {
    #[inline]
    pub fn new(object: Bound<PyAny>) -> PyResult<Self> {
        match object.hash() {
            Ok(hash) => Ok(Self { object: object.unbind(), hash, is_checked: false }),
            Err(error) if error.traceback(object.py()).is_some() => Err(error),
            Err(_) => Err(mistake("unhashable", &object)),
        }
    }
}

impl FromPyObject<'_, '_> for Value {
    type Error = PyErr;

    fn extract(object: Borrowed<PyAny>) -> PyResult<Self> {
        Self::new(object.to_owned())
    }
}

#[inline]
fn are_equal(a: &Py<PyAny>, b: &Py<PyAny>) -> bool {
    a.is(b) || attempt(|py| a.bind(py).eq(b)).unwrap_or(false)
}

impl PartialEq for Value {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        if self.hash == other.hash {
            return are_equal(&self.object, &other.object);
        }
        // An `__eq__` need not expect a state of another kind.
        (self.is_checked || other.is_checked)
            && Python::attach(|py| self.object.bind(py).eq(&other.object).unwrap_or(false))
    }
}

impl Eq for Value {}

impl Hash for Value {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_isize(self.hash);
    }
}

fn repr(object: &Py<PyAny>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let text = attempt(|py| Ok(object.bind(py).repr()?.to_string_lossy().into_owned()));
    f.write_str(&text.unwrap_or_default())
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        repr(&self.object, f)
    }
}

/// An action, and the cost that came with it.
#[derive(Clone)]
pub struct Move {
    pub action: Py<PyAny>,
    pub cost: Amount,
}

impl PartialEq for Move {
    fn eq(&self, other: &Self) -> bool {
        self.cost == other.cost
            && (self.action.is(&other.action)
                || attempt(|py| are_alike(self.action.bind(py), other.action.bind(py)))
                    .unwrap_or(false))
    }
}

/// An action is only a label, and need not have an `==` that works.
pub fn are_alike(a: &Bound<PyAny>, b: &Bound<PyAny>) -> PyResult<bool> {
    let is_plain = a.is_exact_instance_of::<PyString>() || a.is_exact_instance_of::<PyInt>();
    match a.eq(b) {
        Ok(are_equal) if are_equal || is_plain => Ok(are_equal),
        _ => a.py().import("statewise.equality")?.call_method1("are_alike", (a, b))?.is_truthy(),
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        repr(&self.action, f)
    }
}

/// `None` if it is no number.
#[inline]
pub fn to_cost(number: &Bound<PyAny>) -> Option<Amount> {
    if let Ok(float) = number.cast::<PyFloat>() {
        return Some(Amount::from(float.value()));
    }
    let whole = number.extract::<i64>().map(i128::from).or_else(|_| number.extract());
    whole.map(Amount::from).ok().or_else(|| other_number(number))
}

/// A `Decimal`, a `Fraction` or the like: exact if it is whole, and otherwise the nearest float.
#[cold]
fn other_number(number: &Bound<PyAny>) -> Option<Amount> {
    let nearest: f64 = number.extract().ok()?;
    let whole = number.call_method0("__int__").ok().filter(|int| int.eq(number).unwrap_or(false));
    Some(
        whole
            .and_then(|int| int.extract::<i128>().ok())
            .map_or(Amount::from(nearest), Amount::from),
    )
}

/// As [`to_cost`], and tells `costs`, a `statewise.costs.Costs`, of a number that became a float.
#[inline]
pub fn to_move_cost(number: &Bound<PyAny>, costs: &Py<PyAny>) -> PyResult<Option<Amount>> {
    let cost = to_cost(number);
    if cost.is_some_and(|cost| cost.as_whole().is_none() && cost.is_valid())
        && !number.is_instance_of::<PyFloat>()
    {
        costs.call_method1(number.py(), "note_rounded", (number,))?;
    }
    Ok(cost)
}

/// A cost on its way out.
#[derive(IntoPyObject)]
pub enum Number {
    Whole(u128),
    Real(f64),
}

impl From<Amount> for Number {
    fn from(cost: Amount) -> Self {
        cost.as_whole().map_or(Self::Real(cost.as_f64()), Self::Whole)
    }
}

/// The rules' own object, or else the description.
pub fn state_object(py: Python, state: State) -> Py<PyAny> {
    let own = state.value.downcast::<Value>().map(|it| it.object.clone_ref(py));
    own.unwrap_or_else(|| PyString::new(py, &state.to_string()).into_any().unbind())
}

/// The rules' own object, or else the name.
pub fn action_object(py: Python, action: Action) -> Py<PyAny> {
    let own = action.value.downcast::<Move>().map(|it| it.action.clone_ref(py));
    own.unwrap_or_else(|| PyString::new(py, &action.to_string()).into_any().unbind())
}
