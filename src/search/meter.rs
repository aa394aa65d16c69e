use std::time::{Duration, Instant};

use super::{CancelFlag, Limits, Stats, Stop};

/// Counts a run's work and holds it to its [`Limits`].
///
/// Reading the clock costs as much as expanding a small state, so it is read at checkpoints:
/// far apart while expansions are quick, and at every expansion while they are slow.
pub(crate) struct Meter {
    pub(crate) stats: Stats,
    pub(crate) limits: Limits,
    began: Instant,
    next_checkpoint: u64,
    stride: u64,
}

const LONGEST_STRIDE: u64 = 512;
const QUICK_STRIDE: Duration = Duration::from_micros(500);

impl Meter {
    pub(crate) fn new(limits: &Limits) -> Self {
        let (stats, limits) = (Stats::default(), limits.clone());
        Self { stats, limits, began: Instant::now(), next_checkpoint: 0, stride: 1 }
    }

    /// The most states that may be stored. Nodes are numbered in 32 bits, with room to spare
    /// for the expansion that crosses the limit.
    pub(crate) fn max_states(&self) -> usize {
        const MOST_NODES: usize = 4_000_000_000;
        self.limits.states.map_or(MOST_NODES, |states| states.min(MOST_NODES))
    }

    /// The largest array that may stand in for a hash table.
    pub(crate) fn max_array_bytes(limits: &Limits) -> usize {
        (limits.memory.unwrap_or(usize::MAX) / 4).min(1 << 30)
    }

    #[inline]
    pub(crate) fn is_due(&self) -> bool {
        self.stats.expanded >= self.next_checkpoint
    }

    /// Makes the next expansion a checkpoint.
    pub(crate) fn interrupt(&mut self) {
        self.next_checkpoint = 0;
    }

    /// Counts one expansion, if the limits allow it, by a run that now holds `stored` states.
    #[inline]
    pub(crate) fn expand(&mut self, stored: usize, bytes: usize) -> Result<(), Stop> {
        if stored > self.max_states() {
            return Err(Stop::MaxStates);
        }
        if self.is_due() {
            self.checkpoint(stored, bytes)?;
        }
        self.stats.expanded += 1;
        Ok(())
    }

    #[cold]
    pub(crate) fn checkpoint(&mut self, stored: usize, bytes: usize) -> Result<(), Stop> {
        let (before, now) = (self.stats.time, self.began.elapsed());
        self.stats.time = now;
        self.stats.stored = self.stats.stored.max(stored);

        let Limits { expanded, time, memory, cancel, heartbeat, .. } = &self.limits;
        let reached = [
            (cancel.as_ref().is_some_and(CancelFlag::is_cancelled), Stop::Cancelled),
            (expanded.is_some_and(|most| self.stats.expanded >= most), Stop::MaxExpanded),
            (memory.is_some_and(|most| bytes > most), Stop::MaxMemory),
            (time.is_some_and(|most| now >= most), Stop::MaxTime),
        ];
        let reached = reached.into_iter().find_map(|(is_reached, stop)| is_reached.then_some(stop));
        if let Some(stop) = reached.or_else(|| heartbeat.as_ref()?(&self.stats)) {
            return Err(stop);
        }

        let was_quick = now.saturating_sub(before) < QUICK_STRIDE;
        self.stride = if was_quick { self.stride * 2 } else { self.stride / 4 };
        self.stride = self.stride.clamp(1, LONGEST_STRIDE);
        self.next_checkpoint = expanded.unwrap_or(u64::MAX).min(self.stats.expanded + self.stride);
        Ok(())
    }

    pub(crate) fn finish(&self, stored: usize) -> Stats {
        Stats { time: self.began.elapsed(), stored: self.stats.stored.max(stored), ..self.stats }
    }
}
