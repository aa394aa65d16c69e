//! The `LEVELS` section. Blank lines and messages stand between the levels.

use itertools::Itertools;
use statewise::prelude::*;

use super::super::limits;
use super::legend::{Legend, Meaning};
use super::objects::ObjectId;
use super::{Mistakes, Place, SourceLine};

/// The rows of each level.
pub fn split<'a>(lines: &[SourceLine<'a>]) -> Vec<Vec<SourceLine<'a>>> {
    let levels = lines.split(|line| line.text.is_empty() || line.text == "message");
    levels.filter(|rows| !rows.is_empty()).map(<[_]>::to_vec).collect()
}

/// A level as it is drawn.
pub struct Drawing<'l> {
    pub height: usize,
    pub width: usize,
    /// The objects of each cell, row by row.
    pub cells: Vec<&'l [ObjectId]>,
}

/// There must be a row.
pub fn read<'l>(rows: &[SourceLine], legend: &'l Legend) -> Result<Drawing<'l>, InputError> {
    let (height, width) = (rows.len(), rows[0].text.chars().count());
    if height.max(width) > limits::SIDE || height * width * legend.layers > limits::SLOTS {
        return Err(rows[0].place.error(format!(
            "this level of {height}×{width} is too large: the limits are {} for a side, and {} \
             for the cells times the collision layers",
            limits::SIDE,
            limits::SLOTS
        )));
    }
    let (mut cells, mut mistakes) = (Vec::new(), Mistakes::default());
    for SourceLine { place, text } in rows {
        let length = text.chars().count();
        if length != width {
            place.warn(format!(
                "this row has {length} cells and the level's first has {width}, so it is cut, or \
                 its last cell is repeated; make them equal"
            ));
        }
        let last = text.chars().next_back().into_iter().cycle();
        let mut row = text.chars().chain(last).take(width);
        mistakes.keep(
            row.try_for_each(|symbol| objects_of(symbol, legend, *place).map(|it| cells.push(it))),
        );
    }
    mistakes.into_result()?;
    Ok(Drawing { height, width, cells })
}

fn objects_of<'l>(
    symbol: char,
    legend: &'l Legend,
    place: Place,
) -> Result<&'l [ObjectId], InputError> {
    if symbol.is_whitespace() {
        return Err(place.error("a row of a level cannot hold spaces; use a symbol for each cell"));
    }
    let name = symbol.to_string();
    let meaning = legend.look_up(&name, place)?;
    let (objects, line) = (legend.members(meaning), legend.line_of(&name));
    match meaning {
        Meaning::Property(_) => Err(place.error(format!(
            "line {line} defines `{symbol}` with `or`, so it is unclear what is here; use `and`"
        ))),
        Meaning::Aggregate(_) if !objects.iter().map(|&id| legend.layer(id)).all_unique() => {
            Err(place.error(format!(
                "line {line} gives `{symbol}` two objects of one collision layer; move one of them"
            )))
        }
        _ => Ok(objects),
    }
}
