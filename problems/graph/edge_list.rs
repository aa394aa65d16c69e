use itertools::Itertools;
use petgraph::graph::{EdgeIndex, NodeIndex};
use statewise::input::counted;
use statewise::model::{Amount, Cost};
use statewise::prelude::*;
use statewise::puzzle::Level;

use super::draft::{Edge, GraphDraft};
use super::formats::{self, FORMATS};
use super::names::Names;
use super::numbers::{EXACT_DIGITS, is_exact};

/// A graph of named places, read from a list of edges.
///
/// ```
/// use statewise::{model::Amount, prelude::*, problems::graph::EdgeList};
///
/// let input = Input::new("roads", "a b 2\nb c 2\na c 9");
/// let roads = EdgeList::read(&input.with_option("from", "a").with_option("to", "c"))?;
/// assert_eq!(Search::new(&roads).run(Dijkstra).plan().unwrap().cost(), Amount::from(4));
/// # Ok::<(), InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct EdgeList {
    names: Names,
    edges: Vec<Edge>,
    /// For each node in turn, the hops that begin there, in the order of the file.
    hops: Vec<Hop>,
    /// Where each node's hops begin, and where the last node's end.
    first_hops: Vec<u32>,
    estimates: Vec<Amount>,
    positions: Vec<[f64; 2]>,
    from: NodeIndex,
    to: NodeIndex,
    is_uniform: bool,
}

/// An edge and a way along it: twice the edge's number, plus one if it is taken backwards.
type Hop = EdgeIndex;

impl EdgeList {
    fn edge(&self, hop: Hop) -> Edge {
        self.edges[hop.index() / 2]
    }

    fn target(&self, hop: Hop) -> NodeIndex {
        self.edge(hop).ends[1 - hop.index() % 2].into()
    }

    fn is_open(&self, hop: Hop) -> bool {
        hop.index().is_multiple_of(2) || !self.edge(hop).is_one_way
    }

    fn hops_from(&self, node: NodeIndex) -> impl Iterator<Item = Hop> {
        let [first, end] = [0, 1].map(|next| self.first_hops[node.index() + next] as usize);
        self.hops[first..end].iter().copied()
    }

    /// Whether floats hold every edge and the cheapest route exactly, to this many decimal `places`.
    fn is_exact(&self, places: i32) -> bool {
        let costs = || self.edges.iter().map(|edge| edge.cost.as_f64());
        let cheapest = || Search::new(self).run(Dijkstra).into_plan();
        is_exact(costs().sum(), places)
            || costs().all(|cost| is_exact(cost, places))
                && cheapest().is_none_or(|plan| is_exact(plan.cost().as_f64(), places))
    }
}

impl SearchProblem for EdgeList {
    type State = NodeIndex;
    type Action = EdgeIndex;
    type Cost = Amount;

    fn start(&self) -> NodeIndex {
        self.from
    }

    fn successors(&self, &node: &NodeIndex, mut emit: impl FnMut(EdgeIndex, NodeIndex)) {
        for hop in self.hops_from(node).filter(|&hop| self.is_open(hop)) {
            emit(hop, self.target(hop));
        }
    }

    fn is_goal(&self, &node: &NodeIndex) -> bool {
        node == self.to
    }

    fn cost(&self, _from: &NodeIndex, &hop: &Hop, _to: &NodeIndex) -> Amount {
        self.edge(hop).cost
    }

    fn heuristic(&self, &node: &NodeIndex) -> Amount {
        self.estimates.get(node.index()).copied().unwrap_or(Amount::ZERO)
    }

    fn numbering(&self) -> Option<Numbering<impl Fn(&NodeIndex) -> usize>> {
        Some(Numbering::new(self.names.len(), |node: &NodeIndex| node.index()))
    }

    fn has_uniform_cost(&self) -> bool {
        self.is_uniform
    }

    fn goal_states(&self) -> Option<Vec<NodeIndex>> {
        Some(vec![self.to])
    }

    fn predecessors(&self, &node: &NodeIndex) -> Option<Vec<(EdgeIndex, NodeIndex)>> {
        // A loop is listed only forwards, and is its own way back.
        let back = |hop: Hop| Hop::new(hop.index() ^ usize::from(self.target(hop) != node));
        let arrivals = self.hops_from(node).map(|hop| (back(hop), self.target(hop)));
        Some(arrivals.filter(|&(hop, _)| self.is_open(hop)).collect())
    }
}

