//! Placing states in a row for each depth, with few crossings.

use itertools::Itertools;

use crate::analysis::StateGraph;
use crate::search::Stop;
use crate::workbench::AnyPuzzle;

/// A space with one state at each depth is folded into rows of this many.
const CHAIN_ROW: usize = 8;

/// As many whole layers as hold `most` states, and a sixth of that in any one. If the second is too
/// wide already, a part of it.
pub(super) fn first_layers(space: &StateGraph<AnyPuzzle>, most: usize) -> Vec<Vec<usize>> {
    let (mut layers, mut shown, widest) = (Vec::new(), 0, most / 6);
    let is_cut = space.stop().is_some_and(|stop| stop != Stop::MaxDepth);
    let last_whole = is_cut.then(|| space.depth(space.expanded()));
    for (depth, layer) in &(0..space.states().len()).chunk_by(|&node| space.depth(node)) {
        let mut layer = layer.take(widest + 1).collect_vec();
        shown += layer.len();
        if last_whole.is_some_and(|last| depth > last) || layer.len() > widest || shown > most {
            layer.truncate(widest);
            layers.extend((depth <= 1).then_some(layer));
            break;
        }
        layers.push(layer);
    }
    layers
}

/// The column and the row of each of a chain's states.
pub(super) fn fold_chain(count: usize) -> Vec<(f64, usize)> {
    let place = |index: usize| {
        let (row, along) = (index / CHAIN_ROW, index % CHAIN_ROW);
        ((if row % 2 == 0 { along } else { CHAIN_ROW - 1 - along }) as f64, row)
    };
    (0..count).map(place).collect()
}

/// The column and the row of each state. It goes down and up, moving each to the mean of its
/// neighbours in the last row placed.
pub(super) fn order_within_layers(
    mut layers: Vec<Vec<usize>>,
    links: &[(usize, usize)],
) -> Vec<(f64, usize)> {
    let columns = layers.iter().map(Vec::len).max().unwrap_or(1);
    let neighbours = links.iter().flat_map(|&(from, to)| [(from, to), (to, from)]).into_group_map();
    let rows =
        layers.iter().enumerate().flat_map(|(row, layer)| layer.iter().map(move |_| (0.0, row)));
    let mut places = rows.collect_vec();
    let down = (0..layers.len()).map(|row| (row, row.wrapping_sub(1))).collect_vec();
    let up = (0..layers.len()).rev().map(|row| (row, row + 1)).collect();
    for (row, guide) in [down, up].into_iter().cycle().take(7).flatten() {
        let pull = |node: usize| {
            let guides = neighbours.get(&node).into_iter().flatten().map(|&other| places[other]);
            let columns =
                guides.filter(|place| place.1 == guide).map(|place| place.0).collect_vec();
            if columns.is_empty() {
                places[node].0
            } else {
                columns.iter().sum::<f64>() / columns.len() as f64
            }
        };
        layers[row].sort_by_cached_key(|&node| pull(node).to_bits());
        let indent = (columns - layers[row].len()) as f64 / 2.0;
        for (slot, &node) in layers[row].iter().enumerate() {
            places[node].0 = indent + slot as f64;
        }
    }
    places
}
