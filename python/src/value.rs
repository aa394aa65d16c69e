//! Python's objects as states, moves and costs.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::hash::{Hash, Hasher};

use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt, PyString};
use statewise::model::{Amount, Mixed};

thread_local! {
    /// The first exception from the rules. `==` can raise one too, and has no other way to say so.
    static ERROR: RefCell<Option<PyErr>> = const { RefCell::new(None) };
    /// Asked far more often, and quicker to read.
    static HAS_FAILED: Cell<bool> = const { Cell::new(false) };
}

/// Runs some Python, and keeps any exception for later.
#[inline]
pub fn attempt<T>(work: impl FnOnce(Python) -> PyResult<T>) -> Option<T> {
    Python::attach(work).map_err(fail).ok()
}

#[cold]
fn fail(error: PyErr) {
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

/// The error for one of the mistakes that the package has words for.
#[cold]
pub fn mistake(name: &str, culprit: &Bound<PyAny>) -> PyErr {
    let words = culprit.py().import("statewise.mistakes");
    words
        .and_then(|words| words.call_method1(name, (culprit,)))
        .map_or_else(|error| error, PyErr::from_value)
}

/// A state, with its hash worked out once.
#[derive(Clone)]
pub struct Value {
    pub object: Py<PyAny>,
    pub hash: isize,
}

impl Value {
    #[inline]
    pub fn new(object: Bound<PyAny>) -> PyResult<Self> {
        match object.hash() {
            Ok(hash) => Ok(Self { object: object.unbind(), hash }),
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
        self.hash == other.hash && are_equal(&self.object, &other.object)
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
    pub cost: Mixed,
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
fn are_alike(a: &Bound<PyAny>, b: &Bound<PyAny>) -> PyResult<bool> {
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
pub fn to_cost(number: &Bound<PyAny>) -> Option<Mixed> {
    if let Ok(float) = number.cast::<PyFloat>() {
        return Some(Mixed::Real(float.value()));
    }
    let whole = number.extract::<i64>().map(i128::from).or_else(|_| number.extract());
    whole.map(Mixed::Whole).ok().or_else(|| other_number(number))
}

/// A `Decimal`, a `Fraction` or the like: exact if it is whole, and otherwise the nearest float.
#[cold]
fn other_number(number: &Bound<PyAny>) -> Option<Mixed> {
    let nearest = number.extract().ok()?;
    let whole = number.call_method0("__int__").ok().filter(|int| int.eq(number).unwrap_or(false));
    Some(whole.and_then(|int| int.extract().ok()).map_or(Mixed::Real(nearest), Mixed::Whole))
}

/// As [`to_cost`], and tells `costs`, a `statewise.costs.Costs`, of a number that became a float.
#[inline]
pub fn to_move_cost(number: &Bound<PyAny>, costs: &Py<PyAny>) -> PyResult<Option<Mixed>> {
    let cost = to_cost(number);
    if matches!(cost, Some(Mixed::Real(_))) && !number.is_instance_of::<PyFloat>() {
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
