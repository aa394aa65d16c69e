//! Counting and comparing the different sequences of labels on the paths through a graph.
//!
//! Many paths may spell one sequence. So the nodes that a sequence can lead to are taken together,
//! as a *group*. Between groups each sequence has just one path, and paths are easy to count.

use std::collections::{BTreeMap, BTreeSet};

use hashbrown::{HashMap, HashSet};
use itertools::Itertools;
use num_bigint::BigUint;
use petgraph::algo::toposort;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::EdgeRef;

use crate::search::{Meter, Stop};

pub(super) struct Edge {
    pub(super) id: usize,
    pub(super) to: usize,
    /// An edge with no label adds nothing to a sequence.
    pub(super) label: Option<u64>,
}

pub(super) struct LabelledGraph {
    starts: Vec<usize>,
    /// The number of goals, which are the first nodes.
    goals: usize,
    /// From each node, the edges that lead on to a goal.
    edges: Vec<Vec<Edge>>,
}

pub(super) struct Sequences {
    /// `None` if they are endless.
    pub(super) count: Option<BigUint>,
    pub(super) has_the_empty_one: bool,
    pub(super) fork: Option<Fork>,
    pub(super) set: SequenceSet,
}

/// Each sequence is spelt by one path from the first node to a node that is `true`.
#[derive(Default)]
pub(super) struct SequenceSet(DiGraph<bool, u64>);

/// Follows each sequence through both graphs at once. Every edge leads on to the end of some
/// sequence, so the sets differ as soon as one graph has a label that the other lacks.
impl PartialEq for SequenceSet {
    fn eq(&self, other: &Self) -> bool {
        let onward = |set: &Self, node| -> BTreeMap<u64, NodeIndex> {
            set.0.edges(node).map(|edge| (*edge.weight(), edge.target())).collect()
        };
        let mut stack = vec![(NodeIndex::new(0), NodeIndex::new(0))];
        let mut seen = HashSet::new();
        while let Some((ours, theirs)) = stack.pop() {
            let (our_edges, their_edges) = (onward(self, ours), onward(other, theirs));
            if self.0.node_weight(ours) != other.0.node_weight(theirs)
                || our_edges.keys().ne(their_edges.keys())
            {
                return false;
            }
            let pairs = our_edges.into_values().zip(their_edges.into_values());
            stack.extend(pairs.filter(|&pair| seen.insert(pair)));
        }
        true
    }
}

/// The first place at which two sequences differ.
pub(super) struct Fork {
    pub(super) shared: usize,
    /// The id of an edge for each, or for just one if the other ends here.
    pub(super) edges: Vec<usize>,
}

impl LabelledGraph {
    /// Each of `edges` comes with the node that it leaves.
    pub(super) fn new(
        nodes: usize,
        starts: Vec<usize>,
        goals: usize,
        edges: impl Iterator<Item = (usize, Edge)>,
    ) -> Self {
        let mut into = edges.into_group_map_by(|(_, edge)| edge.to);
        let mut edges = (0..nodes).map(|_| Vec::new()).collect_vec();
        let mut reach_a_goal = (0..goals).collect_vec();
        while let Some(node) = reach_a_goal.pop() {
            for (from, edge) in into.remove(&node).unwrap_or_default() {
                edges[from].push(edge);
                reach_a_goal.push(from);
            }
        }
        Self { starts, goals, edges }
    }

    pub(super) fn sequences(&self, meter: &mut Meter) -> Result<Sequences, Stop> {
        let mut groups = DiGraph::<Vec<usize>, u64>::new();
        let first = groups.add_node(self.group_from(self.starts.clone()));
        let mut known = HashMap::<_, _>::from_iter([(groups[first].clone(), first)]);
        let (mut fork, mut bytes) = (None, 0);
        for group in (0..).map(NodeIndex::new) {
            let Some(nodes) = groups.node_weight(group) else { break };
            bytes += 2 * size_of_val(&nodes[..]);
            meter.expand(0, bytes)?;
            let mut by_label = BTreeMap::<_, Vec<&Edge>>::new();
            for edge in nodes.iter().flat_map(|&node| &self.edges[node]) {
                edge.label.inspect(|&label| by_label.entry(label).or_default().push(edge));
            }
            // Up to the first fork, each group leads to just one more.
            if fork.is_none() && by_label.len() + usize::from(self.has_a_goal(nodes)) > 1 {
                let edges = by_label.values().map(|edges| edges[0].id).k_smallest(2).collect();
                fork = Some(Fork { shared: group.index(), edges });
            }
            for (label, edges) in by_label {
                let next = self.group_from(edges.iter().map(|edge| edge.to).collect());
                let next = *known.entry(next).or_insert_with_key(|it| groups.add_node(it.clone()));
                groups.add_edge(group, next, label);
            }
        }
        let has_the_empty_one = self.has_a_goal(&groups[first]);
        let set = SequenceSet(groups.map(|_, nodes| self.has_a_goal(nodes), |_, &label| label));
        Ok(Sequences { count: self.count_paths(&groups), has_the_empty_one, fork, set })
    }

    /// These nodes, and all that edges with no label lead to, in order.
    fn group_from(&self, mut stack: Vec<usize>) -> Vec<usize> {
        let mut group = BTreeSet::new();
        while let Some(node) = stack.pop() {
            if group.insert(node) {
                let unlabelled = self.edges[node].iter().filter(|edge| edge.label.is_none());
                stack.extend(unlabelled.map(|edge| edge.to));
            }
        }
        group.into_iter().collect()
    }

    fn has_a_goal(&self, group: &[usize]) -> bool {
        group.first().is_some_and(|&lowest| lowest < self.goals)
    }

    /// From the first group to any that has a goal; `None` if there is a loop.
    fn count_paths(&self, groups: &DiGraph<Vec<usize>, u64>) -> Option<BigUint> {
        let mut paths = vec![BigUint::ZERO; groups.node_count()];
        for group in toposort(groups, None).ok()?.into_iter().rev() {
            let onward: BigUint = groups.neighbors(group).map(|next| &paths[next.index()]).sum();
            paths[group.index()] = onward + u8::from(self.has_a_goal(&groups[group]));
        }
        paths.into_iter().next()
    }
}
