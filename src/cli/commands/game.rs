use std::path::Path;

use itertools::Itertools;

use crate::cli::job::Job;
use crate::cli::output::{Failure, Status, note};
use crate::levels::Levels;
use crate::search::{Limits, Stop};
use crate::view::text::{counted, printable};
use crate::view::{Game, GameError};

pub(super) fn run(
    job: &Job,
    levels: &Levels,
    chosen: &[usize],
    page: &Path,
    title: Option<&str>,
) -> Result<Status, Failure> {
    let (mut game, mut left_out) = (Game::new(), Vec::new());
    for &index in chosen {
        let clock = job.monitor.watchdog.clock(job.options.max_time);
        let limits = job.monitor.limits(job.title(index + 1, levels.count()));
        // Reading the level uses some of its time.
        let added =
            game.add(levels, index, &|| Limits { time: clock.time_left(), ..limits.clone() });
        job.monitor.line.set_message("");
        match added {
            Ok(chance) => {
                chance.inspect(|it| note(&format!("Level {}: note: {it}", index + 1)));
            }
            Err(
                error @ (GameError::Crashed { .. }
                | GameError::Stopped { stop: Stop::Cancelled, .. }),
            ) => {
                return Err(Failure::Message(status(&error), error.to_string()));
            }
            Err(error) => left_out.push(error),
        }
    }
    if left_out.len() == chosen.len() {
        let status = left_out.iter().map(status).max().unwrap_or_default();
        return Err(Failure::Message(status, left_out.iter().join("; ")));
    }
    for reason in &left_out {
        note(&format!("note: {reason}, so it is left out"));
    }
    let stem = Path::new(job.options.file.as_deref().unwrap_or(Path::new("-"))).file_stem();
    let stem = stem.map(|stem| stem.to_string_lossy()).filter(|stem| stem != "-");
    let source = stem.as_deref().or(job.options.example.as_deref()).unwrap_or(&job.options.problem);
    Job::save(page, game.into_html(title.or(levels.title()).unwrap_or(source)))?;
    let page = printable(&page.display().to_string());
    let count = counted(chosen.len() - left_out.len(), ["level", "levels"]);
    job.replies.give(&format!("Wrote {page}, with {count}; open it in a browser."))?;
    Ok(if left_out.is_empty() { Status::Success } else { Status::Stopped })
}

fn status(error: &GameError) -> Status {
    match error {
        GameError::TooLarge { .. } | GameError::Unreadable(_) => Status::BadInput,
        GameError::Unsolvable { .. } => Status::Unsolvable,
        GameError::Stopped { .. } => Status::Stopped,
        GameError::Crashed { .. } => Status::Fault,
    }
}
