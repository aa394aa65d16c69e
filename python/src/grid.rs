//! The library's reader of boards.

use pyo3::exceptions::PyBaseException;
use pyo3::prelude::*;
use statewise::prelude::*;

/// The rows of the board in `text`, whose cells are among `symbols`, and the notes on what in
/// it has a second reading. Each note is an `InputError` that has not been raised.
#[pyfunction]
pub fn read_grid(
    py: Python,
    text: &str,
    symbols: &str,
) -> PyResult<(Vec<String>, Vec<Py<PyBaseException>>)> {
    let input = Input::new("the text", text);
    let grid = Reader::strict(&input).grid(|symbol| symbols.contains(symbol).then_some(symbol));
    let board = grid.map_err(|error| input_error(&error))?.to_string();
    let notes = input.doubts().iter().map(|note| input_error(note).into_value(py)).collect();
    Ok((board.lines().map(String::from).collect(), notes))
}

pub fn input_error(error: &InputError) -> PyErr {
    let text = error.to_string();
    let cause = text.split_once(": ").map_or(&*text, |(_, cause)| cause);
    let make = |py: Python| {
        Ok(PyErr::from_value(
            py.import("statewise.mistakes")?.call_method1("InputError", (cause, error.line()))?,
        ))
    };
    Python::attach(make).unwrap_or_else(|error| error)
}
