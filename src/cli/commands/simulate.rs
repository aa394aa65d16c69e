use itertools::Itertools;

use super::animation::Animation;
use crate::cli::command::Simulate;
use crate::cli::job::Task;
use crate::cli::json;
use crate::cli::options::Format;
use crate::cli::output::{Failure, Reply, Status, field, styled_field};
use crate::puzzle::list_moves;
use crate::view::records::SimulateRecord;
use crate::view::text::{count, duration, printable};
use crate::view::{VisitedCells, board_svg, terminal, verdict};
use crate::workbench::SimulateResult;

pub(super) fn run(task: &Task, arguments: &Simulate) -> Result<Reply, Failure> {
    let Simulate { walk, showing } = arguments;
    let (format, cursor) = (task.options().format, task.bench.cursor());
    let (start, is_drawn) = (cursor.state(), format == Format::People || showing.svg.is_some());
    let mut animation =
        showing.delay.map(|delay| Animation::new(task, delay, start)).transpose()?;
    let (mut visits, mut shown) = (VisitedCells::default(), Ok(()));
    visits.add(start);
    let walk = task.bench.simulate(walk, &task.limits("simulation"), &mut |action, state, _| {
        if is_drawn {
            visits.add(state);
        }
        if let Some(animation) = animation.as_mut().filter(|_| shown.is_ok()) {
            shown = animation.show(&action.to_string(), state);
            if shown.is_err() {
                task.job.monitor.cancel.cancel();
            }
        }
    })?;
    shown?;
    let (crash, end) = (&walk.crash, task.bench.problem.state(&walk.state));
    if let Some(crash) = crash.clone().filter(|_| format != Format::Json) {
        return Err(crash.into());
    }

    let headline = verdict::of_walk(&task.bench.manifest, &walk);
    let under = format!(" under the policy `{}`", walk.policy);
    let mut reply = Reply { status: status(&walk), ..Reply::default() };
    if let Some(path) = showing.svg.as_ref().filter(|_| crash.is_none()) {
        let caption = format!("{}{under}. {}", task.title(), headline.sentence());
        let svg = board_svg::start_and_end(start, end, &visits, &caption);
        task.write(path, &mut reply, |file| file.write_all(svg.as_bytes()))?;
    }
    reply.text = match format {
        Format::Json => json::line(task, SimulateRecord::new(task.bench, &walk)),
        Format::Quiet => {
            reply.notes.extend(walk.answer.is_none().then_some(headline.text));
            bare_answer(&walk)
        }
        Format::People => {
            let unkept = walk.steps - walk.actions.len() as u64;
            let moves = list_moves(walk.actions.iter().map(|it| task.bench.problem.name(it)));
            let rest =
                if unkept > 0 { format!(", and {} more", count(unkept)) } else { String::new() };
            let start_and_end = terminal::start_and_end(start, end, &visits);
            let lines = [
                Some(format!("{}\n\n{start_and_end}\n", task.heading(&under))),
                (walk.steps > 0).then(|| field("moves", &(moves + &rest))),
                Some(styled_field(status(&walk).style(), headline.label, &headline.text)),
                Some(field("time", &duration(walk.stats.time))),
            ];
            lines.into_iter().flatten().join("\n")
        }
    };
    Ok(reply)
}

pub(super) fn status(walk: &SimulateResult) -> Status {
    match (&walk.answer, &walk.crash) {
        (Some(_), _) => Status::Success,
        (_, Some(_)) => Status::Fault,
        _ => Status::Stopped,
    }
}

/// What `--quiet` prints.
pub(super) fn bare_answer(walk: &SimulateResult) -> String {
    walk.answer.as_ref().map_or("?".into(), |answer| printable(answer))
}
