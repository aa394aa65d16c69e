//! Holding a command to its limits outside a search: in a generator of moves that does not end,
//! and while a large result is turned into Python's objects.

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use statewise::search::Stop;

thread_local! {
    /// That of the command that is running.
    static CURRENT: Cell<Option<Watch>> = const { Cell::new(None) };
    static CUT_OFF_BY: Cell<Option<Stop>> = const { Cell::new(None) };
}

/// The time and the memory that a command may use, counted from when it began.
#[derive(Clone, Copy)]
pub struct Watch {
    began: Instant,
    memory_at_start: usize,
    max_time: Option<Duration>,
    max_memory: Option<usize>,
}

/// Rules may run a command of their own, so the watch from before it is put back afterwards.
pub struct Watching {
    outer: Option<Watch>,
}

impl Drop for Watching {
    fn drop(&mut self) {
        CURRENT.set(self.outer);
        CUT_OFF_BY.set(None);
    }
}

impl Watch {
    pub fn start(max_time: Option<Duration>, max_memory: Option<usize>) -> Self {
        Self { began: Instant::now(), memory_at_start: memory_in_use(), max_time, max_memory }
    }

    /// Says whether the process may grow by so many more bytes. Measuring is slow, so for small
    /// amounts it measures only now and then.
    pub fn gauge(self) -> impl Fn(usize) -> bool + Send + Sync {
        const SMALL: usize = 1 << 20;

        let measured_at = AtomicU64::new(0);
        move |bytes| {
            let milliseconds = self.began.elapsed().as_millis() as u64;
            let is_recent = measured_at.swap(milliseconds, Relaxed) == milliseconds;
            is_recent && bytes < SMALL || self.has_room_for(bytes)
        }
    }

    fn has_room_for(self, bytes: usize) -> bool {
        let growth = || memory_in_use().saturating_sub(self.memory_at_start);
        self.max_memory.is_none_or(|most| growth().saturating_add(bytes) <= most)
    }

    /// Makes this the current watch, until what is returned is dropped.
    pub fn begin(self) -> Watching {
        Watching { outer: CURRENT.replace(Some(self)) }
    }

    /// The limit that has been passed by a quarter. A search would have stopped by itself before.
    fn overrun(self, measures_memory: bool) -> Option<Stop> {
        const LEAST_GRACE: Duration = Duration::from_millis(250);

        let is_late =
            |most: Duration| self.began.elapsed().saturating_sub(most) > LEAST_GRACE.max(most / 4);
        let with_grace =
            Self { max_memory: self.max_memory.map(|most| most.saturating_add(most / 4)), ..self };
        if self.max_time.is_some_and(is_late) {
            Some(Stop::MaxTime)
        } else {
            (measures_memory && !with_grace.has_room_for(0)).then_some(Stop::MaxMemory)
        }
    }
}

/// Why a long loop that has done this many `rounds` must end, if it must. Ctrl-C is an error.
#[cold]
pub fn overrun(py: Python, rounds: usize) -> PyResult<Option<Stop>> {
    const ROUNDS_BETWEEN_MEASUREMENTS: usize = 1024;

    py.check_signals()?;
    let measures_memory = rounds.is_multiple_of(ROUNDS_BETWEEN_MEASUREMENTS);
    Ok(CURRENT.get().and_then(|watch| watch.overrun(measures_memory)))
}

/// The exception with which the rules are cut off. The `stop` is kept for [`take_stop`].
pub fn limit_reached(py: Python, stop: Stop) -> PyErr {
    CUT_OFF_BY.set(Some(stop));
    let mistakes = py.import("statewise.mistakes");
    mistakes
        .and_then(|mistakes| mistakes.call_method1("LimitReached", (stop.to_string(),)))
        .map_or_else(|error| error, PyErr::from_value)
}

/// The limit that has cut the rules off under this watch, if one has.
pub fn take_stop() -> Option<Stop> {
    CUT_OFF_BY.take()
}

#[cfg(not(target_arch = "wasm32"))]
fn memory_in_use() -> usize {
    memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem)
}

#[cfg(target_arch = "wasm32")]
fn memory_in_use() -> usize {
    const PAGE: usize = 1 << 16;
    std::arch::wasm32::memory_size(0).saturating_mul(PAGE)
}
