//! Sliding tiles, and their goals.

use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::{prop_assert_eq, proptest};
use statewise::analysis::reachable;
use statewise::prelude::*;
use statewise::problems::sliding_tiles::SlidingTiles;
use statewise::puzzle::Preparation;

use crate::seeded::seeded;
use crate::support::{answers, input};

fn answer(text: &str, options: &str) -> String {
    answers::<SlidingTiles>(&input("f", text, options))
}

#[test]
fn every_board_of_a_file_gets_an_answer_or_an_error() {
    let cases = [
        ("1 0 2\n4 5 3 bottom", "2"),
        ("2 3\n0 1", "5"),
        ("3 2\n1 2\n3 4\n0 5", "1"),
        ("1 2\n0 3\n\n1 2 3\n4 5 6\n0 7 8\n1 2 3 4 5 6 7 8 0", "1 | 2 | 0"),
        (
            "1 2 3 4 5 6 7 0 8\n1 2 3 4 5 6 7 7 0\n1 2 3 4 5 6 0 7 8",
            "1 | f, line 2: tile 7 is repeated",
        ),
        ("1 2 0\n4 5 3\n7 7 6", "f, line 3: tile 7 is repeated"),
        ("4\n1 2 3\n4 5 6\n7 0 8", "f, line 1: if this is a size"),
        ("1 2 3\n4 5 o\n7 8 6", "f, line 2: `o` is not"),
    ];
    for (text, start) in cases {
        let said = answer(text, "");
        assert!(said.starts_with(start), "{text}: {said}");
    }
    assert!(answer("1 2 3 0", "goal=1,2,3,4,5,0").contains("but the goal has 6"));
    assert!(answer("1 2 3 0", "goal=1,1,3,0").contains("each tile from 0 once"));
}

#[test]
fn every_heuristic_is_admissible_for_any_goal() {
    for goal in ["1,2,3,8,0,4,7,6,5", "5,0,1,2,8,7,3,4,6"] {
        for heuristic in <SlidingTiles>::HEURISTICS {
            let at_the_goal = input("f", goal, &format!("goal={goal} heuristic={heuristic}"));
            let mut puzzles = <SlidingTiles>::read_all(&at_the_goal).unwrap();
            Puzzle::prepare(&mut puzzles, &Preparation::new(Limits::new())).unwrap();
            for (board, distance) in reachable(&puzzles[0]).take(20_000) {
                assert!(
                    puzzles[0].heuristic(&board) as usize <= distance,
                    "{heuristic}: {board:?}"
                );
                assert!(!puzzles[0].is_dead_end(&board));
            }
        }
    }
}

#[test]
fn parity_belongs_to_the_state_and_not_to_the_instance() {
    let [lost, solvable] =
        ["2 1\n3 0", "1 2\n0 3"].map(|text| <SlidingTiles>::read(&Input::new("f", text)).unwrap());
    assert_eq!(
        Search::new(&lost).starts([solvable.start()]).run(Bfs).plan().map(Plan::len),
        Some(1)
    );
    assert_eq!(Search::new(&solvable).starts([lost.start()]).run(Bfs).stats().expanded, 0);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_form_gives_one_answer(turns in vec(0..4_usize, 0..12)) {
        let slides = |tiles: &[u8; 9]| {
            let (tiles, blank) = (*tiles, tiles.iter().position(|&tile| tile == 0).unwrap());
            let is_beside = |&cell: &usize| (cell / 3).abs_diff(blank / 3) + (cell % 3).abs_diff(blank % 3) == 1;
            (0..9).filter(is_beside).map(|cell| { let mut next = tiles; next.swap(cell, blank); next }).collect_vec()
        };
        let goal = [1, 2, 3, 8, 0, 4, 7, 6, 5];
        let tiles = turns.iter().fold(goal, |tiles, turn| slides(&tiles)[turn % slides(&tiles).len()]);
        let fewest = pathfinding::prelude::bfs(&tiles, slides, |tiles| *tiles == goal).unwrap().len() - 1;

        let rows = |gap, end| tiles.chunks(3).map(|row| row.iter().join(gap)).join(end);
        let forms = [
            format!("3\n{}", rows(" ", "\n")),
            format!("3 3\n{}", rows("\t", "\n\n")),
            format!("8 puzzle\n3x3\n{}", rows("", "\n").replace('0', "_")),
            format!("{} # from week 2", rows(",", ",")),
            format!("{} (easy, 4 moves)", rows(" ", " ")),
            format!("Board 12: {}", rows(" ", " / ")),
            format!("start = [[{}]]", rows(", ", "], [")),
            format!("{} easy", rows("", "")),
        ];
        for form in forms {
            prop_assert_eq!(answer(&form, "goal=1,2,3,8,0,4,7,6,5"), fewest.to_string(), "{}", form);
        }
    }
}
