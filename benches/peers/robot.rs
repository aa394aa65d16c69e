//! BFS on the two-cell robot.

use itertools::Itertools;
use statewise::prelude::*;
use statewise::problems::two_cell_robot::{Move, Robot, TwoCellRobot};
use statewise::strategies::TwoBitBfs;

use crate::hand_tuned;
use crate::measure::{print_speedup, race, successors};
use crate::memory::{peak, print_share};

pub fn run() {
    let (walls, problem) = (walls(2000), board(2000));
    let [plain, reversible, numbered, two_bit, peer, by_hand] = race(
        7,
        [
            &|| statewise(&Unnumbered::<false>(&problem)),
            &|| statewise(&Unnumbered::<true>(&problem)),
            &|| statewise(&problem),
            &|| in_two_bits(&problem),
            &|| pathfinding(&problem),
            &|| hand_tuned::solve(&walls),
        ],
    );
    print_speedup("2000×2000, no claims", &plain, "pathfinding::bfs", &peer);
    print_speedup("2000×2000, reversible", &reversible, "pathfinding::bfs", &peer);
    print_speedup("2000×2000, numbered too", &numbered, "pathfinding::bfs", &peer);
    print_speedup("2000×2000, two-bit-bfs", &two_bit, "pathfinding::bfs", &peer);
    print_speedup("2000×2000, a solver for it alone", &by_hand, "pathfinding::bfs", &peer);
    for solver in ["plain", "reversible", "numbered", "two-bit"] {
        print_share(solver, [solver, "pathfinding"].map(|solver| format!("{solver} 2000")));
    }

    let small = board(100);
    let repeat = |solve: fn(&TwoCellRobot) -> usize| (0..100).map(|_| solve(&small)).sum::<usize>();
    let [ours, peer] = race(21, [&|| repeat(statewise), &|| repeat(pathfinding)]);
    print_speedup("100×100", &ours.times(0.01), "pathfinding::bfs", &peer.times(0.01));
}

/// Each board has ten times the cells of the one before.
pub fn growth() {
    for side in [632, 2000, 6325] {
        let problem = board(side);
        let [time] = race(5, [&|| statewise(&problem)]);
        let memory = peak(&format!("numbered {side}")).map_or("?".into(), |mb| format!("{mb:.0}"));
        println!("{side}×{side}: {time} ms, {memory} MB");
    }
}

/// For a process whose memory is measured.
pub fn solve_once(solver: &str, side: usize) {
    let problem = board(side);
    std::hint::black_box(match solver {
        "plain" => statewise(&Unnumbered::<false>(&problem)),
        "reversible" => statewise(&Unnumbered::<true>(&problem)),
        "numbered" => statewise(&problem),
        "two-bit" => in_two_bits(&problem),
        _ => pathfinding(&problem),
    });
}

fn in_two_bits(problem: &TwoCellRobot) -> usize {
    Search::new(problem).run(TwoBitBfs).plan().expect("a solvable board").len()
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
pub fn walls(side: usize) -> Grid<bool> {
    let mut random = fastrand::Rng::with_seed(1);
    let far = Pos::new(side as i32 - 1, side as i32 - 1);
    let is_near_a_corner = |at: Pos| at.manhattan(Pos::ORIGIN).min(at.manhattan(far)) < 10;
    Grid::from_fn(side, side, |at| random.u8(..100) < 12 && !is_near_a_corner(at))
}

fn board(side: usize) -> TwoCellRobot {
    let walls = walls(side);
    let digits = walls.iter().map(|(_, is_wall)| if is_wall { '1' } else { '0' });
    let text = digits.chunks(side).into_iter().map(String::from_iter).join("\n");
    TwoCellRobot::read(&Input::new("random", text)).expect("a valid board")
}

/// The same rules, with no numbering.
struct Unnumbered<'a, const IS_REVERSIBLE: bool>(&'a TwoCellRobot);

impl<const IS_REVERSIBLE: bool> SearchProblem for Unnumbered<'_, IS_REVERSIBLE> {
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
        IS_REVERSIBLE
    }
}
