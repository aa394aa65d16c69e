//! A game is a problem like any other.

use std::time::Duration;

use itertools::Itertools;
use statewise::analysis::Check;
use statewise::prelude::*;
use statewise::problems::puzzlescript::PuzzleScript;
use statewise::search::Guarantee;

use super::game;

#[test]
fn every_example_is_clean_and_solvable_and_passes_check() {
    for example in PuzzleScript::EXAMPLES {
        let input = example.input();
        for level in PuzzleScript::read_all(&input).unwrap() {
            assert!(Search::new(&level).run(Bfs).is_optimal(), "{}", example.name());
            let report = Check::puzzle(&level).limits(Limits::new().max_states(300)).run();
            assert_eq!(report.findings, []);
        }
        assert_eq!(input.notes(), [""; 0]);
    }
}

#[test]
fn no_plan_that_the_distance_led_to_is_called_the_shortest() {
    let ice = PuzzleScript::EXAMPLES[1].input().with_option("heuristic", "distance");
    let ice = PuzzleScript::read(&ice).unwrap();
    let (search, fewest) =
        (Search::new(&ice), Search::new(&ice).run(Bfs).into_plan().unwrap().len());
    assert!(ice.heuristic(&ice.start()) as usize > fewest);
    for report in [search.run(AStar), search.run(IdaStar), search.run(WeightedAStar::default())] {
        assert!(report.plan().is_some());
        assert_eq!(report.guarantee(), Guarantee::Nothing);
    }
    assert!(Search::new(&ice).max_depth(fewest).run(AStar).plan().is_some());
    assert!(Check::puzzle(&ice).run().passed());
}

#[test]
fn a_limit_stops_a_search_in_the_middle_of_a_turn() {
    // One turn has 900⁴ combinations of matches.
    let rules =
        "[ Mark ] [ Mark ] [ Mark ] [ Mark ] -> [ Mark Ghost ] [ Mark no Ghost ] [ Mark ] [ Mark ]";
    let level = format!("P{}", vec!["M".repeat(30); 30].iter().join(" / M"));
    let game = game(&[("rules", rules), ("level", &level)]);
    let limits = Limits::new().max_time(Duration::from_millis(50));
    assert_eq!(
        Search::new(&game).limits(limits).run(Bfs).outcome(),
        &Outcome::Stopped(Stop::MaxTime)
    );
    assert_eq!(game.failure(), None);
}
