//! The replay page: one HTML file that holds its script, its styles and a recording.
//!
//! `script/types.js` describes the data, as the script sees it.

mod album;
mod graph;
mod replay;

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use itertools::Itertools;
use serde_json::{Value, json};

use super::palette::{Paint, ROLES, paint};
use super::recording::most_recorded;
use super::text::markup;
use crate::puzzle::Puzzle;
use crate::search::{Limits, Report, Strategy};
use crate::simulation::Simulation;
use album::Album;

/// A plan is shown up to this many moves, however few steps of the search are.
const LONGEST_PLAN: usize = 100_000;

const SCRIPTS: [&str; 7] = [
    include_str!("script/album.js"),
    include_str!("script/replay.js"),
    include_str!("script/board.js"),
    include_str!("script/panel.js"),
    include_str!("script/graph.js"),
    include_str!("script/player.js"),
    include_str!("script/main.js"),
];

/// A page being put together.
pub(crate) struct Page<'a, P: Puzzle> {
    max_steps: usize,
    graph: Value,
    album: Album<'a, P>,
    runs: Vec<Value>,
}

impl<'a, P: Puzzle> Page<'a, P> {
    /// Each run on the page is cut after `max_steps`.
    pub(crate) fn new(puzzle: &'a P, max_steps: usize, limits: Limits) -> Self {
        let mut album = Album::new(puzzle);
        let graph = graph::first_layers(&mut album, limits);
        Self { max_steps, graph, album, runs: Vec::new() }
    }

    /// Runs `strategy` and records it. `verdict` sums up its report.
    pub(crate) fn add_search(
        &mut self,
        strategy: &dyn Strategy<P>,
        limits: Limits,
        verdict: impl Fn(&Report<P>) -> String,
    ) -> Report<P> {
        let longest_plan = most_recorded(&limits).min(self.max_steps.max(LONGEST_PLAN));
        let (search, report) = replay::search(&mut self.album, strategy, limits, self.max_steps);
        let plan = report.plan().or(report.partial_plan());
        let plan = plan.map(|plan| replay::plan(&mut self.album, plan, longest_plan));
        let (name, is_solved) = (strategy.name(), report.plan().is_some());
        self.runs.push(json!({
            "name": name,
            "verdict": verdict(&report),
            "isSolved": is_solved,
            "search": search,
            "walk": plan,
        }));
        report
    }

    /// Records the first steps of a simulation, whose end `verdict` sums up.
    pub(crate) fn add_simulation(
        &mut self,
        simulation: Simulation<P>,
        is_solved: bool,
        verdict: &str,
        limits: &Limits,
    ) {
        let max_steps = self.max_steps.min(most_recorded(limits));
        let walk = replay::simulation(&mut self.album, simulation, max_steps);
        self.runs.push(json!({
            "name": "simulation",
            "verdict": verdict,
            "isSolved": is_solved,
            "search": null,
            "walk": walk,
        }));
    }

    pub(crate) fn write(self, title: &str, out: &mut dyn Write) -> io::Result<()> {
        let data =
            json!({ "runs": self.runs, "graph": self.graph, "album": self.album.into_json() });
        // Compressed and in base 64, no text of the user's can end the script that holds it.
        let mut packer = GzEncoder::new(Vec::new(), Compression::default());
        packer.write_all(&serde_json::to_vec(&data)?)?;
        write!(
            out,
            include_str!("page.html"),
            title = markup(title),
            light = colours(|paint| paint.on_light),
            dark = colours(|paint| paint.on_dark),
            styles = include_str!("page.css"),
            data = BASE64_STANDARD.encode(packer.finish()?),
            scripts = SCRIPTS.concat(),
        )
    }
}

fn colours(pick: fn(&Paint) -> &'static str) -> String {
    ROLES.map(paint).iter().map(|paint| format!("--{}: {};", paint.name, pick(paint))).join(" ")
}
