//! Holding a model against a reference.

use std::cell::RefCell;

use pyo3::prelude::*;
use statewise::workbench::{self, Attempt, Marking};

/// The verdict, its sentence, and any board that shows a difference. `model` and `reference` take a
/// board, and give `None`, or a number of states and an answer, which is `None` at a limit.
#[pyfunction]
pub fn mark(
    boards: Vec<String>,
    model: &Bound<PyAny>,
    reference: &Bound<PyAny>,
) -> PyResult<(&'static str, String, Option<String>)> {
    let error = RefCell::new(None);
    let ask = |function: &Bound<PyAny>, board: &str| {
        let answer = error
            .borrow()
            .is_none()
            .then(|| function.call1((board,))?.extract::<Option<(Option<_>, _)>>())?;
        let (answer, states) = answer.map_err(|raised| error.replace(Some(raised))).ok()??;
        Some(answer.map_or(Attempt::stopped(states), |answer| Attempt { answer, states }))
    };
    let marking =
        workbench::mark(boards, &mut |board| ask(model, board), &mut |board| ask(reference, board));
    let sentence = marking.to_string();
    error.into_inner().map_or(Ok(()), Err)?;
    Ok(match marking {
        Marking::Right { .. } => ("right", sentence, None),
        Marking::Undecided { board, .. } => ("undecided", sentence, Some(board)),
        Marking::Wasteful(_) => ("wasteful", sentence, None),
        Marking::Wrong { board, .. } => ("wrong", sentence, Some(board)),
        _ => ("untried", sentence, None),
    })
}
