//! Every strategy under bounds on cost and depth, against a table of every walk.

use itertools::Itertools;
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use statewise::prelude::*;
use statewise::search::Guarantee;

use crate::seeded::seeded;
use crate::support::{Roads, strategies_for};

const NODES: usize = 7;

/// Roads that make every claim which is true of them.
struct Claimed(Roads<u32>);

impl SearchProblem for Claimed {
    type State = usize;
    type Action = usize;
    type Cost = u32;

    fn start(&self) -> usize {
        0
    }
    fn successors(&self, node: &usize, emit: impl FnMut(usize, usize)) {
        self.0.successors(node, emit);
    }
    fn is_goal(&self, node: &usize) -> bool {
        self.0.is_goal(node)
    }
    fn cost(&self, from: &usize, edge: &usize, to: &usize) -> u32 {
        self.0.cost(from, edge, to)
    }
    fn heuristic(&self, node: &usize) -> u32 {
        self.0.heuristic(node)
    }
    fn numbering(&self) -> Option<Numbering<impl Fn(&usize) -> usize>> {
        Some(Numbering::new(NODES, |&node: &usize| node))
    }
    fn has_uniform_cost(&self) -> bool {
        self.0.edges.iter().map(|edge| edge.2).all_equal()
    }
    fn is_reversible(&self) -> bool {
        self.0.edges.iter().all(|&(from, to, cost)| self.0.edges.contains(&(to, from, cost)))
    }
    fn goal_states(&self) -> Option<Vec<usize>> {
        self.0.goal_states()
    }
    fn predecessors(&self, node: &usize) -> Option<Vec<(usize, usize)>> {
        self.0.predecessors(node)
    }
}

/// Bellman and Ford: for each number of moves, each node's cheapest way to the goal in no more.
fn cheapest_by_moves(edges: &[(usize, usize, u32)]) -> Vec<[Option<u32>; NODES]> {
    let mut rows = vec![std::array::from_fn(|node| (node == NODES - 1).then_some(0))];
    for moves in 0..NODES {
        let mut row = rows[moves];
        for &(from, to, cost) in edges {
            row[from] = row[from].into_iter().chain(rows[moves][to].map(|rest| rest + cost)).min();
        }
        rows.push(row);
    }
    rows
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_strategy_finds_a_plan_within_the_bounds_if_there_is_one(
        edges in vec((0..NODES, 0..NODES, 0..10_u32), 4..13),
        one_cost in option::of(0..3_u32),
        is_two_way in any::<bool>(),
        shares in vec(0..=2_u32, NODES),
        max_cost in option::of(0..20_u32),
        max_depth in option::of(0..5_usize),
    ) {
        let edges = edges.into_iter().map(|(from, to, cost)| (from, to, one_cost.unwrap_or(cost)));
        let ways = |(from, to, cost)| [(from, to, cost), (to, from, cost)].into_iter().take(1 + usize::from(is_two_way));
        let edges = edges.flat_map(ways).collect_vec();
        let table = cheapest_by_moves(&edges);
        let estimates = (0..NODES).map(|node| table[NODES][node].unwrap_or(9) * shares[node] / 2).collect_vec();
        let problem = Claimed(Roads::to(NODES - 1, &edges).estimated(&estimates));
        let fits = |cost: &u32| max_cost.is_none_or(|most| *cost <= most);
        let cheapest = table[max_depth.unwrap_or(NODES)][0].filter(fits);

        let search = max_cost.into_iter().fold(Search::new(&problem), Search::max_cost);
        let search = max_depth.into_iter().fold(search, Search::max_depth);
        for strategy in strategies_for(&problem) {
            let (report, name) = (search.run(&strategy), strategy.name());
            let Some(cheapest) = cheapest else {
                prop_assert_eq!(report.outcome(), &Outcome::Unsolvable, "{}", name);
                continue;
            };
            prop_assert_eq!(report.outcome(), &Outcome::Solved, "{}", name);
            let plan = report.plan().unwrap();
            prop_assert_eq!(plan.validate(&problem), Ok(()));
            prop_assert!(fits(&plan.cost()) && max_depth.is_none_or(|most| plan.len() <= most), "{}", name);
            match report.guarantee() {
                Guarantee::Nothing => {}
                Guarantee::WithinFactor(_) => prop_assert!(plan.cost() <= 2 * cheapest, "{}", name),
                Guarantee::FewestSteps => {
                    let fewest = table.iter().position(|row| row[0].as_ref().is_some_and(fits));
                    prop_assert_eq!(Some(plan.len()), fewest, "{}", name);
                }
                _ => prop_assert_eq!(plan.cost(), cheapest, "{}", name),
            }
        }
    }
}

#[test]
fn free_moves_do_not_hide_the_shortest_way() {
    let edges = [(0, 1), (0, 3), (1, 2), (2, 4), (3, 4), (4, 6)].map(|(from, to)| (from, to, 0));
    let problem = Claimed(Roads::to(6, &edges));
    for strategy in strategies_for(&problem) {
        let plan = Search::new(&problem).max_depth(3).run(&strategy).into_plan();
        assert_eq!(plan.unwrap().states(), [0, 3, 4, 6], "{}", strategy.name());
    }
}

#[test]
fn a_bound_that_makes_a_move_one_way_is_no_fault_of_the_model() {
    let roads = [(1, 3, 9), (1, 2, 2), (2, 3, 5), (0, 1, 9)];
    let edges = roads.iter().flat_map(|&(a, b, cost)| [(a, b, cost), (b, a, cost)]).collect_vec();
    let problem = Claimed(Roads::to(3, &edges));
    let report = Search::new(&problem).max_cost(16).run(statewise::strategies::TwoBitBfs);
    assert_eq!(report.plan().map(Plan::cost), Some(16));
}
