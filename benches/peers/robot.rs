//! BFS on the two-cell robot.

use std::process::Command;

use itertools::Itertools;
use statewise::prelude::*;
use statewise::problems::two_cell_robot::{Move, Robot, TwoCellRobot};

use crate::hand_tuned;
use crate::measure::{print_speedup, race, successors};

/// Makes the benchmark run one solver and print its peak memory, in a process of its own.
pub const MEMORY_FLAG: &str = "--peak-memory";

pub fn run() {
    let (walls, problem) = board(2000);
    let [ours, hashed, peer, by_hand] = race(
        7,
        [
            &|| statewise(&problem),
            &|| statewise(&Unnumbered(&problem)),
            &|| pathfinding(&problem),
            &|| hand_tuned::solve(&walls),
        ],
    );
    print_speedup("2000×2000", &ours, "pathfinding::bfs", &peer);
    print_speedup("2000×2000, no numbering", &hashed, "pathfinding::bfs", &peer);
    let (slowdown, by_hand) = (ours.over(&by_hand), by_hand.median());
    println!(
        "2000×2000: {slowdown} times the time of the hand-tuned solver, which takes {by_hand:.2} ms"
    );
    match ["statewise", "pathfinding"].map(|solver| peak_memory(solver, 2000)) {
        [Some(ours), Some(peer)] => println!(
            "2000×2000: {:.2} of its peak memory; {ours:.0} MB against {peer:.0} MB",
            ours / peer
        ),
        _ => println!("skipped: peak memory is read from /proc, which is absent"),
    }

    let (_, small) = board(100);
    let repeat = |solve: fn(&TwoCellRobot) -> usize| (0..100).map(|_| solve(&small)).sum::<usize>();
    let [ours, peer] = race(21, [&|| repeat(statewise), &|| repeat(pathfinding)]);
    print_speedup("100×100", &ours.times(0.01), "pathfinding::bfs", &peer.times(0.01));
}

/// Each board has ten times the cells of the one before.
pub fn growth() {
    for side in [632, 2000, 6325] {
        let (_, problem) = board(side);
        let [time] = race(5, [&|| statewise(&problem)]);
        let memory = peak_memory("statewise", side).map_or("?".into(), |peak| format!("{peak:.0}"));
        println!("{side}×{side}: {time} ms, {memory} MB");
    }
}

fn statewise(problem: &impl SearchProblem) -> usize {
    Search::new(problem).run(Bfs).plan().expect("a solvable board").len()
}

fn pathfinding(problem: &TwoCellRobot) -> usize {
    let next = |robot: &Robot| successors::<_, _, 8>(problem, robot, |_, next| next);
    let path = pathfinding::prelude::bfs(&problem.start(), next, |robot| problem.is_goal(robot));
    path.expect("a solvable board").len() - 1
}

/// 12% walls at random, with the corners cleared.
fn board(side: usize) -> (Grid<bool>, TwoCellRobot) {
    let mut random = fastrand::Rng::with_seed(1);
    let far = Pos::new(side as i32 - 1, side as i32 - 1);
    let is_near_a_corner = |at: Pos| at.manhattan(Pos::ORIGIN).min(at.manhattan(far)) < 10;
    let walls = Grid::from_fn(side, side, |at| random.u8(..100) < 12 && !is_near_a_corner(at));
    let digits = walls.iter().map(|(_, is_wall)| if is_wall { '1' } else { '0' });
    let text = digits.chunks(side).into_iter().map(String::from_iter).join("\n");
    let problem = TwoCellRobot::read(&Input::new("random", text)).expect("a valid board");
    (walls, problem)
}

/// The same rules, with no numbering.
struct Unnumbered<'a>(&'a TwoCellRobot);

impl SearchProblem for Unnumbered<'_> {
    type State = Robot;
    type Action = Move;
    type Cost = u32;

    fn start(&self) -> Robot {
        self.0.start()
    }
    #[inline(always)]
    fn successors(&self, robot: &Robot, emit: impl FnMut(Move, Robot)) {
        self.0.successors(robot, emit);
    }
    fn is_goal(&self, robot: &Robot) -> bool {
        self.0.is_goal(robot)
    }
    fn is_reversible(&self) -> bool {
        true
    }
}

/// The most that a whole process holds, board and all, in MB.
fn peak_memory(solver: &str, side: usize) -> Option<f64> {
    let mut again = Command::new(std::env::current_exe().ok()?);
    let output = again.args([MEMORY_FLAG, solver, &side.to_string()]).output().ok()?;
    let kibibytes: f64 =
        String::from_utf8(output.stdout).ok()?.split_whitespace().nth(1)?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}

pub fn print_peak_memory(solver: &str, side: usize) {
    let problem = board(side).1;
    std::hint::black_box(if solver == "statewise" {
        statewise(&problem)
    } else {
        pathfinding(&problem)
    });
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!("{}", status.lines().find(|line| line.starts_with("VmHWM")).unwrap_or_default());
}
