//! The model checker: it explores a model, and looks for the mistakes that give a wrong answer
//! and no error.

mod advice;
mod audit;
mod basics;
mod claims;
mod equality;
mod heuristic;
mod merging;
mod mistake;
mod report;

use std::hash::Hash;

use super::state_graph::fingerprint;
use super::{Verdict, cross_check};
use crate::model::{Fault, SearchProblem, brief};
use crate::puzzle::Puzzle;
use crate::search::{Limits, Outcome, Search, Strategy};
use crate::strategies::{AStar, Bfs};
use audit::Audit;

pub use mistake::Mistake;
pub use report::{CheckReport, Finding};

/// Checks a model on up to 100,000 states. [`Check`] has more settings, and [`Mistake`] lists what
/// it looks for.
///
/// ```
/// use statewise::{analysis::check, prelude::*};
///
/// let clock = FnProblem::new(0, |&hour| [((), (hour + 1) % 12)], |&hour| hour == 7);
/// check(&clock).into_result().unwrap(); // One line in your tests.
/// assert!(!check(&clock.with_heuristic(|_| 5)).passed());
/// ```
pub fn check<P: SearchProblem>(problem: &P) -> CheckReport {
    Check::new(problem).run()
}

type OfState<'a, P, T> = Box<dyn Fn(&<P as SearchProblem>::State) -> T + 'a>;
type OfAction<'a, P, T> = Box<dyn Fn(&<P as SearchProblem>::Action) -> T + 'a>;

/// A model check, ready to [`run`](Self::run).
///
/// ```
/// use statewise::analysis::{Check, Mistake};
/// use statewise::prelude::*;
///
/// // The state counts its steps, though no rule looks at them.
/// let tick = |&(hour, steps): &(u8, u32)| [((), ((hour + 1) % 12, steps + 1))];
/// let clock = FnProblem::new((0, 0), tick, |&(hour, _)| hour == 7);
/// let limits = Limits::new().max_states(120);
/// let report = Check::new(&clock).limits(limits).same_when(|&(hour, _)| hour).run();
/// assert_eq!(report.findings[0].mistake, Mistake::StateHoldsTooMuch);
/// ```
pub struct Check<'a, P: SearchProblem> {
    problem: &'a P,
    limits: Limits,
    /// Keys are kept as 64-bit hashes, so that their type need not be named here.
    key: Option<OfState<'a, P, u64>>,
    picture_key: Option<OfState<'a, P, u64>>,
    draw: OfState<'a, P, String>,
    describe: OfState<'a, P, String>,
    name_move: OfAction<'a, P, String>,
}

impl<'a, P: SearchProblem> Check<'a, P> {
    /// A check of up to 100,000 states, which shows states by their `Debug` text.
    pub fn new(problem: &'a P) -> Self {
        Self {
            problem,
            limits: Limits::new().max_states(100_000),
            key: None,
            picture_key: None,
            draw: Box::new(brief),
            describe: Box::new(brief),
            name_move: Box::new(brief),
        }
    }

    /// As [`new`](Self::new), but it draws states with the puzzle's picture, and tries whether
    /// states that look the same could be the same.
    pub fn puzzle(puzzle: &'a P) -> Self
    where
        P: Puzzle,
    {
        let has_picture = puzzle.picture(&puzzle.start()).is_some();
        let looks =
            |state: &_| fingerprint(&puzzle.picture(state).map(|picture| picture.covered_cells()));
        Self {
            picture_key: has_picture.then(|| Box::new(looks) as OfState<'a, P, u64>),
            draw: Box::new(|state| crate::puzzle::draw(puzzle, state)),
            describe: Box::new(|state| puzzle.describe_state(state)),
            name_move: Box::new(|action| puzzle.describe_action(action)),
            ..Self::new(puzzle)
        }
    }

    /// Sets limits. Any that `limits` leaves unset stay as they are.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits: limits.or(self.limits), ..self }
    }

    /// Says that states with the same key ought to be one state. The check verifies that merging
    /// them would change nothing, and warns with how much smaller the space would be.
    pub fn same_when<K: Hash>(self, key: impl Fn(&P::State) -> K + 'a) -> Self {
        Self { key: Some(Box::new(move |state| fingerprint(&key(state)))), ..self }
    }

    /// Explores the model and looks for every [`Mistake`].
    pub fn run(&self) -> CheckReport {
        let audit = Audit::new(self);
        // If moves or states cannot be trusted, any other finding would be only an echo.
        let foundations = [basics::audit, equality::audit_hash, equality::audit_eq];
        let is_sound = foundations.into_iter().all(|examine| {
            examine(&audit);
            audit.is_clean()
        });
        if !is_sound {
            return audit.into_report(None);
        }
        let remaining = heuristic::remaining_costs(&audit);
        let tightness = heuristic::audit(&audit, &remaining);
        claims::audit(&audit, &remaining);
        merging::audit(&audit);
        for strategy in [&Bfs as &dyn Strategy<P>, &AStar] {
            self.ask_the_referee(&audit, strategy);
        }
        let advice = advice::give(&audit);
        CheckReport { advice, ..audit.into_report(tightness) }
    }

    fn ask_the_referee(&self, audit: &Audit<P>, strategy: &dyn Strategy<P>) {
        let report = Search::new(self.problem).limits(audit.limits_left()).run(strategy);
        if let Outcome::Fault(fault @ Fault::CostOverflow { .. }) = report.outcome() {
            audit.report(Mistake::CostOverflow, 0.into(), || format!("from this state, {fault}"));
        }
        if let Verdict::Disagrees(objection) =
            cross_check(self.problem, &report, &audit.limits_left())
        {
            let detail = format!("with {} from this state, {objection}", strategy.name());
            audit.report(Mistake::RefereeDisagrees, 0.into(), || detail);
        }
    }
}
