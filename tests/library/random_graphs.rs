//! Every strategy on random graphs, against petgraph's Dijkstra.

use std::collections::HashMap;
use std::ops::ControlFlow;

use itertools::Itertools;
use petgraph::graph::{DiGraph, NodeIndex};
use proptest::prelude::{Strategy as _, prop_assert, prop_assert_eq, proptest};
use proptest::{collection::vec, strategy};
use statewise::analysis::{check, distances};
use statewise::heuristics::PatternDatabase;
use statewise::prelude::*;
use statewise::problems::graph::Route;
use statewise::search::{Event, Guarantee};

use crate::seeded::seeded;
use crate::support::Roads;

type Edges = Vec<(usize, usize, u32)>;

fn edges(nodes: usize, most: usize) -> impl strategy::Strategy<Value = Edges> {
    vec((0..nodes, 0..nodes, 0..20_u32), 0..most).prop_map(move |mut edges| {
        // So that petgraph has every node.
        edges.push((nodes - 1, nodes - 1, 1));
        edges
    })
}

fn graph(edges: &Edges) -> DiGraph<(), u32, usize> {
    DiGraph::from_edges(edges)
}

fn costs_from(start: usize, edges: &Edges, cost: fn(u32) -> u32) -> HashMap<usize, u32> {
    let costs = petgraph::algo::dijkstra(&graph(edges), start.into(), None, |e| cost(*e.weight()));
    costs.into_iter().map(|(node, cost)| (node.index(), cost)).collect()
}

fn costs_to(goal: usize, edges: &Edges) -> HashMap<usize, u32> {
    costs_from(goal, &edges.iter().map(|&(from, to, cost)| (to, from, cost)).collect(), |cost| cost)
}

proptest! {
    #![proptest_config(seeded(400))]

    /// Each estimate is a random share of the truth: admissible, and often inconsistent.
    #[test]
    fn every_strategy_keeps_its_promise(edges in edges(9, 28), shares in vec(0..=4_u32, 9)) {
        let (remaining, fewest) = (costs_to(8, &edges), costs_from(0, &edges, |_| 1).remove(&8));
        let estimate = |node| remaining.get(&node).unwrap_or(&50) * shares[node] / 4;
        let roads = Roads::to(8, &edges).estimated(&(0..9).map(estimate).collect::<Vec<_>>());
        prop_assert!(check(&roads).passed());

        for (name, report) in roads.reports() {
            let Some(&cheapest) = remaining.get(&0) else {
                prop_assert_eq!(report.outcome(), &Outcome::Unsolvable, "{}", name);
                continue;
            };
            let plan = report.plan().unwrap();
            prop_assert_eq!(plan.validate(&roads), Ok(()));
            match report.guarantee() {
                Guarantee::FewestSteps => prop_assert_eq!(Some(plan.len() as u32), fewest, "{}", name),
                Guarantee::WithinFactor(_) => prop_assert!(plan.cost() <= 2 * cheapest),
                Guarantee::Nothing => {}
                _ => prop_assert_eq!(plan.cost(), cheapest, "{}", name),
            }
        }
    }

    #[test]
    fn narrow_costs_give_the_cheapest_plan_or_say_that_none_fits(edges in edges(7, 20)) {
        let dear: Edges = edges.iter().map(|&(from, to, cost)| (from, to, cost * 13)).collect();
        let narrow: Vec<_> = dear.iter().map(|&(from, to, cost)| (from, to, cost as u8)).collect();
        let cheapest = costs_from(0, &dear, |cost| cost).remove(&6);
        for (name, report) in Roads::to(6, &narrow).reports() {
            prop_assert!(cheapest.is_none() || report.outcome() != &Outcome::Unsolvable, "{}", name);
            if ["dijkstra", "astar", "idastar", "bidirectional"].contains(&&*name) {
                let ours = report.plan().map(|plan| u32::from(plan.cost()));
                prop_assert_eq!(ours, cheapest.filter(|&cost| cost <= 255), "{}", name);
            }
        }
    }

    /// Large enough for the priority queue to split and refill many times.
    #[test]
    fn distances_match(edges in edges(300, 1500)) {
        let ours = distances(&Roads::to(0, &edges), [0], &Limits::new()).unwrap();
        prop_assert_eq!(ours, costs_from(0, &edges, |cost| cost));
    }

    /// Reopening would repair a misordered queue, so the order itself is held.
    #[test]
    fn the_queue_gives_up_its_lowest_first(edges in edges(200, 900), scale in 1..1_000_000_u32) {
        let costs: Vec<_> = edges.iter().map(|&(from, to, cost)| (from, to, f64::from(cost * scale) / 8.0)).collect();
        let mut expanded = Vec::new();
        let note = |event: &Event<Roads<f64>>| {
            if let Event::Expanded(visit) = event {
                expanded.push(visit.g);
            }
            ControlFlow::Continue(())
        };
        Search::new(&Roads::to(200, &costs)).observe(note).run(Dijkstra);
        let sorted = costs_from(0, &edges, |cost| cost).into_values().sorted();
        prop_assert_eq!(expanded, sorted.map(|cost| f64::from(cost) * f64::from(scale) / 8.0).collect_vec());
    }

    #[test]
    fn several_starts_search_from_the_nearest(edges in edges(12, 30)) {
        let (roads, remaining) = (Roads::to(11, &edges), costs_to(11, &edges));
        let nearest = [1, 2, 3].iter().filter_map(|start| remaining.get(start)).min().copied();
        for strategy in [&Dijkstra as &dyn Strategy<_>, &IdaStar, &Bidirectional] {
            let report = Search::new(&roads).starts([1, 2, 3, 2]).run(strategy);
            prop_assert_eq!(report.plan().map(Plan::cost), nearest);
        }
    }

    #[test]
    fn a_pattern_database_holds_exact_distances(edges in edges(30, 90)) {
        let database = PatternDatabase::build(&Roads::to(29, &edges), &Limits::new()).unwrap();
        let remaining = costs_to(29, &edges);
        for node in 0..30 {
            prop_assert_eq!(database.distance(&node), *remaining.get(&node).unwrap_or(&u32::MAX));
        }
    }

    #[test]
    fn any_petgraph_graph_is_a_problem(edges in edges(12, 25)) {
        let (directed, ends) = (graph(&edges), [0, 11].map(NodeIndex::new));
        let undirected = directed.clone().into_edge_type::<petgraph::Undirected>();
        let both_ways = edges.iter().flat_map(|&(a, b, cost)| [(a, b, cost), (b, a, cost)]).collect();
        let one_way = Search::new(&Route::new(&directed, ends[0], ends[1], |&km| km)).run(Bidirectional);
        let two_way = Search::new(&Route::new(&undirected, ends[0], ends[1], |&km| km)).run(Bidirectional);
        prop_assert_eq!(one_way.plan().map(Plan::cost), costs_to(11, &edges).remove(&0));
        prop_assert_eq!(two_way.plan().map(Plan::cost), costs_to(11, &both_ways).remove(&0));
    }
}
