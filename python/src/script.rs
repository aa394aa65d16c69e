//! Python's rules as a `Puzzle`: how they are read, described and drawn.

use std::cell::RefCell;

use pyo3::exceptions::PyException;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyString;
use statewise::model::Amount;
use statewise::prelude::*;

use crate::errors::{attempt, fail};
use crate::rules::Rules;
use crate::value::{Move, Number, Value};

thread_local! {
    static READER: RefCell<Option<Py<PyAny>>> = const { RefCell::new(None) };
}

/// Does `work`, during which texts are read by `reader`. See `statewise.reading.Reader`.
pub fn with_reader<T>(reader: &Py<PyAny>, work: impl FnOnce() -> T) -> T {
    let outer = READER.replace(Some(reader.clone()));
    let result = work();
    READER.set(outer);
    result
}

impl Rules {
    fn describe(&self, method: &str, object: &Py<PyAny>) -> String {
        attempt(|py| {
            self.looks.call_method1(py, PyString::intern(py, method), (object,))?.extract(py)
        })
        .unwrap_or_default()
    }
}

impl Puzzle for Rules {
    const NAME: &str = "problem";

    fn read(input: &Input) -> Result<Self, InputError> {
        input.only(Self::read_all(input)?)
    }

    /// By the function that [`with_reader`] was given.
    fn read_all(input: &Input) -> Result<Vec<Self>, InputError> {
        let reader = READER.with_borrow(Clone::clone);
        let reader = reader.ok_or_else(|| input.error("there is no function to read it"))?;
        Python::attach(|py| {
            let read = || reader.call1(py, (input.text(),))?.extract(py);
            read().map_err(|error: PyErr| {
                // Ctrl-C is no fault of the input, and must not be lost.
                if !error.is_instance_of::<PyException>(py) {
                    fail(error.clone_ref(py));
                }
                let (line, error) = (
                    error.value(py).getattr("line").and_then(|line| line.extract()),
                    error.value(py),
                );
                let cause = error.getattr("cause").unwrap_or_else(|_| error.clone().into_any());
                line.map_or_else(|_| input.error(&cause), |line| input.error_at(line, &cause))
            })
        })
    }

    fn picture(&self, state: &Value) -> Option<Picture<'_>> {
        let board = self.board.as_ref()?;
        attempt(|py| {
            board
                .picture(&self.looks.bind(py).call_method1(intern!(py, "marks"), (&state.object,))?)
        })
    }

    fn position(&self, state: &Value) -> Option<(f64, f64)> {
        attempt(|py| {
            self.looks.call_method1(py, intern!(py, "position"), (&state.object,))?.extract(py)
        })?
    }

    fn describe_goal(&self) -> Option<String> {
        attempt(|py| self.looks.call_method0(py, "goal")?.extract(py))?
    }

    fn describe_state(&self, state: &Value) -> String {
        self.describe("state", &state.object)
    }

    fn describe_action(&self, step: &Move) -> String {
        self.describe("action", &step.action)
    }

    fn recommended_strategy(&self) -> &'static str {
        match (self.has_uniform_cost(), &self.heuristic) {
            (_, Some(_)) => "astar",
            (true, None) => "bfs",
            (false, None) => "dijkstra",
        }
    }

    fn answer(&self, goal: &Value, cost: Amount) -> String {
        let own = attempt(|py| {
            self.looks
                .call_method1(py, intern!(py, "answer"), (&goal.object, Number::from(cost)))?
                .extract(py)
        });
        own.flatten().unwrap_or_else(|| cost.to_string())
    }
}
