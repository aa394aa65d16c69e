use itertools::Itertools;
use petgraph::graph::NodeIndex;

use super::StateGraph;
use super::adjacency::Adjacency;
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
        let graph = self.graph();
        let depths = graph.node_indices().map(|node| self.depth(node.index()));
        let goals = self.goals().map(NodeIndex::index).collect_vec();
        let of_a_part = Summary {
            states: graph.node_count(),
            moves: graph.edge_count(),
            goals: goals.len(),
            layers: depths.dedup_with_count().map(|(count, _)| count as u64).collect(),
            branching: graph.edge_count() as f64 / self.expanded().max(1) as f64,
            dead_ends: None,
            components: None,
            shortest_plans: None,
            furthest: None,
        };
        if self.stop().is_some() {
            return of_a_part;
        }

        let edges = self.edges().iter().map(|edge| (edge.source().index(), edge.target().index()));
        let forwards = Adjacency::new(graph.node_count(), edges.clone());
        let backwards = Adjacency::new(graph.node_count(), edges.map(|(from, to)| (to, from)));
        let to_goal = backwards.distances(&goals);
        let solvable = graph.node_indices().zip(&to_goal);
        let solvable = solvable.filter_map(|(node, &moves)| Some((node, moves? as usize)));
        Summary {
            dead_ends: Some(graph.node_count() - solvable.clone().count()),
            components: Some(forwards.count_components(&backwards)),
            shortest_plans: Some(self.count_shortest_plans(&goals)),
            furthest: solvable.min_by_key(|&(_, moves)| std::cmp::Reverse(moves)),
            ..of_a_part
        }
    }

    fn count_shortest_plans(&self, goals: &[usize]) -> u128 {
        let is_start = |node: NodeIndex| u128::from(self.depth(node.index()) == 0);
        let mut ways = self.graph().node_indices().map(is_start).collect_vec();
        for edge in self.edges() {
            let (from, to) = (edge.source(), edge.target());
            if self.depth(to.index()) == self.depth(from.index()) + 1 {
                ways[to.index()] = ways[to.index()].saturating_add(ways[from.index()]);
            }
        }
        let nearest = goals.iter().take_while(|&&goal| self.depth(goal) == self.depth(goals[0]));
        nearest.fold(0, |sum, &goal| sum.saturating_add(ways[goal]))
    }
}
