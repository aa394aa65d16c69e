//! Tables, batches, threads and better models may change the time, and nothing else.

use std::hash::{Hash, Hasher};
use std::ops::ControlFlow;

use itertools::Itertools;
use statewise::analysis::{check, reachable};
use statewise::prelude::*;
use statewise::problems::maze::{Maze, MazeByJumps};
use statewise::problems::{sliding_tiles::SlidingTiles, two_cell_robot::TwoCellRobot};
use statewise::strategies::TwoBitBfs;
use statewise::workbench::{Request, Workbench};

use crate::support::{NumberLine, Plain, read};

fn field(side: usize, cells: &str, seed: u64) -> String {
    let (mut random, cells) = (fastrand::Rng::with_seed(seed), cells.chars().collect_vec());
    let mut cell = |index| match index {
        0 => 'S',
        _ if index == side * side - 1 => 'G',
        _ => cells[random.usize(..cells.len())],
    };
    (0..side).map(|row| (0..side).map(|col| cell(row * side + col)).join("")).join("\n")
}

/// All that a report says, but for the time.
fn gist<P: SearchProblem>(report: &Report<P>) -> String {
    let (stats, plan) = (report.stats(), report.plan().map(Plan::states));
    let counts = (stats.expanded, stats.generated, stats.stored, stats.reopened);
    format!("{:?} {counts:?} {plan:?}", report.outcome())
}

#[test]
fn a_large_search_gives_the_same_plan_and_counts_when_it_is_watched() {
    let maze: Maze = read(&field(130, "0123456789#", 1));
    let estimated =
        FnProblem::new(maze.start(), |at| crate::support::moves(&maze, at), |at| maze.is_goal(at))
            .with_cost(|from, dir, to| maze.cost(from, dir, to))
            .with_heuristic(|at| {
                f64::from(at.manhattan(Pos::new(129, 129)) * (at.col() as u32 % 4))
            });
    let weighted = WeightedAStar::default();
    for strategy in [&Bfs as &dyn Strategy<_>, &Dijkstra, &AStar, &weighted, &Greedy] {
        let watched = Search::new(&estimated).observe(|_| ControlFlow::Continue(()));
        assert_eq!(gist(&watched.run(strategy)), gist(&Search::new(&estimated).run(strategy)));
    }
}

/// A cell whose hash keeps only these bits of it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Keyed(u64, u64);

impl Hash for Keyed {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.0 & self.1).hash(hasher);
    }
}

#[test]
fn structured_keys_and_poor_hashes_lose_no_state() {
    const SIDE: u64 = 40;
    for (shift, mask) in [(0, !0), (16, !0), (32, !0), (52, !0), (0, 0), (0, 7), (32, 1 << 33)] {
        let around = |&Keyed(key, _): &Keyed| {
            let (row, col) = (key >> shift >> 6, key >> shift & 63);
            let cells = [(row + 1, col), (row, col + 1), (row / 2, col), (row, col / 2)];
            let inside = cells.into_iter().filter(|&(row, col)| row < SIDE && col < SIDE);
            inside.map(move |(row, col)| ((), Keyed((row << 6 | col) << shift, mask)))
        };
        let square = FnProblem::new(Keyed(0, mask), around, |_| false);
        assert_eq!(reachable(&square).count() as u64, SIDE * SIDE);
        for strategy in [&Bfs as &dyn Strategy<_>, &Dijkstra, &Dfs] {
            assert_eq!(Search::new(&square).run(strategy).stats().expanded, SIDE * SIDE);
        }
    }
}

#[test]
fn forgetting_old_layers_changes_no_count() {
    struct Reversible<'a>(&'a Maze);
    impl SearchProblem for Reversible<'_> {
        type State = Pos;
        type Action = Dir8;
        type Cost = u32;
        fn start(&self) -> Pos {
            self.0.start()
        }
        fn successors(&self, at: &Pos, emit: impl FnMut(Dir8, Pos)) {
            self.0.successors(at, emit);
        }
        fn is_goal(&self, at: &Pos) -> bool {
            self.0.is_goal(at)
        }
        fn is_reversible(&self) -> bool {
            true
        }
    }
    let maze: Maze = read(&field(150, "......#", 2));
    let (forgetful, plain) =
        (Search::new(&Reversible(&maze)).run(Bfs), Search::new(&maze).run(Bfs));
    assert!(plain.stats().stored > 10_000);
    assert_eq!(gist(&forgetful), gist(&plain));
}

#[test]
fn two_bits_give_the_fewest_steps_and_hold_two_layers() {
    for seed in 0..200 {
        let maze: Maze = read(&field(2 + seed as usize % 20, "...#", seed));
        let (ours, usual) = (Search::new(&maze).run(TwoBitBfs), Search::new(&maze).run(Bfs));
        assert_eq!(ours.outcome(), usual.outcome());
        assert_eq!(ours.plan().map(Plan::len), usual.plan().map(Plan::len));
        assert!(ours.plan().is_none_or(|plan| plan.validate(&maze).is_ok()));
    }
    let open: TwoCellRobot = read(&format!("{}\n", "0".repeat(100)).repeat(100));
    assert!(Search::new(&open).run(TwoBitBfs).stats().stored < 500);
    let stopped = Search::new(&open).max_expanded(900).run(TwoBitBfs);
    assert_eq!((stopped.stats().expanded, stopped.partial_plan().is_none()), (900, true));
}

