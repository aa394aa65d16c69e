//! All the cheapest plans, the k best, the longest and bounds, against brute force and `pathfinding`.

use std::collections::BTreeSet;

use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use statewise::analysis::{Verdict, check, count_layers, cross_check, explore, reachable};
use statewise::num_bigint::BigUint;
use statewise::prelude::*;
use statewise::problems::{maze::Maze, sliding_tiles::SlidingTiles};
use statewise::search::{Guarantee, Unfinished};
use statewise::simulation::End;
use statewise::strategies::{AnytimeAStar, BranchAndBound};

use crate::seeded::seeded;
use crate::support::{NumberLine, read, strategies_for};

/// Begins at 0 and 1, and ends at 6 or 7. An action is the index of an edge.
#[derive(Debug)]
struct Net {
    edges: Vec<(usize, usize, u32)>,
    estimates: Vec<u32>,
    is_uniform: bool,
}

impl SearchProblem for Net {
    type State = usize;
    type Action = usize;
    type Cost = u32;

    fn start(&self) -> usize {
        0
    }
    fn starts(&self) -> Vec<usize> {
        vec![0, 1, 0]
    }
    fn successors(&self, &node: &usize, mut emit: impl FnMut(usize, usize)) {
        self.edges
            .iter()
            .positions(|edge| edge.0 == node)
            .for_each(|edge| emit(edge, self.edges[edge].1));
    }
    fn is_goal(&self, &node: &usize) -> bool {
        node >= 6
    }
    fn cost(&self, _: &usize, &edge: &usize, _: &usize) -> u32 {
        self.edges[edge].2
    }
    fn heuristic(&self, &node: &usize) -> u32 {
        self.estimates[node]
    }
    fn has_uniform_cost(&self) -> bool {
        self.is_uniform
    }
    fn goal_states(&self) -> Option<Vec<usize>> {
        Some(vec![6, 7])
    }
    fn predecessors(&self, &node: &usize) -> Option<Vec<(usize, usize)>> {
        Some(
            self.edges
                .iter()
                .positions(|edge| edge.1 == node)
                .map(|edge| (edge, self.edges[edge].0))
                .collect(),
        )
    }
}

/// A cost, the states and the edges.
type Listed = (u32, Vec<usize>, Vec<usize>);

impl Net {
    /// Each estimate is a share of the truth: admissible, and often inconsistent.
    fn new(edges: Vec<(usize, usize, u32)>, shares: &[u32]) -> Self {
        let mut net = Self {
            is_uniform: edges.iter().map(|edge| edge.2).all_equal(),
            edges,
            estimates: vec![],
        };
        let truth = |node| net.plans_from(&[node]).first().map_or(9, |plan| plan.0);
        net.estimates = (0..8).map(|node| truth(node) * shares[node] / 2).collect();
        net
    }

    /// Every plan that repeats no state, the cheapest first.
    fn plans_from(&self, starts: &[usize]) -> Vec<Listed> {
        let mut open = starts.iter().map(|&start| (0, vec![start], vec![])).collect_vec();
        let mut plans = Vec::new();
        while let Some((cost, states, edges)) = open.pop() {
            let at = *states.last().unwrap();
            if at >= 6 {
                plans.push((cost, states, edges));
                continue;
            }
            for (edge, &(from, to, step)) in self.edges.iter().enumerate() {
                if from == at && !states.contains(&to) {
                    open.push((
                        cost + step,
                        [&states[..], &[to]].concat(),
                        [&edges[..], &[edge]].concat(),
                    ));
                }
            }
        }
        plans.into_iter().sorted().collect()
    }

    fn plans(&self) -> Vec<Listed> {
        self.plans_from(&[0, 1])
    }
}

fn listed(plan: &Plan<Net>) -> Listed {
    (plan.cost(), plan.states().to_vec(), plan.actions().to_vec())
}

