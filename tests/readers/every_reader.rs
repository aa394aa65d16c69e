//! Files as people save them read as clean ones do, and bad ones get a line and a cause.

use itertools::Itertools;
use proptest::prelude::{any, prop_assert, proptest};
use statewise::prelude::*;
use statewise::problems::{
    graph::EdgeList, maze::Maze, rush_hour::RushHour, sliding_tiles::SlidingTiles,
    sokoban::Sokoban, two_cell_robot::TwoCellRobot, vacuum::Vacuum,
};

use crate::seeded::seeded;

/// The answers, or the error.
fn outcome<P: Puzzle>(bytes: &[u8]) -> Result<String, String> {
    let read = |input: Input| P::read_all(&input.with_option("from", "a").with_option("to", "c"));
    let puzzles =
        Input::from_reader("f", bytes).and_then(read).map_err(|error| error.to_string())?;
    let answer = |puzzle: &P| {
        let plan = Search::new(puzzle).max_expanded(300).run(AStar).into_plan();
        plan.map_or("-".into(), |plan| puzzle.answer(plan.end(), plan.cost()))
    };
    Ok(puzzles.iter().map(answer).join(" "))
}

type Outcome = fn(&[u8]) -> Result<String, String>;

const VACUUM: Outcome = outcome::<Vacuum>;
const ROBOT: Outcome = outcome::<TwoCellRobot>;
const MAZE: Outcome = outcome::<Maze>;
const TILES: Outcome = outcome::<SlidingTiles>;
const GRAPH: Outcome = outcome::<EdgeList>;
const SOKOBAN: Outcome = outcome::<Sokoban>;
const RUSH_HOUR: Outcome = outcome::<RushHour>;

/// Each answer is worked out by hand.
const CLEAN: [(Outcome, &str, &str); 7] = [
    (VACUUM, "2 3\n0 0 1\n0 0 0\n1 1 0\n", "4"),
    (ROBOT, "0 0 0\n0 0 0\n1 1 0\n", "3"),
    (MAZE, "S9G\n...\n", "4"),
    (TILES, "1 2 3\n4 0 6\n7 5 8\n", "2"),
    (GRAPH, "a b 2\nb c 2.5\na c 9\n", "4.5"),
    (SOKOBAN, "#######\n#@ $ .#\n#######\n", "2"),
    (RUSH_HOUR, "oooooo\noooBoo\nAAoBoo\noooooo\noooooo\noooooo\n", "2"),
];

#[test]
fn every_reader_takes_a_file_however_it_was_saved() {
    for (outcome, clean, answer) in CLEAN {
        let texts = [
            clean.into(),
            clean.trim_end().into(),
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', "\n\n"),
            clean.replace('\n', "  \n"),
            format!("\u{feff}{clean}"),
            format!("\n\n{clean}\n\n"),
            format!("My first puzzle (week 3)\n{clean}"),
        ];
        let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(
                outcome(&bytes).as_deref(),
                Ok(answer),
                "{}",
                String::from_utf8_lossy(&bytes)
            );
        }
    }
}

#[test]
fn fields_may_be_set_apart_in_any_usual_way() {
    for (outcome, clean, answer) in [0, 1, 3, 4].map(|index| CLEAN[index]) {
        for separator in ["\t", ",", ", ", ";", "   "] {
            let text = clean.replace(' ', separator);
            assert_eq!(outcome(text.as_bytes()).as_deref(), Ok(answer), "{text}");
        }
    }
}

#[test]
fn each_format_has_its_other_spellings() {
    let spellings = [
        (ROBOT, "[[0,0,0],[0,0,0],[1,1,0]]", "3"),
        (ROBOT, "[\n  [\n 0,\n 0,\n 0\n ],\n  [0, 0, 0],\n  [1, 1, 0],\n]", "3"),
        (ROBOT, "000\n000\n110", "3"),
        (MAZE, "s9g\n   ", "4"),
        (MAZE, "S,9,G\n.,.,.", "4"),
        (TILES, "1 2 3 4 0 6 7 5 8\n1 2 3 4 5 6 7 0 8", "2 1"),
        (TILES, "17 1 2 3 4 0 6 7 5 8", "2"),
        (TILES, "123\n4_6\n758", "2"),
        (GRAPH, "from,to,km\n\"a\",\"St. Ives, Bay\",2\n\"St. Ives, Bay\",c,3", "5"),
        (GRAPH, "a;東京;1,5\n東京;c;1", "2.5"),
        (GRAPH, "a,R&D; east,2\nR&D; east,c,3\nx,y,1", "5"),
        (GRAPH, "a, b ,12\nb,c,1", "13"),
        (GRAPH, "3 2\na b 5\nb c 5", "10"),
        (MAZE, "S . . . G\n. # # # .", "4"),
        (MAZE, "2 3\nS # G\n. # .", "-"),
        (MAZE, "3 3\nS#G\n.#.\n.#.", "-"),
        (MAZE, "   \nS#G", "4"),
        (MAZE, "S G", "2"),
        (GRAPH, "# roads\na b\nb c", "2"),
        (SOKOBAN, "; 1\n#######\n#@-$_.#\n#######\nTitle: One\n\n; 2\n#####\n#@$.#\n#####", "2 1"),
        (RUSH_HOUR, "2 oooooooooBooAAoBoooooooooooooooooooo 17", "2"),
        (RUSH_HOUR, ".........b..aa.b....................", "2"),
    ];
    for (outcome, text, answer) in spellings {
        assert_eq!(outcome(text.as_bytes()).as_deref(), Ok(answer), "{text}");
    }
}

