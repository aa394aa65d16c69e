use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::Hash;
use std::sync::OnceLock;

use itertools::Itertools;
use petgraph::visit::{EdgeRef, GraphBase, GraphProp, IntoEdges};
use statewise::model::Cost;
use statewise::prelude::*;

/// The way between two nodes of any petgraph graph. The [module](super) has an example.
pub struct Route<'a, G: IntoEdges, C> {
    graph: G,
    from: G::NodeId,
    to: G::NodeId,
    cost: CostFunction<'a, G::EdgeWeight, C>,
    heuristic: Box<dyn Fn(G::NodeId) -> C + Sync + 'a>,
    /// Not every kind of graph can list the edges into a node, so they are indexed on demand.
    arrivals: OnceLock<Arrivals<G, C>>,
}

type CostFunction<'a, W, C> = Box<dyn Fn(&W) -> C + Sync + 'a>;
type Arrivals<G, C> = HashMap<<G as GraphBase>::NodeId, Vec<Arrival<G, C>>>;
type Arrival<G, C> = (Hop<<G as GraphBase>::EdgeId, C>, <G as GraphBase>::NodeId);

/// A move along one edge, which tells two edges between the same nodes apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hop<E, C> {
    /// The edge's id in the graph.
    pub edge: E,
    /// Its cost.
    pub cost: C,
}

impl<'a, G: IntoEdges, C: Cost> Route<'a, G, C> {
    /// The problem of getting `from` one node `to` another. `cost` turns an edge's weight into its cost.
    pub fn new(
        graph: G,
        from: G::NodeId,
        to: G::NodeId,
        cost: impl Fn(&G::EdgeWeight) -> C + Sync + 'a,
    ) -> Self {
        let (cost, heuristic) = (Box::new(cost), Box::new(|_| C::ZERO));
        Self { graph, from, to, cost, heuristic, arrivals: OnceLock::new() }
    }

    /// Gives each node an estimate of its cost to the goal.
    pub fn with_heuristic(self, heuristic: impl Fn(G::NodeId) -> C + Sync + 'a) -> Self {
        Self { heuristic: Box::new(heuristic), ..self }
    }

    fn hop(&self, edge: G::EdgeRef) -> Hop<G::EdgeId, C> {
        Hop { edge: edge.id(), cost: (self.cost)(edge.weight()) }
    }
}

impl<G, C: Cost> SearchProblem for Route<'_, G, C>
where
    G: IntoEdges<NodeId: Eq + Hash + Debug, EdgeId: Debug> + GraphProp,
{
    type State = G::NodeId;
    type Action = Hop<G::EdgeId, C>;
    type Cost = C;

    fn start(&self) -> G::NodeId {
        self.from
    }

    fn successors(&self, &node: &G::NodeId, mut emit: impl FnMut(Self::Action, G::NodeId)) {
        for edge in self.graph.edges(node) {
            emit(self.hop(edge), edge.target());
        }
    }

    fn is_goal(&self, &node: &G::NodeId) -> bool {
        node == self.to
    }

    fn cost(&self, _from: &G::NodeId, hop: &Self::Action, _to: &G::NodeId) -> C {
        hop.cost
    }

    fn heuristic(&self, &node: &G::NodeId) -> C {
        (self.heuristic)(node)
    }

    fn is_reversible(&self) -> bool {
        !self.graph.is_directed()
    }

    fn goal_states(&self) -> Option<Vec<G::NodeId>> {
        Some(vec![self.to])
    }

    fn predecessors(&self, node: &G::NodeId) -> Option<Vec<Arrival<G, C>>> {
        let arrival = |edge: G::EdgeRef| (edge.target(), (self.hop(edge), edge.source()));
        let index = || self.graph.edge_references().map(arrival).into_group_map();
        let listed = || self.arrivals.get_or_init(index).get(node).cloned().unwrap_or_default();
        self.graph.is_directed().then(listed)
    }
}
