use std::cell::{Cell, OnceCell};
use std::fmt::Debug;
use std::rc::Rc;

use super::Table;
use crate::model::Fault;
use crate::search::{Limits, Meter, Stop, Unfinished};

/// What a strategy's tables tell the run that they serve: their size, and any trouble.
/// It is shared, so that no strategy has to carry the news.
pub(crate) struct TableMemory {
    limits: Limits,
    bytes: Cell<usize>,
    trouble: OnceCell<Unfinished>,
}

impl TableMemory {
    pub(crate) fn new(limits: &Limits) -> Rc<Self> {
        Rc::new(Self { limits: limits.clone(), bytes: Cell::new(0), trouble: OnceCell::new() })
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
        bytes <= Meter::max_array_bytes(&self.limits) && bytes / BYTES_CLEARED_PER_STATE <= states
    }

    /// Whether a table may take `bytes` more, all at once. If not, the run is to stop.
    pub(crate) fn grants(&self, bytes: usize) -> bool {
        let has_room = self.limits.has_room_for(bytes);
        if !has_room {
            self.trouble.get_or_init(|| Stop::MaxMemory.into());
        }
        has_room
    }

    /// Makes room in `table` for one more state, unless the run is to stop.
    #[inline]
    pub(super) fn makes_room_in(&self, table: &mut Table) -> bool {
        !table.is_full() || self.grows(table)
    }

    #[cold]
    fn grows(&self, table: &mut Table) -> bool {
        let old = table.bytes();
        let is_granted = self.grants(old);
        if is_granted {
            table.grow();
            self.resize(old, table.bytes());
        }
        is_granted
    }

    #[cold]
    pub(crate) fn report_out_of_range(&self, state: &impl Debug, count: usize) {
        self.trouble.get_or_init(|| Fault::out_of_range(state, count).into());
    }

    /// Why the tables can no longer be trusted, if they cannot.
    #[inline]
    pub(crate) fn trouble(&self) -> Option<Unfinished> {
        self.trouble.get().cloned()
    }
}
