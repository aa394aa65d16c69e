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
    // Only shortest paths are followed, so that the cursor's cost stays small.
    let mut arrivals = HashMap::new();
    for link in graph.kept.iter().flat_map(|&node| graph.links_from(node)) {
        arrivals.entry(graph.target(link)).or_insert(link);
    }
    let mut path = vec![(graph.links_from(start), cursor.moves()?)];
    while let Some(steps) = path.len().checked_sub(1) {
        let (links, names) = &mut path[steps];
        let Some(link) = links.next() else {
            path.pop();
            continue;
        };
        meter.check_limits(0, 0)?;
        cursor.go_back_to(steps);
        let (to, action) = (graph.target(link), graph.space.action(link).to_string());
        // An equal state may list its moves in another order. If it even names them otherwise, the
        // graph's picture has to do.
        let Some(index) = names.iter().position(|name| *name == action) else { continue };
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
        if to != start && arrivals.get(&to) == Some(&link) {
            path.push((graph.links_from(to), cursor.moves()?));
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
