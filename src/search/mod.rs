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
//! | take turns among several orders, such as by novelty | [`Alternation`], [`queues`] |
//! | make a plan cheaper | [`Run::shorten`] |
//! | go depth first, and forget what lies behind | [`Path`] |
//! | skip repeats | [`Seen`] |
//! | keep two bits a state, and no tree | [`Depths`], [`Run::forget_older`] |
//! | begin again | [`Run::restart`] |
//! | search backwards | [`Run::frontier_from_goals`] |
//! | keep the best plan so far | [`Run::record`] |
//! | share a depth-first search among threads | [`Run::on_every_thread`] |

mod batch;
mod best;
mod bounds;
mod builder;
mod child;
mod conclusion;
mod deadline;
mod dominance;
mod event;
mod expansion;
mod kit;
mod limits;
mod meter;
mod observed;
mod parallel;
mod profile;
mod report;
mod run;
mod store;
mod strategy;
#[cfg(feature = "parallel")]
pub(crate) mod threads;
mod tree;

pub use crate::plans::CheapestPlans;
pub use builder::Search;
pub use child::Child;
pub use deadline::is_overdue;
pub use event::{Event, Fate, Visit};
pub use kit::{Alternation, Depths, Frontier, Path, Priority, Queue, Reached, queues};
pub use limits::{CancelFlag, Limits, Stop};
pub use profile::{Guarantee, Order, Profile};
pub use report::{Outcome, Report, Stats, Unfinished};
pub use run::{Halt, Run};
pub use store::Seen;
pub use strategy::{Ending, Strategy, StrategyInfo};
pub use tree::Node;

pub(crate) use bounds::Bounds;
pub(crate) use builder::Searcher;
pub(crate) use deadline::DeadlineGuard;
pub(crate) use meter::Meter;
pub(crate) use observed::Observer;
pub(crate) use parallel::Parallelism;
pub(crate) use store::{NodeTable, StateIndex, StateSet, Table, TableMemory, hash_of};
pub(crate) use tree::{FIRST_CAPACITY, NodeId};
