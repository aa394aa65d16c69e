//! Rows of characters as a `Picture`.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use statewise::grid::{Appearance, Grid, Look, Picture, Pos, Role};

/// A label, its role and its name, as `statewise.looks` gives them.
type Sign = (String, String, String);

/// The ground, which is the same in every state.
pub struct Board {
    ground: Grid<Look>,
    /// Every name that a symbol can have, in order.
    names: Vec<String>,
    /// An entry for each of `names`.
    appearances: Vec<Appearance>,
}

impl Board {
    /// From a `statewise.looks.Board`, or `None`.
    pub fn of(board: &Bound<PyAny>) -> PyResult<Option<Self>> {
        let board: Option<(Vec<Vec<Sign>>, Vec<String>)> = board.extract()?;
        let Some((rows, mut names)) = board else { return Ok(None) };
        names.sort();
        let ground =
            Grid::from_rows(rows.iter().map(|row| row.iter().map(|sign| look(sign, &names))))
                .map_err(|error| PyValueError::new_err(error.to_string()))?;
        let appearances = names.iter().map(Appearance::new).collect();
        Ok(Some(Self { ground, names, appearances }))
    }

    /// The ground, with `marks` on it: each a row, a column and a sign.
    pub fn picture(&self, marks: &Bound<PyAny>) -> PyResult<Picture<'_>> {
        let marks: Vec<(i32, i32, Sign)> = marks.extract()?;
        let ground = Picture::of(&self.ground, |look| look).with_appearances(&self.appearances);
        Ok(marks.iter().fold(ground, |picture, (row, col, sign)| {
            picture.with(Pos::new(*row, *col), look(sign, &self.names))
        }))
    }
}

fn look((label, role, name): &Sign, names: &[String]) -> Look {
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
    let look = match label.parse() {
        Ok(number) => Look::numbered(role, number, ""),
        Err(_) => Look::new(role, label.chars().next().unwrap_or(' '), ""),
    };
    names.binary_search(name).map_or(look, |index| look.with_appearance(index))
}
