//! A crate outside statewise. What it names is public, and a change that breaks it breaks users.

/// The bundled problems compile here too, so they have no privilege over a user's.
#[allow(dead_code, unused_imports, missing_docs)]
#[path = "../../problems/mod.rs"]
mod problems;

mod hanoi;

use statewise::prelude::*;

#[test]
fn a_bundled_problem_runs_from_outside() {
    use problems::two_cell_robot::TwoCellRobot;

    let sample = TwoCellRobot::read(&TwoCellRobot::EXAMPLES[0].input()).unwrap();
    assert_eq!(Search::new(&sample).run(Bfs).plan().unwrap().len(), 7);
}
