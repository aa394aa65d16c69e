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

use std::ops::Range;
use std::path::PathBuf;

use itertools::Itertools;

use super::batch::{Batch, Slot};
use super::destination;
use super::job::Job;
use super::output::{Failure, Status, note};
use super::watch::with_progress_bar;
use super::watchdog::Clock;
use crate::input::{Input, counted};
use crate::puzzle::{Preparation, Puzzle};
use crate::search::Unfinished;

pub(super) use list::list;

pub(super) fn run<P: Puzzle<State: Send + Sync> + Sync>(
    input: &Input,
    job: &Job,
    clock: Clock,
) -> Result<Status, Failure> {
    let (command, mut puzzles) = (job.options.command.as_str(), Vec::new());
    let built = build::<P>(input, job, &mut puzzles);
    input.notes().iter().for_each(|remark| note(&format!("note: {remark}")));
    let (of, slots) = built?;
    let named = job.options.own.iter().map(|(_, value)| PathBuf::from(value));
    let read = input.files_read().into_iter().chain(named).collect_vec();
    destination::check(job.options.outputs(), &read)?;
    match prepare(&mut puzzles, job, &clock) {
        Ok(()) => {}
        Err(Unfinished::Stopped(stop)) => {
            return Ok(job.replies.abandon(&format!("{stop} before any search began")));
        }
        Err(Unfinished::Fault(fault)) => {
            return Err(Failure::Message(Status::Fault, fault.to_string()));
        }
    }

    let time = match command {
        // These time each of their searches.
        "compare" | "play" => None,
        // What came before was all for this one instance.
        _ if slots.len() == 1 => clock.time_left(),
        _ => job.options.limits().time,
    };
    drop(clock);
    let batch = Batch { job, puzzles: &puzzles, slots, of, time };
    let moving = if job.options.flag("animate") { Batch::in_turn } else { Batch::in_parallel };
    match command {
        "solve" => moving(&batch, solve::run),
        "simulate" => moving(&batch, simulate::run),
        "check" => batch.in_parallel(check::run),
        "explore" if job.options.flag("layers-only") => batch.in_turn(explore::run_layers_only),
        "explore" => batch.in_parallel(explore::run),
        // Its times are fair only if nothing runs beside it.
        "compare" => batch.in_turn(compare::run),
        "view" => batch.in_turn(view::run),
        _ => batch.in_turn(play::run),
    }
}

/// Builds the instances that are wanted into `puzzles`. Returns how many the input holds, too.
fn build<P: Puzzle>(
    input: &Input,
    job: &Job,
    puzzles: &mut Vec<P>,
) -> Result<(usize, Vec<Slot>), Failure> {
    let instances = P::read_each(input)?;
    let (of, mut slots) = (instances.len(), Vec::new());
    let chosen = choose_instances(of, job)?;
    job.replies.expect(chosen.start + 1..=chosen.end);
    for (instance, number) in instances.into_iter().zip(1..).take(chosen.end).skip(chosen.start) {
        let place = puzzles.len();
        let built = instance.build().map(|puzzle| puzzles.push(puzzle));
        slots.push((number, built.map(|()| place)));
    }
    match &slots[..] {
        [(_, Err(only))] => Err(only.clone().into()),
        _ => Ok((of, slots)),
    }
}

fn choose_instances(count: usize, job: &Job) -> Result<Range<usize>, Failure> {
    let (options, holds) =
        (&job.options, format!("the input holds {}", counted(count, ["instance", "instances"])));
    match options.instance() {
        Some(number) if number <= count => Ok(number - 1..number),
        Some(number) => Err(Failure::usage(format!("there is no instance {number}: {holds}"))),
        None if count == 0 => Err(Failure::usage(holds)),
        None if count > 1 && matches!(options.command.as_str(), "view" | "play") => {
            note(&format!("{holds}; this is the first, and `--instance K` picks another"));
            Ok(0..1)
        }
        None if count > 1 && options.outputs().next().is_some() => Err(Failure::usage(format!(
            "{holds}, but a picture shows one; pick it with `--instance K`"
        ))),
        None => Ok(0..count),
    }
}

fn prepare<P: Puzzle>(puzzles: &mut [P], job: &Job, clock: &Clock) -> Result<(), Unfinished> {
    let (options, names) = (&job.options, job.options.strategy_names());
    let is_informed = |name: &String| {
        options
            .all_strategies::<P>()
            .iter()
            .any(|strategy| strategy.name() == name && strategy.profile().uses_heuristic)
    };
    let mut preparation = Preparation::new(job.watch.limits("preparing".into()));
    preparation.deadline = clock.deadline();
    preparation.announcer = Some(Box::new(with_progress_bar));
    preparation.needs_heuristic = match options.command.as_str() {
        "solve" | "compare" | "view" => names.is_empty() || names.iter().any(is_informed),
        "explore" => false,
        _ => options.value::<String>("heuristic").is_some(),
    };
    P::prepare(puzzles, &preparation)
}
