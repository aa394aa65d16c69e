//! The library's reader of boards.

use pyo3::prelude::*;
use statewise::prelude::*;

/// The rows of the board in `text`, whose cells are among `symbols`. Spaces at an edge are cells
/// only if the user gave the symbols, so that `are_guessed` is false.
#[pyfunction]
pub fn read_grid(text: &str, symbols: &str, are_guessed: bool) -> PyResult<Vec<String>> {
    let input = Input::new("the text", text);
    let mut reader = if are_guessed { Reader::new(&input) } else { Reader::strict(&input) };
    let grid = reader.grid(|symbol| symbols.contains(symbol).then_some(symbol));
    let board = grid.map_err(|error| input_error(&error))?.to_string();
    Ok(board.lines().map(String::from).collect())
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
