//! Frontiers for strategies to be made from. Their tuning stays here, so that a strategy reads
//! like its pseudocode.

mod alternation;
mod bucket_queue;
mod depths;
mod frontier;
mod guide;
mod long_moves;
mod neighbourhood;
mod path;
mod priority;
mod queue;
pub mod queues;
mod reached;
pub(super) mod shortening;

pub use alternation::Alternation;
pub use depths::Depths;
pub use frontier::Frontier;
pub use path::Path;
pub use priority::Priority;
pub use queue::Queue;
pub use reached::Reached;
