//! No text makes the reader, the compiler or a turn panic. `FUZZ_ROUNDS` sets how many are tried.

use std::time::Duration;

use fastrand::Rng;
use itertools::Itertools;
use statewise::prelude::*;
use statewise::problems::puzzlescript::PuzzleScript;

use super::{moves, source};

const NAMES: &str =
    "Player Crate Box Wall Target Mark Ghost Movable Thing Cargo Haunted Background";
const QUALIFIERS: &str =
    "> < ^ v no no moving stationary action parallel perpendicular horizontal up random randomdir";
const PREFIXES: &str = "late rigid random + up left horizontal";
const COMMANDS: &str = "again again cancel checkpoint restart win";
const MARKS: &str =
    "[ ] | -> ... ( ) = or and \n \n\n startloop endloop message LEVELS RULES # 0 İ 🙂";

fn rounds() -> u64 {
    std::env::var("FUZZ_ROUNDS").map_or(300, |rounds| rounds.parse().unwrap())
}

fn pick(rng: &mut Rng, words: &'static str) -> &'static str {
    rng.choice(words.split(' ').collect_vec()).unwrap()
}

fn perhaps(rng: &mut Rng, words: &'static str) -> &'static str {
    if rng.u8(..3) == 0 { pick(rng, words) } else { "" }
}

pub fn random_rule(rng: &mut Rng) -> String {
    let cell = |rng: &mut Rng| {
        (0..rng.u8(..3))
            .map(|_| format!("{} {}", perhaps(rng, QUALIFIERS), pick(rng, NAMES)))
            .join(" ")
    };
    let (mut before, mut after) = (String::from("["), String::from("["));
    for index in (0..rng.u8(1..4)).rev() {
        let old = cell(rng);
        let new = if rng.bool() { old.clone() } else { cell(rng) };
        let end = if index == 0 { "]" } else { rng.choice(["|", "|", "| ... |", "] ["]).unwrap() };
        before = format!("{before} {old} {end}");
        after = format!("{after} {new} {end}");
    }
    format!("{} {before} -> {after} {}", perhaps(rng, PREFIXES), perhaps(rng, COMMANDS))
}

fn random_game(rng: &mut Rng) -> String {
    let rules = (0..rng.u8(1..4)).map(|_| random_rule(rng)).join(" ; ");
    let (height, width) = (rng.u8(1..4), rng.u8(1..5));
    let level = (0..height)
        .map(|_| (0..width).map(|_| pick(rng, ". . . P @ C B W T M *")).join(""))
        .join(" / ");
    let prelude = perhaps(rng, "run_rules_on_level_start require_player_movement");
    source(&[
        ("prelude", prelude),
        ("rules", &rules),
        ("win", "all Crate on Target"),
        ("level", &level),
    ])
}

/// Whether the game was accepted. If it was, its moves must not depend on what was played before.
fn is_played(text: &str) -> bool {
    let Ok(levels) = PuzzleScript::read_all(&Input::new("game", text)) else { return false };
    for level in levels {
        let limits = Limits::new().max_expanded(4).max_time(Duration::from_millis(100));
        let report = Search::new(&level).limits(limits).run(Bfs);
        // A random `again` may go on almost for ever.
        if report.stop() != Some(Stop::MaxTime) {
            let first = moves(&level, &level.start());
            for (_, position) in &first {
                assert!(!level.picture(position).unwrap().to_string().is_empty(), "{text}");
                assert!(!level.describe_state(position).is_empty(), "{text}");
            }
            assert_eq!(moves(&level, &level.start()), first, "{text}");
        }
    }
    true
}

#[test]
fn random_rules_are_refused_or_run() {
    let played = (0..rounds()).filter(|&seed| is_played(&random_game(&mut Rng::with_seed(seed))));
    assert!(played.count() as u64 > rounds() / 5);
}

#[test]
fn a_damaged_game_is_refused_or_run() {
    let damaged = |seed| {
        let rng = &mut Rng::with_seed(seed);
        let example = rng.choice(PuzzleScript::EXAMPLES).unwrap().input();
        let mut words = example.text().split_inclusive([' ', '\n']).collect_vec();
        for _ in 0..rng.u8(1..5) {
            let (at, other) = (rng.usize(..words.len()), rng.usize(..words.len()));
            match rng.u8(..4) {
                0 => _ = words.remove(at),
                1 => words.swap(at, other),
                2 => words.insert(at, pick(rng, QUALIFIERS)),
                _ => words.insert(at, pick(rng, MARKS)),
            }
        }
        words.concat()
    };
    let played = (0..rounds()).filter(|&seed| is_played(&damaged(seed))).count() as u64;
    assert!((rounds() / 10..rounds()).contains(&played), "{played}");
}
