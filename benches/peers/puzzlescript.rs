//! Expansions a second by BFS, on a level of each of twelve PuzzleScript games.

use statewise::prelude::*;
use statewise::problems::puzzlescript::PuzzleScript;

use crate::measure::{data, race};

const LEVELS: [(&str, usize); 12] = [
    ("blockfaker", 3),
    ("byyourside", 5),
    ("constellationz", 6),
    ("kettle", 6),
    ("limerick", 1),
    ("microban", 5),
    ("midas", 6),
    ("notsnake", 1),
    ("octat", 4),
    ("sokoban_match3", 1),
    ("whaleworld", 5),
    ("zenpuzzlegarden", 1),
];

const MOST_EXPANSIONS: u64 = 3000;

pub fn run() {
    let Some(folder) = data("puzzlescript/games") else { return };
    for (name, number) in LEVELS {
        let input = Input::from_file(folder.join(format!("{name}.txt"))).expect("the game's file");
        let mut levels = PuzzleScript::read_each(&input).expect("a valid game");
        let level = levels.swap_remove(number - 1).build().expect("a valid level");
        let limits = Limits::new().max_expanded(MOST_EXPANSIONS);
        let expanded = || Search::new(&level).limits(limits.clone()).run(Bfs).stats().expanded;
        let ([time], count) = (race(5, [&expanded]), expanded());
        let rate = 1e3 * count as f64 / time.median();
        println!("{name} {number}: {count} expansions in {time} ms, {rate:.0} a second");
    }
}
