//! A* on the Moving AI queries.

use std::collections::HashMap;

use petgraph::csr::Csr;
use statewise::analysis::reachable;
use statewise::prelude::*;
use statewise::problems::maze::{Maze, MazeByJumps};

use crate::measure::{Rounds, data, print_speedup, race, successors};

const MAPS: [&str; 4] = ["arena", "8room_000", "brc202d", "random512-10-0"];
/// One query in so many is run.
const SAMPLE: usize = 8;

// The peers get whole numbers, which are faster for them than floats and spare them reopenings.
// This ratio is √2 to seven digits.
const STRAIGHT: u32 = 2378;
const DIAGONAL: u32 = 3363;

pub fn run() {
    let mut totals = [const { Vec::new() }; 3];
    for map in MAPS {
        let Some(path) = data(&format!("maze/{map}.map.scen")) else { return };
        let all = Maze::read_all(&Input::from_file(path).expect("a file")).expect("a scenario");
        let queries: Vec<_> = all.iter().step_by(SAMPLE).collect();
        let graph = Graph::new(&queries);
        let steps = |solve: &dyn Fn(&Maze) -> usize| {
            queries.iter().map(|query| solve(query)).collect::<Vec<_>>()
        };
        let times = race(
            5,
            [&|| steps(&statewise), &|| steps(&pathfinding), &|| {
                steps(&|query| graph.petgraph(query))
            }],
        );
        print_all(map, &times);
        for (total, times) in totals.iter_mut().zip(times) {
            total.resize(times.0.len(), 0.0);
            total.iter_mut().zip(times.0).for_each(|(total, time)| *total += time);
        }
    }
    print_all("all four", &totals.map(Rounds));
    short_queries();
}

/// A better model beside a better search. The table of runs is built in the first round.
pub fn jumps() {
    for map in &MAPS[1..] {
        let Some(path) = data(&format!("maze/{map}.map.scen")) else { return };
        let input = Input::from_file(path).expect("a file");
        let by_steps = Maze::read_all(&input).expect("a scenario");
        let by_jumps = MazeByJumps::read_all(&input).expect("a scenario");
        let queries = || by_steps.iter().step_by(SAMPLE);
        let jumps = |query| {
            let plan = Search::new(query).run(AStar).into_plan().expect("a route");
            Plan::<MazeByJumps>::actions(&plan).iter().flat_map(|jump| jump.steps()).count()
        };
        let [ours, plain, peer] = race(
            5,
            [
                &|| by_jumps.iter().step_by(SAMPLE).map(jumps).sum::<usize>(),
                &|| queries().map(statewise).sum(),
                &|| queries().map(pathfinding).sum(),
            ],
        );
        print_speedup(&format!("{map}, by jumps"), &ours, "pathfinding::astar", &peer);
        print_speedup(&format!("{map}, by jumps"), &ours, "our A* by steps", &plain);
        let expanded = |strategy: &dyn Strategy<Maze>| -> u64 {
            queries().map(|query| Search::new(query).run(strategy).stats().expanded).sum()
        };
        let (weighted, exact) = (expanded(&WeightedAStar::default()), expanded(&AStar));
        println!("{map}, by steps: weighted A* expands {weighted} states, and A* {exact}");
    }
}

fn print_all(work: &str, [ours, pathfinding, petgraph]: &[Rounds; 3]) {
    print_speedup(work, ours, "pathfinding::astar", pathfinding);
    print_speedup(work, ours, "petgraph::algo::astar", petgraph);
}

/// A short query must not cost more on a larger map.
fn short_queries() {
    for side in [200, 4000] {
        let rest = format!("\n{}", ".".repeat(side)).repeat(side - 1);
        let text = format!("{:.<side$}{rest}", "S...................G");
        let maze = Maze::read(&Input::new("open", text)).expect("a valid maze");
        let [time] = race(7, [&|| (0..1000).map(|_| statewise(&maze)).sum::<usize>()]);
        println!("a query of 20 steps on {side}×{side}: {time} µs");
    }
}

fn statewise(query: &Maze) -> usize {
    Search::new(query).run(AStar).plan().expect("a route").len()
}

fn pathfinding(query: &Maze) -> usize {
    let goal = goal_of(query);
    let next = |at: &Pos| successors::<_, _, 8>(query, at, |dir, to| (to, length(dir)));
    let found =
        pathfinding::prelude::astar(&query.start(), next, |&at| octile(at, goal), |&at| at == goal);
    found.expect("a route").0.len() - 1
}

/// The map as petgraph's fastest kind of graph. Building it is not timed.
struct Graph {
    graph: Csr<(i32, i32), u32>,
    nodes: HashMap<Pos, u32>,
}

impl Graph {
    fn new(queries: &[&Maze]) -> Self {
        let mut cells = std::collections::BTreeSet::new();
        for query in queries {
            if !cells.contains(&query.start()) {
                cells.extend(reachable(*query).map(|(at, _)| at));
            }
        }
        let nodes: HashMap<Pos, u32> = cells.iter().copied().zip(0..).collect();
        let mut edges = Vec::new();
        for at in &cells {
            queries[0].successors(at, |dir, to| edges.push((nodes[at], nodes[&to], length(dir))));
        }
        edges.sort_unstable();
        let mut graph: Csr<(i32, i32), u32> = Csr::from_sorted_edges(&edges).expect("sorted edges");
        for (at, &node) in &nodes {
            graph[node] = (at.row(), at.col());
        }
        Self { graph, nodes }
    }

    fn petgraph(&self, query: &Maze) -> usize {
        let goal = goal_of(query);
        let (from, to) = (self.nodes[&query.start()], self.nodes[&goal]);
        let estimate = |node| octile(Pos::new(self.graph[node].0, self.graph[node].1), goal);
        let found = petgraph::algo::astar(
            &self.graph,
            from,
            |node| node == to,
            |edge| *edge.weight(),
            estimate,
        );
        found.expect("a route").1.len() - 1
    }
}

fn goal_of(query: &Maze) -> Pos {
    query.goal_states().expect("a maze lists its goal")[0]
}

fn length(dir: Dir8) -> u32 {
    if dir.is_diagonal() { DIAGONAL } else { STRAIGHT }
}

fn octile(from: Pos, to: Pos) -> u32 {
    let (rows, cols) = (from.row().abs_diff(to.row()), from.col().abs_diff(to.col()));
    rows.min(cols) * DIAGONAL + rows.abs_diff(cols) * STRAIGHT
}
