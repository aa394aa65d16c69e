//! Models with no claims, beside `pathfinding` with the same successor function.

use pathfinding::prelude::{astar, bfs, dijkstra};
use statewise::prelude::*;

use crate::measure::{Rounds, print_speedup, race, successors};
use crate::memory::print_share;
use crate::models::{Field, Hanoi, Pancakes, Tiles, TwoCells, Walker};
use crate::robot::walls;

type Solver = Box<dyn Fn() -> Option<u32>>;
/// Our search, and the peer's.
type Work = (&'static str, fn() -> [Solver; 2]);

/// The twelfth of Korf's boards.
const KORF: [u8; 16] = [14, 1, 9, 6, 4, 8, 12, 5, 7, 2, 3, 0, 10, 11, 13, 15];
const PANCAKES: [u8; 9] = [1, 3, 6, 8, 4, 9, 5, 7, 2];

const LARGE: [Work; 9] = [
    ("BFS, Hanoi, 13 discs", || by_bfs::<_, 3>(Hanoi(13))),
    ("BFS, all of 2×5 tiles", || {
        by_bfs::<_, 4>(Tiles { start: [0, 2, 1, 3, 4, 5, 6, 7, 8, 9], width: 5 })
    }),
    ("BFS, the robot, 1000×1000", || by_bfs::<_, 8>(two_cells(1000))),
    ("Dijkstra, the walker, 141×141", || by_dijkstra::<_, 3>(Walker(Field::new(141)))),
    ("BFS, 9 pancakes in a Vec", || by_bfs::<_, 8>(Pancakes(PANCAKES.into()))),
    ("Dijkstra, 9 pancakes in a Vec", || by_dijkstra::<_, 8>(Pancakes(PANCAKES.into()))),
    ("Dijkstra, tolls, 1000×1000", || by_dijkstra::<_, 4>(Field::new(1000))),
    ("A*, tolls, 1000×1000", || by_astar::<_, 4>(Field::new(1000))),
    ("A*, a 15-puzzle", || by_astar::<_, 4>(Tiles { start: KORF, width: 4 })),
];

const SMALL: [Work; 6] = [
    ("BFS, Hanoi, 3 discs", || by_bfs::<_, 3>(Hanoi(3))),
    ("BFS, Hanoi, 6 discs", || by_bfs::<_, 3>(Hanoi(6))),
    ("BFS, the robot, 100×100", || by_bfs::<_, 8>(two_cells(100))),
    ("BFS, 5 pancakes in a Vec", || by_bfs::<_, 8>(Pancakes(vec![2, 4, 1, 5, 3]))),
    ("Dijkstra, tolls, 20×20", || by_dijkstra::<_, 4>(Field::new(20))),
    ("A*, tolls, 20×20", || by_astar::<_, 4>(Field::new(20))),
];

pub fn large() {
    let mut product = 1.0;
    for (index, (work, solvers)) in LARGE.into_iter().enumerate() {
        let [ours, peer] = solvers();
        let [ours, peer] = race(7, [&ours, &peer]);
        print_speedup(work, &ours, "pathfinding", &peer);
        print_share(work, [0, 1].map(|side| format!("plain {index} {side}")));
        product *= peer.over(&ours).median();
    }
    println!("their geometric mean: {:.2}", product.powf(1.0 / LARGE.len() as f64));
}

pub fn small() {
    const REPEATS: usize = 200;

    for (work, solvers) in SMALL {
        let [ours, peer] = solvers().map(|solve| move || (0..REPEATS).map(|_| solve()).max());
        let [ours, peer]: [Rounds; 2] = race(15, [&ours, &peer]);
        print_speedup(&format!("{work}, {REPEATS} times"), &ours, "pathfinding", &peer);
    }
}

/// For a process whose memory is measured.
pub fn solve_once(index: usize, side: usize) {
    std::hint::black_box(LARGE[index].1()[side]());
}

fn two_cells(side: usize) -> TwoCells {
    let cells: Vec<_> = walls(side).iter().map(|(_, is_wall)| is_wall).collect();
    TwoCells(cells.chunks(side).map(Vec::from).collect())
}

fn both<P: 'static>(
    problem: P,
    ours: impl Fn(&P) -> Option<u32> + 'static,
    peer: impl Fn(&P) -> Option<u32> + 'static,
) -> [Solver; 2] {
    let problem: &P = Box::leak(Box::new(problem));
    [Box::new(move || ours(problem)), Box::new(move || peer(problem))]
}

fn by_bfs<P: SearchProblem + 'static, const MOST: usize>(problem: P) -> [Solver; 2] {
    let ours = |problem: &P| Some(Search::new(problem).run(Bfs).plan()?.len() as u32);
    both(problem, ours, |problem| {
        let next = |state: &_| successors::<_, _, MOST>(problem, state, |_, next| next);
        Some(bfs(&problem.start(), next, |state| problem.is_goal(state))?.len() as u32 - 1)
    })
}

fn by_dijkstra<P: SearchProblem<Cost = u32> + 'static, const MOST: usize>(
    problem: P,
) -> [Solver; 2] {
    let ours = |problem: &P| Some(Search::new(problem).run(Dijkstra).plan()?.cost());
    both(problem, ours, |problem| {
        let next = |state: &_| priced::<_, MOST>(problem, state);
        Some(dijkstra(&problem.start(), next, |state| problem.is_goal(state))?.1)
    })
}

fn by_astar<P: SearchProblem<Cost = u32> + 'static, const MOST: usize>(problem: P) -> [Solver; 2] {
    let ours = |problem: &P| Some(Search::new(problem).run(AStar).plan()?.cost());
    both(problem, ours, |problem| {
        let next = |state: &_| priced::<_, MOST>(problem, state);
        let estimate = |state: &_| problem.heuristic(state);
        Some(astar(&problem.start(), next, estimate, |state| problem.is_goal(state))?.1)
    })
}

#[inline(always)]
pub fn priced<P: SearchProblem, const MOST: usize>(
    problem: &P,
    state: &P::State,
) -> arrayvec::ArrayVec<(P::State, P::Cost), MOST> {
    successors(problem, state, |action, next| {
        let cost = problem.cost(state, &action, &next);
        (next, cost)
    })
}
