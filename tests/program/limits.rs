//! `--max-time`, `--max-memory` and Ctrl-C hold in every phase of every command.
//!
//! How soon they do is measured by `cargo bench -- stopping`.

#![cfg(target_os = "linux")]

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use itertools::Itertools;
use tempfile::{TempDir, tempdir};

use crate::support::{STATEWISE, statewise, text};

/// Each would take far more time and memory than it is given.
const HUNGRY: [&str; 12] = [
    "solve sliding-tiles hard --heuristic manhattan --strategy bfs",
    "solve sliding-tiles hard --heuristic manhattan --strategy dfs --json",
    "solve sliding-tiles hard --heuristic manhattan --strategy astar --trace",
    "solve sliding-tiles hard --heuristic manhattan --strategy greedy --cross-check",
    "solve sliding-tiles large --heuristic patterns",
    "view sliding-tiles hard --heuristic manhattan --strategy dfs -o kept",
    "view sliding-tiles hard --heuristic manhattan --strategy bfs,dijkstra -o kept",
    "compare sliding-tiles hard --heuristic manhattan --strategy bidirectional",
    "explore sliding-tiles hard --dot kept",
    "explore sliding-tiles hard --layers-only",
    "check sliding-tiles hard --max-states 1e9",
    "solve graph edges --from 0 --to 1",
];

/// These need little memory, but much time.
const SLOW: [&str; 4] = [
    "solve sokoban boxes",
    "solve sliding-tiles large",
    "simulate sliding-tiles hard --policy random --max-steps 1e12",
    "solve maze -",
];

fn inputs() -> TempDir {
    let folder = tempdir().unwrap();
    let write = |name, text: String| fs::write(folder.path().join(name), text).unwrap();
    write("hard", format!("{} 0", (3..16).rev().chain([1, 2]).join(" ")));
    write("large", format!("{} 0", (1..25).rev().join(" ")));
    let edges = |count| (0..count).map(|node| format!("{node} {} 2", node + 2)).join("\n");
    write("edges", edges(1_500_000) + "\n1 3 1");
    let cell = |row: usize, col: usize| match (row, col) {
        (0 | 99, _) | (_, 0 | 99) => '#',
        (1, 1) => '@',
        (3..=51, 3..=45) if (row % 3, col % 3) == (0, 0) => '$',
        (3..=51, 50..95) if (row % 3, col % 3) == (0, 1) => '.',
        _ => ' ',
    };
    write("boxes", (0..100).map(|row| (0..100).map(|col| cell(row, col)).join("")).join("\n"));
    write("kept", "yesterday's".into());
    folder
}

const SIGINT_BIT: u64 = 1 << 1;

struct Measured {
    code: i32,
    peak: u64,
}

/// Standard input stays open and empty. Ctrl-C is pressed as soon as the program listens for it.
fn measure(folder: &Path, line: &str, mut presses_ctrl_c: bool) -> Measured {
    let mut command = Command::new(STATEWISE);
    command.args(line.split(' ')).current_dir(folder);
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let (mut child, began, mut peak) = (command.spawn().unwrap(), Instant::now(), 0);
    let code = loop {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let field = |name| status.split_whitespace().skip_while(move |&word| word != name).nth(1);
        peak = field("VmHWM:").map_or(peak, |number| number.parse::<u64>().unwrap() * 1024);
        let caught_signals =
            field("SigCgt:").map_or(0, |mask| u64::from_str_radix(mask, 16).unwrap());
        if presses_ctrl_c && caught_signals & SIGINT_BIT != 0 {
            presses_ctrl_c = false;
            Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        }
        // So that a program which never stops fails the test, and does not hang it.
        if began.elapsed() > Duration::from_secs(300) {
            child.kill().unwrap();
        }
        if let Some(status) = child.try_wait().unwrap() {
            break status.code().unwrap_or_else(|| panic!("{line}: {status}"));
        }
        std::thread::sleep(Duration::from_millis(2));
    };
    Measured { code, peak }
}

/// A check is meant to end at its limits.
fn code_when_stopped(line: &str) -> i32 {
    if line.starts_with("check") { 0 } else { 3 }
}

#[test]
fn the_time_limit_and_ctrl_c_stop_every_phase_and_spoil_no_file() {
    let folder = inputs();
    for line in HUNGRY.iter().chain(&SLOW) {
        assert_eq!(measure(folder.path(), line, true).code, 3, "{line}");
    }
    assert_eq!(text(folder.path().join("kept")), "yesterday's");
    for line in HUNGRY.iter().chain(&SLOW) {
        let ran = measure(folder.path(), &format!("{line} --max-time 200ms"), false);
        assert_eq!(ran.code, code_when_stopped(line), "{line}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 5);
}

#[test]
fn ctrl_c_leaves_an_old_file_of_levels_whole() {
    let folder = inputs();
    for line in ["review sokoban boxes -o kept", "generate maze --example -o kept"] {
        assert_eq!(measure(folder.path(), line, true).code, 3, "{line}");
        assert_eq!(text(folder.path().join("kept")), "yesterday's");
    }
}

#[test]
fn the_peak_stays_within_the_memory_limit_in_every_phase() {
    let folder = inputs();
    for line in HUNGRY.iter().filter(|line| !line.contains("patterns")) {
        let ran = measure(folder.path(), &format!("{line} --max-memory 40M"), false);
        assert_eq!(ran.code, code_when_stopped(line), "{line}");
        // A reader is stopped by another thread, and how soon depends on the machine.
        assert!(ran.peak < 46_000_000 || line.contains("graph"), "{line}: {}", ran.peak);
    }
}

#[test]
fn a_stopped_search_says_what_to_try() {
    let line = "solve maze --example --strategy bfs --max-expanded 2";
    assert!(statewise(line, "").err.contains("try: `--strategy astar`"));
    let json = statewise(&format!("{line} --json"), "").json();
    assert!(json[0]["advice"][1].as_str().unwrap().contains("bidirectional"));
}

#[test]
fn a_limit_that_is_surely_a_slip_gets_a_note() {
    let said = |flags| statewise(&format!("solve maze --example {flags}"), "").err;
    assert!(said("--max-memory 2048").contains("only 2,048 bytes"));
    assert!(said("--max-time 1M").contains("`M` is months"));
    assert_eq!(said("--max-memory 2G --max-time 1m"), "");
}

#[test]
fn a_game_page_keeps_the_levels_that_fit_the_limits() {
    let folder = tempdir().unwrap();
    let levels = "#####\n#@$.#\n#####\n\n#######\n#@    #\n# $ $ #\n#     #\n#  .. #\n#######\n";
    let play = |states| {
        let line = format!("statewise play sokoban --max-states {states} --output game.html");
        crate::support::run_in(folder.path(), &line, levels)
    };
    assert_eq!(play(1).code, 3);
    assert!(!folder.path().join("game.html").exists());
    let ran = play(10);
    assert_eq!(ran.code, 3);
    assert!(ran.out.contains("with 1 level;") && ran.err.contains("Level 2 was not fully"));
    assert!(text(folder.path().join("game.html")).contains("</html>"));
}
