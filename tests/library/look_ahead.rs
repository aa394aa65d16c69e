//! Rules need only work in the states that a search expands.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::ops::ControlFlow;

use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use statewise::analysis::{
    Verdict, check, count_layers, cross_check, distances, explore, reachable,
};
use statewise::prelude::*;
use statewise::search::Event;

use crate::seeded::seeded;
use crate::support::strategies_for;

const ITEMS: [u32; 4] = [1, 3, 2, 1];

/// Its rules index past the end of the items at a goal.
struct Knapsack;

impl SearchProblem for Knapsack {
    type State = (usize, u32);
    type Action = bool;
    type Cost = u32;

    fn start(&self) -> (usize, u32) {
        (0, 0)
    }
    fn successors(&self, &(item, load): &(usize, u32), mut emit: impl FnMut(bool, (usize, u32))) {
        emit(false, (item + 1, load));
        emit(true, (item + 1, load + ITEMS[item]));
    }
    fn is_goal(&self, &(item, _): &(usize, u32)) -> bool {
        item == ITEMS.len()
    }
    fn cost(&self, &(item, _): &(usize, u32), &is_taken: &bool, _: &(usize, u32)) -> u32 {
        if is_taken { 1 } else { ITEMS[item] }
    }
}

#[test]
fn no_strategy_and_no_referee_needs_the_successors_of_a_goal() {
    for strategy in strategies_for(&Knapsack) {
        let report = Search::new(&Knapsack).run(&strategy);
        assert!(!report.is_optimal() || report.plan().unwrap().cost() == 4, "{}", strategy.name());
        assert_eq!(cross_check(&Knapsack, &report, &Limits::new()), Verdict::Agrees);
    }
}

#[test]
fn a_goal_at_which_the_rules_panic_has_no_moves() {
    // The loads after each number of items: 1 + 2 + 4 + 7 + 8.
    let states = 22;
    assert_eq!(explore(&Knapsack, &Limits::new()).graph().node_count(), states);
    assert_eq!(distances(&Knapsack, [(0, 0)], &Limits::new()).unwrap().len(), states);
    assert_eq!(reachable(&Knapsack).count(), states);
    assert_eq!(count_layers(&Knapsack, &Limits::new()).sizes, [1, 2, 4, 7, 8]);
    assert!(check(&Knapsack).passed());
}

/// A random graph whose rules break in every state but the `safe` ones.
struct Fragile {
    seed: u64,
    safe: Option<HashSet<u64>>,
    breaks_by_panicking: bool,
    has_failed: Cell<bool>,
    has_asked_a_goal: Cell<bool>,
}

impl Fragile {
    fn new(seed: u64, safe: Option<HashSet<u64>>, breaks_by_panicking: bool) -> Self {
        let (has_failed, has_asked_a_goal) = (Cell::new(false), Cell::new(false));
        Self { seed, safe, breaks_by_panicking, has_failed, has_asked_a_goal }
    }

    fn dice(&self, node: u64) -> fastrand::Rng {
        fastrand::Rng::with_seed(self.seed ^ node << 32)
    }
}

impl SearchProblem for Fragile {
    type State = u64;
    type Action = u32;
    type Cost = u32;

    fn start(&self) -> u64 {
        0
    }
    fn successors(&self, node: &u64, mut emit: impl FnMut(u32, u64)) {
        self.has_asked_a_goal.set(self.has_asked_a_goal.get() || self.is_goal(node));
        if self.safe.as_ref().is_some_and(|safe| !safe.contains(node)) {
            assert!(!self.breaks_by_panicking, "{node} is never expanded");
            return self.has_failed.set(true);
        }
        let mut dice = self.dice(*node);
        (0..3).for_each(|_| emit(dice.u32(0..4), dice.u64(..2000)));
    }
    fn is_goal(&self, &node: &u64) -> bool {
        node % 300 == 299
    }
    fn cost(&self, _: &u64, &cost: &u32, _: &u64) -> u32 {
        cost
    }
    fn heuristic(&self, &node: &u64) -> u32 {
        u32::from(node % 3 == 0)
    }
    fn failure(&self) -> Option<String> {
        self.has_failed.get().then(|| "it is never expanded".into())
    }
    fn clear_failure(&self) {
        self.has_failed.set(false);
    }
}

fn ending(report: &Report<Fragile>) -> String {
    let (stats, plan) = (report.stats(), report.plan().map(Plan::states));
    format!("{:?} {plan:?} {:?}", report.outcome(), (stats.expanded, stats.generated, stats.stored))
}

proptest! {
    #![proptest_config(seeded(12))]

    /// An observed search makes no batches.
    #[test]
    fn a_search_ends_the_same_way_with_batches_and_without(seed in any::<u64>(), panics in any::<bool>()) {
        let sturdy = Fragile::new(seed, None, false);
        let all = strategies_for(&sturdy);
        // An observer does not see the states that the portfolio expands to shorten its plan.
        for strategy in all.iter().filter(|one| one.profile().memory != "one path" && one.name() != "portfolio") {
            let expanded = RefCell::new(HashSet::new());
            let observed = Search::new(&sturdy).observe(|event| {
                if let Event::Expanded(visit) = event {
                    expanded.borrow_mut().insert(*visit.state);
                }
                ControlFlow::Continue(())
            });
            let expected = ending(&observed.run(strategy));
            let fragile = Fragile::new(seed, Some(expanded.take()), panics);
            for problem in [&sturdy, &fragile] {
                prop_assert_eq!(&ending(&Search::new(problem).run(strategy)), &expected, "{}", strategy.name());
                prop_assert!(!problem.has_asked_a_goal.get(), "{}", strategy.name());
            }
        }
    }
}

#[test]
fn a_failure_in_a_state_that_is_expanded_is_still_a_fault() {
    let mut safe: HashSet<_> =
        reachable(&Fragile::new(1, None, false)).map(|(node, _)| node).collect();
    let sturdy = Fragile::new(1, None, false);
    let plan = Search::new(&sturdy).run(Dijkstra).into_plan().unwrap();
    let broken = plan.states()[plan.len() - 1];
    safe.remove(&broken);
    let report = Search::new(&Fragile::new(1, Some(safe), false)).run(Dijkstra);
    assert_eq!(report.fault_site().map(Plan::end), Some(&broken));
}
