use std::time::Instant;

use crate::search::{CancelFlag, Limits, Stop};

/// Shares one time limit among several searches, so that no slow one starves the rest.
pub(super) struct TimeShares {
    limits: Limits,
    began: Instant,
}

impl TimeShares {
    pub(super) fn new(limits: Limits) -> Self {
        Self { limits, began: Instant::now() }
    }

    /// The limits, with this share of the time that is left.
    pub(super) fn share(&self, share: f64) -> Limits {
        let left = self.limits.after(self.began.elapsed());
        Limits { time: left.time.map(|time| time.mul_f64(share)), ..left }
    }

    /// Why no more searches should begin, if that is so.
    pub(super) fn stop(&self) -> Option<Stop> {
        let Limits { time, cancel, .. } = &self.limits;
        let cancelled = cancel.iter().any(CancelFlag::is_cancelled).then_some(Stop::Cancelled);
        cancelled.or(time.filter(|&time| self.began.elapsed() >= time).map(|_| Stop::MaxTime))
    }

    /// The limits for the next of several searches, of which most will need little time.
    /// The error says why it should not begin, since even reading a large level takes time.
    pub(super) fn next_of(&self, searches_left: usize) -> Result<Limits, Stop> {
        self.stop().map_or_else(|| Ok(self.share(1.0 / searches_left.clamp(1, 3) as f64)), Err)
    }
}
