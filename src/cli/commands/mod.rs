//! One file for each command.

mod animation;
mod check;
mod compare;
mod explore;
mod game;
mod generate;
mod list;
mod play;
mod review;
mod simulate;
mod solve;
mod verify;
mod view;

use std::path::PathBuf;

use itertools::Itertools;

use super::batch::Batch;
use super::command::{Command, LevelCommand};
use super::job::{Job, Task};
use super::monitor::with_progress_bar;
use super::options::Numbers;
use super::output::{Failure, Reply, Status, note};
use super::watchdog::Clock;
use super::{destination, source};
use crate::input::{Input, InputError, counted};
use crate::levels::Levels;
use crate::puzzle::Preparation;
use crate::search::{Stop, Unfinished};
use crate::workbench::{Instances, Plugin};

pub(super) use list::list;

/// Does the job's command on one instance.
pub(super) fn answer(task: &Task) -> Result<Reply, Failure> {
    let mut reply = match &task.options().command {
        // Its own sentence tells of chance.
        Command::Solve(arguments) => return solve::run(task, arguments),
        Command::Simulate(arguments) => simulate::run(task, arguments),
        Command::Compare(searches) => compare::run(task, searches),
        Command::Check => Ok(check::run(task)),
        Command::Explore(arguments) => explore::run(task, arguments),
        Command::CountLayers => Ok(explore::count_layers(task)),
        Command::View(arguments) => view::run(task, arguments),
        Command::Play => play::run(task),
        Command::OnLevels(_) => unreachable!("`run` does these itself"),
    }?;
    reply.notes.extend(task.bench.chance().map(|chance| format!("note: {chance}")));
    Ok(reply)
}

/// Reads the input, and does the job's command on each instance that is wanted.
pub(super) fn run(puzzle: &Plugin, job: &Job) -> Result<Status, Failure> {
    let clock = job.monitor.watchdog.clock(job.options.max_time);
    // One read can fill the memory before the watchdog looks.
    if !job.monitor.watchdog.gauge()(source::known_size(&job.options)) {
        return Ok(job.replies.abandon(&Stop::MaxMemory.to_string()));
    }
    let input = source::read_input(&puzzle.manifest, &job.options)?;
    if let Command::OnLevels(command) = &job.options.command {
        let levels = Levels::read(puzzle, &input);
        pass_on_notes(&input);
        check_outputs(job, &input)?;
        drop(clock);
        return run_on_levels(command, &levels?, job);
    }
    let built = puzzle.open(&input).map_err(Failure::from).and_then(|it| build(it, job));
    // A note may explain why the input could not be read.
    pass_on_notes(&input);
    let (mut instances, builds) = built?;
    check_outputs(job, &input)?;
    match instances.prepare(job.options.command.purpose(), preparation(job, &clock)) {
        Ok(()) => {}
        Err(Unfinished::Stopped(stop)) => {
            return Ok(job.replies.abandon(&format!("{stop} before any search began")));
        }
        Err(Unfinished::Fault(fault)) => return Err(fault.into()),
    }
    let mut benches = instances.take_built().into_iter();
    let slot =
        |(number, error): Build| Some((number, error.map(Err).or_else(|| benches.next().map(Ok))?));
    let slots = builds.into_iter().filter_map(slot).collect_vec();
    let time = match job.options.command.time_for_each_search() {
        Some(_) => None,
        // What came before was all for this one instance.
        None if slots.len() == 1 => clock.time_left(),
        None => job.options.limits.time,
    };
    drop(clock);
    Batch { job, puzzle, input: &input, slots, of: instances.count(), time }.run_all()
}

fn run_on_levels(command: &LevelCommand, levels: &Levels, job: &Job) -> Result<Status, Failure> {
    let chosen = &choose_instances(levels.count(), job)?;
    match command {
        LevelCommand::Verify { solutions, updates } => {
            job.replies.expect(chosen);
            verify::run(job, levels, chosen, solutions, *updates)
        }
        LevelCommand::Review(request, output) => {
            job.replies.expect(chosen);
            review::run(job, levels, chosen, request, output.as_deref())
        }
        LevelCommand::Generate(request, output) => {
            generate::run(job, levels, chosen, request, output.as_deref())
        }
        LevelCommand::Game(page, title) => game::run(job, levels, chosen, page, title.as_deref()),
    }
}

fn check_outputs(job: &Job, input: &Input) -> Result<(), Failure> {
    // A game may be its own output if it only grows.
    if let Command::OnLevels(LevelCommand::Generate(generate, _)) = &job.options.command
        && generate.appends
    {
        return destination::check(&job.options.command.outputs(), &[]);
    }
    let named = job.options.own.iter().map(|(_, value)| PathBuf::from(value));
    let read = input.files_read().into_iter().chain(named).collect_vec();
    destination::check(&job.options.command.outputs(), &read)
}

fn pass_on_notes(input: &Input) {
    input.notes().iter().for_each(|remark| note(&format!("note: {remark}")));
}

/// An instance's number in its file, and why it could not be built, if it could not.
type Build = (usize, Option<InputError>);

fn build<'a>(
    mut instances: Instances<'a>,
    job: &Job,
) -> Result<(Instances<'a>, Vec<Build>), Failure> {
    let chosen = choose_instances(instances.count(), job)?;
    job.replies.expect(&chosen);
    let builds =
        chosen.into_iter().map(|index| (index + 1, instances.build(index).err())).collect_vec();
    match &builds[..] {
        [(_, Some(only))] => Err(only.clone().into()),
        _ => Ok((instances, builds)),
    }
}

/// Their indices, in order.
fn choose_instances(count: usize, job: &Job) -> Result<Vec<usize>, Failure> {
    let (command, holds) = (
        &job.options.command,
        format!("the input holds {}", counted(count, ["instance", "instances"])),
    );
    let chosen = match &job.options.instance {
        Some(Numbers(ranges)) => {
            let named = ranges.iter().flat_map(|range| [*range.start(), *range.end()]);
            if let Some(number) = named.filter(|&it| it > count && it < usize::MAX).min() {
                return Err(Failure::usage(format!("there is no instance {number}: {holds}")));
            }
            (0..count)
                .filter(|index| ranges.iter().any(|it| it.contains(&(index + 1))))
                .collect_vec()
        }
        None if count > 1 && command.takes_one_instance() => {
            note(&format!("{holds}; this is the first, and `--instance K` picks another"));
            vec![0]
        }
        None => (0..count).collect(),
    };
    let shows_one = matches!(command, Command::Play) || !command.outputs().is_empty();
    match chosen.len() {
        0 => Err(Failure::usage(holds)),
        2.. if shows_one && !matches!(command, Command::OnLevels(_)) => Err(Failure::usage(
            format!("{holds}, but a picture shows one; pick it with `--instance K`"),
        )),
        _ => Ok(chosen),
    }
}

fn preparation(job: &Job, clock: &Clock) -> Preparation {
    let mut preparation = Preparation::new(job.monitor.limits("preparing".into()));
    preparation.deadline = clock.deadline();
    preparation.announcer = Some(Box::new(with_progress_bar));
    preparation
}
