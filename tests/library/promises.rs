//! What the docs promise of each strategy and analysis, on inputs made to break it.

use std::cell::Cell;
use std::time::Duration;

use statewise::analysis::{Verdict, check, cross_check};
use statewise::heuristics::PatternDatabase;
use statewise::prelude::*;
use statewise::search::CancelFlag;

use crate::support::Roads;

#[test]
fn small_savings_on_large_costs_all_count() {
    // Past one dear road, each rung can be taken directly or, for 1 less, by way of a node.
    let rung = |at: usize| [(at, at + 2, 21.0), (at, at + 1, 10.0), (at + 1, at + 2, 10.0)];
    let rungs = (0..1000).flat_map(|index| rung(2 * index + 1));
    let edges: Vec<_> = [(0, 1, 1e12)].into_iter().chain(rungs).collect();
    let ladder = Roads::to(2001, &edges);
    for strategy in [&Dijkstra as &dyn Strategy<_>, &AStar, &Bidirectional] {
        assert_eq!(
            Search::new(&ladder).run(strategy).plan().map(Plan::cost),
            Some(1e12 + 20_000.0)
        );
    }
    for (name, report) in Roads::to(2, &[(0, 2, 2e12 + 1.0), (0, 1, 1e12), (1, 2, 1e12)]).reports()
    {
        assert!(!report.is_optimal() || report.plan().map(Plan::cost) == Some(2e12), "{name}");
    }
}

#[test]
fn rounding_along_a_long_chain_is_no_overestimate() {
    let chain = |excess: f64| {
        FnProblem::new(90_000, |&left| (left > 0).then(|| ((), left - 1)), |&left| left == 0)
            .with_cost(|_, (), _| 0.3)
            .with_heuristic(move |&left: &u32| f64::from(left) * (0.3 + excess))
    };
    let exact = chain(0.0);
    assert_eq!(check(&exact).findings, []);
    assert_eq!(
        cross_check(&exact, &Search::new(&exact).run(AStar), &Limits::new()),
        Verdict::Agrees
    );
    assert!(!check(&chain(1e-9)).passed());
}

#[test]
fn a_beam_stores_its_width_for_each_layer() {
    // Each child is better than the one before, so each takes the place of another.
    let children =
        |&(depth, _): &(u32, u32)| (0..1000).map(move |index| (index, (depth + 1, index)));
    let bush = FnProblem::new((0, 0), children, |&state| state == (10, 999))
        .with_heuristic(|&(_, index)| 999 - index);
    let report = Search::new(&bush).run(Beam::new(1));
    assert_eq!(report.plan().unwrap().actions(), [999; 10]);
    assert_eq!(report.stats().stored, 12);
}

#[test]
fn dfs_follows_the_first_successor_even_to_a_state_that_is_waiting() {
    let roads = Roads::to(3, &[(0, 1, 1), (0, 2, 1), (1, 2, 1), (1, 3, 1), (2, 3, 1)]);
    assert_eq!(Search::new(&roads).run(Dfs).plan().unwrap().states(), [0, 1, 2, 3]);
}

#[test]
fn a_pattern_database_overflows_only_where_no_route_fits() {
    let build = |edges: &[_]| PatternDatabase::build(&Roads::to(0, edges), &Limits::new());
    let (dear, cheap) = ([(1, 0, 100_u8), (2, 1, 200)], [(2, 0, 250)]);
    assert_eq!(build(&[&dear[..], &cheap].concat()).unwrap().distance(&2), 250);
    assert!(build(&dear).is_err());
}

#[test]
fn a_slow_expansion_is_stopped_between_its_successors() {
    let (flag, calls) = (CancelFlag::new(), Cell::new(0));
    let wide = FnProblem::new(0, |&n| (1..=1000).map(move |step| ((), n + step)), |_| false);
    let wide = wide.with_heuristic(|_| {
        calls.set(calls.get() + 1);
        flag.cancel();
        std::thread::sleep(Duration::from_millis(5));
        1
    });
    let report = Search::new(&wide).cancel_on(&flag).run(Beam::new(5));
    assert_eq!(report.outcome(), &Outcome::Stopped(Stop::Cancelled));
    assert!(calls.get() < 10);
}
