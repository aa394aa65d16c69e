use std::collections::VecDeque;

use itertools::Itertools;
use petgraph::Direction::Incoming;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::NodeIndex;

use super::StateGraph;
use crate::model::SearchProblem;

/// The shape of a state space. What only the whole space can tell is `None` for a part of one.
///
/// [`explore`](super::explore) has an example.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// The number of states.
    pub states: usize,
    /// The number of moves between them.
    pub moves: usize,
    /// The number of goals.
    pub goals: usize,
    /// The number of states at each depth.
    pub layers: Vec<u64>,
    /// The mean number of moves from a state.
    pub branching: f64,
    /// The number of states from which no goal can be reached.
    pub dead_ends: Option<usize>,
    /// The number of strongly connected components: groups whose states can all reach each other.
    pub components: Option<usize>,
    /// The number of plans with the fewest moves; `u128::MAX` if there are that many or more.
    pub shortest_plans: Option<u128>,
    /// A state that needs the most moves to reach a goal, and how many.
    pub furthest: Option<(NodeIndex, usize)>,
}

impl<P: SearchProblem> StateGraph<'_, P> {
    /// Measures the graph.
    pub fn summary(&self) -> Summary {
        let (graph, is_whole) = (self.graph(), self.stop().is_none());
        let depths = graph.node_indices().map(|node| self.depth(node.index()));
        let to_goal = is_whole.then(|| self.moves_to_a_goal());
        let solvable = to_goal.iter().flatten().enumerate();
        let solvable = solvable.filter_map(|(node, moves)| Some((NodeIndex::new(node), (*moves)?)));
        Summary {
            states: graph.node_count(),
            moves: graph.edge_count(),
            goals: self.goals().count(),
            layers: depths.dedup_with_count().map(|(count, _)| count as u64).collect(),
            branching: graph.edge_count() as f64 / self.expanded().max(1) as f64,
            dead_ends: is_whole.then(|| graph.node_count() - solvable.clone().count()),
            components: is_whole.then(|| kosaraju_scc(graph).len()),
            shortest_plans: is_whole.then(|| self.count_shortest_plans()),
            furthest: solvable.min_by_key(|&(_, moves)| std::cmp::Reverse(moves)),
        }
    }

    /// For each node, the fewest moves to a goal within this graph.
    fn moves_to_a_goal(&self) -> Vec<Option<usize>> {
        let mut moves = vec![None; self.graph().node_count()];
        let mut frontier: VecDeque<_> = self.goals().collect();
        for goal in &frontier {
            moves[goal.index()] = Some(0);
        }
        while let Some(node) = frontier.pop_front() {
            for before in self.graph().neighbors_directed(node, Incoming) {
                if moves[before.index()].is_none() {
                    moves[before.index()] = moves[node.index()].map(|moves| moves + 1);
                    frontier.push_back(before);
                }
            }
        }
        moves
    }

    fn count_shortest_plans(&self) -> u128 {
        let is_start = |node: NodeIndex| u128::from(self.depth(node.index()) == 0);
        let mut ways = self.graph().node_indices().map(is_start).collect_vec();
        for edge in self.edges() {
            let (from, to) = (edge.source(), edge.target());
            if self.depth(to.index()) == self.depth(from.index()) + 1 {
                ways[to.index()] = ways[to.index()].saturating_add(ways[from.index()]);
            }
        }
        let nearest = self.goals().next().map(|goal| self.depth(goal.index()));
        let goals = self.goals().take_while(|&goal| Some(self.depth(goal.index())) == nearest);
        goals.fold(0, |sum, goal| sum.saturating_add(ways[goal.index()]))
    }
}
