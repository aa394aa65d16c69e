use std::time::{Duration, Instant};

use crate::search::Limits;

/// Given a task's name and its number of expansions, adds its progress bar to a run's limits.
type Announcer = Box<dyn Fn(Limits, &str, u64) -> Limits + Send + Sync>;

/// What [`Puzzle::prepare`](super::Puzzle::prepare) knows of the searches to come.
///
/// ```
/// use std::time::Duration;
/// use statewise::{prelude::*, puzzle::Preparation};
///
/// let preparation = Preparation::new(Limits::new().max_time(Duration::from_secs(2)));
/// assert!(!preparation.is_worth(Duration::from_secs(10), 1));
/// assert!(preparation.is_worth(Duration::from_secs(10), 100));
/// assert!(!preparation.has_time_for(Duration::from_secs(10)));
/// ```
pub struct Preparation {
    limits: Limits,
    /// When the preparation itself must be over.
    pub(crate) deadline: Option<Instant>,
    pub(crate) needs_heuristic: bool,
    pub(crate) announcer: Option<Announcer>,
}

impl Preparation {
    /// For informed searches that will each run under `limits`. The preparation as a whole may take
    /// as long as one of them.
    pub fn new(limits: Limits) -> Self {
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        Self { limits, deadline, needs_heuristic: true, announcer: None }
    }

    /// Whether a better heuristic that takes `time` to build could repay it over this many
    /// searches: they use a heuristic, and their limits let them run for longer than that.
    pub fn is_worth(&self, time: Duration, searches: usize) -> bool {
        // No search of ours expands states much faster than this.
        const EXPANSIONS_A_SECOND: f64 = 1e7;
        let by_time = self.limits.time.map(|time| time.as_secs_f64());
        let by_count = self.limits.expanded.map(|most| most as f64 / EXPANSIONS_A_SECOND);
        let is_enough = |seconds: f64| seconds * searches as f64 >= time.as_secs_f64();
        self.needs_heuristic && by_time.is_none_or(is_enough) && by_count.is_none_or(is_enough)
    }

    /// Whether a task that takes this long would end before the time limit.
    pub fn has_time_for(&self, time: Duration) -> bool {
        self.time_left().is_none_or(|left| left >= time)
    }

    /// The limits for a task of about this many expansions. It keeps to the memory limit and the
    /// time that is left, can be cancelled, and has a progress bar on the command line.
    pub fn task(&self, name: &str, expansions: u64) -> Limits {
        let time = self.time_left();
        let limits = Limits { states: None, expanded: None, time, ..self.limits.clone() };
        match &self.announcer {
            Some(announce) => announce(limits, name, expansions),
            None => limits,
        }
    }

    fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }
}
