//! The facts and the progress that a game gives to a search.

use statewise::model::Progress;
use statewise::prelude::*;

use super::{after, game};

const PUSH: &str = "[ > Player | Crate ] -> [ > Player | > Crate ]";

fn progress(rules: &str, win: &str, level: &str, keys: &str) -> Progress {
    let game = game(&[("rules", rules), ("win", win), ("level", level)]);
    game.progress(&after(&game, keys)).unwrap()
}

#[test]
fn the_distance_goes_round_walls_whichever_way_the_game_is_won() {
    for (rules, win) in [
        ("", "all Player on Target"),
        ("", "some Player on Target"),
        ("late [ Player Target ] -> win", ""),
        ("late [ Player Target ] -> [ Player Ghost ]", "some Ghost"),
    ] {
        let distances = ["", "down", "down down", "down down right"]
            .map(|keys| progress(rules, win, "PWT / .W. / ...", keys).distance);
        assert!(distances.is_sorted_by(|a, b| a > b), "{rules} {win}: {distances:?}");
    }
}

#[test]
fn a_crate_in_a_corner_is_further_than_one_that_can_be_pushed() {
    let distance = |level| progress(PUSH, "all Target on Crate", level, "").distance;
    assert!(distance("CT... / P.... / .....") > distance(".T..CP / ...... / ......"));
}

#[test]
fn filling_a_target_or_taking_an_object_lowers_the_stage() {
    let rules = format!("{PUSH} ; late [ Player Mark ] -> [ Player ] ; [ Mark Crate ] -> cancel");
    let stage = |keys| progress(&rules, "all Target on Crate", "M.PCT / ..CT.", keys).stage;
    assert_eq!(stage("left"), stage(""));
    assert!(stage("right") < stage(""));
    assert!(stage("left left") < stage(""));
}

#[test]
fn decoration_is_no_fact() {
    let facts = |rules| {
        let game = game(&[("rules", rules), ("win", "all Player on Target"), ("level", "P..T")]);
        let mut facts = Vec::new();
        game.facts(&after(&game, "right"), |fact| facts.push(fact));
        facts
    };
    let trail = "late [ Player ] -> [ Player Ghost ]";
    let solid_trail = format!("[ > Player | Ghost ] -> cancel ; {trail}");
    assert_eq!(facts(trail), facts(""));
    assert_eq!(facts(&solid_trail).len(), facts("").len() + 1);
}
