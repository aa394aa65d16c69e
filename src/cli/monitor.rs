//! Monitoring a run: progress, Ctrl-C, and the limits of the whole process.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::{consts::SIGINT, flag};

use super::output::Status;
use super::replies::Replies;
use super::watchdog::Watchdog;
use crate::search::{CancelFlag, Limits, Stats};
use crate::view::text::count;

/// A run shorter than this shows no progress.
const TIME_BEFORE_PROGRESS: Duration = Duration::from_millis(400);

pub(super) struct Monitor {
    limits: Limits,
    pub(super) cancel: CancelFlag,
    /// One line on standard error, which shows only at a terminal.
    pub(super) line: ProgressBar,
    pub(super) watchdog: Watchdog,
}

impl Monitor {
    pub(super) fn new(limits: Limits, replies: Arc<Replies>) -> Self {
        let cancel = CancelFlag::new();
        Self {
            watchdog: Watchdog::start(limits.memory.unwrap_or(usize::MAX), cancel.clone(), replies),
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
        let (line, last_shown) = (self.line.clone(), AtomicU64::new(0));
        let heartbeat = move |stats: &Stats| {
            let tenths = stats.time.as_millis() as u64 / 100;
            if stats.time > TIME_BEFORE_PROGRESS && last_shown.swap(tenths, Relaxed) != tenths {
                let (expanded, stored) = (count(stats.expanded), count(stats.stored));
                let seconds = stats.time.as_secs();
                line.set_message(format!(
                    "{name}: {expanded} expanded, {stored} stored, {seconds} s (Ctrl-C stops)"
                ));
            }
        };
        let (heartbeat, gauge) = (Arc::new(heartbeat), Arc::new(self.watchdog.gauge()));
        Limits { heartbeat: Some(heartbeat), gauge: Some(gauge), ..self.limits.clone() }
    }
}

/// Gives a task of about this many expansions a progress bar, which goes when the limits do.
pub(super) fn with_progress_bar(limits: Limits, name: &str, expansions: u64) -> Limits {
    let bar = bar(ProgressBar::new(expansions), "building {msg} [{bar:30}] {percent}%")
        .with_message(name.to_owned());
    let heartbeat = move |stats: &Stats| bar.set_position(stats.expanded);
    Limits { heartbeat: Some(Arc::new(heartbeat)), ..limits }
}

fn bar(bar: ProgressBar, template: &str) -> ProgressBar {
    bar.with_style(
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()),
    )
}
