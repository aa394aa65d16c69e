//! The state graph as the page's data: how large a node is, and the whole graph if it is small.

use itertools::Itertools;
use serde_json::{Value, json};

use super::state_table::StateTable;
use crate::search::Limits;
use crate::view::diagram::{Diagram, MOST_NODES, NodeContent, Rect, whole_space};
use crate::workbench::{Crash, Workbench};

pub(super) fn describe(
    bench: &Workbench,
    state_table: &mut StateTable,
    limits: &Limits,
) -> Result<Value, Crash> {
    let space = whole_space(bench, limits)?;
    let diagram = Diagram::new(&space, MOST_NODES, Some("g 100  h 100"));
    let longest = |part: fn(&Rect) -> f64| diagram.boxes.iter().map(part).fold(0.0, f64::max);
    let whole = diagram.is_whole.then(|| {
        let states = space.states().map(|state| state_table.add(state)).collect_vec();
        json!({ "states": states, "boxes": diagram.boxes, "links": diagram.links })
    });
    Ok(json!({
        "width": longest(|rect| rect.width),
        "height": longest(|rect| rect.height),
        "cell": if let NodeContent::Board(_, cell) = diagram.contents[0] { cell } else { 0.0 },
        "whole": whole,
    }))
}
