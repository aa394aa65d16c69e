//! A level's state graph as the page's data: columns of small numbers that repeat, so that they compress well.
//!
//! `script/types.js` describes each field, and `script/graph-level.js` reads them back.

use itertools::Itertools;
use serde_json::{Value, json};

use super::agent_places::agent_places;
use super::error::Refusal;
use super::graph::LevelGraph;
use super::targets::TargetCoder;
use crate::search::{Limits, Meter};
use crate::view::page::id_table::IdTable;
use crate::view::page::picture_table::PictureTable;
use crate::workbench::{Crash, Workbench};

/// What many moves have in common: a name, the bits of a cost, and perhaps the agent's marks.
type MoveKind = (String, u64, Option<Vec<usize>>);

#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct GraphData<'a> {
    name: &'a str,
    move_words: &'a [String; 2],
    keys: &'a [(char, String)],
    best_cost: f64,
    pictures: Value,
    kinds: Value,
    change_lists: Vec<Vec<usize>>,
    columns: Columns,
}

/// States are numbered breadth first, so a new state needs no number, and its parent is known.
#[derive(Default, serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct Columns {
    /// For each state, the kind of each move plus one, and then 0.
    moves: Vec<usize>,
    /// For each move, its code from a [`TargetCoder`].
    targets: Vec<usize>,
    /// For each state, 0 if it is lost, 1 if it is a goal, or else its best move's index plus two.
    outlooks: Vec<usize>,
    /// For each state, the number of the list of marks in which it differs from its parent.
    changes: Vec<usize>,
    /// For each state, if there is no picture.
    descriptions: Vec<String>,
}

pub(super) fn graph_json(
    bench: &Workbench,
    name: &str,
    limits: &Limits,
) -> Result<String, Refusal> {
    // Progress is the exploration's to report.
    let mut meter = Meter::new(&Limits { heartbeat: None, ..limits.clone() });
    let graph = LevelGraph::new(bench, limits)?;
    let start = graph.space.state(graph.kept[0]);
    let mut pictures = PictureTable::new(start);
    let mut agents = agent_places(bench, &graph, &mut pictures, &mut meter)?;

    let mut columns = Columns::default();
    let (mut kinds, mut change_lists) = (IdTable::<MoveKind>::new(), IdTable::new());
    columns.changes.push(change_lists.number(pictures.marks_of(start).into_iter().collect_vec()));
    let mut ids = vec![0; graph.is_goal.len()];
    for (id, &node) in graph.kept.iter().enumerate() {
        ids[node] = id;
    }
    let mut coder = TargetCoder::new();

    for &node in &graph.kept {
        meter.check_limits(0, 0)?;
        let (state, links) = (graph.space.state(node), graph.links_from(node));
        let best_move = graph.best_links[node].map(|link| link - links.start + 2);
        columns.outlooks.push(best_move.unwrap_or(graph.is_goal[node].into()));
        columns.descriptions.extend((!pictures.has_board()).then(|| state.to_string()));
        let mut marks = None;
        for link in links {
            let (action, cost) =
                (graph.space.action(link).to_string(), graph.costs[link].to_bits());
            let kind = kinds.number((action, cost, agents.remove(&link)));
            let code = coder.code(ids[node], kind, ids[graph.target(link)]);
            columns.moves.push(kind + 1);
            columns.targets.push(code);
            if code == 0 {
                let marks = marks.get_or_insert_with(|| pictures.marks_of(state));
                let next_marks = pictures.marks_of(graph.space.state(graph.target(link)));
                let changes = marks.symmetric_difference(&next_marks).copied().collect();
                columns.changes.push(change_lists.number(changes));
            }
        }
        columns.moves.push(0);
    }
    bench.health().map_err(Crash::from)?;

    let kinds = kinds.all.iter().map(|(name, cost, agents)| (name, f64::from_bits(*cost), agents));
    let level = GraphData {
        name,
        move_words: &bench.manifest.move_words,
        keys: &bench.manifest.keys,
        best_cost: graph.best_cost,
        pictures: pictures.into_json(),
        kinds: json!(kinds.collect_vec()),
        change_lists: change_lists.all,
        columns,
    };
    // Only a map whose keys are not text could fail.
    Ok(serde_json::to_string(&level).unwrap_or_default())
}