fn edges(
    costs: std::ops::Range<u32>,
) -> impl proptest::strategy::Strategy<Value = Vec<(usize, usize, u32)>> {
    vec((0..7_usize, 0..8_usize, costs), 0..24)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn all_the_cheapest_plans_are_those_of_brute_force(edges in edges(1..4), shares in vec(0..=2_u32, 8)) {
        let net = Net::new(edges, &shares);
        let (all, cheapest) = (Search::new(&net).cheapest_plans().unwrap(), net.plans().into_iter().min_set_by_key(|plan| plan.0));
        let states: BTreeSet<_> = cheapest.iter().flat_map(|plan| plan.1.clone()).collect();
        prop_assert_eq!(all.count(), Some(cheapest.len().into()));
        prop_assert_eq!(all.states().iter().copied().sorted().collect_vec(), states.into_iter().collect_vec());
        prop_assert_eq!(all.iter().map(|plan| listed(&plan)).sorted().collect_vec(), cheapest);
    }

    #[test]
    fn the_count_is_endless_just_when_a_free_loop_touches_a_cheapest_plan(edges in edges(0..3), shares in vec(0..=2_u32, 8)) {
        let net = Net::new(edges, &shares);
        let (all, cheapest) = (Search::new(&net).cheapest_plans().unwrap(), net.plans().into_iter().min_set_by_key(|plan| plan.0));
        let free = |&node: &usize| net.edges.iter().filter(move |edge| edge.0 == node && node < 6 && edge.2 == 0).map(|edge| edge.1);
        let is_on_a_loop = |node| free(node).any(|next| pathfinding::prelude::bfs(&next, free, |at| at == node).is_some());
        let is_endless = cheapest.iter().flat_map(|plan| &plan.1).any(is_on_a_loop);
        prop_assert_eq!(all.count(), (!is_endless).then(|| cheapest.len().into()));
        prop_assert_eq!(all.iter().map(|plan| listed(&plan)).sorted().collect_vec(), cheapest);
    }

    #[test]
    fn the_k_best_are_those_of_brute_force(edges in edges(0..9), shares in vec(0..=2_u32, 8), count in 0..12_usize) {
        let net = Net::new(edges, &shares);
        let (best, every) = (Search::new(&net).best_plans(count).unwrap(), net.plans());
        prop_assert_eq!(best.iter().map(Plan::cost).collect_vec(), every.iter().take(count).map(|plan| plan.0).collect_vec());
        prop_assert!(best.iter().map(listed).all_unique() && best.iter().all(|plan| every.contains(&listed(plan))));
    }

    #[test]
    fn the_longest_is_that_of_brute_force(mut edges in edges(0..9), shape in 0..3) {
        match shape {
            0 => edges.retain(|edge| edge.0 < edge.1),
            1 => edges = edges.iter().take(9).flat_map(|&(a, b, cost)| [(a, b, cost), (b, a, cost / 2)]).collect(),
            _ => {}
        }
        let net = Net::new(edges, &[0; 8]);
        let (report, every) = (Search::new(&net).longest(), net.plans());
        prop_assert_eq!(report.plan().map(Plan::cost), every.last().map(|plan| plan.0));
        prop_assert!(report.plan().is_none_or(|plan| every.contains(&listed(plan)) && !report.is_optimal()));
    }

    #[test]
    fn every_strategy_keeps_within_bounds_or_proves_that_nothing_does(
        edges in edges(0..6), shares in vec(0..=2_u32, 8), cost in 0..14_u32, depth in 0..6_usize, is_uniform: bool,
    ) {
        let net = Net::new(edges.into_iter().map(|(a, b, cost)| (a, b, if is_uniform { 2 } else { cost })).collect(), &shares);
        let every = net.plans();
        for (cost, depth) in [(Some(cost), None), (None, Some(depth)), (Some(cost), Some(depth))] {
            let fits = |price: u32, moves: usize| cost.is_none_or(|most| price <= most) && depth.is_none_or(|most| moves <= most);
            let best = every.iter().find(|plan| fits(plan.0, plan.2.len())).map(|plan| plan.0);
            let search = cost.into_iter().fold(depth.into_iter().fold(Search::new(&net), Search::max_depth), Search::max_cost);
            for strategy in strategies_for(&net) {
                let (report, name) = (search.run(&strategy), strategy.name());
                prop_assert_eq!(report.outcome(), &if best.is_some() { Outcome::Solved } else { Outcome::Unsolvable }, "{}", name);
                prop_assert_eq!(cross_check(&net, &report, &Limits::new()), Verdict::Agrees, "{}", name);
                let Some(plan) = report.plan() else { continue };
                prop_assert!(fits(plan.cost(), plan.len()), "{}", name);
                prop_assert!(!report.is_optimal() || plan.cost() == every[0].0, "{}", name);
                if matches!(strategy.profile().guarantee, Guarantee::Cheapest | Guarantee::CheapestIfAdmissible) {
                    prop_assert_eq!(Some(plan.cost()), best, "{}", name);
                }
            }
        }
    }

    #[test]
    fn a_stopped_search_says_truly_how_far_from_the_cheapest_it_may_be(edges in edges(0..30), shares in vec(0..=2_u32, 8), most in 1..7_u64) {
        let net = Net::new(edges, &shares);
        for strategy in [&AnytimeAStar as &dyn Strategy<_>, &BranchAndBound] {
            let report = Search::new(&net).max_expanded(most).run(strategy);
            let Some(plan) = report.plan() else { continue };
            prop_assert_eq!(plan.validate(&net), Ok(()));
            let factor = match report.guarantee() {
                Guarantee::WithinFactor(factor) => factor,
                Guarantee::Nothing => continue,
                _ => 1.0,
            };
            prop_assert!(f64::from(plan.cost()) <= factor * f64::from(net.plans()[0].0) + 1e-9);
        }
    }

    #[test]
    fn several_starts_count_everywhere(edges in edges(1..4)) {
        let net = Net::new(edges, &[0; 8]);
        let next = |&at: &Option<usize>| at.map_or(vec![0, 1], |at| net.edges.iter().filter(|edge| edge.0 == at).map(|edge| edge.1).collect()).into_iter().map(Some);
        let states = pathfinding::prelude::bfs_reach(None, next).count() - 1;
        let (summary, layers) = (explore(&net, &Limits::new()).summary(), count_layers(&net, &Limits::new()));
        prop_assert_eq!((reachable(&net).count(), summary.states, check(&net).states), (states, states, states));
        prop_assert_eq!((layers.sizes[0], &layers.sizes), (2, &summary.layers));
        let shortest = net.plans().into_iter().min_set_by_key(|plan| plan.2.len());
        prop_assert_eq!(summary.shortest_plans, Some(shortest.len() as u128));
    }

    #[test]
    fn mazes_agree_with_astar_bag_and_yen(cells in vec(0..9_usize, 40), is_diagonal: bool) {
        let cells = format!("S{}G", cells.iter().map(|&cell| &"#2......."[cell..=cell]).join(""));
        let input = Input::new("maze", cells.as_bytes().chunks(7).map(String::from_utf8_lossy).join("\n"));
        let maze = Maze::read(&if is_diagonal { input.with_option("diagonal", "") } else { input }).unwrap();
        // A diagonal's cost is rounded just once, so that equal sums stay equal.
        let whole = |cost: f64| if cost.fract() == 0.0 { cost as u64 * 1_000_000 } else { (cost / 1.4) as u64 * 1_414_214 };
        let next = |at: &Pos| crate::support::moves(&maze, at).into_iter().map(|(dir, to)| (to, whole(maze.cost(at, &dir, &to)))).collect_vec();
        let bag = pathfinding::prelude::astar_bag(&maze.start(), next, |_| 0, |at| maze.is_goal(at));
        let all = Search::new(&maze).cheapest_plans().unwrap();
        let theirs = bag.into_iter().flat_map(|(plans, _)| plans).sorted().collect_vec();
        prop_assert_eq!(all.iter().map(|plan| plan.states().to_vec()).sorted().collect_vec(), theirs);

        // Among ties its `yen` can pass over a cheaper plan, so ours need only be real and no dearer.
        let theirs = pathfinding::prelude::yen(&maze.start(), next, |at| maze.is_goal(at), 6);
        let ours = Search::new(&maze).best_plans(6).unwrap();
        prop_assert!(ours.len() == theirs.len() && ours.iter().map(Plan::states).all_unique());
        for (ours, (_, cost)) in ours.iter().zip(theirs) {
            prop_assert!(ours.validate(&maze).is_ok() && ours.states().iter().all_unique());
            prop_assert!(ours.cost() < cost as f64 / 1e6 + 1e-4);
        }
    }

    #[test]
    fn skipping_a_loop_ends_where_walking_does(next in vec(0..12_usize, 12), steps in 0..200_u64) {
        let problem = FnProblem::new(0, |&n| [((), next[n])], |_| false).with_cost(|&n, (), _| n as u32);
        let mut simulation = Simulation::new(&problem).skipping_to(steps);
        let walked = (0..steps).fold((0, 0), |(n, cost), _| (next[n], cost + n as u32));
        prop_assert_eq!(simulation.run_within(&Limits::new().max_expanded(60)), Ok(End::StepLimit));
        prop_assert_eq!((*simulation.state(), simulation.cost(), simulation.steps()), (walked.0, walked.1, steps));
    }
}

