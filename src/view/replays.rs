//! The `view` command: which runs a page shows, and how they share the limits.

use std::time::Instant;

use super::Page;
use crate::workbench::{Crash, Request, SimulateRequest, SimulateResult, SolveResult, Workbench};

/// A page, and the runs that it replays: one walk, or some searches.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, view::Replays, workbench::*};
/// let maze = Maze::read(&Input::new("hall", "S..\n.#G"))?;
/// let (bench, names) = (Workbench::new(maze), ["bfs".into(), "astar".into()]);
/// let replays = Replays::record(&bench, &names, None, &Request::default(), None)?;
/// assert_eq!(replays.solutions.len(), 2);
/// assert!(replays.page.into_html("BFS beside A*").starts_with("<!"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[non_exhaustive]
pub struct Replays<'b> {
    /// The page.
    pub page: Page<'b>,
    /// The walk, if it shows one.
    pub walk: Option<SimulateResult>,
    /// How each search ended.
    pub solutions: Vec<SolveResult>,
}

impl<'b> Replays<'b> {
    /// Records a walk under `policy`, or else a search by each of these `strategies`. With neither,
    /// it records what suits the puzzle. All of it shares the limits of `request`.
    pub fn record(
        bench: &'b Workbench,
        strategies: &[String],
        policy: Option<SimulateRequest>,
        request: &Request,
        max_steps: Option<usize>,
    ) -> Result<Self, Crash> {
        let began = Instant::now();
        // A tenth of the time is kept for writing the page.
        let for_writing = request.limits.time.unwrap_or_default() / 10;
        let limits_left = || request.limits.after(began.elapsed() + for_writing);
        let mut page =
            max_steps.into_iter().fold(Page::new(bench, &limits_left())?, Page::max_steps);
        let only_walks = bench.manifest.is_simulation && strategies.is_empty();
        if let Some(policy) = policy.or(only_walks.then(SimulateRequest::default)) {
            let walk = Some(page.add_walk(&policy, &limits_left())?);
            return Ok(Self { page, walk, solutions: Vec::new() });
        }
        let (requests, mut solutions) = (bench.requests(strategies, request)?, Vec::new());
        for (left, mut request) in (1..=requests.len() as u32).rev().zip(requests) {
            request.limits = limits_left();
            request.limits.time = request.limits.time.map(|time| time / left);
            solutions.push(page.add_search(&request)?);
        }
        Ok(Self { page, walk: None, solutions })
    }
}
