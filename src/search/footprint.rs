use std::cell::{Cell, OnceCell};
use std::fmt::Debug;
use std::rc::Rc;

use super::{Limits, Meter};
use crate::model::Fault;

/// What a strategy's tables tell the run that they serve: their size, and any false numbering.
/// It is shared, so that no strategy has to carry the news.
pub(crate) struct Footprint {
    pub(crate) max_array_bytes: usize,
    bytes: Cell<usize>,
    fault: OnceCell<Fault>,
}

impl Footprint {
    pub(crate) fn new(limits: &Limits) -> Rc<Self> {
        let max_array_bytes = Meter::max_array_bytes(limits);
        Rc::new(Self { max_array_bytes, bytes: Cell::new(0), fault: OnceCell::new() })
    }

    pub(crate) fn bytes(&self) -> usize {
        self.bytes.get()
    }

    /// Records that a table which took `old` bytes now takes `new`.
    #[inline]
    pub(crate) fn resize(&self, old: usize, new: usize) {
        self.bytes.set(self.bytes.get().saturating_sub(old).saturating_add(new));
    }

    /// Whether a table that has met `states` states should now become an array of `bytes`.
    ///
    /// Waiting until the work done pays for clearing the array keeps a short search on a huge
    /// map short, with no table to carry from one search to the next.
    pub(crate) fn array_pays_off(&self, states: usize, bytes: usize) -> bool {
        const BYTES_CLEARED_PER_STATE: usize = 2048;
        bytes <= self.max_array_bytes && bytes / BYTES_CLEARED_PER_STATE <= states
    }

    #[cold]
    pub(crate) fn report_out_of_range(&self, state: &impl Debug, count: usize) {
        self.fault.get_or_init(|| Fault::out_of_range(state, count));
    }

    pub(crate) fn fault(&self) -> Option<&Fault> {
        self.fault.get()
    }
}
