//! The first layers of the state graph as the page's data.

use itertools::Itertools;
use serde_json::{Value, json};

use super::album::Album;
use crate::search::Limits;
use crate::view::layout::{Layout, MOST_NODES};
use crate::workbench::{Crash, Workbench};

/// A node lists no more moves than this.
const MOST_MOVES: usize = 100;

pub(super) fn first_layers(
    bench: &Workbench,
    album: &mut Album,
    limits: &Limits,
) -> Result<Value, Crash> {
    // With room to spare, so that the last layer that fits is known to be whole.
    let limits = Limits { expanded: None, ..limits.clone().max_states(20 * MOST_NODES) };
    let space = bench.explore(&limits)?;
    let layout = Layout::new(&space);
    let nodes = layout.places.iter().enumerate().map(|(node, &(column, row))| {
        let state = space.state(node);
        let (id, mut moves, mut count) = (album.id(state, None), Vec::new(), 0);
        space.0.moves_from(node, &mut |name, cost, next| {
            count += 1;
            if count <= MOST_MOVES {
                let next = album.id(next, Some(state));
                moves.push(json!({ "name": name, "cost": cost.to_string(), "state": next }));
            }
        });
        json!({
            "state": id,
            "column": column,
            "row": row,
            "depth": space.0.depth(node),
            "isGoal": state.is_goal(),
            "moveCount": count,
            "moves": moves,
        })
    });
    Ok(json!({
        "nodes": nodes.collect_vec(),
        "columns": layout.columns,
        "rows": layout.rows,
        "caption": layout.caption,
    }))
}
