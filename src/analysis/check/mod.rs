//! The model checker: it explores a model, and looks for the mistakes that give a wrong answer
//! and no error.

mod advice;
mod audit;
mod basics;
mod budget;
mod claims;
mod comparisons;
mod equality;
mod heuristic;
mod history;
mod merging;
mod mistake;
mod remaining;
mod report;
mod survey;

use std::hash::Hash;

use super::state_graph::fingerprint;
use super::{Verdict, cross_check};
use crate::grid::Picture;
use crate::model::{Fault, Language, Plan, SearchProblem, brief};
use crate::puzzle::{Puzzle, draw_way};
use crate::search::{DeadlineGuard, Limits, Outcome, Search, Strategy};
use crate::strategies::{AStar, Bfs};
use audit::Audit;
use remaining::Remaining;

pub use mistake::Mistake;
pub use report::{CheckReport, Finding};

/// Checks a model, for at most five seconds. [`Check`] has more settings, and [`Mistake`] lists what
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
type OfStates<'a, P, T> = Box<dyn Fn(&[&<P as SearchProblem>::State]) -> T + 'a>;
type Part<'a, P> = dyn Fn(&Audit<P>) + 'a;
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
    copy: Box<dyn Fn() -> Option<P> + 'a>,
    draw: OfStates<'a, P, String>,
    describe: OfState<'a, P, String>,
    name_move: OfAction<'a, P, String>,
    pub(crate) language: Language,
    pub(crate) cost_type: &'static str,
}

impl<'a, P: SearchProblem> Check<'a, P> {
    /// A check that shows states by their `Debug` text. Unless it is given a limit on its time or
    /// its states, it takes at most five seconds.
    pub fn new(problem: &'a P) -> Self {
        Self {
            problem,
            limits: Limits::new(),
            key: None,
            picture_key: None,
            copy: Box::new(|| None),
            draw: Box::new(|states| brief(states[0])),
            describe: Box::new(brief),
            name_move: Box::new(brief),
            language: Language::Rust,
            cost_type: std::any::type_name::<P::Cost>(),
        }
    }

