//! What only draws is no part of a state, and nothing else is left out.

use std::collections::{HashMap, HashSet, VecDeque};

use fastrand::Rng;
use itertools::Itertools;
use statewise::analysis::{Check, reachable};
use statewise::levels::{Levels, ReviewRequest};
use statewise::prelude::*;
use statewise::problems::puzzlescript::PuzzleScript;
use statewise::workbench::Plugin;

use super::fuzzing::random_rule;
use super::{after, game, initials, moves, source};

const FOOTPRINTS: &str = "late [ Player ] -> [ Player Mark ]";

fn states_with(prelude: &str, rules: &str) -> usize {
    let parts = [
        ("prelude", prelude),
        ("rules", rules),
        ("win", "all Player on Target"),
        ("level", "P.. / ..."),
    ];
    reachable(&game(&parts)).count()
}

#[test]
fn footprints_are_drawn_but_make_no_states() {
    let walk = game(&[("rules", FOOTPRINTS), ("win", "no Player"), ("level", "P..")]);
    assert_eq!(initials(&walk, &after(&walk, "right right left")), ". PM M");
    assert_eq!(after(&walk, "right right left"), after(&walk, "right"));
    assert_eq!(reachable(&walk).count(), 3);
    assert_eq!(Check::puzzle(&walk).run().findings, []);
}

#[test]
fn a_layer_is_kept_wherever_it_could_matter() {
    assert_eq!(states_with("", FOOTPRINTS), 6);
    for rule in [
        "[ > Player | Mark Wall ] -> cancel",
        "[ Mark Wall ] -> message hello",
        "[ Mark Wall ] -> [ Mark Crate ]",
        "[ Mark Wall ] -> [ Mark Wall Ghost ] ; [ Ghost Wall ] -> win",
        "[ Wall ] -> again",
        "rigid [ > Wall Mark ] -> [ > Wall > Mark ]",
        "random [ Wall ] -> [ Crate ] ; + [ Mark Wall ] -> [ Wall ]",
    ] {
        assert!(states_with("", &format!("{rule} ; {FOOTPRINTS}")) > 6, "{rule}");
    }
}

#[test]
fn a_random_choice_that_only_decorates_is_no_chance() {
    let chance = |rules| {
        let level = game(&[("rules", rules), ("win", "all Player on Target"), ("level", "P..T")]);
        Search::new(&level).run(Bfs);
        level.chance().is_some()
    };
    assert!(!chance("random [ Background no Ghost ] -> [ Background Ghost ]"));
    assert!(chance(
        "random [ Background no Ghost ] -> [ Background Ghost ] ; [ > Player | Ghost ] -> cancel"
    ));
}

#[test]
fn a_review_counts_no_decoration() {
    let review = |rules: &str| {
        let rules = format!("[ > Player | Crate ] -> [ > Player | > Crate ] ; {rules}");
        let text = source(&[
            ("rules", &rules),
            ("win", "all Crate on Target"),
            ("level", "P.... / ..... / ...CT"),
        ]);
        let (plugin, input) = (Plugin::of::<PuzzleScript>(), Input::new("game", text));
        let review =
            Levels::read(&plugin, &input).unwrap().review(0, &ReviewRequest::default()).unwrap();
        (
            review.space.unwrap(),
            review.cheapest.unwrap().unwrap().events,
            review.solutions.unwrap().count,
        )
    };
    assert_eq!(review(FOOTPRINTS), review(""));
}

/// Explores with all the decoration, and holds equal positions to equal moves. It gives how many
/// positions were equal to an earlier one.
fn merged_soundly(level: &PuzzleScript, case: &str) -> usize {
    let (mut queue, mut seen) = (VecDeque::from([level.start()]), HashSet::new());
    let mut behaviours = HashMap::new();
    while let Some(position) = queue.pop_front().filter(|_| seen.len() < 60) {
        if seen.insert(format!("{position:?}")) {
            let mut onward = moves(level, &position);
            queue.extend(onward.iter().map(|(_, next)| next.clone()));
            onward.retain(|(_, next)| *next != position);
            assert_eq!(*behaviours.entry(position).or_insert(onward.clone()), onward, "{case}");
        }
    }
    seen.len() - behaviours.len()
}

#[test]
fn in_random_games_equal_positions_have_equal_moves() {
    let drawing = [
        FOOTPRINTS,
        "[ > Player ] -> [ > Player > Mark ]",
        "late [ Player no Ghost | Mark ] -> [ Player Ghost | ]",
        "random [ no Ghost ] -> [ Ghost ]",
        "[ Ghost ] -> [ randomdir Ghost ]",
        "[ action Player ] -> [ action Player random Thing ]",
    ];
    let mut merged = 0;
    for seed in 0..1500 {
        let rng = &mut Rng::with_seed(seed);
        let rule = |rng: &mut Rng| {
            if rng.bool() {
                random_rule(rng).replace("again", "")
            } else {
                rng.choice(drawing).unwrap().into()
            }
        };
        let rules = (0..rng.u8(2..5)).map(|_| rule(rng)).join(" ; ");
        let prelude =
            rng.choice(["", "run_rules_on_level_start", "require_player_movement"]).unwrap();
        let text = source(&[
            ("prelude", prelude),
            ("rules", &rules),
            ("win", "all Crate on Target"),
            ("level", "P.M / .CT"),
        ]);
        if let Ok(level) = PuzzleScript::read(&Input::new("game", text)) {
            merged += usize::from(merged_soundly(&level, &rules) > 0);
        }
    }
    assert!(merged > 100, "{merged}");
}
