//! Measuring a whole space: as a graph, as an iterator, and by layers.

use itertools::Itertools;
use petgraph::algo::{dijkstra, tarjan_scc};
use proptest::collection::vec;
use proptest::prelude::*;
use statewise::analysis::{explore, reachable};
use statewise::prelude::*;

use crate::seeded::seeded;
use crate::support::{NumberLine, Roads};

#[test]
fn a_summary_matches_one_made_by_hand() {
    // Two ways to the goal, 3; past it lies a trap of two states.
    let edges = [(0, 1), (0, 2), (1, 3), (2, 3), (2, 0), (3, 4), (4, 5), (5, 4)];
    let roads = Roads::to(3, &edges.map(|(from, to)| (from, to, 1)));
    let space = explore(&roads, &Limits::new());
    let summary = space.summary();
    assert_eq!((summary.states, summary.moves, summary.goals), (6, 8, 1));
    assert_eq!(summary.layers, [1, 2, 1, 1, 1]);
    assert_eq!((summary.dead_ends, summary.components), (Some(2), Some(4)));
    assert_eq!(summary.shortest_plans, Some(2));
    assert_eq!(summary.furthest, Some((space.find(&0).unwrap(), 2)));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_summary_agrees_with_petgraph(edges in vec((0..9_usize, 0..9_usize, 1..2_u32), 0..24)) {
        let roads = Roads::to(3, &edges);
        let space = explore(&roads, &Limits::new());
        let (graph, summary, goal) = (space.graph(), space.summary(), space.find(&3));
        let to_goal = |node| dijkstra(graph, node, goal, |_| 1).get(&goal?).copied();
        let distances = graph.node_indices().filter_map(to_goal).collect_vec();
        prop_assert_eq!(summary.components, Some(tarjan_scc(graph).len()));
        prop_assert_eq!(summary.dead_ends, Some(graph.node_count() - distances.len()));
        prop_assert_eq!(summary.furthest.map(|(_, moves)| moves), distances.into_iter().max());
    }
}

#[test]
fn a_part_of_a_space_claims_nothing_of_the_whole() {
    let space = explore(&NumberLine { goal: 2 }, &Limits::new().max_states(11));
    let summary = space.summary();
    assert_eq!((space.stop(), summary.states), (Some(Stop::MaxStates), 11));
    assert_eq!((summary.dead_ends, summary.components, summary.furthest), (None, None, None));
}

#[test]
fn a_deep_space_overflows_no_stack() {
    let ring = FnProblem::new(0, |&n| [((), (n + 1) % 300_000)], |&n| n == 1);
    assert_eq!(explore(&ring, &Limits::new()).summary().components, Some(1));
}

#[test]
fn reachable_is_lazy_and_gives_depths() {
    let first = reachable(&NumberLine { goal: 1 }).take(5).collect_vec();
    assert_eq!(first, [(0, 0), (1, 1), (-1, 1), (2, 2), (-2, 2)]);
}

#[cfg(feature = "parallel")]
#[test]
fn counting_agrees_with_the_graph_whatever_the_problem_claims() {
    use statewise::analysis::count_layers;
    use statewise::problems::{rush_hour::RushHour, sliding_tiles::SlidingTiles};

    use crate::support::{Plain, example};

    let (numbered, reversible) = (example::<SlidingTiles>("eight"), example::<RushHour>("jam"));
    let limits = Limits::new();
    let summary = explore(&reversible, &limits).summary();
    for layers in [count_layers(&reversible, &limits), count_layers(&Plain(&reversible), &limits)] {
        assert_eq!((layers.sizes, layers.goals), (summary.layers.clone(), summary.goals as u64));
    }
    assert_eq!(
        count_layers(&numbered, &limits).sizes,
        explore(&numbered, &limits).summary().layers
    );
}
