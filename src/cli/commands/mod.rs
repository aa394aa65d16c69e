//! One file for each command.

mod animation;
mod check;
mod compare;
mod explore;
mod list;
mod play;
mod simulate;
mod solve;
mod verdict;
mod view;

use std::num::NonZeroUsize;

use itertools::Itertools;

use super::batch::{in_parallel, in_turn};
use super::files::OUTPUTS;
use super::job::{Job, Task};
use super::output::{Failure, Status, note};
use super::watch::with_progress_bar;
use crate::puzzle::{Preparation, Puzzle};
use crate::view::text::counted;

pub(super) use list::list;

pub(super) fn run<P: Puzzle<State: Send + Sync> + Sync>(
    mut puzzles: Vec<P>,
    job: &Job,
) -> Result<Status, Failure> {
    let (command, of) = (job.options.command.as_str(), puzzles.len());
    let chosen = choose_instances(of, job)?;
    if command != "play" {
        job.watch.catch_ctrl_c();
    }
    prepare(&mut puzzles[chosen.clone()], job)?;

    let tasks = chosen
        .map(|index| Task { puzzle: &puzzles[index], job, number: index + 1, of })
        .collect_vec();
    let moving = if job.options.flag("animate") { in_turn } else { in_parallel };
    match command {
        "solve" => moving(&tasks, job, solve::run),
        "simulate" => moving(&tasks, job, simulate::run),
        "check" => in_parallel(&tasks, job, check::run),
        "explore" if job.options.flag("layers-only") => {
            in_turn(&tasks, job, explore::run_layers_only)
        }
        "explore" => in_parallel(&tasks, job, explore::run),
        // Its times are fair only if nothing runs beside it.
        "compare" => in_turn(&tasks, job, compare::run),
        "view" => in_turn(&tasks, job, view::run),
        _ => in_turn(&tasks, job, play::run),
    }
}

fn choose_instances(count: usize, job: &Job) -> Result<std::ops::Range<usize>, Failure> {
    let (options, holds) =
        (&job.options, format!("the input holds {}", counted(count, ["instance", "instances"])));
    match options.value("instance").map(NonZeroUsize::get) {
        Some(number) if number <= count => Ok(number - 1..number),
        Some(number) => Err(Failure::usage(format!("there is no instance {number}: {holds}"))),
        None if count == 0 => Err(Failure::usage(holds)),
        None if count > 1 && matches!(options.command.as_str(), "view" | "play") => {
            note(&format!("{holds}; this is the first, and `--instance K` picks another"));
            Ok(0..1)
        }
        None if count > 1 && OUTPUTS.iter().any(|flag| options.path(flag).is_some()) => {
            Err(Failure::usage(format!(
                "{holds}, but a picture shows one; pick it with `--instance K`"
            )))
        }
        None => Ok(0..count),
    }
}

fn prepare<P: Puzzle>(puzzles: &mut [P], job: &Job) -> Result<(), Failure> {
    let (options, names) = (&job.options, job.options.strategy_names());
    let is_informed = |name: &String| {
        options
            .all_strategies::<P>()
            .iter()
            .any(|strategy| strategy.name() == name && strategy.profile().uses_heuristic)
    };
    let mut preparation = Preparation::new(options.limits().cancel_on(&job.watch.cancel));
    preparation.announcer = Some(Box::new(with_progress_bar));
    preparation.needs_heuristic = match options.command.as_str() {
        "solve" | "compare" | "view" => names.is_empty() || names.iter().any(is_informed),
        "explore" => false,
        _ => options.value::<String>("heuristic").is_some(),
    };
    match P::prepare(puzzles, &preparation) {
        // Each instance then says that it was cancelled, in the format asked for.
        Err(_) if job.watch.cancel.is_cancelled() => Ok(()),
        result => Ok(result?),
    }
}
