//! A crate outside statewise. What it names is public, and a change that breaks it breaks users.

/// The bundled problems compile here too, so they have no privilege over a user's.
#[allow(dead_code, unused_imports, missing_docs)]
#[path = "../../problems/mod.rs"]
mod problems;

/// So do the strategies.
#[allow(dead_code, unused_imports)]
#[path = "../../src/strategies/mod.rs"]
mod strategies;

mod hanoi;

use statewise::prelude::*;

#[test]
fn a_bundled_problem_and_strategy_run_from_outside() {
    use problems::two_cell_robot::TwoCellRobot;

    let sample = TwoCellRobot::read(&TwoCellRobot::EXAMPLES[0].input()).unwrap();
    assert_eq!(Search::new(&sample).run(strategies::Bfs).plan().unwrap().len(), 7);
}
