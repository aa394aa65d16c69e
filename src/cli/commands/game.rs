use std::ops::Range;
use std::path::Path;

use crate::cli::job::Job;
use crate::cli::output::{Failure, Status, note};
use crate::levels::Levels;
use crate::search::{Limits, Stop};
use crate::view::text::{counted, printable};
use crate::view::{Game, GameError};

pub(super) fn run(
    job: &Job,
    levels: &Levels,
    chosen: Range<usize>,
    page: &Path,
    title: Option<&str>,
) -> Result<Status, Failure> {
    let (mut game, mut finished, mut stopped) = (Game::new(), 0_usize, Vec::new());
    for index in chosen {
        let (name, clock) =
            (format!("Level {}", index + 1), job.monitor.watchdog.clock(job.options.max_time));
        let limits = job.monitor.limits(job.title(index + 1, levels.count()));
        let added = levels.open(index, |bench| {
            // Preparing the level has used some of its time.
            let added = game.add_level(bench, &name, &Limits { time: clock.time_left(), ..limits });
            bench.chance().inspect(|chance| note(&format!("{name}: note: {chance}")));
            added
        });
        job.monitor.line.set_message("");
        match added? {
            Ok(()) => finished += 1,
            // Each level has the limits to itself, so the others may still fit.
            Err(error @ GameError::Stopped { stop, .. }) if stop != Stop::Cancelled => {
                stopped.push(error.to_string());
            }
            Err(error) => return Err(Failure::Message(status(&error), error.to_string())),
        }
    }
    if finished == 0 && !stopped.is_empty() {
        return Err(Failure::Message(Status::Stopped, stopped.join("; ")));
    }
    for reason in &stopped {
        note(&format!("note: {reason}, so it is left out"));
    }
    let stem = Path::new(job.options.file.as_deref().unwrap_or(Path::new("-"))).file_stem();
    let stem = stem.map(|stem| stem.to_string_lossy()).filter(|stem| stem != "-");
    let source = stem.as_deref().or(job.options.example.as_deref()).unwrap_or(&job.options.problem);
    Job::save(page, game.into_html(title.or(levels.title()).unwrap_or(source)))?;
    let (page, count) =
        (printable(&page.display().to_string()), counted(finished, ["level", "levels"]));
    job.replies.give(&format!("Wrote {page}, with {count}; open it in a browser."))?;
    Ok(if stopped.is_empty() { Status::Success } else { Status::Stopped })
}

fn status(error: &GameError) -> Status {
    match error {
        GameError::TooLarge { .. } => Status::BadInput,
        GameError::Unsolvable { .. } => Status::Unsolvable,
        GameError::Stopped { .. } => Status::Stopped,
        GameError::Crashed { .. } => Status::Fault,
    }
}
