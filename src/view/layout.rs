//! Placing the first layers of a state graph: a row for each depth, with few crossings.

use itertools::Itertools;

use crate::workbench::Space;

/// More than this is not readable.
pub(super) const MOST_NODES: usize = 150;
const WIDEST_LAYER: usize = 24;
/// A space with one state at each depth is folded into rows of this many.
const CHAIN_ROW: usize = 10;

pub(super) struct Layout {
    /// The column and the row of each node shown. Those are the graph's first nodes.
    pub(super) places: Vec<(f64, usize)>,
    /// The ends and the number of each move between them.
    pub(super) links: Vec<((usize, usize), usize)>,
    pub(super) columns: usize,
    pub(super) rows: usize,
    pub(super) is_chain: bool,
    /// Says how much of the space this is.
    pub(super) caption: String,
}

impl Layout {
    pub(super) fn new(space: &Space) -> Self {
        let mut layers = first_layers(space);
        let shown: usize = layers.iter().map(Vec::len).sum();
        let links = space.links().zip(0..).take_while(|&((from, _), _)| from < shown);
        let links = links.filter(|&((_, to), _)| to < shown).collect_vec();
        let states = super::text::counted(shown, ["state", "states"]);
        let caption = if space.stop().is_none() && shown == space.states().len() {
            format!("The whole space: {states}.")
        } else {
            format!(
                "Only the first {} of a larger space: {states}.",
                super::text::counted(layers.len(), ["layer", "layers"])
            )
        };
        let columns = layers.iter().map(Vec::len).max().unwrap_or(1);
        if columns == 1 {
            let place = |index: usize| {
                let (row, along) = (index / CHAIN_ROW, index % CHAIN_ROW);
                ((if row % 2 == 0 { along } else { CHAIN_ROW - 1 - along }) as f64, row)
            };
            let (columns, rows) = (shown.min(CHAIN_ROW), shown.div_ceil(CHAIN_ROW));
            return Self {
                places: (0..shown).map(place).collect(),
                links,
                columns,
                rows,
                is_chain: true,
                caption,
            };
        }

        // Sweep down and up, moving each node to the mean of its neighbours in the last row placed.
        let mut places = vec![(0.0, 0); shown];
        let down = (0..layers.len()).map(|row| (row, row.wrapping_sub(1)));
        let up = (0..layers.len()).rev().map(|row| (row, row + 1));
        for (row, guide) in
            [down.clone().collect_vec(), up.collect()].into_iter().cycle().take(7).flatten()
        {
            let pull = |node: usize| {
                let ends = links.iter().flat_map(|&((from, to), _)| [(from, to), (to, from)]);
                let guides =
                    ends.filter(|&(end, other)| end == node && space.0.depth(other) == guide);
                let columns = guides.map(|(_, other)| places[other].0).collect_vec();
                if columns.is_empty() {
                    places[node].0
                } else {
                    columns.iter().sum::<f64>() / columns.len() as f64
                }
            };
            layers[row].sort_by_cached_key(|&node| pull(node).to_bits());
            let indent = (columns - layers[row].len()) as f64 / 2.0;
            for (slot, &node) in layers[row].iter().enumerate() {
                places[node] = (indent + slot as f64, row);
            }
        }
        Self { places, links, columns, rows: layers.len(), is_chain: false, caption }
    }
}

/// As many whole layers as can be read. If the second is too wide already, a part of it.
fn first_layers(space: &Space) -> Vec<Vec<usize>> {
    let (mut layers, mut shown) = (Vec::new(), 0);
    let first_unexpanded = space.0.expanded();
    for (depth, layer) in &(0..space.states().len()).chunk_by(|&node| space.0.depth(node)) {
        let mut layer = layer.take(WIDEST_LAYER + 1).collect_vec();
        let is_partly_known = space.stop().is_some() && depth > space.0.depth(first_unexpanded);
        shown += layer.len();
        if is_partly_known || layer.len() > WIDEST_LAYER || shown > MOST_NODES {
            layer.truncate(WIDEST_LAYER);
            layers.extend((depth == 1).then_some(layer));
            break;
        }
        layers.push(layer);
    }
    layers
}
