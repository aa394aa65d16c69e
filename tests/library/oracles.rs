//! The bundled problems, against naive programs written straight from each puzzle's statement.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;
use pathfinding::prelude::{bfs, dijkstra};
use proptest::collection::vec;
use proptest::prelude::{Strategy as _, any, prop_assert, prop_assert_eq, prop_assume, proptest};
use statewise::analysis::{Check, reachable};
use statewise::prelude::*;
use statewise::problems::sokoban::{Sokoban, SokobanByMoves};
use statewise::problems::{
    sliding_tiles::SlidingTiles, two_cell_robot::TwoCellRobot, vacuum::Vacuum,
};
use statewise::puzzle::Preparation;

use crate::seeded::seeded;
use crate::support::{Plain, moves, read};

type Walls = Vec<Vec<bool>>;
type Cell = (i32, i32);

const STEPS: [Cell; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

fn walls(side: usize) -> impl proptest::strategy::Strategy<Value = Walls> {
    let rows = |(height, width)| vec(vec(proptest::bool::weighted(0.15), width), height);
    (1..=side, 2..=side).prop_flat_map(rows)
}

fn is_free(walls: &Walls, (row, col): Cell) -> bool {
    walls.get(row as usize).and_then(|cells| cells.get(col as usize)) == Some(&false)
}

fn text(walls: &Walls) -> String {
    walls.iter().map(|row| row.iter().map(|&is_wall| u8::from(is_wall)).join(" ")).join("\n")
}

fn add(a: Cell, b: Cell) -> Cell {
    (a.0 + b.0, a.1 + b.1)
}

fn cells_cleaned(walls: &Walls, mut at: Cell, mut heading: usize) -> usize {
    let mut cleaned = BTreeSet::new();
    'moves: loop {
        cleaned.insert(at);
        for turns in 1..=4 {
            let facing = (heading + 4 - turns) % 4;
            let ahead = add(at, STEPS[facing]);
            if is_free(walls, ahead) && !cleaned.contains(&ahead) {
                (at, heading) = (ahead, facing);
                continue 'moves;
            }
        }
        at = add(at, STEPS[(heading + 2) % 4]);
        if !is_free(walls, at) {
            return cleaned.len();
        }
    }
}

fn robot_moves(walls: &Walls, [a, b]: [Cell; 2]) -> BTreeSet<[Cell; 2]> {
    let mut next = STEPS.map(|step| [add(a, step), add(b, step)]).to_vec();
    for (pivot, other) in [(a, b), (b, a)] {
        let arm = (other.0 - pivot.0, other.1 - pivot.1);
        for turned in [(arm.1, -arm.0), (-arm.1, arm.0)] {
            if is_free(walls, add(other, turned)) {
                next.push([pivot, add(pivot, turned)]);
            }
        }
    }
    next.retain(|cells| cells.iter().all(|&cell| is_free(walls, cell)));
    next.into_iter().map(|[a, b]| [a.min(b), a.max(b)]).collect()
}

/// The cheapest solution when a push costs one and a plain step costs `step_cost`.
fn sokoban_cost(walls: &Walls, things: &[Cell], step_cost: u32) -> Option<u32> {
    let (boxes, goals): (BTreeSet<_>, BTreeSet<_>) =
        (things[1..3].iter().copied().collect(), things[3..].iter().copied().collect());
    let next = |(player, boxes): &(Cell, BTreeSet<Cell>)| {
        let step = |step| {
            let (to, mut boxes) = (add(*player, step), boxes.clone());
            let is_push = boxes.remove(&to);
            let is_blocked =
                is_push && !(is_free(walls, add(to, step)) && boxes.insert(add(to, step)));
            let cost = if is_push { 1 } else { step_cost };
            (is_free(walls, to) && !is_blocked).then_some(((to, boxes), cost))
        };
        STEPS.into_iter().filter_map(step).collect_vec()
    };
    dijkstra(&(things[0], boxes), next, |(_, boxes)| *boxes == goals).map(|(_, cost)| cost)
}

