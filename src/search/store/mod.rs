//! Where a search looks its states up: by number if the problem has a numbering, or else by hash.

mod index;
mod seen;
mod table;
mod table_memory;

pub use seen::Seen;

pub(crate) use index::{NodeTable, StateIndex, StateSet};
pub(crate) use table::{Table, hash_of};
pub(crate) use table_memory::TableMemory;