#[test]
fn bad_input_names_the_line_and_the_cause() {
    let bad = [
        (VACUUM, "2 3\n0 0 0\n0 0 0\n0 0", 4, "this row has 2 cells, but line 1 says"),
        (VACUUM, "2 3\n0 0 0\n0 0 0", 4, "expected row 2"),
        (VACUUM, "1 1\n0 0 0\n0\n0", 4, "one row too many"),
        (VACUUM, "1 2 3\n0 0 0\n0 0", 1, "2 numbers, not 3"),
        (VACUUM, "1 2\n0 0 0\n0 7", 3, "unknown symbol `7`"),
        (VACUUM, "1 2\n0 1 0\n0 1", 2, "on a wall"),
        (VACUUM, "1 2\n0 5 0\n0 1", 2, "off the map"),
        (VACUUM, "1 2\n0 0 4\n0 1", 2, "the heading is 4"),
        (VACUUM, "10001 10\n0 0 0", 1, "past the size limit"),
        (VACUUM, "99999999999 99999999999\n0 0 0", 1, "past the size limit"),
        (ROBOT, "0 O 0\n0 0 0\n0 0 0", 1, "unknown symbol `O`"),
        (ROBOT, "0 1\n0 0", 1, "on a wall"),
        (ROBOT, "[[0,0],\n[0]]", 2, "this row has 1 cell"),
        (ROBOT, "[[0,0],\n[0,0]", 2, "closing `]`"),
        (ROBOT, "0 0\n0 10", 2, "each cell is one symbol"),
        (MAZE, "S..\n.S.\n..G", 2, "a second start"),
        (MAZE, "S..", 1, "no goal"),
        (TILES, "1 2\n2 0", 2, "tile 2 is repeated"),
        (TILES, "1 2 3\n4 0", 2, "this row has 2 tiles"),
        (GRAPH, "a b 1\nb c -2", 2, "negative"),
        (GRAPH, "a b 1\nb c NaN", 2, "not a finite number"),
        (GRAPH, "a;b;1,500\nb;c;1", 1, "ambiguous"),
        (GRAPH, "San Jose a 5\na c 7", 1, "quote a name that has spaces"),
        (MAZE, "3 3\nS#G", 3, "expected row 2"),
        (GRAPH, "3 2\na b\nb c", 1, "does this count the nodes and edges"),
        (ROBOT, "[[0,0],[0,0]]\n[[0,0],[0,0]]", 2, "a second board"),
        (GRAPH, "a,b,1\nb,c,", 2, "the cost is empty"),
        (GRAPH, "a b 1\nB c 1", 2, "differ only in case"),
        (SOKOBAN, "#####\n#@$ #\n#####", 1, "the boxes number 1, but the goals 0"),
        (SOKOBAN, "#####\n#@$. \n#####", 2, "do not close"),
        (RUSH_HOUR, "oooooooooBooAAoooooooooooooooooooooo", 1, "vehicle `B`"),
        (RUSH_HOUR, "oooooooooBooAAoBooooooooooooooooooo", 1, "35 cells"),
    ];
    for (outcome, text, line, cause) in bad {
        let error = outcome(text.as_bytes()).unwrap_err();
        assert!(
            error.starts_with(&format!("f, line {line}: ")) && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn an_empty_file_is_an_error() {
    for (outcome, ..) in CLEAN {
        assert!(outcome(b"\n").unwrap_err().starts_with("f, line 1: the input is empty"));
    }
}

#[test]
fn a_board_past_the_size_limit_is_refused() {
    assert_eq!(ROBOT("0".repeat(10_000).as_bytes()).as_deref(), Ok("-"));
    for text in ["0".repeat(10_001), "00\n".repeat(10_001)] {
        assert!(ROBOT(text.as_bytes()).unwrap_err().contains("past the size limit"));
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_damaged_file_gets_an_answer_or_an_error_and_never_a_panic(seed in any::<u64>()) {
        const SCRAPS: &str = "0|1|9|-1|\n| |\t|,|;|\"|[|]|#|$|@|*|.|A|x|S|é|東|99999999999999999999|version 1\n|";
        let (mut random, scraps) = (fastrand::Rng::with_seed(seed), SCRAPS.split('|').collect_vec());
        for (outcome, clean, _) in CLEAN {
            let mut parts = clean.split_inclusive(|_| true).collect_vec();
            for _ in 0..random.usize(1..6) {
                let start = random.usize(..=parts.len());
                let end = parts.len().min(start + [0, 1, 1, 9][random.usize(..4)]);
                parts.splice(start..end, random.choice(scraps.iter().copied()));
            }
            let result = outcome(parts.concat().as_bytes());
            prop_assert!(result.is_ok() || result.is_err_and(|error| error.starts_with('f')));
        }
    }
}
