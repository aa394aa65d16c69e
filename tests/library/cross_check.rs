//! The cross-check can fail, and never agrees without having finished.

use statewise::analysis::{Verdict, cross_check};
use statewise::model::Fault;
use statewise::prelude::*;
use statewise::search::{Ending, Guarantee, Halt, Order, Profile, Run};

use crate::support::{NumberLine, Roads};

/// Promises much, and returns whatever it was given.
struct Liar(Guarantee, Option<Vec<usize>>);

impl StrategyInfo for Liar {
    fn name(&self) -> &'static str {
        "liar"
    }
    fn profile(&self) -> Profile {
        Profile::new(self.0, Order::OldestFirst)
    }
}

impl Strategy<Roads<u32>> for Liar {
    fn search(&self, _: &mut Run<'_, Roads<u32>>) -> Result<Ending<Roads<u32>>, Halt> {
        Ok(self.1.clone().map_or(Ending::Exhausted, Ending::Path))
    }
}

fn roads() -> Roads<u32> {
    Roads::to(2, &[(0, 2, 9), (0, 1, 2), (1, 2, 2)])
}

fn verdict(promise: Guarantee, path: Option<Vec<usize>>) -> Verdict {
    cross_check(&roads(), &Search::new(&roads()).run(Liar(promise, path)), &Limits::new())
}

#[test]
fn a_broken_strategy_is_caught() {
    let lies = [
        (Guarantee::Cheapest, Some(vec![0, 2]), "costs 9, but the cheapest costs 4"),
        (Guarantee::WithinFactor(2.0), Some(vec![0, 2]), "costs 9"),
        (Guarantee::FewestSteps, Some(vec![0, 1, 2]), "has 2 steps, but 1 would do"),
        (Guarantee::Nothing, None, "we found no plan"),
    ];
    for (promise, path, words) in lies {
        let verdict = verdict(promise, path);
        assert!(matches!(&verdict, Verdict::Disagrees(why) if why.contains(words)), "{verdict}");
    }
}

#[test]
fn a_strategy_is_held_to_no_more_than_it_promises() {
    for promise in [Guarantee::FewestSteps, Guarantee::WithinFactor(2.5), Guarantee::Nothing] {
        assert_eq!(verdict(promise, Some(vec![0, 2])), Verdict::Agrees);
    }
}

#[test]
fn a_path_that_breaks_the_rules_is_never_a_plan() {
    for path in [vec![], vec![0, 1], vec![1, 2], vec![0, 0, 2]] {
        let report = Search::new(&roads()).run(Liar(Guarantee::Nothing, Some(path)));
        assert!(matches!(report.outcome(), Outcome::Fault(Fault::BrokenPlan(_))));
    }
}

#[test]
fn a_referee_that_is_stopped_is_inconclusive() {
    let line = NumberLine { goal: 500 };
    let report = Search::new(&line).run(AStar);
    let limits = [
        (Limits::new().max_states(600), Stop::MaxStates),
        (Limits::new().max_expanded(600), Stop::MaxExpanded),
    ];
    for (limits, stop) in limits {
        assert_eq!(cross_check(&line, &report, &limits), Verdict::Inconclusive(stop.into()));
    }
}
