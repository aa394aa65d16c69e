//! A simulation ends for a stated reason, under any policy.

use statewise::model::Fault;
use statewise::prelude::*;
use statewise::simulation::End;

use crate::support::{NumberLine, Roads};

#[test]
fn it_says_why_it_ended() {
    let end = |roads: Roads<i8>| Simulation::new(&roads).max_steps(50).run();
    assert_eq!(end(Roads::to(0, &[])), End::Goal);
    assert_eq!(end(Roads::to(2, &[(0, 1, 1), (0, 2, 1)])), End::DeadEnd);
    assert_eq!(end(Roads::to(9, &[(0, 1, 1), (1, 2, 1), (2, 3, 1), (3, 1, 1)])), End::Loop(3));
    assert!(matches!(end(Roads::to(1, &[(0, 1, -1)])), End::Fault(Fault::BadCost { .. })));
    let dear = Roads::to(2, &[(0, 1, 100), (1, 2, 100)]);
    assert!(matches!(end(dear), End::Fault(Fault::CostOverflow { .. })));
}

#[test]
fn the_step_limit_is_exact() {
    let mut simulation = Simulation::new(&NumberLine { goal: -1 }).max_steps(7);
    assert_eq!((simulation.run(), simulation.steps(), *simulation.state()), (End::StepLimit, 7, 7));
}

#[test]
fn the_best_policy_follows_the_heuristic() {
    let walk = Simulation::new(&NumberLine { goal: -3 }).policy(Policy::best());
    assert_eq!(walk.collect::<Vec<_>>(), [-1, -1, -1]);
}

#[test]
fn a_random_walk_depends_on_its_seed_alone_and_a_repeat_is_no_loop() {
    let line = NumberLine { goal: 1_000 };
    let walk = |seed| -> Vec<_> {
        Simulation::new(&line).policy(Policy::random(seed)).max_steps(200).collect()
    };
    assert_eq!((walk(1).len(), walk(1)), (200, walk(1)));
    assert_ne!(walk(1), walk(2));
}

#[test]
fn a_closure_may_decline_or_claim_to_be_deterministic() {
    let line = NumberLine { goal: 9 };
    assert_eq!(Simulation::new(&line).policy(Policy::from_fn(|_, _| 2)).run(), End::Declined);
    let to_and_fro = Policy::from_fn(|&n, _| usize::from(n > 0)).deterministic();
    assert_eq!(Simulation::new(&line).policy(to_and_fro).run(), End::Loop(2));
}
