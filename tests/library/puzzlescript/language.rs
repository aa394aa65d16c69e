//! What each part of the language does.

use itertools::Itertools;
use statewise::prelude::*;
use statewise::problems::puzzlescript::PuzzleScript;

use super::{after, game, initials, moves, source};

#[test]
fn each_small_game_ends_as_it_does_in_the_reference_engine() {
    let cases = include_str!("language.txt").split("\n\n").skip(1).collect_vec();
    assert!(cases.len() > 50);
    for case in cases {
        let parts = case.lines().filter_map(|line| line.split_once(": ")).collect_vec();
        let part = |name| parts.iter().find(|part| part.0 == name).map_or("", |part| part.1);
        let game = game(&parts);
        let end = after(&game, part("keys"));
        let won = if game.is_goal(&end) { " won" } else { "" };
        assert_eq!(initials(&game, &end) + won, part("ends"), "{case}");
    }
}

fn names_of_moves(parts: &[(&str, &str)]) -> String {
    let game = game(parts);
    moves(&game, &game.start()).into_iter().map(|(name, _)| name).join(" ")
}

#[test]
fn the_prelude_decides_which_keys_there_are() {
    let with = |prelude| {
        names_of_moves(&[("prelude", prelude), ("rules", "[ Crate ] -> [ Box ]"), ("level", "PC")])
    };
    assert_eq!(with(""), "up left down right action");
    assert_eq!(with("noaction"), "up left down right");
    assert_eq!(with("realtime_interval 1"), "up left down right action wait");
    for interval in ["0", "0.0", "-1", "fast", "0,5", "1 ; realtime_interval 0"] {
        let prelude = format!("realtime_interval {interval}");
        let parts = [("prelude", &*prelude), ("rules", "[ Crate ] -> [ Box ]"), ("level", "PC")];
        assert_eq!(names_of_moves(&parts), "up left down right action", "{interval}");
    }
}

/// The answers are the reference engine's, with its messages shown and then closed by a key.
#[test]
fn a_message_forgets_the_win_command_and_tests_the_win_conditions() {
    let at_start = "run_rules_on_level_start";
    let cases = [
        ("", "late [ Player Target ] -> win", "", "right", true),
        ("", "late [ Player Target ] -> win message hi", "", "right", false),
        ("", "[ Player ] -> message hi ; late [ Player Target ] -> win", "", "right", false),
        ("", "late [ Player Target ] -> message hi", "all Player on Target", "right", true),
        ("", "[ > Player ] -> again message hi ; late [ Player Target ] -> win", "", "right", true),
        ("", "[ Player ] -> cancel", "some Player", "right", false),
        ("", "[ Player ] -> cancel message hi", "some Player", "right", true),
        ("", "[ Player ] -> message hi ; [ Player ] -> cancel", "some Player", "right", false),
        ("", "[ Player ] -> cancel ; [ Player ] -> message hi", "some Player", "right", false),
        ("require_player_movement", "[ Player ] -> message hi", "some Player", "left", false),
        (at_start, "[ Player ] -> sfx0", "some Player", "", false),
        (at_start, "[ Player ] -> message hi", "some Player", "", true),
    ];
    for (prelude, rules, win, keys, is_won) in cases {
        let game = game(&[("prelude", prelude), ("rules", rules), ("win", win), ("level", "PT")]);
        assert_eq!(game.is_goal(&after(&game, keys)), is_won, "{rules}");
    }
}

#[test]
fn a_key_that_changes_nothing_or_never_comes_to_rest_is_no_move() {
    assert_eq!(names_of_moves(&[("level", "WP.")]), "right");
    let blinking = "[ Player Target no Mark ] -> [ Player Target Ghost ] ; [ Mark ] -> [ ] again ; \
                    [ Ghost ] -> [ Mark ] again ; late [ Player Target ] -> again";
    assert_eq!(names_of_moves(&[("rules", blinking), ("level", "TP.")]), "right");
}

#[test]
fn a_checkpoint_is_part_of_the_state_if_the_game_can_restart() {
    let mark = "late [ Player Mark ] -> checkpoint";
    for (rules, is_same) in [(mark.into(), true), (format!("{mark} ; [ Ghost ] -> restart"), false)]
    {
        let game = game(&[("rules", &rules), ("level", "PM")]);
        assert_eq!(after(&game, "right left") == game.start(), is_same);
    }
}

#[test]
fn random_choices_follow_the_seed_and_reach_every_option() {
    let cases = [
        ("random [ action Player | Crate ] -> [ action Player | Box ]", "CPC", "B P C, C P B"),
        ("[ action Player | Wall ] -> [ Player | random Movable ]", "PW", "P B, P C"),
        ("[ stationary Crate ] -> [ randomdir Crate ]", "P.C.", "P . . C, P . C ., P C . ."),
    ];
    for (rules, level, expected) in cases {
        let end = |seed: u32| {
            let input = Input::new("game", source(&[("rules", rules), ("level", level)]));
            let game = PuzzleScript::read(&input.with_option("seed", &seed.to_string())).unwrap();
            assert_eq!(game.chance(), None);
            let end = initials(&game, &after(&game, "action"));
            assert_eq!(game.chance().unwrap().seed, u64::from(seed));
            end
        };
        assert!((0..5).all(|seed| end(seed) == end(seed)));
        assert_eq!((0..30).map(end).sorted().dedup().join(", "), expected);
    }
}

#[test]
fn messages_are_not_levels_and_names_may_be_in_any_script() {
    let levels = "message (hello / P. / message there / .P /  / PÄ";
    let text = source(&[("rules", "[ > Player | ящик ] -> [ > Player | ]"), ("level", levels)]);
    let text = text.replace("Box B", "Box B ЯЩИК ä").replace('\n', "\r\n");
    let levels = PuzzleScript::read_all(&Input::new("game", text)).unwrap();
    let ends = levels.iter().map(|level| initials(level, &after(level, "right"))).collect_vec();
    assert_eq!(ends, [". P", ". P", ". P"]);
}

#[test]
fn a_position_is_drawn_with_the_legend_and_described_by_what_moved() {
    let push = "[ > Player | Crate ] -> [ > Player | > Crate ]";
    let game = game(&[("rules", push), ("level", "PCTW")]);
    let end = after(&game, "right");
    assert_eq!(game.picture(&end).unwrap().to_string(), ". P * W");
    assert_eq!(game.describe_state(&end), "player (0, 0) to (0, 1); crate (0, 1) to (0, 2)");
}
