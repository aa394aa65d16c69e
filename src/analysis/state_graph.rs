use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::iter::successors;

use fixedbitset::FixedBitSet;
use itertools::Itertools;
use petgraph::graph::{DiGraph, Edge, EdgeIndex, Node, NodeIndex};
use smallvec::SmallVec;

use crate::model::{SearchProblem, moves_past_goals, starts_of};
use crate::search::{DeadlineGuard, Limits, Meter, Stop, Table, hash_of};

/// A state space as a [petgraph] graph: a node for each state and an edge for each move.
///
/// Nodes are in breadth-first order, so node 0 is the start, or the first of them. [`explore`] has an example.
pub struct StateGraph<'a, P: SearchProblem> {
    pub(crate) problem: &'a P,
    graph: DiGraph<P::State, P::Action>,
    /// For each node, its depth and the edge by which it was first reached.
    arrivals: Vec<(u32, Option<EdgeIndex>)>,
    index: Table,
    /// The nodes that have their edges.
    expanded: FixedBitSet,
    bytes: usize,
    max_depth: usize,
    pub(super) stop: Option<Stop>,
}

/// Builds the graph of all that can be reached, past goals too, or as much as the limits allow.
///
/// ```
/// use statewise::{analysis::explore, prelude::*};
///
/// let clock = FnProblem::new(0, |&n| [("on", (n + 1) % 6), ("back", (n + 5) % 6)], |&n| n == 3);
/// let space = explore(&clock, &Limits::new());
/// assert_eq!((space.graph().node_count(), space.graph().edge_count()), (6, 12));
/// assert_eq!(space.summary().layers, [1, 2, 2, 1]);
/// assert_eq!(space.summary().shortest_plans, Some(2));
/// ```
pub fn explore<'a, P: SearchProblem>(problem: &'a P, limits: &Limits) -> StateGraph<'a, P> {
    StateGraph::to_depth(problem, usize::MAX, limits)
}

impl<'a, P: SearchProblem> StateGraph<'a, P> {
    /// The states within `max_depth` moves of a start, and every move between them.
    pub(crate) fn to_depth(problem: &'a P, max_depth: usize, limits: &Limits) -> Self {
        let mut space = Self { max_depth, ..Self::new(problem) };
        let deadline = DeadlineGuard::new(limits);
        let stop = space.grow(&mut Meter::new(limits)).err();
        space.stop = deadline.end(problem).or(stop).or(space.stop);
        space
    }

    /// Only the starts.
    pub(crate) fn new(problem: &'a P) -> Self {
        let (graph, arrivals, index) = (DiGraph::new(), Vec::new(), Table::default());
        let mut space = Self {
            problem,
            graph,
            arrivals,
            index,
            expanded: FixedBitSet::new(),
            bytes: 0,
            max_depth: usize::MAX,
            stop: None,
        };
        for start in starts_of(problem) {
            space.add(start, 0, None);
        }
        space
    }

    /// The graph, for any of petgraph's algorithms. Prefer those that do not recurse, such as
    /// `kosaraju_scc`: a state space can be deep enough to overflow the stack.
    pub fn graph(&self) -> &DiGraph<P::State, P::Action> {
        &self.graph
    }

    /// What cut the exploration short; `None` if this is the whole space.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// The node that holds `state`.
    pub fn find(&self, state: &P::State) -> Option<NodeIndex> {
        self.find_by(hash_of(state), state)
    }

    fn find_by(&self, hash: u32, state: &P::State) -> Option<NodeIndex> {
        self.index.find(hash, |id| self.graph[NodeIndex::new(id)] == *state).map(NodeIndex::new)
    }

    /// The fewest moves from the start to a node.
    pub(crate) fn depth(&self, node: usize) -> usize {
        self.arrivals[node].0 as usize
    }

