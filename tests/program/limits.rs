//! `--max-time`, `--max-memory` and Ctrl-C hold in every phase of every command.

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
    write("edges", edges(4_000_000) + "\n1 3 1");
    write("fewer", edges(1_500_000) + "\n1 3 1");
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

struct Measured {
    code: i32,
    time: Duration,
    peak: u64,
}

/// Standard input stays open and empty. Ctrl-C is pressed at `interrupt`.
fn measure(folder: &Path, line: &str, mut interrupt: Option<Duration>) -> Measured {
    let mut command = Command::new(STATEWISE);
    command.args(line.split(' ')).current_dir(folder);
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let (mut child, began, mut peak) = (command.spawn().unwrap(), Instant::now(), 0);
    let code = loop {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kibibytes = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
        peak = kibibytes.map_or(peak, |number| number.parse::<u64>().unwrap() * 1024);
        if interrupt.take_if(|moment| began.elapsed() > *moment).is_some() {
            Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        }
        if began.elapsed() > Duration::from_secs(60) {
            child.kill().unwrap();
        }
        if let Some(status) = child.try_wait().unwrap() {
            break status.code().unwrap_or_else(|| panic!("{line}: {status}"));
        }
        std::thread::sleep(Duration::from_millis(2));
    };
    Measured { code, time: began.elapsed(), peak }
}

/// A check is meant to end at its limits.
fn code_when_stopped(line: &str) -> i32 {
    if line.starts_with("check") { 0 } else { 3 }
}

/// The promise is one second. The rest allows for a machine that is running other tests.
const IN_TIME: Duration = Duration::from_millis(200 + 1000 + 1500);

#[test]
fn the_time_limit_and_ctrl_c_stop_every_phase_and_spoil_no_file() {
    let folder = inputs();
    for line in HUNGRY.iter().chain(&SLOW) {
        let ran = measure(folder.path(), line, Some(Duration::from_millis(200)));
        assert!(ran.code == 3 && ran.time < IN_TIME, "{line}: {} in {:?}", ran.code, ran.time);
    }
    assert_eq!(text(folder.path().join("kept")), "yesterday's");
    for line in HUNGRY.iter().chain(&SLOW) {
        let ran = measure(folder.path(), &format!("{line} --max-time 200ms"), None);
        assert_eq!(ran.code, code_when_stopped(line), "{line}");
        assert!(ran.time < IN_TIME, "{line}: {:?}", ran.time);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 6);
}

#[test]
fn the_peak_stays_within_the_memory_limit_in_every_phase() {
    let folder = inputs();
    // The text of `edges` is past the limit; of `fewer`, only the graph is.
    let lines = HUNGRY.iter().chain(&["solve graph fewer --from 0 --to 1"]);
    for line in lines.filter(|line| !line.contains("patterns")) {
        // On a busy machine, the thread that watches a reader may get no turn in time.
        let mut runs =
            (0..4).map(|_| measure(folder.path(), &format!("{line} --max-memory 60M"), None));
        assert!(
            runs.any(|ran| ran.code == code_when_stopped(line) && ran.peak < 69_000_000),
            "{line}"
        );
    }
}

#[test]
fn a_limit_that_is_surely_a_slip_gets_a_note() {
    let said = |flags| statewise(&format!("solve maze --example {flags}"), "").err;
    assert!(said("--max-memory 2048").contains("only 2,048 bytes"));
    assert!(said("--max-time 1M").contains("`M` is months"));
    assert_eq!(said("--max-memory 2G --max-time 1m"), "");
}
