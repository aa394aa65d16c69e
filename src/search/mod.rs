//! Running a search: limits, statistics, observers, and the parts that a strategy is made from.
//!
//! To solve a problem, start at [`Search`]. To write a strategy, start at [`Strategy`].

mod backward;
mod builder;
mod child;
mod conclusion;
mod event;
mod footprint;
mod limits;
mod meter;
mod node_table;
mod observed;
mod profile;
mod report;
mod run;
mod seen;
mod strategy;
mod tree;

pub use builder::Search;
pub use child::Child;
pub use event::{Event, Fate, Visit};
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
