use std::time::{Duration, Instant};

use super::{CancelFlag, Limits, Stats, Stop};

/// Counts a run's work and holds it to its [`Limits`].
///
/// Reading the clock costs as much as expanding a small state, so it is read at checkpoints, a
/// few microseconds of work apart. Rules that suddenly turn slow are then soon noticed.
pub(crate) struct Meter {
    pub(crate) stats: Stats,
    pub(crate) limits: Limits,
    began: Instant,
    /// The time at the last checkpoint.
    last_checkpoint: Duration,
    /// The count of expansions at the next one.
    next_checkpoint: u64,
    stride: u64,
    checks_each_successor: bool,
    max_states: usize,
}

/// Nodes are numbered in 32 bits, with room to spare for the expansion that crosses the limit.
const MOST_NODES: usize = 4_000_000_000;
/// The most expansions between checkpoints, with limits to watch and with none.
const LONGEST_STRIDE: u64 = 32;
const UNWATCHED_STRIDE: u64 = 512;
/// The time that a stride should take.
const QUICK_STRIDE: Duration = Duration::from_micros(16);
const SLOW_EXPANSION: Duration = Duration::from_micros(250);
/// How often progress is reported and the process is measured, which cost more than the clock.
const BETWEEN_REPORTS: Duration = Duration::from_micros(50);

impl Meter {
    pub(crate) fn new(limits: &Limits) -> Self {
        let is_watched = !limits.need_no_watching();
        let (stride, next_checkpoint) = if is_watched { (1, 0) } else { (UNWATCHED_STRIDE, 64) };
        Self {
            stats: Stats::default(),
            limits: limits.clone(),
            began: Instant::now(),
            last_checkpoint: Duration::ZERO,
            next_checkpoint,
            stride,
            checks_each_successor: is_watched,
            max_states: limits.states.map_or(MOST_NODES, |states| states.min(MOST_NODES)),
        }
    }

    /// The most states that may be stored.
    #[inline]
    pub(crate) fn max_states(&self) -> usize {
        self.max_states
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

    /// Whether expansions are so slow, or so new, that the limits are checked after each successor.
    #[inline]
    pub(crate) fn checks_each_successor(&self) -> bool {
        self.checks_each_successor
    }

    /// How many expansions there are between checkpoints, which is fewer where they are slow.
    #[inline]
    pub(crate) fn stride(&self) -> usize {
        self.stride as usize
    }

    /// Checks the limits that can be passed in the middle of an expansion.
    pub(crate) fn check_limits(&mut self, stored: usize, bytes: usize) -> Result<(), Stop> {
        self.check_limits_at(self.began.elapsed(), stored, bytes)
    }

    fn check_limits_at(&mut self, now: Duration, stored: usize, bytes: usize) -> Result<(), Stop> {
        self.stats.stored = self.stats.stored.max(stored);
        let Limits { time, memory, cancel, heartbeat, .. } = &self.limits;
        let is_due = self.checks_each_successor || now >= self.stats.time + BETWEEN_REPORTS;
        if cancel.as_ref().is_some_and(CancelFlag::is_cancelled) {
            return Err(Stop::Cancelled);
        }
        if memory.is_some_and(|most| bytes > most) || is_due && !self.limits.has_room_for(0) {
            return Err(Stop::MaxMemory);
        }
        if time.is_some_and(|most| now >= most) {
            return Err(Stop::MaxTime);
        }
        if is_due {
            self.stats.time = now;
            if let Some(heartbeat) = heartbeat {
                heartbeat(&self.stats);
            }
        }
        Ok(())
    }

    /// Checks the limits, and sets the next checkpoint by how long the last stride took.
    #[cold]
    pub(crate) fn checkpoint(&mut self, stored: usize, bytes: usize) -> Result<(), Stop> {
        let most = self.limits.expanded.unwrap_or(u64::MAX);
        if self.stats.expanded >= most {
            return Err(Stop::MaxExpanded);
        }
        let now = self.began.elapsed();
        self.check_limits_at(now, stored, bytes)?;
        if self.stride != UNWATCHED_STRIDE && self.stats.expanded > 0 {
            let took = now.saturating_sub(std::mem::replace(&mut self.last_checkpoint, now));
            let each = (took.as_nanos() as u64 / self.stride).max(1);
            self.checks_each_successor = each > SLOW_EXPANSION.as_nanos() as u64;
            let longest = LONGEST_STRIDE.min(2 * self.stride);
            self.stride = (QUICK_STRIDE.as_nanos() as u64 / each).clamp(1, longest);
        }
        self.next_checkpoint = most.min(self.stats.expanded + self.stride);
        Ok(())
    }

    pub(crate) fn finish(&self, stored: usize) -> Stats {
        Stats { time: self.began.elapsed(), stored: self.stats.stored.max(stored), ..self.stats }
    }
}
