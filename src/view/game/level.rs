//! A level as the page's data: its state graph, its rules, or both; and the words round it.
//!
//! The graph knows the best move from every state, so it is sent whenever it fits. The rules play a
//! level of any size, and draw its decoration.

use std::time::{Duration, Instant};

use itertools::Itertools;
use serde_json::{Value, json};

use super::columns::graph_json;
use super::error::Refusal;
use crate::analysis::fingerprint;
use crate::grid::Pos;
use crate::puzzle::{PageRules, Presentation};
use crate::search::{Limits, Outcome, Stop};
use crate::view::page::picture_table::PictureTable;
use crate::workbench::{Crash, Request, Workbench};

/// For a level whose rules could be sent instead of its graph.
const TIME_FOR_A_GRAPH: Duration = Duration::from_secs(4);
/// A player is more likely to stay near a shortest solution, so one is looked for first.
const SEARCHES_FOR_A_SOLUTION: [(&str, Duration); 2] =
    [("bfs", Duration::from_millis(500)), ("portfolio", Duration::from_secs(2))];

#[derive(Clone, Debug)]
pub(super) struct PageLevel {
    /// It stays the same while the level's start looks the same, whatever else changes.
    pub(super) id: u64,
    /// As JSON.
    pub(super) graph: Option<String>,
    /// The script of its rules, if they are sent.
    pub(super) script: Option<&'static str>,
    /// An object with all its other fields.
    pub(super) fields: Value,
}

impl PageLevel {
    pub(super) fn new(
        bench: &Workbench,
        name: &str,
        presentation: &Presentation,
        limits: &Limits,
    ) -> Result<Self, Refusal> {
        let (began, rules) = (Instant::now(), bench.problem.0.page_rules());
        let (graph, solution) = match &rules {
            None => (Some(graph_json(bench, name, limits)?), None),
            Some(rules) if !rules.has_a_goal => (None, None),
            Some(rules) => {
                match graph_json(bench, name, &with_half_the_time(limits, TIME_FOR_A_GRAPH)) {
                    Ok(graph) => (Some(graph), None),
                    Err(refusal @ Refusal::Stopped(Stop::Cancelled)) => return Err(refusal),
                    Err(Refusal::TooLarge | Refusal::Stopped(_)) if !rules.is_exact => (None, None),
                    Err(Refusal::TooLarge | Refusal::Stopped(_)) => {
                        (None, find_a_solution(bench, &limits.after(began.elapsed()))?)
                    }
                    Err(refusal) => return Err(refusal),
                }
            }
        };
        let rules = rules.filter(|rules| graph.is_none() || rules.is_exact && rules.shows_more);
        let manifest = &bench.manifest;
        let fields = json!({
            "name": name,
            "moveWords": manifest.move_words,
            "keys": manifest.keys,
            "goal": bench.problem.0.describe_goal().as_ref().unwrap_or(&manifest.about),
            "presentation": presentation,
            "rules": rules.as_ref().map(|rules| rules_json(bench, rules)),
            "solution": solution,
        });
        let id =
            fingerprint(&(&manifest.move_words, start_in_symbols(bench).or_else(|| graph.clone())));
        Ok(Self { id, graph, script: rules.map(|rules| rules.script), fields })
    }
}

/// The other half is left for what is tried next.
fn with_half_the_time(limits: &Limits, longest: Duration) -> Limits {
    limits.clone().max_time(limits.time.map_or(longest, |time| longest.min(time / 2)))
}

/// The names of the moves of some plan, for hints. It is `None` if none is found soon.
fn find_a_solution(bench: &Workbench, limits: &Limits) -> Result<Option<Vec<String>>, Refusal> {
    let began = Instant::now();
    for (strategy, longest) in SEARCHES_FOR_A_SOLUTION {
        let limits = with_half_the_time(&limits.after(began.elapsed()), longest);
        let request = Request { limits, ..Request::by(strategy) };
        let solution = bench.solve(&request).map_err(Crash::from)?;
        match (solution.crash, &solution.report.outcome, solution.report.plan()) {
            (Some(crash), ..) => return Err(crash.into()),
            (_, Outcome::Unsolvable, _) => return Err(Refusal::Unsolvable),
            (_, Outcome::Stopped(Stop::Cancelled), _) => return Err(Stop::Cancelled.into()),
            (.., Some(plan)) => return Ok(Some(bench.problem.names(plan).collect())),
            (.., None) => {}
        }
    }
    Ok(None)
}

fn rules_json(bench: &Workbench, PageRules { data, looks, messages, .. }: &PageRules) -> Value {
    let pictures = PictureTable::new(bench.cursor().state()).into_json_after(looks);
    json!({ "data": data, "pictures": pictures, "messages": messages })
}

fn start_in_symbols(bench: &Workbench) -> Option<String> {
    let cursor = bench.cursor();
    let picture = cursor.state().picture()?;
    let looks = picture.flatten(Pos::ORIGIN, picture.height, picture.width);
    Some(format!("{} {}", picture.width, looks.iter().map(|(_, look)| look).join(" ")))
}
