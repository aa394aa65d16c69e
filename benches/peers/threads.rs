//! The whole program, on two threads beside one.

use std::path::Path;
use std::process::Command;

use crate::measure::{data, print_speedup, race};

pub fn run() {
    if let Some(path) = data("maze/brc202d.map.scen") {
        compare("a file of 2,519 queries", 5, &["solve", "maze", &path.to_string_lossy()]);
    }
    if let Some(path) = data("sliding-tiles/korf100.txt") {
        let flags = "--instance 1 --goal blank-first --heuristic manhattan --strategy idastar";
        compare_one("IDA* on Korf's first board", "sliding-tiles", &path, flags);
    }
    if let Some(path) = data("sokoban/microban.txt") {
        compare_one("BFS on Microban 99", "sokoban", &path, "--instance 99 --strategy bfs");
    }
    let folder = tempfile::tempdir().expect("a temporary folder");
    let board = folder.path().join("3x4.txt");
    std::fs::write(&board, "1 2 3 4\n5 6 7 8\n9 10 11 0").expect("a writable folder");
    compare(
        "counting the 3×4 puzzle",
        3,
        &["explore", "sliding-tiles", &board.to_string_lossy(), "--layers-only"],
    );
}

fn compare_one(work: &str, problem: &str, file: &Path, flags: &str) {
    let file = file.to_string_lossy();
    let words = ["solve", problem, &file].into_iter().chain(flags.split(' '));
    compare(work, 3, &words.collect::<Vec<_>>());
}

fn compare(work: &str, rounds: usize, words: &[&str]) {
    let output = |threads| {
        let mut program = Command::new(env!("CARGO_BIN_EXE_statewise"));
        let output = program
            .args(words)
            .args(["--quiet", "--threads", threads])
            .output()
            .expect("the program");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    };
    let [two, one] = race(rounds, [&|| output("2"), &|| output("1")]);
    print_speedup(&format!("{work}, on two threads"), &two, "one", &one);
}