impl Puzzle for EdgeList {
    const NAME: &str = "graph";
    const ABOUT: &str = "Follow the edges of a graph to the goal, at the lowest cost";
    const OPTIONS: &[Setting] = &[
        Setting::value("from", "NODE", "Where to start"),
        Setting::value("to", "NODE", "Where to end"),
        Setting::flag("directed", "Edges lead one way only"),
        Setting::flag("undirected", "Edges lead both ways, whatever the file says"),
        Setting::value("estimates", "FILE", "A heuristic, as lines of `node estimate`"),
        Setting::value("positions", "FILE", "Where to draw the nodes, as lines of `node x y`"),
        Setting::choice(
            "format",
            &FORMATS,
            "The kind of file; by default, its name or header tells",
        ),
        Setting::value("cost", "COLUMN", "The column or attribute that holds the costs"),
        Setting::flag("unweighted", "Every edge costs 1, whatever the file says"),
        Setting::flag("round-costs", "Allow decimal costs that are too long to be added exactly"),
        Setting::flag("no-comments", "`#` is part of a name, and begins no comment"),
        Setting::flag("match-case", "Names that differ only in letter case are different nodes"),
    ];
    const EXAMPLES: &[Example] = &[
        Example::new("island", include_str!("examples/island.csv"))
            .with_options(&[
                ("from", "Harbour"),
                ("to", "Lighthouse"),
                ("estimates", "crow-flies.csv"),
                ("positions", "chart.csv"),
            ])
            .with_files(&[
                ("crow-flies.csv", include_str!("examples/crow-flies.csv")),
                ("chart.csv", include_str!("examples/chart.csv")),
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
        let GraphDraft { names, edges, finest: (places, line), .. } = formats::read_graph(input)?;
        let estimates = match input.option("estimates") {
            Some(path) => formats::read_estimates(&input.open(path)?, &names)?,
            None => Vec::new(),
        };
        let positions = match input.option("positions") {
            Some(path) => formats::read_positions(&input.open(path)?, &names)?,
            None => Vec::new(),
        };
        let end = |option| {
            let name = input.option(option).ok_or_else(|| format!("name a node with `--{option}`"));
            name.and_then(|name| names.find(name)).map_err(|cause| input.error(cause))
        };
        let (from, to) = (end("from")?.into(), end("to")?.into());

        let source = |hop: &Hop| edges[hop.index() / 2].ends[hop.index() % 2];
        let is_a_loop_again =
            |hop: &Hop| hop.index() % 2 == 1 && edges[hop.index() / 2].ends[0] == source(hop);
        let mut hops = (0..2 * edges.len()).map(Hop::new).collect_vec();
        hops.retain(|hop| !is_a_loop_again(hop));
        hops.sort_unstable_by_key(|hop| (source(hop), *hop));
        let first_hop = |node| hops.partition_point(|hop| source(hop) < node) as u32;
        let first_hops = (0..=names.len() as u32).map(first_hop).collect();
        let is_uniform = edges.iter().map(|edge| edge.cost).all_equal();
        let graph =
            Self { names, edges, hops, first_hops, estimates, positions, from, to, is_uniform };
        if places > 0 && !input.flag("round-costs") && !graph.is_exact(places) {
            return Err(input.error_at(
                line,
                format!(
                    "with the decimal places of this cost, the costs or their sum need more than \
                 {EXACT_DIGITS} digits, and would be rounded; write whole numbers of a smaller \
                 unit, or pass `--round-costs`"
                ),
            ));
        }
        Ok(graph)
    }

    fn read_levels(input: &Input) -> Vec<Result<Level, InputError>> {
        vec![Err(input.error("a graph is not a board of symbols"))]
    }

    fn describe_instance(&self) -> Option<String> {
        let kind = match self.edges.iter().map(|edge| edge.is_one_way).all_equal_value() {
            Ok(true) => "directed",
            Ok(false) => "undirected",
            Err(_) => "some directed",
        };
        let nodes = counted(self.names.len(), ["node", "nodes"]);
        let edges = counted(self.edges.len(), ["edge", "edges"]);
        let first = self.edges.first().filter(|_| self.is_uniform);
        let costs = first.map_or(String::new(), |edge| format!(", each of cost {}", edge.cost));
        Some(format!("{nodes}, {edges}, {kind}{costs}"))
    }

    fn describe_goal(&self) -> Option<String> {
        Some(format!("Reach {}, at the lowest cost", self.describe_state(&self.to)))
    }

    fn position(&self, node: &NodeIndex) -> Option<(f64, f64)> {
        self.positions.get(node.index()).map(|&[x, y]| (x, y))
    }

    fn describe_state(&self, node: &NodeIndex) -> String {
        self.names.of(node.index() as u32).into()
    }

    fn describe_action(&self, &hop: &Hop) -> String {
        format!("to {} ({})", self.describe_state(&self.target(hop)), self.edge(hop).cost)
    }

    /// The estimates are someone's guess, so a search that must be right does not use them.
    fn recommended_strategy(&self) -> &'static str {
        "dijkstra"
    }
}
