use std::fmt;

use super::Mistake;
use crate::input::counted;
use crate::model::Language;
use crate::puzzle::list_moves;
use crate::search::Stop;

/// What a check found, and how much it saw. It prints, by `Debug` too, as a report for people.
///
/// ```
/// use statewise::{analysis::Check, prelude::*};
///
/// let endless = FnProblem::new(0_u64, |&n| [((), n + 1)], |&n| n == 9);
/// let report = Check::new(&endless).limits(Limits::new().max_states(1000)).run();
/// assert!(report.passed() && report.stop.is_some());
/// assert!(report.to_string().contains("not a proof"));
/// ```
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub struct CheckReport {
    /// At most one of each kind: the faults, and then the warnings.
    pub findings: Vec<Finding>,
    /// For each claim that held wherever it was tried and is not made, the line to add.
    pub advice: Vec<String>,
    /// The number of states explored.
    pub states: usize,
    /// How many of them are goals.
    pub goals: usize,
    /// The limit that kept it to a part of the space; `None` if it saw the whole.
    pub stop: Option<Stop>,
    /// The heuristic as a share of the true remaining cost, on average. It takes the whole space.
    pub tightness: Option<f64>,
}

/// A mistake, and a state that shows it: in a small space, the shallowest. [`Check`](super::Check) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// What is wrong.
    pub mistake: Mistake,
    /// How it shows.
    pub detail: String,
    /// The state, drawn, with any [`plan`](Self::plan) from it.
    pub state: String,
    /// The moves from the start to that state.
    pub moves: Vec<String>,
    /// The moves from that state to a goal, if it is such a plan that proves the mistake.
    pub plan: Vec<String>,
    pub(super) language: Language,
}

impl CheckReport {
    /// Whether there is no fault in what was seen. There may be warnings.
    pub fn passed(&self) -> bool {
        self.findings.iter().all(|finding| finding.mistake.is_warning())
    }

    /// What is printed after the findings and the advice: how much was seen, and the verdict.
    pub fn summary(&self) -> String {
        let tightness = self.tightness.filter(|&tightness| tightness > 0.0).map(|share| {
            format!("The heuristic gives {:.0}% of the true cost, on average.\n", share * 100.0)
        });
        let no_goal = (self.goals == 0 && self.stop.is_none()).then(|| {
            "No state is a goal. If this instance has a solution, a rule is wrong.\n".into()
        });
        let (verdict, states) = (
            if self.passed() { "No fault" } else { "Faulty" },
            counted(self.states, ["state", "states"]),
        );
        let extent = match self.stop {
            None => format!("{verdict} in the whole space of {states}."),
            Some(stop) => format!("{verdict} in the {states} seen, when {stop}."),
        };
        let caveat = (self.passed() && self.stop.is_some())
            .then(|| " That is a part of the space, and not a proof.".into());
        [tightness, no_goal, Some(extent), caveat].into_iter().flatten().collect()
    }

    /// `Ok` if it [passed](Self::passed), so that `unwrap` in a test prints the faults.
    pub fn into_result(self) -> Result<Self, Self> {
        if self.passed() { Ok(self) } else { Err(self) }
    }
}

impl Finding {
    pub(crate) fn headline_and_hint(&self) -> (&'static str, &'static str) {
        self.mistake.headline_and_hint(self.language)
    }

    pub(crate) fn severity(&self) -> &'static str {
        if self.mistake.is_warning() { "warning" } else { "fault" }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (severity, (headline, hint)) = (self.severity(), self.headline_and_hint());
        writeln!(f, "{severity}: {headline}\n  {}:", self.detail)?;
        for row in self.state.lines() {
            writeln!(f, "    {row}")?;
        }
        if !self.plan.is_empty() {
            writeln!(f, "  that plan: {}", list_moves(self.plan.iter().cloned()))?;
        }
        if !self.moves.is_empty() {
            writeln!(f, "  reached by: {}", list_moves(self.moves.iter().cloned()))?;
        }
        write!(f, "  hint: {hint}")
    }
}

impl fmt::Display for CheckReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for finding in &self.findings {
            writeln!(f, "{finding}\n")?;
        }
        for advice in self.advice.iter().filter(|_| self.passed()) {
            writeln!(f, "advice: {advice}.\n")?;
        }
        f.write_str(&self.summary())
    }
}

impl fmt::Debug for CheckReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}\n")
    }
}

impl std::error::Error for CheckReport {}
