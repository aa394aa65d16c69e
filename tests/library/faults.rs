//! The faults that users of other libraries report, across every strategy that each can touch.

use statewise::model::{Cost, Fault};
use statewise::prelude::*;
use statewise::problems::maze::Maze;
use statewise::search::Guarantee;

use crate::support::{NumberLine, Roads, read};

const CHEAPEST: [&str; 6] =
    ["dijkstra", "astar", "idastar", "bidirectional", "anytime-astar", "branch-and-bound"];

fn assert_cheapest_is<C: Cost>(roads: &Roads<C>, cost: C) {
    for (name, report) in roads.reports() {
        let plan = report.plan().unwrap_or_else(|| panic!("{name}: {report:?}"));
        assert_eq!(plan.validate(roads), Ok(()), "{name}");
        assert_eq!(report.is_optimal(), CHEAPEST.contains(&&*name), "{name}");
        assert!(!report.is_optimal() || plan.cost() == cost, "{name}: {plan:?}");
    }
}

#[test]
fn astar_reopens_a_state_reached_more_cheaply() {
    let roads = Roads::to(3, &[(0, 1, 2), (1, 2, 2), (0, 2, 5), (2, 3, 6)]).estimated(&[0, 7]);
    assert_cheapest_is(&roads, 10);
    assert_eq!(Search::new(&roads).run(AStar).stats().reopened, 1);
}

#[test]
fn a_state_is_not_settled_when_first_generated() {
    assert_cheapest_is(&Roads::to(2, &[(0, 2, 9), (0, 1, 2), (1, 2, 2)]), 4);
}

#[test]
fn bfs_claims_only_the_fewest_steps_where_costs_may_differ() {
    let report = Search::new(&Roads::to(2, &[(0, 2, 9), (0, 1, 2), (1, 2, 2)])).run(Bfs);
    assert_eq!((report.plan().unwrap().cost(), report.guarantee()), (9, Guarantee::FewestSteps));
}

#[test]
fn a_plan_names_which_of_two_edges_it_took() {
    for (name, report) in Roads::to(1, &[(0, 1, 7), (0, 1, 3), (0, 1, 5)]).reports() {
        let plan = report.plan().unwrap();
        assert_eq!((plan.actions(), plan.cost()), (&[1][..], 3), "{name}");
    }
}

#[test]
fn an_overflowing_branch_does_not_hide_a_plan_that_fits() {
    let roads = Roads::to(3, &[(0, 1, 200_u8), (1, 3, 100), (0, 2, 210), (2, 3, 40)]);
    assert_cheapest_is(&roads, 250);
}

#[test]
fn a_cost_that_cannot_fit_is_a_fault_and_never_wraps() {
    for (name, report) in Roads::to(2, &[(0, 1, 200_u8), (1, 2, 100)]).reports() {
        assert!(matches!(report.outcome(), Outcome::Fault(Fault::CostOverflow { .. })), "{name}");
    }
}

#[test]
fn the_largest_cost_still_fits() {
    assert_cheapest_is(&Roads::to(2, &[(0, 1, 200_u8), (1, 2, 55)]), 255);
}

#[test]
fn a_negative_or_nan_cost_is_a_fault() {
    for bad in [-1.0, f64::NAN] {
        for (name, report) in Roads::to(2, &[(0, 1, 1.0), (1, 2, bad)]).reports() {
            assert!(matches!(report.outcome(), Outcome::Fault(Fault::BadCost { .. })), "{name}");
        }
    }
}

#[test]
fn a_zero_cost_loop_ends() {
    assert_cheapest_is(&Roads::to(3, &[(0, 0, 0), (0, 1, 0), (1, 2, 0), (2, 0, 0), (2, 3, 1)]), 1);
}

#[test]
fn a_heuristic_that_is_not_zero_at_the_goal_does_not_change_the_cost() {
    assert_cheapest_is(&Roads::to(2, &[(0, 1, 2), (1, 2, 3)]).estimated(&[0, 0, 40]), 5);
}

