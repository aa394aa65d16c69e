//! Keeping an eye on a run: progress, Ctrl-C, and the memory of the whole process.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::{consts::SIGINT, flag};

use super::output::Status;
use crate::search::{CancelFlag, Limits, Stats, Stop};
use crate::view::text::count;

/// A run shorter than this shows no progress.
const PATIENCE: Duration = Duration::from_millis(400);

pub(super) struct Watch {
    limits: Limits,
    pub(super) cancel: CancelFlag,
    /// One line on standard error, which shows only at a terminal.
    pub(super) line: ProgressBar,
}

impl Watch {
    pub(super) fn new(limits: Limits) -> Self {
        let cancel = CancelFlag::new();
        Self {
            limits: limits.cancel_on(&cancel),
            cancel,
            line: bar(ProgressBar::new_spinner(), "{wide_msg}"),
        }
    }

    /// From now on, Ctrl-C stops the run and keeps its results. A second one ends the program.
    pub(super) fn catch_ctrl_c(&self) {
        // A handler that the program has of its own is still called. Where these fail, Ctrl-C
        // ends the program as it always does.
        let _ = flag::register_conditional_shutdown(
            SIGINT,
            Status::Stopped as i32,
            self.cancel.0.clone(),
        );
        let _ = flag::register(SIGINT, self.cancel.0.clone());
    }

    /// The limits for one run, which shows its progress under `name`.
    pub(super) fn limits(&self, name: String) -> Limits {
        let (line, memory) = (self.line.clone(), MemoryGuard::new(self.limits.memory));
        let (checked, shown) = (Pace::new(2), Pace::new(100));
        let heartbeat = move |stats: &Stats| {
            if stats.time > PATIENCE && shown.is_due(stats.time) {
                let (expanded, stored) = (count(stats.expanded), count(stats.stored));
                let seconds = stats.time.as_secs();
                line.set_message(format!(
                    "{name}: {expanded} expanded, {stored} stored, {seconds} s (Ctrl-C stops)"
                ));
            }
            (checked.is_due(stats.time) && memory.is_exceeded()).then_some(Stop::MaxMemory)
        };
        Limits { heartbeat: Some(Arc::new(heartbeat)), ..self.limits.clone() }
    }
}

/// Gives a task of about this many expansions a progress bar, which goes when the limits do.
pub(super) fn with_progress_bar(limits: Limits, name: &str, expansions: u64) -> Limits {
    let bar = bar(ProgressBar::new(expansions), "building {msg} [{bar:30}] {percent}%")
        .with_message(name.to_owned());
    let heartbeat = move |stats: &Stats| {
        bar.set_position(stats.expanded);
        None
    };
    Limits { heartbeat: Some(Arc::new(heartbeat)), ..limits }
}

fn bar(bar: ProgressBar, template: &str) -> ProgressBar {
    bar.with_style(
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()),
    )
}

/// Says yes once in each period of a run.
struct Pace {
    period_ms: u64,
    last: AtomicU64,
}

impl Pace {
    fn new(period_ms: u64) -> Self {
        Self { period_ms, last: AtomicU64::new(0) }
    }

    fn is_due(&self, time: Duration) -> bool {
        let period = time.as_millis() as u64 / self.period_ms;
        self.last.swap(period, Relaxed) != period
    }
}

/// Catches the memory that a search cannot count: what states own, if their problem does not say.
struct MemoryGuard {
    limit: usize,
    /// The process at the first look. An allocator may keep what an earlier run freed.
    at_first: AtomicUsize,
}

impl MemoryGuard {
    fn new(limit: Option<usize>) -> Self {
        Self { limit: limit.unwrap_or(usize::MAX), at_first: AtomicUsize::new(0) }
    }

    fn is_exceeded(&self) -> bool {
        let resident = memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem);
        let at_first = self
            .at_first
            .compare_exchange(0, resident, Relaxed, Relaxed)
            .map_or_else(|first| first, |_| resident);
        resident > self.limit.max(at_first.saturating_add(self.limit / 16))
    }
}
