//! The first layers of the state graph as the page's data.

use itertools::Itertools;
use petgraph::graph::NodeIndex;
use serde_json::{Value, json};

use super::album::Album;
use crate::analysis::explore;
use crate::model::{priced_moves_from, show_cost};
use crate::puzzle::Puzzle;
use crate::search::Limits;
use crate::view::layout::{Layout, MOST_NODES};

/// A node lists no more moves than this.
const MOST_MOVES: usize = 100;

pub(super) fn first_layers<P: Puzzle>(album: &mut Album<P>, limits: Limits) -> Value {
    let puzzle = album.puzzle;
    // With room to spare, so that the last layer that fits is known to be whole.
    let space = explore(puzzle, &Limits { expanded: None, ..limits.max_states(20 * MOST_NODES) });
    let layout = Layout::new(&space);
    let nodes = layout.places.iter().enumerate().map(|(index, &(column, row))| {
        let (node, state) = (NodeIndex::new(index), &space.graph()[NodeIndex::new(index)]);
        let id = album.id(state, None);
        let moves = priced_moves_from(puzzle, state);
        let listed = moves.iter().take(MOST_MOVES).map(|(action, next, cost)| {
            json!({
                "name": puzzle.describe_action(action),
                "cost": show_cost(*cost),
                "state": album.id(next, Some(state)),
            })
        });
        json!({
            "state": id,
            "column": column,
            "row": row,
            "depth": space.depth(node),
            "isGoal": puzzle.is_goal(state),
            "moveCount": moves.len(),
            "moves": listed.collect_vec(),
        })
    });
    json!({
        "nodes": nodes.collect_vec(),
        "columns": layout.columns,
        "rows": layout.rows,
        "caption": layout.caption,
    })
}
