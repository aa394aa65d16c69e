use itertools::Itertools;
use serde::Serialize;

use super::animation::Animation;
use crate::cli::command::Simulate;
use crate::cli::job::Task;
use crate::cli::json::{self, Scalar, Site};
use crate::cli::options::Format;
use crate::cli::output::{Failure, Reply, Status, field, styled_field};
use crate::puzzle::list_moves;
use crate::simulation::End;
use crate::view::text::{count, duration, printable};
use crate::view::{VisitedCells, board_svg, terminal, verdict};
use crate::workbench::{Choice, Crash, Walk};

pub(super) fn run(task: &Task, arguments: &Simulate) -> Result<Reply, Failure> {
    let &Simulate { choice, max_steps, steps, ref showing } = arguments;
    let (format, cursor) = (task.options().format, task.bench.cursor());
    let (start, is_drawn) = (cursor.state(), format == Format::People || showing.svg.is_some());
    let mut animation =
        showing.delay.map(|delay| Animation::new(task, delay, start)).transpose()?;
    let (mut visits, mut shown) = (VisitedCells::default(), Ok(()));
    visits.add(start);
    let mut walk = match steps {
        Some(steps) => task.bench.walk_to(choice, steps),
        None => task.bench.walk(choice, max_steps.unwrap_or(choice.usual_steps())),
    };
    let crash = walk.run(&task.limits("simulation"), &mut |walk| {
        if is_drawn {
            visits.add(walk.state());
        }
        if let Some(animation) = animation.as_mut().filter(|_| shown.is_ok()) {
            shown = animation.show(&walk.last_action().unwrap_or_default(), walk.state());
            if shown.is_err() {
                task.job.monitor.cancel.cancel();
            }
        }
    });
    shown?;
    let crash = crash.err();

    if let Some(crash) = crash.clone().filter(|_| format != Format::Json) {
        return Err(crash.into());
    }

    let headline = verdict::of_walk(&task.bench.manifest, &walk);
    let under = format!(" under the policy `{}`", choice.name());
    let mut reply = Reply { status: status(&walk), ..Reply::default() };
    if let Some(path) = showing.svg.as_ref().filter(|_| crash.is_none()) {
        let caption = format!("{}{under}. {}", task.title(), headline.sentence());
        let svg = board_svg::start_and_end(start, walk.state(), &visits, &caption);
        task.write(path, &mut reply, |file| file.write_all(svg.as_bytes()))?;
    }
    reply.text = match format {
        Format::Json => for_programs(task, choice, &walk, crash),
        Format::Quiet => {
            reply.notes.extend(walk.answer().is_none().then_some(headline.text));
            bare_answer(&walk)
        }
        Format::People => {
            let mut unkept = walk.steps();
            let moves = list_moves(walk.actions().inspect(|_| unkept -= 1));
            let rest =
                if unkept > 0 { format!(", and {} more", count(unkept)) } else { String::new() };
            let start_and_end = terminal::start_and_end(start, walk.state(), &visits, true);
            let lines = [
                Some(format!("{}\n\n{start_and_end}\n", task.heading(&under))),
                (walk.steps() > 0).then(|| field("moves", &(moves + &rest))),
                Some(styled_field(status(&walk).style(), headline.label, &headline.text)),
                Some(field("time", &duration(walk.stats().time))),
            ];
            lines.into_iter().flatten().join("\n")
        }
    };
    Ok(reply)
}

pub(super) fn status(walk: &Walk) -> Status {
    match walk.end() {
        _ if walk.answer().is_some() => Status::Success,
        Some(End::Fault(_)) => Status::Fault,
        _ => Status::Stopped,
    }
}

/// What `--quiet` prints.
pub(super) fn bare_answer(walk: &Walk) -> String {
    walk.answer().map_or("?".into(), |answer| printable(&answer))
}

fn for_programs(task: &Task, choice: Choice, walk: &Walk, crash: Option<Crash>) -> String {
    #[derive(Serialize)]
    struct Simulated {
        policy: &'static str,
        outcome: &'static str,
        answer: Option<Scalar>,
        cost: Scalar,
        steps: u64,
        optimal: bool,
        actions: Vec<String>,
        stats: json::Stats,
        reason: String,
        end: Option<String>,
        #[serde(flatten)]
        site: Option<Site>,
    }

    let simulated = Simulated {
        policy: choice.name(),
        outcome: json::outcome_name(status(walk)),
        answer: walk.answer().map(Scalar::new),
        cost: Scalar::cost(walk.cost()),
        steps: walk.steps(),
        optimal: false,
        actions: walk.actions().collect(),
        stats: walk.stats().into(),
        reason: walk.reason(),
        end: crash.is_none().then(|| walk.state().drawn()),
        site: crash.and_then(Site::of),
    };
    json::line(task, simulated)
}
