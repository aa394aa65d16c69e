//! Where each move really leaves the agent.
//!
//! Equal states may have the agent in different cells, as in Sokoban by pushes, and a state graph
//! keeps only one of them. To see the others, the moves must be made again.

use std::collections::BTreeSet;

use hashbrown::HashMap;

use super::error::Refusal;
use super::graph::LevelGraph;
use crate::search::Meter;
use crate::view::page::picture_table::PictureTable;
use crate::workbench::Workbench;

/// If this many moves all lead to the pictures that the graph has, the rest are taken to as well.
const SAMPLE_MOVES: usize = 2_000;

/// By link, the agent's marks after the move. It is empty if the graph's own pictures are right.
pub(super) fn agent_places(
    bench: &Workbench,
    graph: &LevelGraph,
    pictures: &mut PictureTable,
    meter: &mut Meter,
) -> Result<HashMap<usize, Vec<usize>>, Refusal> {
    let (mut cursor, start) = (bench.cursor(), graph.kept[0]);
    let (mut places, mut has_differed) = (HashMap::new(), false);
    if cursor.state().fingerprint() != graph.space.state(start).fingerprint() {
        return Ok(places);
    }
    let depth = |node| graph.space.0.depth(node);
    let mut is_seen = vec![false; graph.is_goal.len()];
    // Only shortest paths are followed, so that the cursor's cost stays small.
    let mut path = vec![(start, graph.links_from(start).enumerate())];
    while let Some(steps) = path.len().checked_sub(1) {
        let (node, links) = &mut path[steps];
        let Some((index, link)) = links.next() else {
            path.pop();
            continue;
        };
        meter.check_limits(0, 0)?;
        cursor.go_back_to(steps);
        let (from, to) = (*node, graph.target(link));
        // An equal state may list its moves in another order. The graph's picture then has to do.
        if cursor.make(index).is_err()
            || cursor.state().fingerprint() != graph.space.state(to).fingerprint()
        {
            continue;
        }
        let (real, stored) =
            (pictures.marks_of(cursor.state()), pictures.marks_of(graph.space.state(to)));
        if real.symmetric_difference(&stored).all(|&mark| pictures.is_agent(mark)) {
            has_differed |= real != stored;
            places.insert(link, agents_among(&real, pictures));
        }
        if depth(to) > depth(from) && !std::mem::replace(&mut is_seen[to], true) {
            path.push((to, graph.links_from(to).enumerate()));
        }
        if places.len() >= SAMPLE_MOVES && !has_differed {
            break;
        }
    }
    Ok(if has_differed { places } else { HashMap::new() })
}

fn agents_among(marks: &BTreeSet<usize>, pictures: &PictureTable) -> Vec<usize> {
    marks.iter().copied().filter(|&mark| pictures.is_agent(mark)).collect()
}
