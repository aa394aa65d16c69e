//! Peak memory, of a process that does one piece of work and nothing else.

use std::process::Command;

use crate::{plain, robot};

/// Makes the benchmark do the work that follows it, and print its peak memory.
pub const FLAG: &str = "--peak-memory";

/// The most that a whole process holds, board and all, in MB.
pub fn peak(work: &str) -> Option<f64> {
    let output = Command::new(std::env::current_exe().ok()?).args([FLAG, work]).output().ok()?;
    let line = String::from_utf8(output.stdout).ok()?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? * 1024.0 / 1e6)
}

pub fn print_share(title: &str, ours_and_peers: [String; 2]) {
    match ours_and_peers.map(|work| peak(&work)) {
        [Some(ours), Some(peer)] => println!(
            "{title}: {:.2} of its peak memory; {ours:.0} MB against {peer:.0} MB",
            ours / peer
        ),
        _ => println!("skipped: peak memory is read from /proc, which is absent"),
    }
}

pub fn work_and_print(work: &str) {
    let number = |word: &str| word.parse().expect("a number");
    match work.split(' ').collect::<Vec<_>>()[..] {
        ["plain", index, side] => plain::solve_once(number(index), number(side)),
        [solver, side] => robot::solve_once(solver, number(side)),
        _ => panic!("no such work: {work}"),
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!("{}", status.lines().find(|line| line.starts_with("VmHWM")).unwrap_or_default());
}
