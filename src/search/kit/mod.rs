//! Frontiers for strategies to be made from. Their tuning stays here, so that a strategy reads
//! like its pseudocode.

mod bucket_queue;
mod depths;
mod frontier;
mod path;
mod priority;
mod queue;
mod reached;

pub use depths::Depths;
pub use frontier::Frontier;
pub use path::Path;
pub use priority::Priority;
pub use queue::Queue;
pub use reached::Reached;
