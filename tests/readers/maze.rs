//! Mazes and scenarios.

use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::{prop_assert_eq, proptest};
use statewise::prelude::*;
use statewise::problems::maze::Maze;

use crate::seeded::seeded;
use crate::support::{answers, input};

#[test]
fn a_line_that_does_not_fit_is_never_bent() {
    let cases = [
        ("3 2\nS#G\n.#.", "f, line 2: this row has 3 cells, but line 1 says"),
        ("%%%%%\n%P..%\n%%%%%", "f, line 2: a second dot"),
        ("S.G.E", "f, line 1: unknown symbol `E`"),
        ("... top\nS#G", "f, line 1: unknown symbol `t`"),
        ("1 1\nS G", "1"),
        (" S  5  G\n 9  9  9", "6"),
    ];
    for (text, start) in cases {
        let said = answers::<Maze>(&input("f", text, ""));
        assert!(said.starts_with(start), "{text}: {said}");
    }
}

#[test]
fn zeros_and_ones_need_a_flag() {
    let answer = |option| answers::<Maze>(&input("f", "S 1 G\n0 1 0\n0 0 0", option));
    assert!(answer("").starts_with("f, line 2: 0 and 1 may be"));
    assert_eq!(["digits=costs", "digits=walls"].map(answer), ["1", "6"]);
}

#[test]
fn a_query_on_a_tree_is_reported_by_itself() {
    let map = Input::new("a.map", "type octile\nheight 1\nwidth 3\nmap\n..T");
    let scenario =
        Input::new("f", "version 1\n0 a.map 3 1 2 0 0 0 0\nnonsense\n0 a.map 3 1 0 0 1 0 1");
    let all = answers::<Maze>(&scenario.with_file(map));
    assert!(
        all.starts_with("f, line 2: the start, x 2 y 0, is blocked | f, line 3")
            && all.ends_with(" | 1")
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_form_gives_one_answer(walls in vec(proptest::bool::weighted(0.25), 30)) {
        let is_open = |&(row, col): &(i32, i32)| {
            (0..5).contains(&row) && (0..6).contains(&col) && (!walls[(row * 6 + col) as usize] || [0, 9].contains(&(row + col)))
        };
        let next = |&(row, col): &(i32, i32)| [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)].into_iter().filter(is_open);
        let route = pathfinding::prelude::bfs(&(0, 0), next, |&at| at == (4, 5));
        let steps = route.map_or(-1, |route| route.len() as i32 - 1).to_string();

        let forms = [
            ("", "SG.#", "", ""), ("Maze\n", "se.#", "", ""), ("5 6\n", "AB.#", " ", ""), ("", "SE.#", ",", ""),
            ("", "SG01", "\t", "digits=walls"), ("", "P. %", "", "format=pacman"),
        ];
        for (header, symbols, gap, options) in forms {
            let cell = |at| {
                let kind = match at { (0, 0) => 0, (4, 5) => 1, _ if is_open(&at) => 2, _ => 3 };
                &symbols[kind..=kind]
            };
            let rows = (0..5).map(|row| (0..6).map(|col| cell((row, col))).join(gap)).join("\n");
            let maze = input("f", &format!("{header}{rows}"), options);
            prop_assert_eq!(&answers::<Maze>(&maze), &steps, "{}", rows);
            proptest::prop_assert!(maze.notes().iter().all(|note| note.contains("no symbol here")), "{:?}", maze.notes());
        }
    }
}
