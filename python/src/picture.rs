//! Rows of characters as a `Picture`.

use std::collections::HashSet;
use std::sync::{LazyLock, Mutex, PoisonError};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use statewise::grid::{Grid, Look, Picture, Pos, Role};

/// A label, its role and its name, as `statewise.looks` gives them.
type Sign = (String, String, String);

/// The ground, which is the same in every state.
pub struct Board(Grid<Look>);

impl Board {
    /// From rows of signs, or `None`.
    pub fn of(rows: &Bound<PyAny>) -> PyResult<Option<Self>> {
        let Some(rows) = rows.extract::<Option<Vec<Vec<Sign>>>>()? else { return Ok(None) };
        let ground = Grid::from_rows(rows.iter().map(|row| row.iter().map(look)));
        Ok(Some(Self(ground.map_err(|error| PyValueError::new_err(error.to_string()))?)))
    }

    /// The ground, with `marks` on it: each a row, a column and a sign.
    pub fn picture(&self, marks: &Bound<PyAny>) -> PyResult<Picture<'_>> {
        let marks: Vec<(i32, i32, Sign)> = marks.extract()?;
        let ground = Picture::of(&self.0, |look| look);
        Ok(marks.iter().fold(ground, |picture, (row, col, sign)| {
            picture.with(Pos::new(*row, *col), look(sign))
        }))
    }
}

fn look((label, role, name): &Sign) -> Look {
    let role = match role.as_str() {
        "floor" => Role::Floor,
        "wall" => Role::Wall,
        "goal" => Role::Goal,
        "done" => Role::Done,
        "item" => Role::Item,
        "block" => Role::Block,
        "agent" => Role::Agent,
        _ => Role::Terrain,
    };
    match label.parse() {
        Ok(number) => Look::numbered(role, number, forever(name)),
        Err(_) => Look::new(role, label.chars().next().unwrap_or(' '), forever(name)),
    }
}

/// A text that lives as long as the program. Each is kept only once.
pub fn forever(text: &str) -> &'static str {
    static KEPT: LazyLock<Mutex<HashSet<&str>>> = LazyLock::new(Mutex::default);
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let text = kept.get(text).copied().unwrap_or_else(|| String::leak(text.into()));
    kept.insert(text);
    text
}
