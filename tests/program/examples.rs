//! The programs in `examples/`, each a user's own crate in all but its place.

use std::path::Path;

use statewise::prelude::*;

use crate::support::{ROOT, assert_answers, data, rows, run_in, text};

#[allow(dead_code, reason = "the example's `main` is not called")]
#[path = "../../examples/pushworld.rs"]
mod pushworld;

#[test]
fn the_contest_puzzles_give_the_published_answers() {
    assert_answers("contest/boj-1194", "keys_and_doors solve");
    assert_answers("contest/boj-2206", "break_one_wall solve");
    assert_answers("contest/leetcode-1210", "snake solve");
}

#[test]
fn each_plan_of_pushworlds_authors_wins_with_its_last_move() {
    let Some(folder) = data("pushworld") else { return };
    let plans = rows(folder.join("plans.tsv"));
    assert_eq!(plans.len(), 223);
    for row in plans {
        let (name, letters) = (&row[0], &row[2]);
        let input = Input::from_file(folder.join(name)).unwrap();
        let world = pushworld::PushWorld::read(&input).unwrap();
        let mut places = world.start();
        for letter in letters.chars() {
            assert!(!world.is_goal(&places), "{name} is won too soon");
            let dir = Dir::ALL["URDL".find(letter).unwrap()];
            // A move that is blocked changes nothing.
            world.successors(&places.clone(), |action, next| {
                if action == dir {
                    places = next;
                }
            });
        }
        assert!(world.is_goal(&places), "{name}");
    }
}

/// A plan that wins cannot show that the model forbids enough.
#[test]
fn pushworld_stops_at_walls_and_names_a_bad_line() {
    let solve = |board| run_in(Path::new(ROOT), "pushworld solve --quiet", board);
    let boards = [
        ("a m1 m0 aw+g0", "1"),
        ("A M0 AW . G0", "-1"),
        ("A M0 W G0", "-1"),
        ("A M0 M1+G0", "-1"),
        ("A M0 G0\n. M0 G0+W", "-1"),
    ];
    for (board, answer) in boards {
        assert_eq!(solve(board).brief().1, answer, "{board}");
    }
    for (board, cause) in [("A .\n. X", "line 2"), ("A .\n.", "line 2"), ("A G1", "`M1`")] {
        let ran = solve(board);
        assert!(ran.code == 2 && ran.err.contains(cause), "{board}: {ran:?}");
    }
}

/// Four litres from jugs of three and five take six moves; even jugs never hold an odd amount.
#[test]
fn water_jugs() {
    let answer = |jugs| run_in(Path::new(ROOT), "water_jugs solve --quiet", jugs).brief();
    assert_eq!((answer("3 5 4"), answer("2 6 5")), ((0, "6".into()), (1, "-1".into())));
}

#[test]
fn three_methods_and_a_reader_work_under_every_command() {
    let folder = tempfile::tempdir().unwrap();
    let commands = [
        ("list", 0, "water-jugs"),
        ("solve --example --cross-check --trace --animate --svg a.svg", 0, "pathfinding agrees"),
        ("solve water-jugs --example --strategy bidirectional", 2, ""),
        ("simulate --example --policy random --seed 1", 0, "answer:"),
        ("compare --example", 0, "bidirectional does not apply"),
        ("check --example", 0, "whole space of 16 states"),
        ("explore --example --dot a.dot --svg b.svg", 0, "states:      16"),
        ("view --example --output a.html", 0, "Wrote a.html"),
        ("play --example", 3, "Fill(0)"),
    ];
    for (command, code, words) in commands {
        let ran = run_in(folder.path(), &format!("water_jugs {command}"), "");
        assert!(ran.code == code && ran.out.contains(words), "{command}: {ran:?}");
    }
}

#[test]
fn the_sound_examples_pass_their_check() {
    for example in
        ["keys_and_doors", "break_one_wall", "snake", "ice", "forklift", "ridge", "pushworld"]
    {
        let ran = run_in(Path::new(ROOT), &format!("{example} check --example --json"), "");
        assert_eq!(ran.json()[0]["findings"], serde_json::json!([]), "{example}");
    }
}

#[test]
fn a_puzzle_takes_at_most_40_lines_of_rules_and_90_in_all() {
    for example in ["keys_and_doors", "break_one_wall", "snake", "water_jugs", "forklift", "ridge"]
    {
        let source = text(format!("{ROOT}/examples/{example}.rs"));
        let (above_the_reader, _) = source.split_once("impl Puzzle").unwrap();
        let is_code = |line: &&str| !line.is_empty() && !line.trim().starts_with("//");
        assert!(above_the_reader.lines().filter(is_code).count() <= 40, "{example}");
        assert!(source.lines().count() <= 90, "{example}");
    }
}

#[test]
fn a_strategy_of_ones_own_works_under_every_command() {
    let folder = tempfile::tempdir().unwrap();
    let commands = [
        ("list", "fringe"),
        ("solve --example --strategy fringe --cross-check", "pathfinding agrees"),
        ("solve --example yard --strategy fringe --cross-check", "pathfinding agrees"),
        ("solve --example tiny --strategy fringe --trace", "frontier"),
        ("compare --example tiny", "fringe"),
        ("view --example --strategy astar,fringe --output a.html", "fringe:"),
    ];
    for (command, words) in commands {
        let ran = run_in(folder.path(), &format!("fringe {command}"), "");
        assert!(ran.code == 0 && ran.out.contains(words), "{command}: {ran:?}");
    }
}

#[test]
fn a_file_of_cases_is_answered_as_a_judge_expects() {
    let ridge =
        |command: &str, input: &str| run_in(Path::new(ROOT), &format!("ridge {command}"), input);
    let cases = "2\n2 2\n1 50\n45 40\n\n1 2\n100 111";
    assert_eq!(ridge("solve --quiet", cases).brief(), (1, "1 IMPOSSIBLE".into()));
    assert_eq!(
        ridge("solve --quiet --exit-zero --cross-check", cases).brief(),
        (0, "1 IMPOSSIBLE".into())
    );
    let slip = ridge("solve --quiet --exit-zero", &cases.replace("111", "11l"));
    assert!(slip.code == 2 && slip.err.contains("line 7: `11l`"), "{slip:?}");
    assert_eq!(ridge("play --example", "other start\nother start\nq").out.matches('@').count(), 3);
}

#[test]
fn turning_costs_the_forklift() {
    let solved =
        run_in(Path::new(ROOT), "forklift solve --all --json", "S..\n...\n..G").json().remove(0);
    assert_eq!(
        (&solved["cost"], &solved["all"]),
        (&9.into(), &serde_json::json!({ "plans": "1", "states": 6 }))
    );
}
