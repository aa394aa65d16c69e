use itertools::Itertools;
use serde::Serialize;

use crate::analysis::CheckReport;
use crate::cli::job::Task;
use crate::cli::json;
use crate::cli::options::Format;
use crate::cli::output::{Reply, Status};
use crate::search::Stop;
use crate::view::text::printable_lines;

pub(super) fn run(task: &Task) -> Reply {
    let report = task.bench.check(&task.limits("check"));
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
        Format::Json => for_programs(task, &report),
    };
    Reply { text, status, wants_memory: report.stop == Some(Stop::MaxMemory), ..Reply::default() }
}

fn for_programs(task: &Task, report: &CheckReport) -> String {
    #[derive(Serialize)]
    struct Checked<'a> {
        passed: bool,
        whole: bool,
        states: usize,
        tightness: Option<f64>,
        findings: Vec<Found<'a>>,
        advice: &'a [String],
    }
    #[derive(Serialize)]
    struct Found<'a> {
        mistake: String,
        severity: &'static str,
        message: &'static str,
        detail: &'a str,
        state: &'a str,
        moves: &'a [String],
        plan: &'a [String],
        hint: &'static str,
    }

    let findings = report.findings.iter().map(|finding| Found {
        mistake: format!("{:?}", finding.mistake),
        severity: finding.severity(),
        message: finding.headline_and_hint().0,
        detail: &finding.detail,
        state: &finding.state,
        moves: &finding.moves,
        plan: &finding.plan,
        hint: finding.headline_and_hint().1,
    });
    let &CheckReport { states, tightness, stop, .. } = report;
    json::line(
        task,
        Checked {
            passed: report.passed(),
            whole: stop.is_none(),
            states,
            tightness,
            findings: findings.collect_vec(),
            advice: &report.advice,
        },
    )
}
