//! Every limit stops every strategy, which then says why and keeps its work.

use std::ops::ControlFlow;
use std::time::Duration;

use statewise::prelude::*;
use statewise::search::CancelFlag;

use crate::support::{NumberLine, strategies_for};

const ENDLESS: NumberLine = NumberLine { goal: 1 << 60 };

fn stopped_by(limits: &Limits, stop: Stop) -> Vec<Report<NumberLine>> {
    let run = |strategy: Box<dyn Strategy<_>>| {
        let report = Search::new(&ENDLESS).limits(limits.clone()).run(&strategy);
        assert_eq!(report.outcome(), &Outcome::Stopped(stop), "{}", strategy.name());
        assert!(report.plan().is_none() && !report.is_optimal());
        report
    };
    strategies_for(&ENDLESS).into_iter().map(run).collect()
}

#[test]
fn the_limit_on_expansions_is_exact() {
    for most in [0, 1, 777] {
        for report in stopped_by(&Limits::new().max_expanded(most), Stop::MaxExpanded) {
            assert_eq!(report.stats().expanded, most);
        }
    }
}

#[test]
fn the_limit_on_states_is_exact() {
    for most in [0, 1, 200] {
        for report in stopped_by(&Limits::new().max_states(most), Stop::MaxStates) {
            assert_eq!(report.stats().stored, most);
        }
    }
}

#[test]
fn the_time_limit_stops_every_strategy() {
    let limit = Duration::from_millis(5);
    for report in stopped_by(&Limits::new().max_time(limit), Stop::MaxTime) {
        assert!(report.stats().time >= limit);
    }
}

#[test]
fn the_memory_limit_stops_every_strategy() {
    for report in stopped_by(&Limits::new().max_memory(20_000), Stop::MaxMemory) {
        assert!(report.stats().stored < 5_000);
    }
}

#[test]
fn a_cancel_flag_stops_every_strategy() {
    let flag = CancelFlag::new();
    flag.cancel();
    for report in stopped_by(&Limits::new().cancel_on(&flag), Stop::Cancelled) {
        assert_eq!(report.stats().expanded, 0);
    }
}

#[test]
fn an_observer_stops_every_strategy() {
    for strategy in strategies_for(&ENDLESS) {
        let mut events = 0;
        let observer = |_: &statewise::search::Event<_>| {
            events += 1;
            if events == 20 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let report = Search::new(&ENDLESS).observe(observer).run(strategy);
        assert_eq!((report.outcome(), events), (&Outcome::Stopped(Stop::Observer), 20));
    }
}

#[test]
fn a_stopped_run_offers_a_plan_towards_the_goal() {
    for report in stopped_by(&Limits::new().max_expanded(100), Stop::MaxExpanded) {
        let partial = report.partial_plan().unwrap();
        assert_eq!(partial.states()[0], 0);
        assert!(*partial.end() > 0, "{partial:?}");
    }
    let report = Search::new(&ENDLESS).max_expanded(100).run(AStar);
    assert_eq!(report.partial_plan().unwrap().end(), &100);
}

#[test]
fn the_memory_limit_counts_what_a_state_owns() {
    let rows = format!("{}\n", "0".repeat(400)).repeat(400);
    let vacuum: statewise::problems::vacuum::Vacuum =
        crate::support::read(&format!("400 400\n200 200 0\n{rows}"));
    let report = Search::new(&vacuum).max_memory(20_000_000).run(Bfs);
    assert_eq!(report.outcome(), &Outcome::Stopped(Stop::MaxMemory));
    // A room is 20,000 bytes.
    assert!(report.stats().stored < 1_100);
}

#[test]
fn limits_set_together_keep_those_set_before() {
    let search = Search::new(&ENDLESS).max_states(5).limits(Limits::new().max_expanded(900));
    assert_eq!(search.run(Bfs).outcome(), &Outcome::Stopped(Stop::MaxStates));
}
