//! Rules that are written in Python, as a `SearchProblem`.

use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyString, PyTuple};
use statewise::model::{Amount, Cost, Numbering, Progress, SearchProblem, fact};

use crate::errors::{attempt, has_failed, mistake, peek_error, set_error_aside};
use crate::facts::each_fact;
use crate::picture::Board;
use crate::value::{Move, Value, to_cost, to_move_cost};
use crate::watch::{limit_reached, overrun};

type Function = Py<PyAny>;

/// See `statewise.rules.Rules`, which puts every shape of problem into this one.
#[derive(FromPyObject)]
#[allow(clippy::struct_excessive_bools, reason = "each is an attribute of Python's")]
pub struct Rules {
    starts: Vec<Value>,
    successors: Function,
    is_goal: Function,
    pub heuristic: Option<Function>,
    is_dead_end: Option<Function>,
    canonical: Option<Function>,
    resources: Option<Function>,
    at_most: Option<Function>,
    facts: Option<Function>,
    progress: Option<Function>,
    long_moves: Option<Function>,
    /// Gives a new iterator over them.
    goal_states: Option<Function>,
    predecessors: Option<Function>,
    numbering: Option<(usize, Function)>,
    may_overestimate: bool,
    has_uniform_cost: bool,
    is_reversible: bool,
    pub is_simulation: bool,
    is_checked: bool,
    costs: Py<PyAny>,
    /// Its words and its pictures.
    pub looks: Py<PyAny>,
    #[pyo3(from_py_with = Board::of)]
    pub board: Option<Board>,
}

#[inline]
fn call<'py>(py: Python<'py>, function: &Function, state: &Value) -> PyResult<Bound<'py, PyAny>> {
    function.bind(py).call1((&state.object,))
}

/// Before the item with this `index`, from an iterator that may have no end.
#[inline]
fn check_limits(py: Python, index: usize) -> PyResult<()> {
    const USUAL_ITEMS: usize = 16;

    if index >= USUAL_ITEMS
        && let Some(stop) = overrun(py, index)?
    {
        return Err(limit_reached(py, stop));
    }
    Ok(())
}

#[inline]
fn each_move(
    py: Python,
    function: &Function,
    &Rules { ref costs, is_checked, .. }: &Rules,
    state: &Value,
    mut emit: impl FnMut(Move, Value),
) -> PyResult<()> {
    let moves = call(py, function, state)?;
    for (index, item) in moves.try_iter().map_err(|_| mistake("not_moves", &moves))?.enumerate() {
        check_limits(py, index)?;
        let item = item?;
        let (step, next) = match (item.cast::<PyTuple>(), item.cast::<PyList>()) {
            (Ok(tuple), _) => unpack(tuple, costs)?,
            (_, Ok(list)) => unpack(&list.to_tuple(), costs)?,
            _ => return Err(mistake("wrong_shape", &item)),
        };
        emit(step, Value { is_checked, ..next });
    }
    let object = state.object.bind(py);
    let is_fixed = object.is_exact_instance_of::<PyTuple>()
        || object.is_exact_instance_of::<PyInt>()
        || object.is_exact_instance_of::<PyString>();
    if is_fixed || object.hash()? == state.hash {
        Ok(())
    } else {
        Err(mistake("changed_in_place", object))
    }
}

#[inline]
fn unpack(successor: &Bound<PyTuple>, costs: &Py<PyAny>) -> PyResult<(Move, Value)> {
    let cost = match successor.len() {
        2 => Some(Amount::ONE),
        3 => to_move_cost(&*successor.get_borrowed_item(2)?, costs)?,
        _ => None,
    };
    let cost = cost.ok_or_else(|| mistake("wrong_shape", successor))?;
    Ok((
        Move { action: successor.get_item(0)?.unbind(), cost },
        Value::new(successor.get_item(1)?)?,
    ))
}

impl SearchProblem for Rules {
    type State = Value;
    type Action = Move;
    type Cost = Amount;

    fn start(&self) -> Value {
        self.starts[0].clone()
    }

    fn starts(&self) -> Vec<Value> {
        self.starts.clone()
    }

    #[inline]
    fn successors(&self, state: &Value, emit: impl FnMut(Move, Value)) {
        attempt(|py| each_move(py, &self.successors, self, state, emit));
    }

    #[inline]
    fn is_goal(&self, state: &Value) -> bool {
        attempt(|py| call(py, &self.is_goal, state)?.is_truthy()).unwrap_or(false)
    }

    #[inline]
    fn cost(&self, _: &Value, step: &Move, _: &Value) -> Amount {
        step.cost
    }

    #[inline]
    fn heuristic(&self, state: &Value) -> Amount {
        let estimate = |heuristic| {
            attempt(|py| {
                let estimate = call(py, heuristic, state)?;
                to_cost(&estimate).ok_or_else(|| mistake("not_an_estimate", &estimate))
            })
        };
        self.heuristic.as_ref().and_then(estimate).unwrap_or(Amount::ZERO)
    }

