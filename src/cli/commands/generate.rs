use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use itertools::Itertools;

use crate::cli::command::Generate;
use crate::cli::destination;
use crate::cli::job::Job;
use crate::cli::json;
use crate::cli::options::Format;
use crate::cli::output::{Failure, Status, note};
use crate::input::Input;
use crate::levels::{Candidate, GenerateRequest, Levels, Tally};
use crate::search::Stop;
use crate::view::records::LevelRecord;
use crate::view::text::{counted, printable, printable_lines};
use crate::view::{generation_progress, generation_summary};

/// How long the choice among the levels may take, once the time for trying is over.
const TIME_TO_CHOOSE: Duration = Duration::from_secs(5);
const BETWEEN_UPDATES: Duration = Duration::from_millis(200);

/// The first of the `chosen` levels is the template, and the new levels replace them all, unless they
/// are appended.
pub(super) fn run(
    job: &Job,
    levels: &Levels,
    chosen: &[usize],
    Generate { request, appends }: &Generate,
    output: Option<&Path>,
) -> Result<Status, Failure> {
    let (template, end) = (chosen[0], levels.count());
    let old = if *appends { end..end } else { template..template + chosen.len() };
    if !*appends && !old.clone().eq(chosen.iter().copied()) {
        return Err(Failure::usage("the levels to replace must stand together, as in 3..7"));
    }
    output.map(|path| levels.check_file_name(&path.to_string_lossy())).transpose()?;
    let request = GenerateRequest { limits: job.monitor.limits(String::new()), ..request.clone() };
    let time = job.options.max_time.map(|time| time.saturating_add(TIME_TO_CHOOSE));
    let (clock, mut last_update) = (job.monitor.watchdog.clock(time), Instant::now());
    let mut show_progress = |tally: &Tally| {
        if last_update.elapsed() > BETWEEN_UPDATES {
            last_update = Instant::now();
            job.monitor.line.set_message(format!("{} (Ctrl-C stops)", generation_progress(tally)));
        }
        ControlFlow::Continue(())
    };
    let made =
        job.threads.install(|| levels.generate_watched(template, &request, &mut show_progress))?;
    job.monitor.line.set_message("");
    drop(clock);

    let new = made.levels.iter().map(|it| &it.level).collect_vec();
    let file = || if new.is_empty() { Ok(Vec::new()) } else { levels.replaced(old.clone(), &new) };
    let output = output.filter(|_| !new.is_empty()).map(|path| {
        let is_cancelled = job.monitor.cancel.is_cancelled();
        if is_cancelled { destination::sparing_old_file(path) } else { path.into() }
    });
    output.as_ref().map(|path| Job::save(path, file()?)).transpose()?;
    let numbered = made.levels.iter().zip(1..);
    job.replies.give(&match job.options.format {
        Format::People => numbered.map(for_people).join("\n"),
        Format::Json => numbered.map(|(it, number)| for_programs(job, it, number)).join("\n"),
        Format::Quiet if output.is_some() => {
            made.levels.iter().map(|it| it.cheapest.cost).join("\n")
        }
        Format::Quiet => {
            let file = Input::from_reader("the levels", &file()?[..])?;
            file.text().trim_end_matches('\n').split('\n').map(keeping_tabs).join("\n")
        }
    })?;
    for sentence in generation_summary(&request, &made) {
        note(&sentence);
    }
    output.inspect(|path| note(&format!("Wrote {}.", path.display())));
    let is_cut_short = made.levels.len() < request.count || made.stop == Some(Stop::Cancelled);
    Ok(if is_cut_short { Status::Stopped } else { Status::Success })
}

/// A tab may set a level's cells apart.
fn keeping_tabs(line: &str) -> String {
    line.split('\t').map(printable).join("\t")
}

fn for_people((Candidate { level, cheapest, expanded }, number): (&Candidate, usize)) -> String {
    let events = counted(cheapest.events, ["event", "events"]);
    let effort = counted(*expanded, ["state", "states"]);
    let board = printable_lines(&level.board.to_string());
    format!("Level {number}: cost {}, {events}, {effort} expanded\n{board}\n", cheapest.cost)
}

fn for_programs(job: &Job, level: &Candidate, number: usize) -> String {
    json::line_for(&job.options.problem, number, level.cheapest.chance, LevelRecord::new(level))
}
