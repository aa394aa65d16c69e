use crate::cli::job::Task;
use crate::cli::json;
use crate::cli::options::Format;
use crate::cli::output::{Reply, Status};
use crate::search::Stop;
use crate::view::records::CheckRecord;
use crate::view::text::printable_lines;

pub(super) fn run(task: &Task) -> Reply {
    let report = task.bench.check(&task.limits("check"), task.copy);
    // A check is meant to end at its limits, so only Ctrl-C counts as stopping it.
    let (status, word) = match (report.passed(), report.stop) {
        (false, _) => (Status::Fault, "fault"),
        (true, Some(Stop::Cancelled)) => (Status::Stopped, "?"),
        (true, Some(_)) => (Status::Success, "partial"),
        (true, None) => (Status::Success, "ok"),
    };
    let text = match task.options().format {
        Format::People => {
            format!("{}\n\n{}", task.heading(""), printable_lines(&report.to_string()))
        }
        Format::Quiet => word.into(),
        Format::Json => json::line(task, CheckRecord::new(&report)),
    };
    Reply { text, status, wants_memory: report.stop == Some(Stop::MaxMemory), ..Reply::default() }
}