#[test]
fn every_strategy_ends_on_a_finite_unsolvable_problem() {
    for (name, report) in Roads::to(9, &[(0, 1, 1), (1, 2, 0), (2, 0, 1), (1, 0, 4)]).reports() {
        assert_eq!(report.outcome(), &Outcome::Unsolvable, "{name}");
    }
}

#[test]
fn a_beam_that_discarded_states_gives_up_and_proves_nothing() {
    let roads = Roads::to(3, &[(0, 1, 1), (0, 2, 1), (2, 3, 1)]).estimated(&[0, 0, 1]);
    assert_eq!(Search::new(&roads).run(Beam::new(1)).outcome(), &Outcome::Stopped(Stop::GaveUp));
}

#[test]
fn a_number_out_of_range_is_a_fault() {
    let roads = Roads { is_numbered: true, ..Roads::to(2, &[(0, 64, 1), (64, 2, 1)]) };
    for strategy in [&Bfs as &dyn Strategy<_>, &Dfs, &AStar, &Beam::default()] {
        let report = Search::new(&roads).run(strategy);
        assert!(matches!(report.outcome(), Outcome::Fault(Fault::NumberOutOfRange { .. })));
    }
}

#[test]
fn a_missing_ability_is_named() {
    let report =
        Search::new(&FnProblem::new(0, |&n| [((), n + 1)], |&n| n == 2)).run(Bidirectional);
    let Outcome::Fault(fault) = report.outcome() else { panic!("{report:?}") };
    assert!(fault.to_string().contains("`goal_states`"));
}

#[test]
fn a_setting_out_of_range_is_a_fault() {
    let search = Search::new(&NumberLine { goal: 1 });
    let weights =
        [0.5, f64::NAN, f64::INFINITY].map(|weight| search.run(WeightedAStar::new(weight)));
    for report in weights.iter().chain([&search.run(Beam::new(0))]) {
        assert!(matches!(report.outcome(), Outcome::Fault(Fault::BadSetting(_))));
    }
}

fn open_field(side: usize) -> String {
    let middle = format!("{}\n", ".".repeat(side)).repeat(side - 2);
    format!("{:.<side$}\n{middle}{:.>side$}", "S", "G")
}

#[test]
fn ties_go_to_the_deeper_state() {
    assert_eq!(Search::new(&read::<Maze>(&open_field(200))).run(AStar).stats().expanded, 398);
}

#[test]
fn rounding_reopens_nothing() {
    let mut random = fastrand::Rng::with_seed(3);
    let scatter = |cell| if cell == '.' && random.u8(..100) < 10 { '#' } else { cell };
    let text: String = open_field(150).chars().map(scatter).collect();
    let maze = Maze::read(&Input::new("field", text).with_option("diagonal", "")).unwrap();
    for report in [Search::new(&maze).run(AStar), Search::new(&maze).run(Dijkstra)] {
        assert!(report.stats().expanded > 1000);
        assert_eq!(report.stats().reopened, 0);
    }
}

#[test]
fn a_plan_of_a_million_steps_overflows_no_stack() {
    for strategy in crate::support::strategies_for(&NumberLine { goal: 0 }) {
        let goal = if strategy.name() == "iddfs" { 2_000 } else { 1_000_000 };
        let line = NumberLine { goal };
        let plan = Search::new(&line).run(&strategy).into_plan().unwrap();
        assert_eq!(plan.len() as i64, goal, "{}", strategy.name());
    }
}

#[test]
fn a_heuristic_set_before_the_costs_is_kept() {
    let line = FnProblem::new(0_u32, |&n| [((), n + 1)], |&n| n == 9).with_heuristic(|&n| 9 - n);
    assert_eq!(line.with_cost(|_, (), _| 2_u8).heuristic(&2), 7);
}
