use petgraph::Direction::Incoming;
use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use petgraph::visit::EdgeRef;
use statewise::prelude::*;

/// A graph of named places, read from a list of edges.
///
/// ```
/// use statewise::{prelude::*, problems::graph::EdgeList};
///
/// let input = Input::new("roads", "a b 2\nb c 2\na c 9");
/// let roads = EdgeList::read(&input.with_option("from", "a").with_option("to", "c"))?;
/// assert_eq!(Search::new(&roads).run(Dijkstra).plan().unwrap().cost(), 4.0);
/// # Ok::<(), InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct EdgeList {
    /// An undirected edge is stored once each way.
    pub(super) graph: DiGraph<Place, f64>,
    pub(super) from: NodeIndex,
    pub(super) to: NodeIndex,
    pub(super) is_uniform: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Place {
    pub(super) name: String,
    pub(super) estimate: f64,
}

impl SearchProblem for EdgeList {
    type State = NodeIndex;
    type Action = EdgeIndex;
    type Cost = f64;

    fn start(&self) -> NodeIndex {
        self.from
    }

    fn successors(&self, &node: &NodeIndex, mut emit: impl FnMut(EdgeIndex, NodeIndex)) {
        self.graph.edges(node).for_each(|edge| emit(edge.id(), edge.target()));
    }

    fn is_goal(&self, &node: &NodeIndex) -> bool {
        node == self.to
    }

    fn cost(&self, _from: &NodeIndex, &edge: &EdgeIndex, _to: &NodeIndex) -> f64 {
        self.graph[edge]
    }

    fn heuristic(&self, &node: &NodeIndex) -> f64 {
        self.graph[node].estimate
    }

    fn numbering(&self) -> Option<Numbering<impl Fn(&NodeIndex) -> usize>> {
        Some(Numbering::new(self.graph.node_count(), |node: &NodeIndex| node.index()))
    }

    fn has_uniform_cost(&self) -> bool {
        self.is_uniform
    }

    fn goal_states(&self) -> Option<Vec<NodeIndex>> {
        Some(vec![self.to])
    }

    fn predecessors(&self, &node: &NodeIndex) -> Option<Vec<(EdgeIndex, NodeIndex)>> {
        Some(
            self.graph
                .edges_directed(node, Incoming)
                .map(|edge| (edge.id(), edge.source()))
                .collect(),
        )
    }
}

impl Puzzle for EdgeList {
    const NAME: &str = "graph";
    const ABOUT: &str = "The cheapest route through a list of edges: `from to [cost]`";
    const OPTIONS: &[Setting] = &[
        Setting::value("from", "NODE", "Where to start"),
        Setting::value("to", "NODE", "Where to end"),
        Setting::flag("directed", "Edges lead one way only"),
        Setting::value("estimates", "FILE", "A heuristic, as lines of `node estimate`"),
        Setting::flag("match-case", "Names that differ only in letter case are different nodes"),
    ];
    const EXAMPLES: &[Example] = &[
        Example::new("island", include_str!("examples/island.csv"))
            .with_options(&[
                ("from", "Harbour"),
                ("to", "Lighthouse"),
                ("estimates", "crow-flies.csv"),
            ])
            .with_files(&[
                ("crow-flies.csv", include_str!("examples/crow-flies.csv")),
                ("too-gloomy.csv", include_str!("examples/too-gloomy.csv")),
            ]),
        Example::new("detour", include_str!("examples/detour.txt"))
            .with_options(&[
                ("from", "s"),
                ("to", "t"),
                ("directed", ""),
                ("estimates", "uneven.txt"),
            ])
            .with_files(&[("uneven.txt", "p 7")]),
    ];

    fn read(input: &Input) -> Result<Self, InputError> {
        super::reader::read(input)
    }

    fn describe_state(&self, &node: &NodeIndex) -> String {
        self.graph[node].name.clone()
    }

    fn describe_action(&self, &edge: &EdgeIndex) -> String {
        let edge = &self.graph.raw_edges()[edge.index()];
        format!("to {} ({})", self.graph[edge.target()].name, edge.weight)
    }

    /// The estimates are someone's guess, so a search that must be right does not use them.
    fn recommended_strategy(&self) -> &'static str {
        "dijkstra"
    }
}
