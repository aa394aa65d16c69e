//! One table of problems, across every strategy, with the referee holding each to its guarantee.

use statewise::analysis::{Check, Verdict, cross_check};
use statewise::model::Fault;
use statewise::prelude::*;
use statewise::problems::sokoban::{Sokoban, SokobanByMoves};
use statewise::problems::{
    graph::EdgeList, maze::Maze, rush_hour::RushHour, sliding_tiles::SlidingTiles,
    two_cell_robot::TwoCellRobot, vacuum::Vacuum,
};

use crate::support::{Plain, example, read};

fn holds_everywhere<P: Puzzle>(puzzle: &P) {
    assert!(run_all(puzzle) >= 13);
    assert_eq!(run_all(&Plain(puzzle)), 13);
    let report = Check::puzzle(puzzle).limits(Limits::new().max_states(5_000)).run();
    assert!(report.findings.is_empty(), "{report}");
}

/// Returns how many strategies apply.
fn run_all<P: SearchProblem>(problem: &P) -> usize {
    let applies = |strategy: &dyn Strategy<P>| {
        let report = Search::new(problem).run(strategy);
        if matches!(report.outcome(), Outcome::Fault(Fault::MissingAbility { .. })) {
            return false;
        }
        let verdict = cross_check(problem, &report, &Limits::new());
        assert_eq!(verdict, Verdict::Agrees, "{}", strategy.name());
        true
    };
    statewise::strategies::all().iter().filter(|strategy| applies(strategy)).count()
}

macro_rules! table {
    ($($name:ident: $puzzle:expr,)*) => {$(
        #[test]
        fn $name() {
            holds_everywhere(&$puzzle);
        }
    )*};
}

const LEVEL: &str = "######\n#    #\n#@$  #\n##  .#\n #####";

table! {
    vacuum: example::<Vacuum>("flat"),
    robot: example::<TwoCellRobot>("sample"),
    robot_walled_in: read::<TwoCellRobot>("000\n001\n010"),
    robot_at_the_goal: read::<TwoCellRobot>("00"),
    maze: example::<Maze>("tiny"),
    maze_with_free_ground: read::<Maze>("S00\n0#0\n90G"),
    maze_with_diagonals: Maze::read(&Maze::EXAMPLES[1].input().with_option("diagonal", "")).unwrap(),
    tiles: read::<SlidingTiles>("4 1 3\n2 0 5"),
    tiles_of_the_wrong_parity: read::<SlidingTiles>("2 1\n3 0"),
    graph: example::<EdgeList>("island"),
    sokoban_by_pushes: read::<Sokoban>(LEVEL),
    sokoban_by_moves: read::<SokobanByMoves>(LEVEL),
    rush_hour: read::<RushHour>("oooooooooBooAAoBoooooCCooooooooooooo"),
}
