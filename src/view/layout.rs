//! Placing the first layers of a state graph: a row for each depth, with few crossings.

use itertools::Itertools;
use petgraph::graph::NodeIndex;

use crate::analysis::StateGraph;
use crate::model::SearchProblem;

/// More than this is not readable.
pub(super) const MOST_NODES: usize = 150;
const WIDEST_LAYER: usize = 24;
/// A space with one state at each depth is folded into rows of this many.
const CHAIN_ROW: usize = 10;

pub(super) struct Layout {
    /// The column and the row of each node shown. Those are the graph's first nodes.
    pub(super) places: Vec<(f64, usize)>,
    pub(super) columns: usize,
    pub(super) rows: usize,
    pub(super) is_chain: bool,
    /// Says how much of the space this is.
    pub(super) caption: String,
}

impl Layout {
    pub(super) fn new<P: SearchProblem>(space: &StateGraph<P>) -> Self {
        let mut layers = first_layers(space);
        let shown: usize = layers.iter().map(Vec::len).sum();
        let states = super::text::counted(shown, ["state", "states"]);
        let caption = if space.stop().is_none() && shown == space.graph().node_count() {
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
            let pull = |node: NodeIndex| {
                let guides = space.graph().neighbors_undirected(node);
                let guides =
                    guides.filter(|&other| other.index() < shown && space.depth(other) == guide);
                let columns = guides.map(|other| places[other.index()].0).collect_vec();
                if columns.is_empty() {
                    places[node.index()].0
                } else {
                    columns.iter().sum::<f64>() / columns.len() as f64
                }
            };
            layers[row].sort_by(|&a, &b| pull(a).total_cmp(&pull(b)));
            let indent = (columns - layers[row].len()) as f64 / 2.0;
            for (slot, node) in layers[row].iter().enumerate() {
                places[node.index()] = (indent + slot as f64, row);
            }
        }
        Self { places, columns, rows: layers.len(), is_chain: false, caption }
    }
}

/// As many whole layers as can be read. If the second is too wide already, a part of it.
fn first_layers<P: SearchProblem>(space: &StateGraph<P>) -> Vec<Vec<NodeIndex>> {
    let (mut layers, mut shown) = (Vec::new(), 0);
    let first_unexpanded = NodeIndex::new(space.expanded());
    for (depth, layer) in &space.graph().node_indices().chunk_by(|&node| space.depth(node)) {
        let mut layer = layer.take(WIDEST_LAYER + 1).collect_vec();
        let is_partly_known = space.stop().is_some() && depth > space.depth(first_unexpanded);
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
