//! The library's reader of boards.

use pyo3::prelude::*;
use statewise::prelude::*;

/// The rows of the board in `text`, whose cells are among `symbols`.
#[pyfunction]
pub fn read_grid(text: &str, symbols: &str) -> PyResult<Vec<String>> {
    let input = Input::new("the text", text);
    let grid = Reader::strict(&input).grid(|symbol| symbols.contains(symbol).then_some(symbol));
    Ok(grid.map_err(|error| input_error(&error))?.to_string().lines().map(String::from).collect())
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
