use itertools::Itertools;
use serde::Serialize;

use super::animation::Animation;
use super::verdict;
use crate::cli::job::Task;
use crate::cli::json::{self, Scalar};
use crate::cli::options::Format;
use crate::cli::output::{Failure, Reply, Status, field, styled_field};
use crate::model::show_cost;
use crate::puzzle::{Puzzle, list_moves};
use crate::search::{Meter, Stats};
use crate::simulation::{End, Simulation};
use crate::view::text::{count, counted, duration, printable};
use crate::view::{Trail, board_svg, terminal};

/// Later moves are counted, but not kept.
const MOST_MOVES_KEPT: usize = 1_000_000;

/// A simulation that has ended.
pub(super) struct Walk<'a, P: Puzzle> {
    simulation: Simulation<'a, P>,
    pub(super) status: Status,
    /// Why it ended.
    reason: String,
    stats: Stats,
}

impl<'a, P: Puzzle> Walk<'a, P> {
    /// Simulates under the task's policy and limits, and shows each move to `watch`.
    pub(super) fn run(
        task: &Task<'a, P>,
        max_steps: Option<u64>,
        mut watch: impl FnMut(P::Action, &P::State) -> Result<(), Failure>,
    ) -> Result<Self, Failure> {
        // Nothing tells a random walk that it is lost.
        let default =
            if task.options().policy_name() == "random" { 1_000_000 } else { 1_000_000_000 };
        let simulation = Simulation::new(task.puzzle).policy(task.options().policy());
        let mut simulation = simulation.max_steps(max_steps.unwrap_or(default));
        let mut meter = Meter::new(&task.limits("simulation"));
        let (status, reason) = loop {
            match simulation.end() {
                Some(end @ End::Goal) => break (Status::Success, end.to_string()),
                Some(end @ End::Fault(_)) => break (Status::Fault, end.to_string()),
                Some(end) => break (Status::Stopped, end.to_string()),
                None => {}
            }
            if let Err(stop) = meter.expand(1, 0) {
                break (Status::Stopped, stop.to_string());
            }
            if let Some(action) = simulation.step() {
                watch(action, simulation.state())?;
            }
        };
        Ok(Self { simulation, status, reason, stats: meter.finish(1) })
    }

    fn answer(&self, puzzle: &P) -> Option<String> {
        (self.status == Status::Success)
            .then(|| puzzle.answer(self.simulation.state(), self.simulation.cost()))
    }

    /// What `--quiet` prints.
    pub(super) fn bare_answer(&self, puzzle: &P) -> String {
        self.answer(puzzle).map_or("?".into(), |answer| printable(&answer))
    }

    pub(super) fn steps(&self) -> u64 {
        self.simulation.steps()
    }

    /// A label, and what follows it.
    pub(super) fn headline(&self, puzzle: &P) -> (&'static str, String) {
        let length = format!(
            "{}, cost {}",
            counted(self.simulation.steps(), P::MOVE_WORDS),
            show_cost(self.simulation.cost())
        );
        match (self.answer(puzzle), self.status) {
            (Some(answer), _) => ("answer", format!("{answer} ({length})")),
            (None, Status::Fault) => ("fault", self.reason.clone()),
            (None, _) => ("stopped", format!("{} ({length})", self.reason)),
        }
    }
}

pub(super) fn run<P: Puzzle>(task: &Task<P>) -> Result<Reply, Failure> {
    let (puzzle, options, start) = (task.puzzle, task.options(), task.puzzle.start());
    let is_drawn = options.format == Format::People || options.path("svg").is_some();
    let mut animation =
        options.flag("animate").then(|| Animation::new(task, &start)).transpose()?;
    let (mut trail, mut actions) = (Trail::default(), Vec::new());
    trail.add(puzzle, &start);
    let walk = Walk::run(task, options.value("max-steps"), |action, state| {
        if is_drawn {
            trail.add(puzzle, state);
        }
        if let Some(animation) = &mut animation {
            animation.show(&action, state)?;
        }
        actions.extend((actions.len() < MOST_MOVES_KEPT).then_some(action));
        Ok(())
    })?;

    let (end, headline) = (walk.simulation.state(), walk.headline(puzzle));
    let under = format!(" under the policy `{}`", options.policy_name());
    let mut reply = Reply { status: walk.status, ..Reply::default() };
    if let Some(path) = options.path("svg").filter(|_| walk.status != Status::Fault) {
        let svg = board_svg::journey(
            puzzle,
            &start,
            end,
            &trail,
            &format!("{}{under}. {}", task.title(), verdict::sentence(&headline)),
        );
        task.write(&path, &mut reply, |file| file.write_all(svg.as_bytes()))?;
    }
    let names = actions.iter().map(|action| puzzle.describe_action(action));
    let unkept = walk.simulation.steps() - actions.len() as u64;
    reply.text = match options.format {
        Format::Json => for_programs(task, &walk, names.collect()),
        Format::Quiet => {
            reply.notes.extend((walk.status != Status::Success).then_some(headline.1));
            walk.bare_answer(puzzle)
        }
        Format::People => {
            let rest =
                if unkept > 0 { format!(", and {} more", count(unkept)) } else { String::new() };
            let lines = [
                Some(format!(
                    "{}\n\n{}\n",
                    task.heading(&under),
                    terminal::journey(puzzle, &start, end, &trail)
                )),
                (!actions.is_empty()).then(|| field("moves", &(list_moves(names) + &rest))),
                Some(styled_field(walk.status.style(), headline.0, &headline.1)),
                Some(field("time", &duration(walk.stats.time))),
            ];
            lines.into_iter().flatten().join("\n")
        }
    };
    Ok(reply)
}

fn for_programs<P: Puzzle>(task: &Task<P>, walk: &Walk<P>, actions: Vec<String>) -> String {
    #[derive(Serialize)]
    struct Simulated<'a> {
        policy: String,
        outcome: &'static str,
        answer: Option<Scalar>,
        cost: Scalar,
        steps: u64,
        optimal: bool,
        actions: Vec<String>,
        stats: json::Stats,
        reason: &'a str,
    }

    let steps = walk.simulation.steps();
    let simulated = Simulated {
        policy: task.options().policy_name(),
        outcome: json::outcome_name(walk.status),
        answer: walk.answer(task.puzzle).map(Scalar::new),
        cost: Scalar::cost(walk.simulation.cost()),
        steps,
        optimal: false,
        actions,
        stats: Stats { expanded: steps, generated: steps, ..walk.stats }.into(),
        reason: &walk.reason,
    };
    json::line(task, simulated)
}
