//! A thread that ends the program when a limit is passed by code that
//! never checks one, such as a reader or a single endless call of a puzzle's rules.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::output::Status;
use super::replies::Replies;
use crate::search::{CancelFlag, Stop};

/// How long a run that should stop has, to do so by itself and keep its results.
const GRACE: Duration = Duration::from_millis(850);
/// The program needs about this much memory for itself, so no lower limit applies to it.
const LEAST_MEMORY: usize = 16_000_000;

pub(super) struct Watchdog {
    usage: Arc<Usage>,
    /// The thread ends when this is dropped.
    _keep_running: Sender<()>,
}

/// What the thread and the runs know of the process.
pub(super) struct Usage {
    max_memory: usize,
    resident: AtomicUsize,
    /// One for each [`Clock`] that is running.
    deadlines: Mutex<Vec<Option<Instant>>>,
}

/// The time that one piece of work may take. The watchdog holds it to that until this is dropped.
pub(super) struct Clock<'a> {
    usage: &'a Usage,
    deadline: Option<Instant>,
}

impl Watchdog {
    pub(super) fn start(max_memory: usize, cancel: CancelFlag, replies: Arc<Replies>) -> Self {
        let usage = Arc::new(Usage {
            max_memory: max_memory.max(LEAST_MEMORY),
            resident: AtomicUsize::new(0),
            deadlines: Mutex::default(),
        });
        let (keep_running, stop_signal) = mpsc::channel();
        let watched = usage.clone();
        // Without the thread, each run still checks the limits by itself.
        let _ = std::thread::Builder::new().spawn(move || {
            let mut cancelled_at = None;
            while stop_signal.recv_timeout(watched.pause()) == Err(RecvTimeoutError::Timeout) {
                cancelled_at = cancelled_at.or(cancel.is_cancelled().then(Instant::now));
                if let Some(stop) = watched.passed_limit(cancelled_at) {
                    replies.abandon(&stop.to_string());
                    std::process::exit(Status::Stopped as i32);
                }
            }
        });
        Self { usage, _keep_running: keep_running }
    }

    pub(super) fn clock(&self, time: Option<Duration>) -> Clock<'_> {
        let deadline = time.and_then(|time| Instant::now().checked_add(time));
        self.usage.deadlines().push(deadline);
        Clock { usage: &self.usage, deadline }
    }

    /// Says whether a run that begins now may take so many more bytes.
    pub(super) fn gauge(&self) -> impl Fn(usize) -> bool + use<> {
        let (usage, slack) = (self.usage.clone(), self.usage.max_memory / 32);
        // An allocator may keep what an earlier run freed, for this one to use.
        let ceiling = usage.resident.load(Relaxed).saturating_add(slack);
        let ceiling = ceiling.clamp(usage.max_memory, usage.max_memory.saturating_add(2 * slack));
        move |bytes| {
            // Every run in progress may be asking for as much.
            let wanted =
                if bytes < slack { 0 } else { bytes.saturating_mul(usage.deadlines().len()) };
            let fits = |resident: usize| resident.saturating_add(wanted) <= ceiling;
            fits(usage.resident.load(Relaxed)) || fits(usage.measure())
        }
    }
}

impl Usage {
    fn deadlines(&self) -> MutexGuard<'_, Vec<Option<Instant>>> {
        self.deadlines.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn measure(&self) -> usize {
        let resident = memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem);
        self.resident.store(resident, Relaxed);
        resident
    }

    /// Too short a time for the memory that is left to be filled.
    fn pause(&self) -> Duration {
        const MOST_BYTES_A_MICROSECOND: usize = 20_000;
        let left = self.max_memory.saturating_sub(self.resident.load(Relaxed));
        Duration::from_micros((left / MOST_BYTES_A_MICROSECOND).clamp(500, 20_000) as u64)
    }

    fn passed_limit(&self, cancelled_at: Option<Instant>) -> Option<Stop> {
        let is_long_past = |moment: &Instant| moment.elapsed() > GRACE;
        if self.measure() > self.max_memory.saturating_add(self.max_memory / 10) {
            Some(Stop::MaxMemory)
        } else if cancelled_at.iter().any(is_long_past) {
            Some(Stop::Cancelled)
        } else {
            self.deadlines().iter().flatten().any(is_long_past).then_some(Stop::MaxTime)
        }
    }
}

impl Clock<'_> {
    pub(super) fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    pub(super) fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    /// Whether the watchdog is about to step in.
    pub(super) fn is_overdue(&self) -> bool {
        self.deadline.is_some_and(|deadline| deadline.elapsed() > GRACE * 2 / 3)
    }
}

impl Drop for Clock<'_> {
    fn drop(&mut self) {
        let mut deadlines = self.usage.deadlines();
        if let Some(index) = deadlines.iter().position(|&deadline| deadline == self.deadline) {
            deadlines.swap_remove(index);
        }
    }
}
