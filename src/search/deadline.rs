//! Lets rules that take long over one state see the limits of the run that called them.

use std::cell::RefCell;
use std::time::Instant;

use super::{CancelFlag, Limits, Stop};
use crate::model::SearchProblem;

#[derive(Clone)]
pub(super) struct Deadline {
    at: Option<Instant>,
    cancel: Option<CancelFlag>,
    /// The limit that the rules have been told of.
    passed: Option<Stop>,
}

thread_local! {
    static DEADLINE: RefCell<Option<Deadline>> = const { RefCell::new(None) };
}

/// Whether the run on this thread has run out of time, or has been cancelled.
///
/// Rules that may take long over a single state can ask this now and then. If it is true, they
/// should give up and report a [`failure`](crate::model::SearchProblem::failure). The run then
/// ends as stopped, and not in a fault.
///
/// ```
/// assert!(!statewise::search::is_overdue()); // No search is running.
/// ```
pub fn is_overdue() -> bool {
    DEADLINE.with_borrow_mut(|deadline| {
        let Some(Deadline { at, cancel, passed }) = deadline else { return false };
        if cancel.as_ref().is_some_and(CancelFlag::is_cancelled) {
            *passed = Some(Stop::Cancelled);
        } else if at.is_some_and(|at| Instant::now() >= at) {
            *passed = Some(Stop::MaxTime);
        }
        passed.is_some()
    })
}

/// Shows a run's limits to [`is_overdue`], until it is dropped.
pub(crate) struct DeadlineGuard {
    /// Rules may run searches of their own.
    outer: Option<Deadline>,
}

impl Deadline {
    /// That of the run on this thread, for other threads that work for it.
    #[cfg(feature = "parallel")]
    pub(super) fn current() -> Option<Self> {
        DEADLINE.with_borrow(Clone::clone)
    }

    /// Holds this thread to it, until the guard is dropped.
    pub(super) fn impose(self) -> DeadlineGuard {
        DeadlineGuard { outer: DEADLINE.replace(Some(self)) }
    }
}

impl DeadlineGuard {
    pub(crate) fn new(limits: &Limits) -> Self {
        let at = limits.time.and_then(|time| Instant::now().checked_add(time));
        Deadline { at, cancel: limits.cancel.clone(), passed: None }.impose()
    }

    /// The limit that made the rules give up, if one did. Their failure says only that, so it is
    /// forgotten.
    pub(crate) fn end(self, problem: &impl SearchProblem) -> Option<Stop> {
        let passed = DEADLINE.with_borrow(|deadline| deadline.as_ref()?.passed);
        drop(self);
        passed.inspect(|_| problem.clear_failure())
    }
}

impl Drop for DeadlineGuard {
    fn drop(&mut self) {
        DEADLINE.set(self.outer.take());
    }
}