fn open_field(side: usize) -> Maze {
    let cells = format!("S{}G", ".".repeat(side * side - 2));
    read(&cells.as_bytes().chunks(side).map(String::from_utf8_lossy).join("\n"))
}

#[test]
fn an_open_field_has_a_binomial_number_of_plans_and_they_come_lazily() {
    let field = open_field(100);
    let all = Search::new(&field).cheapest_plans().unwrap();
    let binomial = (1..=99_u32).fold(BigUint::from(1_u8), |product, k| product * (99 + k) / k);
    assert_eq!((all.count(), all.states().len()), (Some(binomial), 10_000));
    assert!(all.iter().take(3).all(|plan| plan.len() == 198));
    assert!(Search::new(&field).best_plans(20).unwrap().iter().all(|plan| plan.len() == 198));
}

/// From corner to corner, an odd square has a way through every cell, and an even one misses one.
#[test]
fn the_longest_way_across_a_square() {
    for (side, moves) in [(4, 14), (5, 24)] {
        assert_eq!(Search::new(&open_field(side)).longest().plan().unwrap().len(), moves);
    }
}

#[test]
fn the_longest_takes_one_pass_where_there_is_no_cycle() {
    let steps = |&(x, y): &(u32, u32)| {
        [(x + 1, y), (x, y + 1)].into_iter().filter(|&(x, y)| x.max(y) < 60).map(|to| ((), to))
    };
    let field = FnProblem::new((0, 0), steps, |&at| at == (59, 59)).with_cost(|_, (), &(x, _)| x);
    let report = Search::new(&field).max_expanded(4 * 3600).longest();
    assert_eq!(
        (report.plan().unwrap().cost(), report.guarantee()),
        (59 * 30 + 59 * 59, Guarantee::Dearest)
    );
}

