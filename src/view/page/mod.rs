//! The replay page: one HTML file that holds its script, its styles and a recording.
//!
//! `script/types.js` describes the data, as the script sees it.

pub(super) mod embed;
mod graph;
pub(super) mod id_table;
pub(super) mod picture_table;
mod replay;
mod state_table;

use std::time::Duration;

use flate2::Compression;
use serde_json::{Value, json};

use super::recording::most_recorded;
use super::text::markup;
use super::verdict;
use crate::model::Fault;
use crate::search::{Limits, Meter};
use crate::workbench::{
    Crash, Question, Request, SimulateRequest, SimulateResult, SolveResult, Workbench,
};
use embed::scripts;
use state_table::StateTable;

/// A plan is shown up to this many moves, however few steps of the search are.
const LONGEST_PLAN: usize = 100_000;

/// How long after its time limit a search's plan may still be recorded.
const TIME_FOR_A_PLAN: Duration = Duration::from_millis(200);

/// Each module, after those that it imports.
const SCRIPTS: &str = scripts!(
    "dom" "focus" "words" "state-table" "recording" "snapshot" "bounds" "sentences" "tables" "run"
    "paint" "markings" "ground" "route" "board" "tree" "camera" "node" "graph" "pick" "quiz" "panel" "swatch" "legend"
    "save" "keys" "player" "difference" "theme" "unpack" "main"
);

/// A web page that replays searches side by side, or a simulation. It opens offline.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// # let maze = Maze::read(&Input::new("hall", "S..\n.#G"))?;
/// let bench = Workbench::new(maze);
/// let mut page = statewise::view::Page::new(&bench, &Limits::new())?;
/// for strategy in ["bfs", "astar"] {
///     page.add_search(&Request::by(strategy))?;
/// }
/// assert!(page.into_html("BFS beside A*").contains("<title>BFS beside A*"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Page<'b> {
    bench: &'b Workbench,
    max_steps: usize,
    graph: Value,
    state_table: StateTable,
    runs: Vec<Value>,
}

impl<'b> Page<'b> {
    /// A page with no runs yet. The `limits` hold while its state graph is made.
    pub fn new(bench: &'b Workbench, limits: &Limits) -> Result<Self, Crash> {
        let mut state_table = StateTable::new(bench.cursor().state());
        let graph = graph::describe(bench, &mut state_table, limits)?;
        Ok(Self { bench, max_steps: 100_000, graph, state_table, runs: Vec::new() })
    }

    /// Cuts each replay after this many steps, and not 100,000.
    pub fn max_steps(self, max_steps: usize) -> Self {
        Self { max_steps, ..self }
    }

    /// Searches for one plan, and adds the replay. See [`Workbench::solve`].
    pub fn add_search(&mut self, request: &Request) -> Result<SolveResult, Fault> {
        let request = &Request { question: Question::Plan, ..request.clone() };
        let longest_plan = most_recorded(&request.limits).min(self.max_steps.max(LONGEST_PLAN));
        let time = request.limits.time.map(|time| time.saturating_add(TIME_FOR_A_PLAN));
        let cancel = request.limits.cancel.clone();
        let mut meter = Meter::new(&Limits { time, cancel, ..Limits::new() });
        let (search, solution) =
            replay::search(self.bench, &mut self.state_table, request, self.max_steps)?;
        self.runs.push(json!({
            "name": solution.strategy,
            "verdict": verdict::of_search(self.bench, &solution).sentence(),
            "answer": solution.report.plan().map(|plan| self.bench.problem.answer(plan)),
            "search": search,
            "walk": solution.report.route().map(|plan| replay::plan(&self.bench.problem, &mut self.state_table, plan, longest_plan, &mut meter)),
        }));
        Ok(solution)
    }

    /// Adds the replay of a walk, which goes on to its end or to the `limits`.
    pub fn add_walk(
        &mut self,
        request: &SimulateRequest,
        limits: &Limits,
    ) -> Result<SimulateResult, Crash> {
        let max_steps = self.max_steps.min(most_recorded(limits));
        let mut recorded =
            replay::RecordedWalk::new(&mut self.state_table, self.bench.cursor().state());
        let walk = self.bench.simulate(request, limits, &mut |action, state, cost| {
            recorded.is_cut = recorded.len() == max_steps;
            if !recorded.is_cut {
                recorded.step(&mut self.state_table, action.to_string(), state, cost);
            }
        })?;
        walk.crash.clone().map_or(Ok(()), Err)?;
        self.runs.push(json!({
            "name": "simulation",
            "verdict": verdict::of_walk(&self.bench.manifest, &walk).sentence(),
            "answer": walk.answer,
            "search": null,
            "walk": recorded,
        }));
        Ok(walk)
    }

    /// The name of each run so far, and the sentence with which it ends.
    pub fn verdicts(&self) -> Vec<(String, String)> {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        self.runs.iter().map(|run| (text(&run["name"]), text(&run["verdict"]))).collect()
    }

    /// The whole page, as one file.
    pub fn into_html(self, title: &str) -> String {
        self.into_html_and_recording(title).0
    }

    /// The page, and the recording in it: one line of text, which can take the place of another
    /// page's recording.
    pub fn into_html_and_recording(self, title: &str) -> (String, String) {
        let data = json!({ "runs": self.runs, "graph": self.graph, "stateTable": self.state_table.into_json() });
        let json = data.to_string();
        // Packing much text tightly would take seconds, and a time limit may be near.
        let effort =
            if json.len() > 4_000_000 { Compression::fast() } else { Compression::default() };
        let recording = embed::packed(&json, effort);
        let html = format!(
            include_str!("page.html"),
            title = markup(title),
            about = markup(&self.bench.describe().unwrap_or_default()),
            theme = embed::theme(),
            styles = include_str!("page.css"),
            data = recording,
            scripts = embed::without_imports(SCRIPTS),
        );
        (html, recording)
    }
}
