//! PuzzleScript games from the command line, and other people's games against their engine's results.

use std::path::Path;

use itertools::Itertools;
use serde_json::Value;
use statewise::prelude::*;
use statewise::problems::puzzlescript::PuzzleScript;

use crate::support::{ROOT, data, rows, run_in, statewise, text};

#[test]
fn the_ice_game_agrees_with_the_rust_model_on_random_boards() {
    let mut rng = fastrand::Rng::with_seed(20);
    let mut board = || {
        let mut cells = (0..30).map(|_| if rng.u8(..5) == 0 { '#' } else { '.' }).collect_vec();
        (cells[0], cells[1]) = ('S', 'G');
        rng.shuffle(&mut cells);
        cells.chunks(6).map(String::from_iter).join("\n")
    };
    let boards = (0..40).map(|_| board()).collect_vec();
    let in_rust = |board: &String| run_in(Path::new(ROOT), "ice solve - --quiet", board).out;
    let expected = boards.iter().map(in_rust).join("");
    assert!(expected.lines().unique().count() > 4, "{expected}");

    let ice = PuzzleScript::EXAMPLES[1].input();
    let (rules, _) = ice.text().split_once("LEVELS").unwrap();
    let game = format!("{rules}LEVELS\n{}", boards.join("\n\n"));
    assert_eq!(statewise("solve puzzlescript - --quiet", &game).out, expected);
}

#[test]
fn play_takes_the_keys_of_the_game() {
    let line = "solve puzzlescript --example ice --json";
    let notation = statewise(line, "").json()[0]["notation"].as_str().unwrap().to_owned();
    for keys in [["w", "a", "s", "d"], ["\x1b[A", "\x1b[D", "\x1b[B", "\x1b[C"]] {
        let typed = notation.chars().map(|letter| keys["ULDR".find(letter).unwrap()]).join("");
        assert_eq!(statewise("play puzzlescript --example ice", &typed).code, 0, "{typed:?}");
    }
}

#[test]
fn a_report_says_when_its_answer_depends_on_the_seed() {
    let ice = PuzzleScript::EXAMPLES[1].input();
    let windy = ice.text().replace("RULES", "RULES\nrandom [ Rock ] -> [ ]");
    let caveat =
        |game| statewise("solve puzzlescript - --seed 7 --json", game).json()[0]["caveat"].clone();
    assert_eq!(caveat(ice.text()), Value::Null);
    assert!(caveat(&windy).as_str().unwrap().contains("seed 7 alone"));
}

fn records(name: &str) -> Option<Vec<Value>> {
    let text = text(data("puzzlescript")?.join(name));
    Some(text.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

fn input(record: &Value) -> Input {
    Input::new(record["name"].to_string(), record["source"].as_str().unwrap())
}

#[test]
#[ignore = "needs `--release`"]
fn the_fewest_moves_of_58_levels() {
    let Some(folder) = data("puzzlescript") else { return };
    let answers = rows(folder.join("answers.tsv"));
    assert_eq!(answers.len(), 58);
    for row in answers {
        let line = format!(
            "statewise solve puzzlescript games/{} --instance {} -q --cross-check",
            row[0], row[1]
        );
        assert_eq!(run_in(&folder, &line, "").brief(), (0, row[2].clone()), "{row:?}");
    }
}

#[test]
#[ignore = "needs `--release`"]
fn every_recording_ends_on_its_board() {
    for record in records("recordings.jsonl").unwrap_or_default() {
        let (input, name) = (input(&record), &record["name"]);
        let level = record["level"].as_u64().unwrap() as usize;
        let game = PuzzleScript::read_each(&input).unwrap().swap_remove(level - 1).build().unwrap();
        let mut position = game.start();
        for pressed in record["moves"].as_str().unwrap().split_whitespace() {
            game.successors(&position.clone(), |key, next| {
                if game.describe_action(&key) == pressed {
                    position = next;
                }
            });
        }
        assert_eq!(game.is_goal(&position), record["won"], "{name}");
        for (row, kinds) in (0..).zip(record["rows"].as_array().unwrap()) {
            for (col, kind) in (0..).zip(kinds.as_array().unwrap()) {
                let objects =
                    game.objects_at(&position, Pos::new(row, col)).into_iter().sorted().join(" ");
                assert_eq!(objects, record["kinds"][kind.as_u64().unwrap() as usize], "{name}");
            }
        }
    }
}

#[test]
#[ignore = "needs `--release`"]
fn nine_mistakes_in_ten_are_found_at_their_line_and_no_sound_game_is_refused() {
    let Some(records) = records("mistakes.jsonl") else { return };
    let (sound, faulty): (Vec<_>, Vec<_>) =
        records.iter().partition(|record| record["errors"] == 0);
    for record in sound {
        assert_eq!(PuzzleScript::read_all(&input(record)).err(), None);
    }
    let is_found = |record: &&&Value| {
        let (input, lines) = (input(record), record["lines"].as_array().unwrap());
        let refusal = PuzzleScript::read_all(&input).err();
        let is_at_a_line =
            |text: String| lines.iter().any(|line| text.contains(&format!(", line {line}: ")));
        lines.is_empty() && refusal.is_some()
            || input
                .notes()
                .into_iter()
                .chain(refusal.map(|error| error.to_string()))
                .any(is_at_a_line)
    };
    let found = faulty.iter().filter(is_found).count();
    assert!(10 * found >= 9 * faulty.len(), "{found} of {}", faulty.len());
}

#[test]
fn a_stopped_search_points_to_the_heuristic_and_not_to_rust() {
    let ran = statewise("solve puzzlescript --example ice --max-expanded 1", "");
    assert!(
        ran.err.contains("`--heuristic` (none, distance)") && !ran.err.contains("writing"),
        "{}",
        ran.err
    );
}