    fn facts(&self, state: &Value, mut emit: impl FnMut(u64)) {
        attempt(|py| {
            let Some(facts) = &self.facts else {
                return each_fact(state.object.bind(py), &mut emit);
            };
            for (index, part) in call(py, facts, state)?.try_iter()?.enumerate() {
                check_limits(py, index)?;
                emit(fact(part?.hash()?));
            }
            Ok(())
        });
    }

    fn progress(&self, state: &Value) -> Option<Progress> {
        let progress = self.progress.as_ref()?;
        let measures: (u32, f64) = attempt(|py| call(py, progress, state)?.extract())?;
        Some(Progress { stage: measures.0, distance: measures.1 })
    }

    fn long_moves(&self, state: &Value) -> Vec<(Value, Amount)> {
        let mut found = Vec::new();
        if let Some(function) = &self.long_moves {
            attempt(|py| {
                each_move(py, function, self, state, |step, far| found.push((far, step.cost)))
            });
        }
        found
    }

    fn numbering(&self) -> Option<Numbering<impl Fn(&Value) -> usize>> {
        let (count, number) = self.numbering.as_ref()?;
        Some(Numbering::new(*count, |state: &Value| {
            attempt(|py| call(py, number, state)?.extract()).unwrap_or(0)
        }))
    }

    fn may_overestimate(&self) -> bool {
        self.may_overestimate
    }

    fn has_uniform_cost(&self) -> bool {
        self.has_uniform_cost
    }

    fn is_reversible(&self) -> bool {
        self.is_reversible
    }

    #[inline]
    fn is_dead_end(&self, state: &Value) -> bool {
        let ask = |rule| attempt(|py| call(py, rule, state)?.is_truthy());
        self.is_dead_end.as_ref().and_then(ask).unwrap_or(false)
    }

    fn canonical(&self, state: &Value) -> Option<Value> {
        let canonical = self.canonical.as_ref()?;
        attempt(|py| call(py, canonical, state)?.extract())?
    }

    fn resources(&self, state: &Value) -> Option<(Value, Vec<f64>)> {
        let resources = self.resources.as_ref()?;
        attempt(|py| {
            let given = call(py, resources, state)?;
            let parts: Option<(Bound<PyAny>, Vec<f64>)> =
                given.extract().map_err(|_| mistake("not_resources", &given))?;
            let Some((key, amounts)) = parts else { return Ok(None) };
            // From here on, two whole numbers may be the same float.
            let is_exact = |amount: &f64| amount.abs() < 2_f64.powi(53) || amount.is_infinite();
            let key = Value::new(key)?;
            Ok(amounts.iter().all(is_exact).then_some((key, amounts)))
        })?
    }

    fn at_most(&self, state: &Value) -> Option<Amount> {
        let at_most = self.at_most.as_ref()?;
        attempt(|py| {
            let most = call(py, at_most, state)?;
            let cost = to_cost(&most);
            if cost.is_some() || most.is_none() {
                Ok(cost)
            } else {
                Err(mistake("not_a_bound", &most))
            }
        })?
    }

    fn goal_states(&self) -> Option<Vec<Value>> {
        let goals = self.goal_states.as_ref()?;
        let list = |py: Python| {
            let goals = goals.bind(py).call0()?.try_iter()?.enumerate();
            goals
                .map(|(index, goal)| check_limits(py, index).and_then(|()| goal?.extract()))
                .collect()
        };
        Some(attempt(list).unwrap_or_default())
    }

    fn predecessors(&self, state: &Value) -> Option<Vec<(Move, Value)>> {
        let (function, mut moves) = (self.predecessors.as_ref()?, Vec::new());
        attempt(|py| {
            each_move(py, function, self, state, |step, before| moves.push((step, before)))
        });
        Some(moves)
    }

    #[inline]
    fn failure(&self) -> Option<String> {
        has_failed().then(describe_failure)
    }

    /// Ctrl-C is no failure of the rules, and must not be lost.
    fn clear_failure(&self) {
        let is_the_rules_own = |py: Python| {
            peek_error(py).is_some_and(|error| error.is_instance_of::<PyException>(py))
        };
        if has_failed() && Python::attach(is_the_rules_own) {
            set_error_aside();
        }
    }

    /// Python's rules may print or count their calls, and are too slow to gain from it.
    fn allows_look_ahead(&self) -> bool {
        false
    }
}

#[cold]
fn describe_failure() -> String {
    let in_words = |py: Python| {
        let error = peek_error(py)?.into_value(py);
        py.import("statewise.mistakes")
            .ok()?
            .call_method1("in_words", (error,))
            .ok()?
            .extract()
            .ok()
    };
    Python::attach(in_words).unwrap_or_default()
}