/// Each lighter weight must be free to pass through the states that a heavier one has closed.
#[test]
fn anytime_astar_goes_on_improving_long_before_astar_is_done() {
    let board = Input::new("tiles", "14 13 15 7\n11 12 9 5\n6 0 2 1\n4 8 10 3")
        .with_option("goal", "blank-first");
    let tiles: SlidingTiles =
        SlidingTiles::read(&board.with_option("heuristic", "manhattan")).unwrap();
    let cost =
        |most| Search::new(&tiles).max_expanded(most).run(AnytimeAStar).plan().unwrap().cost();
    assert!(cost(150_000) < cost(10_000));
}

#[test]
fn each_question_honours_its_limits() {
    let (field, endless) = (open_field(12), NumberLine { goal: 5 });
    let longest = Search::new(&field).max_expanded(2000).longest();
    assert_eq!(
        (longest.guarantee(), longest.stop()),
        (Guarantee::DearestSoFar, Some(Stop::MaxExpanded))
    );
    assert!(longest.plan().is_some_and(|plan| plan.len() > 22 && plan.validate(&field).is_ok()));
    let stopped = Some(Unfinished::Stopped(Stop::MaxStates));
    assert_eq!(Search::new(&field).max_states(50).cheapest_plans().err(), stopped);
    assert_eq!(Search::new(&endless).max_states(500).best_plans(2).err(), stopped);
    assert_eq!(Search::new(&endless).max_states(500).longest().plan().unwrap().len(), 5);
}
