use serde::Serialize;

use crate::analysis::CheckReport;

/// The result of `check`. The [module](super) has an example of a record.
#[derive(Serialize)]
pub struct CheckRecord<'a> {
    passed: bool,
    whole: bool,
    states: usize,
    tightness: Option<f64>,
    findings: Vec<Found<'a>>,
    advice: &'a [String],
    summary: String,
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
    text: String,
}

impl<'a> CheckRecord<'a> {
    /// The record of a `report`.
    pub fn new(report: &'a CheckReport) -> Self {
        let findings = report.findings.iter().map(|finding| Found {
            mistake: format!("{:?}", finding.mistake),
            severity: finding.severity(),
            message: finding.headline_and_hint().0,
            detail: &finding.detail,
            state: &finding.state,
            moves: &finding.moves,
            plan: &finding.plan,
            text: finding.to_string(),
            hint: finding.headline_and_hint().1,
        });
        Self {
            passed: report.passed(),
            whole: report.stop.is_none(),
            states: report.states,
            tightness: report.tightness,
            findings: findings.collect(),
            advice: &report.advice,
            summary: report.summary(),
        }
    }
}
