//! Where a search looks its states up: by number if the problem has a numbering, or else by hash.

mod footprint;
mod node_table;
mod seen;
mod state_set;
mod table;

pub use seen::Seen;

pub(crate) use footprint::Footprint;
pub(crate) use node_table::NodeTable;
pub(crate) use state_set::StateSet;
pub(crate) use table::{Table, hash_of};
