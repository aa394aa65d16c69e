use std::collections::BTreeMap;
use std::path::Path;

use itertools::Itertools;

use crate::cli::job::Job;
use crate::cli::json;
use crate::cli::options::Format;
use crate::cli::output::{Failure, Status, note};
use crate::levels::{LevelError, Levels, Review, ReviewRequest, Undecided};
use crate::view::records::ReviewRecord;
use crate::view::text::table;
use crate::view::{review_details, review_row, rule_table};

/// By the level's number.
type Results = BTreeMap<usize, Result<Review, LevelError>>;

pub(super) fn run(
    job: &Job,
    levels: &Levels,
    chosen: &[usize],
    request: &ReviewRequest,
    output: Option<&Path>,
) -> Result<Status, Failure> {
    if let Some(path) = output {
        levels.check_file_name(&path.to_string_lossy())?;
        chosen.iter().try_for_each(|&index| levels.check_editable(index))?;
    }
    let review = |index, limits| levels.review(index, &ReviewRequest { limits, ..request.clone() });
    let numbers = chosen.iter().map(|index| index + 1);
    let results: Results = numbers.zip(job.on_each_level(levels, chosen, &review)).collect();
    if let (Some(Err(error @ LevelError::Input(_))), 1) = (results.values().next(), results.len()) {
        return Err(error.clone().into());
    }

    let line = |(&number, result): (&usize, &Result<_, _>)| match result {
        Ok(review) => line(job, number, review, status(result)),
        Err(error) => job.failed_level(levels, number - 1, error).1,
    };
    let lines = results.iter().map(line).join("\n");
    job.replies.give(&if job.options.format == Format::People {
        for_people(&results)
    } else {
        lines
    })?;
    let status = results.values().map(status).max().unwrap_or_default();
    let saved = output.map(|path| save_tidied(job, levels, &results, path)).transpose()?;
    Ok(status.max(saved.unwrap_or_default()))
}

fn status(result: &Result<Review, LevelError>) -> Status {
    match result {
        Err(LevelError::Crash(_)) => Status::Fault,
        Err(LevelError::Input(_)) => Status::BadInput,
        Ok(review) if review.undecided().any(|(_, why)| matches!(why, Undecided::Stopped(_))) => {
            Status::Stopped
        }
        Ok(Review { cheapest: Ok(None), .. }) => Status::Unsolvable,
        Ok(_) => Status::Success,
    }
}

/// An old file is replaced only by the result of a whole run.
fn save_tidied(
    job: &Job,
    levels: &Levels,
    results: &Results,
    path: &Path,
) -> Result<Status, Failure> {
    let give_up = |cause: &str, status| {
        note(&format!("{} was not written, since {cause}.", path.display()));
        Ok(status)
    };
    if job.monitor.cancel.is_cancelled() {
        return give_up("the review was cancelled", Status::Stopped);
    }
    let mut edits = Vec::new();
    for (number, result) in results {
        let Ok(Review { tidied: Some((level, _)), .. }) = result else {
            return give_up(&format!("level {number} was not tidied"), status(result));
        };
        edits.push((number - 1, level));
    }
    Job::save(path, levels.edited(&edits)?)?;
    note(&format!("Wrote {}.", path.display()));
    Ok(Status::Success)
}

fn for_people(results: &Results) -> String {
    let reviews = results.iter().filter_map(|(number, it)| Some((number, it.as_ref().ok()?)));
    let rows = reviews
        .clone()
        .map(|(number, review)| [vec![("level", number.to_string())], review_row(review)].concat());
    let rows = rows.collect_vec();
    let heads = rows.first().map(|row| row.iter().map(|&(head, _)| head.into()).collect());
    let cells = rows.into_iter().map(|row| row.into_iter().map(|(_, cell)| cell).collect());
    let table = table(&heads.into_iter().chain(cells).collect_vec(), |_| true);
    let rules =
        rule_table(&reviews.clone().map(|(&number, review)| (number, review)).collect_vec());
    let details =
        reviews.map(|(number, review)| format!("Level {number}\n{}", review_details(review)));
    [table].into_iter().chain(details).chain(rules).join("\n\n")
}

fn line(job: &Job, number: usize, review: &Review, status: Status) -> String {
    if job.options.format == Format::Quiet {
        review.chance.inspect(|chance| note(&format!("level {number}: note: {chance}")));
        return review_row(review).into_iter().map(|(_, cell)| cell).join("\t");
    }
    let record = json::with_outcome(status, ReviewRecord::new(review));
    json::line_for(&job.options.problem, number, review.chance, record)
}
