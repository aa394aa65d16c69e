use std::time::{Duration, Instant};

use super::{CancelFlag, Limits, Stats, Stop};

/// Counts a run's work and holds it to its [`Limits`].
///
/// Reading the clock costs as much as expanding a small state, so it is read at checkpoints:
/// far apart while expansions are quick, and at every successor while they are slow.
pub(crate) struct Meter {
    pub(crate) stats: Stats,
    pub(crate) limits: Limits,
    began: Instant,
    last_checkpoint: Duration,
    next_checkpoint: u64,
    stride: u64,
}

const LONGEST_STRIDE: u64 = 512;
const QUICK_STRIDE: Duration = Duration::from_micros(500);

impl Meter {
    pub(crate) fn new(limits: &Limits) -> Self {
        let (stats, limits) = (Stats::default(), limits.clone());
        let (began, last_checkpoint) = (Instant::now(), Duration::ZERO);
        // With nothing to keep an eye on, there is no need to learn the pace.
        let (stride, next_checkpoint) =
            if limits.need_no_watching() { (LONGEST_STRIDE, 64) } else { (1, 0) };
        Self { stats, limits, began, last_checkpoint, next_checkpoint, stride }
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
            // The caller's tables double without asking.
            if !self.limits.has_room_for(bytes / 4) {
                return Err(Stop::MaxMemory);
            }
        }
        self.stats.expanded += 1;
        Ok(())
    }

    /// Whether expansions are so slow, or so new, that each successor deserves a [`look`](Self::look).
    #[inline]
    pub(crate) fn is_wary(&self) -> bool {
        self.stride <= 2
    }

    /// How many expansions there are between checkpoints, which is fewer where they are slow.
    #[inline]
    pub(crate) fn stride(&self) -> usize {
        self.stride as usize
    }

    /// Checks the limits that can be passed in the middle of an expansion.
    pub(crate) fn look(&mut self, stored: usize, bytes: usize) -> Result<(), Stop> {
        let now = self.began.elapsed();
        self.stats.time = now;
        self.stats.stored = self.stats.stored.max(stored);

        let Limits { time, memory, cancel, heartbeat, .. } = &self.limits;
        let reached = [
            (cancel.as_ref().is_some_and(CancelFlag::is_cancelled), Stop::Cancelled),
            (memory.is_some_and(|most| bytes > most), Stop::MaxMemory),
            (!self.limits.has_room_for(0), Stop::MaxMemory),
            (time.is_some_and(|most| now >= most), Stop::MaxTime),
        ];
        if let Some((_, stop)) = reached.into_iter().find(|&(is_reached, _)| is_reached) {
            return Err(stop);
        }
        if let Some(heartbeat) = heartbeat {
            heartbeat(&self.stats);
        }
        Ok(())
    }

    /// Checks the limits, and sets the next checkpoint by how long the last stride took.
    #[cold]
    pub(crate) fn checkpoint(&mut self, stored: usize, bytes: usize) -> Result<(), Stop> {
        if self.limits.expanded.is_some_and(|most| self.stats.expanded >= most) {
            return Err(Stop::MaxExpanded);
        }
        self.look(stored, bytes)?;
        let before = std::mem::replace(&mut self.last_checkpoint, self.stats.time);
        let (now, expanded) = (self.stats.time, self.limits.expanded);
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
