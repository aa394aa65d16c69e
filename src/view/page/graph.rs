//! The state graph as the page's data: how large a node is, and the whole graph if it is small.

use serde_json::{Value, json};

use super::state_table::StateTable;
use crate::search::{Limits, Meter};
use crate::view::diagram::{Diagram, MOST_NODES, NodeContent, Rect, whole_space};
use crate::workbench::{Crash, Workbench};

pub(super) fn describe(
    bench: &Workbench,
    state_table: &mut StateTable,
    limits: &Limits,
) -> Result<Value, Crash> {
    // The searches matter more than this graph, so it gets only a part of the time.
    let limits = &Limits { time: limits.time.map(|time| time / 4), ..limits.clone() };
    let mut meter = Meter::new(&Limits { heartbeat: None, ..limits.clone() });
    let space = whole_space(bench, limits)?;
    let diagram = Diagram::new(&space, MOST_NODES, Some("g 100  h 100"));
    let longest = |part: fn(&Rect) -> f64| diagram.boxes.iter().map(part).fold(0.0, f64::max);
    let add = |state| meter.check_limits(0, 0).ok().map(|()| state_table.add(state));
    let states = diagram.is_whole.then(|| space.states().map(add).collect::<Option<Vec<_>>>());
    let whole = states
        .flatten()
        .map(|states| json!({ "states": states, "boxes": diagram.boxes, "links": diagram.links }));
    Ok(json!({
        "width": longest(|rect| rect.width),
        "height": longest(|rect| rect.height),
        "cell": if let NodeContent::Board(_, cell) = diagram.contents[0] { cell } else { 0.0 },
        "whole": whole,
    }))
}
