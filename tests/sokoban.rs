//! Sokoban's plans for large levels, replayed by rules that share no code with the model.
#![cfg(feature = "problems")]

use std::collections::BTreeSet;

use itertools::Itertools;
use statewise::prelude::*;
use statewise::problems::sokoban::{Sokoban, SokobanByMoves};

/// The goals are behind one door, so they must be filled from the back.
const STORE: &str = "\
#################
#....#    #     #
#....# $  $  $  #
#....   ## $#$  #
#    # $ #      #
######   ## ## ##
# $  $    $  $  #
#  $   @#    $  #
#    #  #  #    #
#################";

fn read<P: Puzzle>(text: &str) -> P {
    P::read(&Input::new("level", text)).unwrap()
}

/// Whether every step is legal, and every box ends on a goal.
fn wins(level: &str, lurd: &str) -> bool {
    let cells = |symbols: &str| -> BTreeSet<(i32, i32)> {
        let row = |(r, row)| (0..).zip(str::chars(row)).map(move |(c, symbol)| ((r, c), symbol));
        let all = (0..).zip(level.lines()).flat_map(row);
        all.filter(|&(_, symbol)| symbols.contains(symbol)).map(|(at, _)| at).collect()
    };
    let (walls, mut boxes) = (cells("#"), cells("$*"));
    let mut player = cells("@+").pop_first().unwrap();
    for letter in lurd.chars() {
        let index = "lurd".find(letter.to_ascii_lowercase()).unwrap();
        let (down, right) = [(0, -1), (-1, 0), (0, 1), (1, 0)][index];
        player = (player.0 + down, player.1 + right);
        let (beyond, is_push) = ((player.0 + down, player.1 + right), boxes.remove(&player));
        let is_blocked = is_push && (walls.contains(&beyond) || !boxes.insert(beyond));
        if walls.contains(&player) || is_blocked || is_push != letter.is_uppercase() {
            return false;
        }
    }
    boxes == cells(".*+")
}

#[test]
fn the_portfolio_fills_a_store_of_twelve_goals_however_wide_the_board() {
    for width in [17, 63, 64, 65, 100] {
        let text = STORE.lines().map(|row| format!("{row:#>width$}")).join("\n");
        let level: Sokoban = read(&text);
        let report = Search::new(&level).limits(Limits::new().max_expanded(2000)).run(Portfolio);
        let lurd = level.notation(report.plan().unwrap()).unwrap();
        assert!(wins(&text, &lurd), "{lurd}");
        assert!(!wins(&text, &lurd[..lurd.len() - 1]));
    }
}

/// The model that counts moves does not look for shut rooms, so it is the referee.
#[test]
fn a_shut_room_is_a_dead_end_only_if_the_level_is_lost() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut shut_rooms = 0;
    for _ in 0..10_000 {
        let mut cells = format!("{:25}", "@$$$$....####").chars().collect_vec();
        random.shuffle(&mut cells);
        let rows = cells.chunks(5).map(|row| format!("#{}#\n", String::from_iter(row))).join("");
        let text = format!("#######\n{rows}#######");
        let Ok(level) = Sokoban::read(&Input::new("level", &text)) else { continue };
        let by_moves: SokobanByMoves = read(&text);
        if level.is_dead_end(&level.start()) && !by_moves.is_dead_end(&by_moves.start()) {
            assert!(Search::new(&by_moves).run(Bfs).plan().is_none(), "{text}");
            shut_rooms += 1;
        }
    }
    assert!(shut_rooms >= 5, "only {shut_rooms} levels had a shut room");
}
