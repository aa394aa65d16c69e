//! Where a search looks its states up: by number if the problem has a numbering, or else by hash.

mod footprint;
mod index;
mod seen;
mod table;

pub use seen::Seen;

pub(crate) use footprint::TableMemory;
pub(crate) use index::{NodeTable, StateIndex, StateSet};
pub(crate) use table::{Table, hash_of};
