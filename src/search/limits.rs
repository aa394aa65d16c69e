use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::Stats;

pub(crate) type Heartbeat = Arc<dyn Fn(&Stats) + Send + Sync>;

/// Other work, which is given the time so far, and may end the run.
type Interlude = Arc<dyn Fn(Duration) -> ControlFlow<()> + Send + Sync>;

/// Says whether the whole process has room for this many more bytes.
pub(crate) type MemoryCheck = Arc<dyn Fn(usize) -> bool + Send + Sync>;

/// When a run must stop. By default, never.
///
/// ```
/// use statewise::prelude::*;
///
/// let endless = FnProblem::new(0_u64, |&n| [((), n + 1)], |_| false);
/// let report = Search::new(&endless).limits(Limits::new().max_expanded(100)).run(Bfs);
/// assert_eq!(report.outcome(), &Outcome::Stopped(Stop::MaxExpanded));
/// assert_eq!(report.stats().expanded, 100);
/// ```
#[derive(Clone, Default)]
pub struct Limits {
    pub(crate) states: Option<usize>,
    pub(crate) expanded: Option<u64>,
    pub(crate) time: Option<Duration>,
    pub(crate) memory: Option<usize>,
    pub(crate) cancel: Option<CancelFlag>,
    pub(crate) heartbeat: Option<Heartbeat>,
    /// It is called only between expansions, while no thread is in the rules, so it may use them.
    pub(crate) interlude: Option<Interlude>,
    pub(crate) gauge: Option<MemoryCheck>,
}

impl Limits {
    /// No limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// The most states to store at once.
    pub fn max_states(self, states: usize) -> Self {
        Self { states: Some(states), ..self }
    }

    /// The most expansions.
    pub fn max_expanded(self, expansions: u64) -> Self {
        Self { expanded: Some(expansions), ..self }
    }

    /// The longest time to run.
    pub fn max_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Roughly the most bytes to hold. What states own on the heap counts only if the problem
    /// reports it in [`heap_bytes`](crate::model::SearchProblem::heap_bytes).
    pub fn max_memory(self, bytes: usize) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    /// Also stops the run when `has_room_for` says that it may not take so many more bytes. Use it
    /// to measure the real process, where the size of a state cannot be told.
    pub fn watch_memory(
        self,
        has_room_for: impl Fn(usize) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self { gauge: Some(Arc::new(has_room_for)), ..self }
    }

    /// Stops the run soon after `flag` is raised.
    pub fn cancel_on(self, flag: &CancelFlag) -> Self {
        Self { cancel: Some(flag.clone()), ..self }
    }

    /// Has a run call `heartbeat` with its work so far, many times a second.
    pub fn on_progress(self, heartbeat: impl Fn(&Stats) + Send + Sync + 'static) -> Self {
        Self { heartbeat: Some(Arc::new(heartbeat)), ..self }
    }

    /// These limits, with those of `others` wherever these set none.
    pub(crate) fn or(self, others: Self) -> Self {
        Self {
            states: self.states.or(others.states),
            expanded: self.expanded.or(others.expanded),
            time: self.time.or(others.time),
            memory: self.memory.or(others.memory),
            cancel: self.cancel.or(others.cancel),
            heartbeat: self.heartbeat.or(others.heartbeat),
            interlude: self.interlude.or(others.interlude),
            gauge: self.gauge.or(others.gauge),
        }
    }

    /// What is left of these limits, once `spent` has passed.
    pub(crate) fn after(&self, spent: Duration) -> Self {
        Self { time: self.time.map(|time| time.saturating_sub(spent)), ..self.clone() }
    }

    /// Whether none is set that takes a checkpoint to see.
    pub(crate) fn need_no_watching(&self) -> bool {
        let Self { states: _, expanded, time, memory, cancel, heartbeat, interlude, gauge } = self;
        (expanded, time, memory) == (&None, &None, &None)
            && cancel.is_none()
            && heartbeat.is_none()
            && interlude.is_none()
            && gauge.is_none()
    }

    pub(crate) fn has_room_for(&self, bytes: usize) -> bool {
        self.gauge.as_ref().is_none_or(|has_room_for| has_room_for(bytes))
    }
}

impl fmt::Debug for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut limits = f.debug_struct("Limits");
        limits.field("states", &self.states).field("expanded", &self.expanded);
        limits.field("time", &self.time).field("memory", &self.memory).finish_non_exhaustive()
    }
}

/// A flag that stops runs from another thread. Its clones are the same flag.
///
/// ```
/// use statewise::prelude::*;
/// use statewise::search::CancelFlag;
///
/// let flag = CancelFlag::new();
/// let remote = flag.clone();
/// std::thread::spawn(move || remote.cancel());
///
/// let endless = FnProblem::new(0_u64, |&n| [((), n + 1)], |_| false);
/// let report = Search::new(&endless).cancel_on(&flag).run(Dfs);
/// assert_eq!(report.outcome(), &Outcome::Stopped(Stop::Cancelled));
/// ```
#[derive(Clone, Debug, Default)]
pub struct CancelFlag(pub(crate) Arc<AtomicBool>);

impl CancelFlag {
    /// A flag that is not raised.
    pub fn new() -> Self {
        Self::default()
    }

    /// Raises the flag.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the flag is raised.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Why a run ended without an answer. It says nothing of whether an answer exists.
///
/// ```
/// assert_eq!(statewise::search::Stop::MaxTime.to_string(), "the time limit was reached");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stop {
    /// See [`Limits::max_states`].
    #[error("the limit on stored states was reached")]
    MaxStates,
    /// See [`Limits::max_expanded`].
    #[error("the limit on expansions was reached")]
    MaxExpanded,
    /// See [`Limits::max_time`].
    #[error("the time limit was reached")]
    MaxTime,
    /// See [`Limits::max_memory`].
    #[error("the memory limit was reached")]
    MaxMemory,
    /// See [`Limits::cancel_on`].
    #[error("the run was cancelled")]
    Cancelled,
    /// An observer asked to stop.
    #[error("an observer stopped the run")]
    Observer,
    /// An incomplete strategy ran out of states after it had discarded some.
    #[error("the strategy gave up, having discarded states that may lead to a goal")]
    GaveUp,
    /// The problem reported a [failure](crate::model::SearchProblem::failure) to a run that has
    /// no other way to end in a fault.
    #[error("the model failed")]
    ModelFailed,
    /// An exploration reached the depth that it was asked for.
    #[error("the depth that was asked for was reached")]
    MaxDepth,
    /// The puzzle makes random choices, and the answer is known only for one seed.
    #[error("the answer depends on chance, and only one seed was tried")]
    Chance,
}