/// Each board's distance from the goal, by sliding away from it.
fn tile_distances(width: usize, goal: &[u8]) -> HashMap<Vec<u8>, (Vec<u8>, u32)> {
    pathfinding::prelude::dijkstra_all(&goal.to_vec(), |tiles| {
        let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
        let is_beside = |&cell: &usize| {
            (cell / width).abs_diff(blank / width) + (cell % width).abs_diff(blank % width) == 1
        };
        let slide = |cell| {
            let mut tiles = tiles.clone();
            tiles.swap(cell, blank);
            (tiles, 1)
        };
        (0..tiles.len()).filter(is_beside).map(slide).collect_vec()
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_vacuum_cleans_as_the_statement_says(
        mut walls in walls(9), row in 0..9_usize, col in 0..9_usize, heading in 0..4_usize,
    ) {
        let (height, width) = (walls.len(), walls[0].len());
        let (row, col) = (row % height, col % width);
        walls[row][col] = false;
        let vacuum: Vacuum = read(&format!("{height} {width}\n{row} {col} {heading}\n{}", text(&walls)));
        let expected = cells_cleaned(&walls, (row as i32, col as i32), heading);

        let mut simulation = Simulation::new(&vacuum);
        simulation.run();
        prop_assert_eq!(simulation.state().cleaned(), expected);
        prop_assert_eq!(Search::new(&vacuum).run(Bfs).plan().unwrap().end().cleaned(), expected);
    }

    #[test]
    fn the_robot_moves_as_the_statement_says(mut walls in walls(14)) {
        walls[0][..2].fill(false);
        let board: TwoCellRobot = read(&text(&walls));
        let cells = |cells: [Pos; 2]| cells.map(|cell| (cell.row(), cell.col()));
        for (robot, _) in reachable(&board) {
            let ours = moves(&board, &robot).into_iter().map(|(_, next)| cells(next.cells()));
            prop_assert!(ours.sorted().eq(robot_moves(&walls, cells(robot.cells()))));
        }

        let corner = (walls.len() as i32 - 1, walls[0].len() as i32 - 1);
        let route = bfs(&[(0, 0), (0, 1)], |&at| robot_moves(&walls, at), |at| at.contains(&corner));
        let fewest = route.map(|route| route.len() - 1);
        prop_assert_eq!(Search::new(&board).run(Bfs).plan().map(Plan::len), fewest);
        prop_assert_eq!(Search::new(&Plain(&board)).run(Bfs).plan().map(Plan::len), fewest);
        prop_assert_eq!(Search::new(&board).run(AStar).plan().map(Plan::len), fewest);
        prop_assert_eq!(Search::new(&board).run(Bidirectional).plan().map(Plan::len), fewest);
    }

    #[test]
    fn sokoban_finds_the_fewest_pushes_and_moves(seed in any::<u64>()) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut inside = (1..6).cartesian_product(1..6).collect_vec();
        random.shuffle(&mut inside);
        // Boxes away from the edge, or few levels could be solved.
        inside[1..].select_nth_unstable_by_key(2, |&(row, col): &Cell| row % 4 == 1 || col % 4 == 1);
        let symbol = |cell| match inside.iter().position(|&other| other == cell) {
            Some(place) => "@$$..###".chars().nth(place).unwrap_or(' '),
            None => '#',
        };
        let rows = (0..7).map(|row| (0..7).map(|col| symbol((row, col))).collect::<String>()).collect_vec();
        let walls = rows.iter().map(|row| row.chars().map(|cell| cell == '#').collect()).collect();
        let input = Input::new("level", rows.join("\n"));
        prop_assume!(Sokoban::read(&input).is_ok());
        let (by_pushes, by_moves) = (Sokoban::read(&input).unwrap(), SokobanByMoves::read(&input).unwrap());

        let plan = Search::new(&by_pushes).run(AStar).into_plan();
        prop_assert_eq!(plan.as_ref().map(Plan::cost), sokoban_cost(&walls, &inside[..5], 0));
        let fewest_moves = Search::new(&by_moves).run(AStar).plan().map(Plan::cost);
        prop_assert_eq!(fewest_moves, sokoban_cost(&walls, &inside[..5], 1));
        prop_assert!(seed % 8 != 0 || Check::puzzle(&by_pushes).run().passed());

        if let Some(plan) = plan {
            let (mut player, mut boxes) = (inside[0], inside[1..3].to_vec());
            for letter in by_pushes.notation(&plan).unwrap().chars() {
                let step = STEPS["urdl".find(letter.to_ascii_lowercase()).unwrap()];
                player = add(player, step);
                prop_assert!(is_free(&walls, player));
                prop_assert_eq!(boxes.contains(&player), letter.is_uppercase());
                boxes.iter_mut().filter(|at| **at == player).for_each(|at| *at = add(*at, step));
            }
            prop_assert!(boxes.iter().sorted().eq(inside[3..5].iter().sorted()));
        }
    }
}

#[test]
fn every_small_tile_board_gets_its_true_distance_under_every_heuristic() {
    let goals = [("blank-last", [1, 2, 3, 4, 5, 0]), ("blank-first", [0, 1, 2, 3, 4, 5])];
    for ((name, goal), width) in goals.into_iter().cartesian_product([2, 3]) {
        let truth = tile_distances(width, &goal);
        let boards = (0..6).permutations(6).filter(|tiles| *tiles != goal).collect_vec();
        let rows = boards.iter().flat_map(|tiles| tiles.chunks(width));
        let input = Input::new("all", rows.map(|row| row.iter().join(" ")).join("\n"));
        for heuristic in <SlidingTiles>::HEURISTICS {
            let input = input.clone().with_option("goal", name).with_option("heuristic", heuristic);
            let mut puzzles = <SlidingTiles>::read_all(&input).unwrap();
            Puzzle::prepare(&mut puzzles, &Preparation::new(Limits::new())).unwrap();
            for (puzzle, tiles) in puzzles.iter().zip_eq(&boards) {
                let distance = truth.get(tiles).map(|&(_, distance)| distance);
                assert_eq!(Search::new(puzzle).run(AStar).plan().map(Plan::cost), distance);
                assert!(puzzle.heuristic(&puzzle.start()) <= distance.unwrap_or(u32::MAX));
            }
        }
    }
}

#[test]
fn no_tile_heuristic_overestimates_on_the_eight_puzzle() {
    for heuristic in ["linear-conflict", "patterns"] {
        let input = Input::new("goal", "1 2 3\n4 5 6\n7 8 0").with_option("heuristic", heuristic);
        let mut puzzles = <SlidingTiles>::read_all(&input).unwrap();
        Puzzle::prepare(&mut puzzles, &Preparation::new(Limits::new())).unwrap();
        for (board, distance) in reachable(&puzzles[0]) {
            assert!(puzzles[0].heuristic(&board) as usize <= distance, "{heuristic}: {board:?}");
        }
    }
}

/// Wide enough that a hashed search forgets old layers, and a numbered one changes to its array.
#[test]
fn bfs_agrees_with_pathfinding_on_a_large_board() {
    struct Reversible<'a>(&'a TwoCellRobot);

    impl SearchProblem for Reversible<'_> {
        type State = statewise::problems::two_cell_robot::Robot;
        type Action = statewise::problems::two_cell_robot::Move;
        type Cost = u32;

        fn start(&self) -> Self::State {
            self.0.start()
        }
        fn successors(&self, state: &Self::State, emit: impl FnMut(Self::Action, Self::State)) {
            self.0.successors(state, emit);
        }
        fn is_goal(&self, _: &Self::State) -> bool {
            false
        }
        fn is_reversible(&self) -> bool {
            true
        }
    }

    let mut random = fastrand::Rng::with_seed(5);
    let mut is_wall = |row, col| (4..494).contains(&(row + col)) && random.u8(..100) < 12;
    let walls: Walls =
        (0..250).map(|row| (0..250).map(|col| is_wall(row, col)).collect()).collect();
    let (board, start) = (read::<TwoCellRobot>(&text(&walls)), [(0, 0), (0, 1)]);
    let route = bfs(&start, |&at| robot_moves(&walls, at), |at| at.contains(&(249, 249))).unwrap();
    assert_eq!(Search::new(&board).run(Bfs).plan().unwrap().len(), route.len() - 1);

    let states = pathfinding::prelude::bfs_reach(start, |&at| robot_moves(&walls, at)).count();
    assert_eq!(Search::new(&Reversible(&board)).run(Bfs).stats().stored, states);
    assert_eq!(reachable(&Plain(&board)).count(), states);
}
