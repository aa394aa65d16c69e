//! Sharing a check's time and memory among its parts, so that no slow one starves the rest.

use std::cell::Cell;
use std::time::{Duration, Instant};

use crate::search::{CancelFlag, Limits, Stats, Stop};

/// The time for a check that is given no limit on its time or its states.
const USUAL_TIME: Duration = Duration::from_secs(5);
const USUAL_MEMORY: usize = 1 << 30;

pub(super) struct Budget {
    limits: Limits,
    began: Instant,
    /// How many are being checked, to show as progress.
    pub(super) states: usize,
    /// When the part in hand must end, counted from the beginning.
    deadline: Cell<Option<Duration>>,
}

impl Budget {
    pub(super) fn new(limits: &Limits) -> Self {
        let time = limits.time.or(limits.states.is_none().then_some(USUAL_TIME));
        let limits = Limits {
            // The rest is for drawing the findings, and for clearing up.
            time: time.map(|time| time.mul_f64(0.9)),
            memory: Some(free_memory(limits)),
            ..limits.clone()
        };
        Self { deadline: Cell::new(limits.time), limits, began: Instant::now(), states: 0 }
    }

    /// Gives the next part this share of the time that is left.
    pub(super) fn allow(&self, share: f64) {
        let now = self.began.elapsed();
        self.deadline
            .set(self.limits.time.map(|time| now + time.saturating_sub(now).mul_f64(share)));
    }

    /// Why the part in hand must end, if it must.
    pub(super) fn stop(&self) -> Option<Stop> {
        let time = self.began.elapsed();
        if let Some(heartbeat) = &self.limits.heartbeat {
            heartbeat(&Stats {
                expanded: self.states as u64,
                stored: self.states,
                time,
                ..Stats::default()
            });
        }
        if self.limits.cancel.as_ref().is_some_and(CancelFlag::is_cancelled) {
            return Some(Stop::Cancelled);
        }
        self.deadline.get().filter(|&deadline| time >= deadline).map(|_| Stop::MaxTime)
    }

    /// The limits for a run within the part in hand, which may take this share of the memory.
    pub(super) fn limits(&self, memory_share: f64) -> Limits {
        Limits {
            time: self.deadline.get().map(|deadline| deadline.saturating_sub(self.began.elapsed())),
            memory: self.limits.memory.map(|bytes| (bytes as f64 * memory_share) as usize),
            ..self.limits.clone()
        }
    }
}

/// The memory to share out: the limit, less what the process holds already.
fn free_memory(limits: &Limits) -> usize {
    let sixteenth = limits.memory.unwrap_or(USUAL_MEMORY) / 16;
    let mut sizes = (1..=16).rev().map(|count| count * sixteenth);
    sizes.find(|&bytes| limits.has_room_for(bytes)).unwrap_or(sixteenth)
}
