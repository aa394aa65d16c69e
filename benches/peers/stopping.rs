//! How long the command line runs on after its time limit.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const LIMIT: Duration = Duration::from_secs(1);

/// A 15-puzzle that none of these commands can finish within the limit.
const BOARD: &str = "15 14 13 12 11 10 9 8 7 6 5 4 3 1 2 0";

const COMMANDS: [&str; 6] = [
    "solve --heuristic manhattan --strategy bfs",
    "solve --heuristic manhattan --strategy idastar",
    "solve --heuristic patterns",
    "compare --heuristic manhattan --strategy bidirectional",
    "explore --layers-only",
    "check --max-states 1e9",
];

pub fn run() {
    let board = tempfile::NamedTempFile::new().expect("a temporary file");
    std::fs::write(&board, BOARD).expect("a temporary file");
    for line in COMMANDS {
        let mut words = line.split(' ');
        let mut command = Command::new(env!("CARGO_BIN_EXE_statewise"));
        command.args(words.next()).arg("sliding-tiles").arg(board.path()).args(words);
        command.args(["--max-time", &format!("{}s", LIMIT.as_secs())]);
        let began = Instant::now();
        command.stdout(Stdio::null()).stderr(Stdio::null()).status().expect("the program runs");
        println!("{line}: {:.0?} past {LIMIT:?}", began.elapsed().saturating_sub(LIMIT));
    }
}
