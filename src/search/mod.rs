//! Running a search: limits, statistics, observers, and the parts that a strategy is made from.
//!
//! To solve a problem, start at [`Search`]. To write a strategy, start at [`Strategy`], and make it
//! from these:
//!
//! | To | Use |
//! |---|---|
//! | take states oldest first, once each | [`Queue`] |
//! | take the lowest f, and improve or reopen a state | [`Frontier`] |
//! | do that in an order of your own | [`Reached`], and [`Priority`] to sort by |
//! | go depth first, and forget what lies behind | [`Path`] |
//! | skip repeats | [`Seen`] |
//! | begin again | [`Run::restart`] |
//! | search backwards | [`Run::frontier_from_goals`] |
//! | keep the best plan so far | [`Run::record`] |

mod best;
mod builder;
mod child;
mod conclusion;
mod event;
mod expansion;
mod footprint;
mod kit;
mod limits;
mod meter;
mod node_table;
mod observed;
mod profile;
mod report;
mod run;
mod seen;
mod strategy;
#[cfg(feature = "parallel")]
pub(crate) mod threads;
mod tree;

pub use builder::Search;
pub use child::Child;
pub use event::{Event, Fate, Visit};
pub use kit::{Frontier, Path, Priority, Queue, Reached};
pub use limits::{CancelFlag, Limits, Stop};
pub use profile::{Guarantee, Order, Profile};
pub use report::{Outcome, Report, Stats, Unfinished};
pub use run::{Halt, Run};
pub use seen::Seen;
pub use strategy::{Ending, Strategy, StrategyInfo};
pub use tree::Node;

pub(crate) use footprint::Footprint;
pub(crate) use meter::Meter;
pub(crate) use node_table::NodeTable;
pub(crate) use tree::{FIRST_CAPACITY, NodeId};
