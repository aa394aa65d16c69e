//! A record as a line of JSON, which also says what it is a record of.

use serde::Serialize;

use super::job::Task;
use super::output::Status;
use crate::puzzle::Chance;
use crate::view::records::to_json;

pub(super) fn line(task: &Task, record: impl Serialize) -> String {
    line_for(&task.options().problem, task.number, task.bench.chance(), record)
}

pub(super) fn line_for(
    problem: &str,
    instance: usize,
    chance: Option<Chance>,
    record: impl Serialize,
) -> String {
    #[derive(Serialize)]
    struct Line<'a, T> {
        problem: &'a str,
        instance: usize,
        #[serde(flatten)]
        record: T,
        #[serde(skip_serializing_if = "Option::is_none")]
        caveat: Option<String>,
    }
    to_json(&Line { problem, instance, record, caveat: chance.map(|chance| chance.to_string()) })
}

/// A record, after the outcome that the exit code stands for.
#[derive(Serialize)]
pub(super) struct WithOutcome<T> {
    outcome: &'static str,
    #[serde(flatten)]
    record: T,
}

pub(super) fn with_outcome<T>(status: Status, record: T) -> WithOutcome<T> {
    WithOutcome { outcome: outcome_name(status), record }
}

pub(super) fn outcome_name(status: Status) -> &'static str {
    match status {
        Status::Success => "solved",
        Status::Unsolvable => "unsolvable",
        Status::Stopped => "stopped",
        Status::BadInput => "unreadable",
        Status::Fault => "fault",
    }
}
