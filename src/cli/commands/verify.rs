use std::path::Path;

use itertools::Itertools;

use crate::cli::job::Job;
use crate::cli::json;
use crate::cli::options::Format;
use crate::cli::output::{Failure, Status, note};
use crate::input::Input;
use crate::levels::{Levels, Verdict, Verification, Verifier};
use crate::view::records::{VerifyRecord, to_json};
use crate::view::verification;

pub(super) fn run(
    job: &Job,
    levels: &Levels,
    chosen: &[usize],
    path: &Path,
    updates: bool,
) -> Result<Status, Failure> {
    let is_new = updates && !path.exists();
    let saved =
        if is_new { Input::new(path.to_string_lossy(), "") } else { Input::from_file(path)? };
    let verifier = job.threads.install(|| Verifier::new(levels, &saved))?;
    super::pass_on_notes(&saved);

    let results =
        job.on_each_level(levels, chosen, &|index, limits| verifier.verify(index, &limits));
    let (mut all, mut highest) = (Vec::new(), Status::Success);
    for (&index, result) in chosen.iter().zip(results) {
        let (status, text) = match result {
            Ok(found) => {
                let reply = (status(found.verdict), reply(job, &found));
                all.push(found);
                reply
            }
            Err(error) => job.failed_level(levels, index, &error),
        };
        highest = highest.max(status);
        job.replies.give(&text)?;
    }

    let left_over = verifier.left_over().join(", ");
    if !left_over.is_empty() {
        note(&format!("note: {}: these lines belong to no level: {left_over}", path.display()));
    }
    // A level that could not be read may own a solution that seems to be left over.
    if updates && (job.monitor.cancel.is_cancelled() || all.len() < chosen.len()) {
        note(&format!("{} was not written, since not every level was verified.", path.display()));
        return Ok(highest.max(Status::Stopped));
    } else if updates {
        Job::save(path, verifier.updated(&all))?;
        note(&format!("Wrote {}.", path.display()));
    }
    Ok(highest)
}

fn status(verdict: Verdict) -> Status {
    match verdict {
        Verdict::Holds => Status::Success,
        Verdict::Missing => Status::Stopped,
        Verdict::Beaten | Verdict::Broken => Status::Fault,
    }
}

fn reply(job: &Job, found: &Verification) -> String {
    match job.options.format {
        Format::People => verification(found),
        Format::Quiet => to_json(&found.verdict).trim_matches('"').into(),
        Format::Json => {
            let record = VerifyRecord::new(found);
            json::line_for(&job.options.problem, found.level + 1, found.chance, record)
        }
    }
}
