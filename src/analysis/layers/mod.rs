//! Counting a space that is too large to keep, a layer at a time and on every thread.

#[cfg(feature = "parallel")]
mod counter;
#[cfg(feature = "parallel")]
mod shared_seen;

use crate::search::Unfinished;

#[cfg(feature = "parallel")]
pub use counter::count_layers;

/// The result of `count_layers`, which has an example.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layers {
    /// The number of states at each depth. Every layer listed is whole.
    pub sizes: Vec<u64>,
    /// The number of goals in those layers.
    pub goals: u64,
    /// Why deeper layers are missing; `None` if this is the whole space.
    pub unfinished: Option<Unfinished>,
}
