//! Sliding tiles: hashing a whole space, IDA*, and pattern databases.

use std::cell::Cell;
use std::time::Instant;

use statewise::analysis::reachable;
use statewise::prelude::*;
use statewise::problems::sliding_tiles::{Board, SlidingTiles};
use statewise::puzzle::Preparation;

use crate::measure::{data, print_speedup, race, successors};

pub fn run() {
    whole_space();
    deepening();
}

fn whole_space() {
    let tiles =
        NoHints(SlidingTiles::read(&Input::new("2×5", "1 2 3 4 5\n6 7 8 9 0")).expect("a board"));
    let next = |board: &Board<u64>| successors::<_, _, 4>(&tiles, board, |_, next| next);
    let [lazily, with_plans, peer] = race(
        7,
        [&|| reachable(&tiles).count(), &|| Search::new(&tiles).run(Bfs).stats().stored, &|| {
            pathfinding::prelude::bfs_reach(tiles.start(), next).count()
        }],
    );
    print_speedup("all of 2×5, by `reachable`", &lazily, "pathfinding::bfs_reach", &peer);
    print_speedup(
        "all of 2×5, by `Bfs`, which keeps plans too",
        &with_plans,
        "pathfinding::bfs_reach",
        &peer,
    );
}

fn deepening() {
    let Some(all) = korf("manhattan") else { return };
    let boards = [12, 19, 31, 42, 48, 55, 73, 79, 85, 94].map(|number| &all[number - 1]);
    let (our_states, its_states) = (Cell::new(0), Cell::new(0));
    let ours = |board: &SlidingTiles| {
        let report = Search::new(board).run(IdaStar);
        our_states.set(our_states.get() + report.stats().expanded);
        report.plan().expect("a solvable board").len()
    };
    // Expansions are counted, since only the peer counts the move back to the parent as generated.
    let peer = |tiles: &SlidingTiles| {
        let next = |board: &Board<u64>| {
            its_states.set(its_states.get() + 1);
            successors::<_, _, 4>(tiles, board, |_, next| (next, 1))
        };
        let found = pathfinding::prelude::idastar(
            &tiles.start(),
            next,
            |board| tiles.heuristic(board),
            |board| tiles.is_goal(board),
        );
        found.expect("a solvable board").0.len() - 1
    };
    let rounds = 5;
    let [ours, theirs] = race(rounds, [&|| boards.map(ours), &|| boards.map(peer)]);
    print_speedup("ten of Korf's boards, in all", &ours, "pathfinding::idastar", &theirs);
    let [ours, theirs] = [(ours, our_states), (theirs, its_states)]
        .map(|(time, states)| time.times(rounds as f64 * 1e6 / states.get() as f64));
    let (speedup, ours, theirs) = (theirs.over(&ours), 1e3 / ours.median(), 1e3 / theirs.median());
    println!(
        "the same, in states expanded a second: {speedup} times pathfinding::idastar; {ours:.1} million against {theirs:.1} million"
    );
}

pub fn patterns() {
    let (Some(mut boards), Some(answers)) =
        (korf("patterns"), data("sliding-tiles/korf100-answers.tsv"))
    else {
        return;
    };
    let began = Instant::now();
    SlidingTiles::prepare(&mut boards, &Preparation::new(Limits::new())).expect("no limit");
    let building = began.elapsed();

    let answers = std::fs::read_to_string(answers).expect("a file");
    let (mut ours, mut korfs) = (0, 0);
    for (board, row) in boards.iter().zip(answers.lines().skip(1)) {
        let published: Vec<u64> =
            row.split('\t').map(|number| number.parse().expect("a number")).collect();
        let report = Search::new(board).run(IdaStar);
        assert_eq!(report.plan().map(|plan| plan.len() as u64), Some(published[2]), "{row}");
        (ours, korfs) = (ours + report.stats().generated, korfs + published[3]);
    }
    println!(
        "Korf's {}: every length matches, with {:.0} times fewer states; {ours} against {korfs}",
        boards.len(),
        korfs as f64 / ours as f64
    );
    println!("on one thread: {building:.1?} to build, {:.1?} in all", began.elapsed());
}

fn korf(heuristic: &str) -> Option<Vec<SlidingTiles>> {
    let input = Input::from_file(data("sliding-tiles/korf100.txt")?).expect("a file");
    let input = input.with_option("goal", "blank-first").with_option("heuristic", heuristic);
    Some(SlidingTiles::read_all(&input).expect("Korf's boards"))
}

/// The same moves, with no claims and no goal.
struct NoHints(SlidingTiles);

impl SearchProblem for NoHints {
    type State = Board<u64>;
    type Action = Dir;
    type Cost = u32;

    fn start(&self) -> Board<u64> {
        self.0.start()
    }
    #[inline(always)]
    fn successors(&self, board: &Board<u64>, emit: impl FnMut(Dir, Board<u64>)) {
        self.0.successors(board, emit);
    }
    fn is_goal(&self, _: &Board<u64>) -> bool {
        false
    }
}
