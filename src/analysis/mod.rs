//! Questions about a model as a whole: is it right, what shape is it, and does a referee agree?

mod adjacency;
mod check;
mod cross_check;
mod layers;
mod reach;
mod referee;
mod state_graph;
mod summary;

pub use check::{Check, CheckReport, Finding, Mistake, check};
pub use cross_check::{Verdict, cross_check};
pub use layers::Layers;
#[cfg(feature = "parallel")]
pub use layers::count_layers;
pub use reach::{distances, reachable};
pub use state_graph::{StateGraph, explore};
pub use summary::Summary;

pub(crate) use state_graph::fingerprint;