#[test]
fn two_bits_name_the_claim_that_is_lacking() {
    let lack = |obstacle: Option<statewise::model::Fault>| obstacle.unwrap().to_string();
    assert!(lack(TwoBitBfs.obstacle(&NumberLine { goal: 1 })).ends_with("implement `numbering`"));
    assert!(lack(TwoBitBfs.obstacle(&read::<Maze>("S9G"))).ends_with("implement `is_reversible`"));
}

#[test]
fn jumps_cost_what_steps_do_and_are_told_cell_by_cell() {
    for seed in 0..600 {
        let mut random = fastrand::Rng::with_seed(seed);
        let cells = ["..#", "....#", ".........#"][seed as usize % 3];
        let mut text = field(random.usize(2..16), cells, seed).into_bytes();
        for end in [b'S', b'G'] {
            let places = text.iter().positions(|&cell| cell == b'.').collect_vec();
            let now = text.iter().position(|&cell| cell == end).unwrap();
            text.swap(now, random.choice(places).unwrap_or(now));
        }
        let input =
            Input::new("field", String::from_utf8(text).unwrap()).with_option("diagonal", "");
        let (steps, jumps) = (Maze::read(&input).unwrap(), MazeByJumps::read(&input).unwrap());
        let expected = Search::new(&steps).run(Dijkstra).into_plan();
        let bench = Workbench::new(jumps);
        let solution = bench.solve(&Request::default()).unwrap();
        assert_eq!(solution.report.plan().is_some(), expected.is_some(), "{seed}");
        let (Some(route), Some(expected)) = (solution.report.plan(), expected) else { continue };
        assert!((route.cost().as_f64() - expected.cost()).abs() < 1e-9, "{seed}");
        let take = |at, name: String| {
            let mut moves = crate::support::moves(&steps, &at).into_iter();
            moves.find(|(dir, _)| dir.to_string() == name).unwrap().1
        };
        let names = route.actions().iter().map(|it| bench.problem.action(it).to_string());
        assert_eq!(&names.fold(steps.start(), take), expected.end());
    }
}

#[test]
fn weighted_astar_reopens_nothing_where_its_bound_is_plain() {
    let input = Input::new("rubble", field(120, "......#", 2)).with_option("diagonal", "");
    let maze = Maze::read(&input).unwrap();
    let weighted = Search::new(&maze).run(WeightedAStar::default());
    assert!(weighted.plan().is_some() && weighted.stats().reopened == 0);
    assert!(weighted.stats().expanded < Search::new(&maze).run(AStar).stats().expanded);
}

#[test]
fn weighted_astar_keeps_its_bound_though_it_puts_reopening_off() {
    let roads = [(0, 1, 1), (0, 2, 50), (1, 2, 1), (2, 3, 60), (3, 4, 1)];
    let roads = crate::support::Roads::to(4, &roads).estimated(&[0, 62, 0, 0, 0]);
    let report = Search::new(&roads).run(WeightedAStar::new(1.2));
    assert_eq!(report.plan().unwrap().cost(), 63);
}

fn on_two_threads<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap().install(work)
}

#[test]
fn deepening_on_threads_gives_the_plan_and_the_counts_of_one() {
    let input = Input::new("tiles", "8 6 7\n2 5 4\n3 0 1").with_option("heuristic", "misplaced");
    let hard: SlidingTiles = SlidingTiles::read(&input).unwrap();
    let search =
        || Search::new(&hard).starts([Search::new(&hard).run(AStar).plan().unwrap().states()[5]]);
    let alone = search().run(IdaStar);
    assert!(alone.stats().expanded > 150_000, "{:?}", alone.stats());
    assert_eq!(on_two_threads(|| gist(&search().in_parallel().run(IdaStar))), gist(&alone));
}

#[test]
fn bfs_on_threads_gives_the_plan_and_the_counts_of_one() {
    /// Its successors are dear, and it notes which threads make them.
    struct Dear(Maze, std::sync::Mutex<std::collections::HashSet<std::thread::ThreadId>>);
    impl SearchProblem for Dear {
        type State = Pos;
        type Action = Dir8;
        type Cost = u32;
        fn start(&self) -> Pos {
            self.0.start()
        }
        fn successors(&self, at: &Pos, emit: impl FnMut(Dir8, Pos)) {
            self.1.lock().unwrap().insert(std::thread::current().id());
            std::thread::sleep(std::time::Duration::from_micros(20));
            self.0.successors(at, emit);
        }
        fn is_goal(&self, at: &Pos) -> bool {
            self.0.is_goal(at)
        }
    }
    let dear = Dear(read(&field(60, ".", 0)), std::sync::Mutex::default());
    let together = on_two_threads(|| gist(&Search::new(&dear).in_parallel().run(Bfs)));
    assert_eq!(dear.1.lock().unwrap().len(), 2);
    assert_eq!(together, gist(&Search::new(&dear.0).run(Bfs)));
}

#[test]
fn check_advises_the_claims_that_hold_and_are_not_made() {
    let advice = |text| check(&Plain(&read::<Maze>(text))).advice.join("\n");
    let even = advice("S.\n.G");
    assert!(even.contains("fn has_uniform_cost(&self) -> bool { true }"), "{even}");
    assert!(even.contains("fn is_reversible(&self) -> bool { true }"), "{even}");
    assert_eq!(advice("S9\n.G"), "");
    assert_eq!(check(&read::<Maze>("S.\n.G")).advice, [""; 0]);
}
