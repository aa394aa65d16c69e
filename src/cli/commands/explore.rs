use itertools::Itertools;
use petgraph::graph::NodeIndex;
use serde::Serialize;

use crate::analysis::StateGraph;
use crate::analysis::Summary;
use crate::cli::command::Explore;
use crate::cli::job::Task;
use crate::cli::json;
use crate::cli::options::Format;
use crate::cli::output::{Failure, Reply, Status, field, styled_field};
use crate::search::{Stop, Unfinished};
use crate::view::records::Scalar;
use crate::view::text::{count, counted, table};
use crate::view::{VisitedCells, dot, graph_svg, large_graph_svg, terminal};
use crate::workbench::AnyPuzzle;

/// What both ways of exploring find.
#[derive(Serialize)]
struct Counts {
    whole: bool,
    states: u64,
    goals: u64,
    layers: Vec<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(flatten)]
    shape: Option<Shape>,
}

/// What only the graph can tell.
#[derive(Serialize)]
struct Shape {
    moves: usize,
    branching: f64,
    dead_ends: Option<usize>,
    components: Option<usize>,
    shortest_plans: Option<Scalar>,
    /// False if there are more than `shortest_plans`.
    shortest_plans_exact: Option<bool>,
    furthest: Option<Furthest>,
}

#[derive(Serialize)]
struct Furthest {
    state: String,
    moves: usize,
}

pub(super) fn run(task: &Task, arguments: &Explore) -> Result<Reply, Failure> {
    let space =
        task.bench.explore_to(arguments.depth.unwrap_or(usize::MAX), &task.limits("explore"))?;
    let summary = space.summary();
    let furthest = |(node, moves): (NodeIndex, _)| Furthest {
        state: space.state(node.index()).to_string(),
        moves,
    };
    let shape = Shape {
        moves: summary.moves,
        branching: summary.branching,
        dead_ends: summary.dead_ends,
        components: summary.components,
        shortest_plans: summary.shortest_plans.map(|plans| Scalar::new(plans.to_string())),
        shortest_plans_exact: summary.shortest_plans.map(|plans| plans < u128::MAX),
        furthest: summary.furthest.map(furthest),
    };
    let (details, unfinished) =
        (details(task, &space, &summary), space.stop().map(Unfinished::from));
    let mut reply =
        reply(task, summary.layers, summary.goals as u64, unfinished, Some((shape, details)));
    if let Some(path) = &arguments.svg {
        let svg =
            if arguments.depth.is_some() { large_graph_svg(&space) } else { graph_svg(&space) };
        task.write(path, &mut reply, |file| file.write_all(svg.as_bytes()))?;
    }
    if let Some(path) = &arguments.dot {
        let mut cut_at = None;
        let fill = |file: &mut dyn std::io::Write| {
            dot::write(&space, file, &|| task.has_time_to_write()).map(|states| cut_at = states)
        };
        if task.write(path, &mut reply, fill)?
            && let Some(states) = cut_at
        {
            let (stop, path, states) = (Stop::MaxTime, path.display(), count(states));
            reply.status = reply.status.max(Status::Stopped);
            reply.notes.push(format!("{stop}, so {path} has only the first {states} states"));
        }
    }
    Ok(reply)
}

pub(super) fn count_layers(task: &Task) -> Reply {
    let layers = task.bench.problem.0.count_layers(&task.limits("count"));
    reply(task, layers.sizes, layers.goals, layers.unfinished, None)
}

fn reply(
    task: &Task,
    layers: Vec<u64>,
    goals: u64,
    unfinished: Option<Unfinished>,
    graph: Option<(Shape, Vec<String>)>,
) -> Reply {
    let (states, (shape, details)) = (layers.iter().sum(), graph.unzip());
    let reason = unfinished.as_ref().map(Unfinished::to_string);
    let mut reply =
        Reply { wants_memory: unfinished == Some(Stop::MaxMemory.into()), ..Reply::default() };
    let is_as_asked = unfinished.as_ref().is_none_or(|reason| *reason == Stop::MaxDepth.into());
    reply.status = unfinished
        .filter(|_| !is_as_asked)
        .map_or(Status::Success, |reason| Status::from(&reason.into()));
    reply.text = match task.options().format {
        Format::Json => json::line(
            task,
            Counts { whole: reason.is_none(), states, goals, layers, reason, shape },
        ),
        Format::Quiet if is_as_asked => states.to_string(),
        Format::Quiet => {
            reply.notes.extend(reason);
            "?".into()
        }
        Format::People => {
            let mut lines = vec![format!("{}\n\n{}\n", task.heading(""), bar_chart(&layers))];
            let label = if is_as_asked { "partial" } else { json::outcome_name(reply.status) };
            let part = |reason| {
                styled_field(
                    reply.status.style(),
                    label,
                    &format!("{reason}, so this is only a part of the space"),
                )
            };
            lines.extend(reason.map(part));
            lines.extend([field("states", &count(states)), field("goals", &count(goals))]);
            lines.into_iter().chain(details.into_iter().flatten()).join("\n")
        }
    };
    reply
}

fn details(task: &Task, space: &StateGraph<AnyPuzzle>, summary: &Summary) -> Vec<String> {
    let plans = |plans| {
        format!(
            "{}{} with the fewest moves",
            if plans == u128::MAX { "at least " } else { "" },
            count(plans)
        )
    };
    let furthest = |(node, moves): (NodeIndex, usize)| {
        let state = terminal::state(space.state(node.index()), &VisitedCells::default());
        format!(
            "{}\n{state}",
            field("furthest", &format!("{} from a goal:", task.bench.manifest.moves(moves as u64)))
        )
    };
    let lines = [
        Some(field("moves", &count(summary.moves))),
        Some(field(
            "branching",
            &format!("{:.2} moves from a state, on average", summary.branching),
        )),
        summary.dead_ends.map(|dead| {
            field(
                "dead ends",
                &format!("{} that cannot reach a goal", counted(dead, ["state", "states"])),
            )
        }),
        summary
            .components
            .map(|groups| field("components", &format!("{} strongly connected", count(groups)))),
        summary.shortest_plans.map(|count| field("plans", &plans(count))),
        summary.furthest.map(furthest),
    ];
    lines.into_iter().flatten().collect()
}

/// The states at each depth. A deep space has several depths to a bar.
fn bar_chart(layers: &[u64]) -> String {
    const MOST_BARS: usize = 64;
    const LONGEST_BAR: u128 = 40;

    let depths = layers.len().div_ceil(MOST_BARS).max(1);
    let bars =
        layers.chunks(depths).map(|group| (group.len(), group.iter().sum::<u64>())).collect_vec();
    let most = bars.iter().map(|&(_, states)| states).max().unwrap_or(0).max(1);
    let rows = bars.iter().enumerate().map(|(index, &(span, states))| {
        let depth = [index * depths, index * depths + span - 1].iter().dedup().join("–");
        let length = (u128::from(states) * LONGEST_BAR).div_ceil(most.into());
        vec![depth, count(states), "█".repeat(length as usize)]
    });
    table(
        &[vec!["depth".into(), "states".into()]].into_iter().chain(rows).collect_vec(),
        |column| column < 2,
    )
}
