//! Where a search looks its states up: by number if the problem has a numbering, or else by hash.

mod footprint;
mod met;
mod node_table;
mod seen;
mod table;

pub use seen::Seen;

pub(crate) use footprint::Footprint;
pub(crate) use met::Met;
pub(crate) use node_table::NodeTable;
pub(crate) use table::{Table, hash_of};