    /// A shortest list of moves from the start to a node.
    pub(crate) fn moves_to(&self, node: NodeIndex) -> Vec<&P::Action> {
        let arrival = |node: NodeIndex| Some(&self.edges()[self.arrivals[node.index()].1?.index()]);
        let edges = successors(arrival(node), |edge| arrival(edge.source()));
        let mut moves: Vec<_> = edges.map(|edge| &edge.weight).collect();
        moves.reverse();
        moves
    }

    /// Every edge, in the order in which the nodes that they leave were expanded.
    pub(crate) fn edges(&self) -> &[Edge<P::Action>] {
        self.graph.raw_edges()
    }

    /// How many nodes have their edges.
    pub(crate) fn expanded(&self) -> usize {
        self.expanded.count_ones(..)
    }

    pub(crate) fn is_expanded(&self, node: NodeIndex) -> bool {
        self.expanded.contains(node.index())
    }

    pub(crate) fn goals(&self) -> impl Iterator<Item = NodeIndex> {
        self.graph.node_indices().filter(|&node| self.problem.is_goal(&self.graph[node]))
    }

    /// Expands every node, breadth first.
    pub(crate) fn grow(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let mut next = 0;
        while next < self.graph.node_count() {
            self.expand(NodeIndex::new(next), meter)?;
            next += 1;
        }
        Ok(())
    }

    /// Gives a node its edges, unless it has them.
    pub(crate) fn expand(&mut self, from: NodeIndex, meter: &mut Meter) -> Result<(), Stop> {
        /// petgraph numbers its edges in 32 bits.
        const MOST_EDGES: usize = 4_000_000_000;
        /// The index and the arrival, for each node.
        const OVERHEAD: usize = 48;

        if self.is_expanded(from) {
            return Ok(());
        }
        meter.expand(self.graph.node_count(), self.bytes)?;
        let mut moves = moves_past_goals(self.problem, &self.graph[from]);
        if self.problem.failure().is_some() {
            return Err(Stop::ModelFailed);
        }
        if self.depth(from.index()) == self.max_depth {
            let all = moves.len();
            moves.retain(|(_, next, _)| self.find(next).is_some());
            self.stop = self.stop.or((moves.len() < all).then_some(Stop::MaxDepth));
        }
        let hashes: SmallVec<[u32; 8]> = moves.iter().map(|(_, next, _)| hash_of(next)).collect();
        self.index.fetch(hashes.iter().copied());
        let new_states = moves.iter().filter(|(_, next, _)| self.find(next).is_none());
        let room = meter.max_states() - self.graph.node_count();
        if moves.len() > room && new_states.unique_by(|(_, next, _)| next).count() > room {
            return Err(Stop::MaxStates);
        }
        if self.graph.edge_count() + moves.len() > MOST_EDGES {
            return Err(Stop::MaxMemory);
        }
        for ((action, next, _), hash) in moves.into_iter().zip(hashes) {
            let to = self.find_by(hash, &next).unwrap_or_else(|| {
                self.bytes +=
                    size_of::<Node<P::State>>() + self.problem.heap_bytes(&next) + OVERHEAD;
                let edge = EdgeIndex::new(self.graph.edge_count());
                self.add(next, self.depth(from.index()) + 1, Some(edge))
            });
            self.bytes += size_of::<Edge<P::Action>>();
            self.graph.add_edge(from, to, action);
        }
        self.expanded.grow_and_insert(from.index());
        Ok(())
    }

    fn add(&mut self, state: P::State, depth: usize, edge: Option<EdgeIndex>) -> NodeIndex {
        if self.index.is_full() {
            self.index.grow();
        }
        self.index.find_or_insert(hash_of(&state), self.graph.node_count(), |_| false);
        let node = self.graph.add_node(state);
        self.arrivals.push((depth as u32, edge));
        node
    }
}

/// A hash that is the same in every run, and that unequal values almost never share.
pub(crate) fn fingerprint(value: &impl std::hash::Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}