    /// As [`new`](Self::new), but it draws states with the puzzle's picture, and tries whether
    /// states that look the same could be the same.
    pub fn puzzle(puzzle: &'a P) -> Self
    where
        P: Puzzle,
    {
        Self::pictured(puzzle, P::picture, P::describe_state, P::describe_action)
    }

    pub(crate) fn pictured(
        problem: &'a P,
        picture: for<'s> fn(&'s P, &'s P::State) -> Option<Picture<'s>>,
        describe: fn(&P, &P::State) -> String,
        name_move: fn(&P, &P::Action) -> String,
    ) -> Self {
        let has_picture = picture(problem, &problem.start()).is_some();
        let looks = move |state: &_| {
            fingerprint(&picture(problem, state).map(|picture| picture.covered_cells()))
        };
        let draw = move |states: &[&P::State]| {
            let mut pictures = states.iter().map_while(|state| picture(problem, state));
            draw_way(&mut pictures).unwrap_or_else(|| describe(problem, states[0]))
        };
        Self {
            picture_key: has_picture.then(|| Box::new(looks) as OfState<'a, P, u64>),
            draw: Box::new(draw),
            describe: Box::new(move |state| describe(problem, state)),
            name_move: Box::new(move |action| name_move(problem, action)),
            ..Self::new(problem)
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

    /// Says how to make the problem afresh, if that can be done. The check then finds rules that
    /// keep something in the problem which belongs in the state. The command line reads the input again.
    ///
    /// ```
    /// use std::cell::Cell;
    /// use statewise::{analysis::Check, prelude::*};
    ///
    /// let corridor = || {
    ///     let has_key = Cell::new(false);
    ///     let rules = move |&at: &i32| {
    ///         has_key.set(has_key.get() || at == -1);
    ///         [-1, 1].map(|step| (step, (at + step).clamp(-1, if has_key.get() { 5 } else { 3 })))
    ///     };
    ///     FnProblem::new(0, rules, |&at| at == 5)
    /// };
    /// assert!(!Check::new(&corridor()).with_copies(|| Some(corridor())).run().passed());
    /// ```
    pub fn with_copies(self, copy: impl Fn() -> Option<P> + 'a) -> Self {
        Self { copy: Box::new(copy), ..self }
    }

    /// Explores the model and looks for every [`Mistake`].
    pub fn run(&self) -> CheckReport {
        let deadline = DeadlineGuard::new(&self.limits);
        let mut report = self.audit();
        if let Some(stop) = deadline.end(self.problem) {
            report.findings.retain(|finding| finding.mistake != Mistake::ModelFailed);
            report.stop = Some(stop);
        }
        report
    }

    fn audit(&self) -> CheckReport {
        let audit = &Audit::new(self);
        let (mut tightness, mut advice) = (None, Vec::new());
        // If moves or states cannot be trusted, any other finding would be only an echo.
        let foundations: [(f64, &Part<P>); 4] = [
            (0.15, &basics::audit),
            (0.1, &history::audit),
            (0.15, &equality::audit_hash),
            (0.6, &equality::audit_eq),
        ];
        let is_sound = foundations.into_iter().all(|(share, examine)| {
            audit.budget.allow(share);
            examine(audit);
            audit.is_clean()
        });
        if is_sound {
            tightness = Self::audit_claims(audit);
        }
        let stop = audit.stop();
        if is_sound {
            let mut confirmed = None;
            for (share, strategy) in [(0.4, &Bfs as &dyn Strategy<P>), (0.7, &AStar)] {
                audit.budget.allow(share);
                confirmed = self.ask_the_referee(audit, strategy, confirmed);
            }
            advice = advice::give(audit);
        }
        CheckReport {
            advice,
            tightness: tightness.filter(|_| stop.is_none()),
            ..audit.report_all(stop)
        }
    }

    /// Returns the heuristic's tightness.
    fn audit_claims(audit: &Audit<P>) -> Option<f64> {
        audit.budget.allow(0.3);
        let remaining = Remaining::new(audit);
        audit.budget.allow(0.2);
        let tightness = heuristic::audit(audit, &remaining);
        let parts: [&Part<P>; 10] = [
            &heuristic::audit_consistency,
            &claims::numbering,
            &claims::uniform_cost,
            &claims::reversibility,
            &|audit| claims::dead_ends(audit, &remaining),
            &comparisons::audit,
            &|audit| claims::at_most(audit, &remaining),
            &claims::goal_states,
            &claims::predecessors,
            &claims::step_in_place,
        ];
        for examine in parts {
            audit.budget.allow(0.25);
            examine(audit);
        }
        audit.budget.allow(0.5);
        merging::audit(audit);
        tightness
    }

    /// Gives the cheapest cost, if the referee has confirmed one. It is not asked again about that.
    fn ask_the_referee(
        &self,
        audit: &Audit<P>,
        strategy: &dyn Strategy<P>,
        confirmed: Option<P::Cost>,
    ) -> Option<P::Cost> {
        let limits = || audit.budget.limits(survey::SEARCH_MEMORY);
        let report = Search::new(self.problem).limits(limits()).run(strategy);
        let blame = |mistake, fault: &Fault| {
            audit.report(mistake, 0.into(), || format!("from this state, {fault}"));
        };
        match report.outcome() {
            Outcome::Fault(Fault::CostOverflow { .. }) => {
                blame(Mistake::CostOverflow, &Fault::CostOverflow { cost_type: self.cost_type });
            }
            Outcome::Fault(fault @ Fault::NumberOutOfRange { .. }) => {
                blame(Mistake::FalseNumbering, fault);
            }
            Outcome::Fault(Fault::ModelFailed(message)) => {
                audit.report(Mistake::ModelFailed, 0.into(), || message.clone());
            }
            _ => {}
        }
        let cheapest = report.plan().filter(|_| report.is_optimal()).map(Plan::cost);
        if cheapest.is_some() && cheapest == confirmed {
            return confirmed;
        }
        let verdict = cross_check(self.problem, &report, &limits());
        if let Verdict::Disagrees(objection) = &verdict {
            let detail = format!("with {} from this state, {objection}", strategy.name());
            audit.report(Mistake::RefereeDisagrees, 0.into(), || detail);
        }
        cheapest.filter(|_| verdict == Verdict::Agrees)
    }
}
