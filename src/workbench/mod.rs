//! Every command, for any puzzle: a request goes in, and a result comes out.
//!
//! The results are not generic, so the commands and the pictures are compiled only once. States stay
//! in their own type, behind a handle. A front end only reads arguments and shows results.
//!
//! ```
//! use statewise::workbench::{Request, Workbench};
//! use statewise::{prelude::*, problems::maze::Maze};
//!
//! let maze = Maze::read(&Input::new("hall", "S..\n.#G"))?;
//! let solution = Workbench::new(&maze).solve(&Request::by("bfs"))?;
//! assert_eq!(solution.plan().unwrap().actions().collect::<Vec<_>>(), ["east", "east", "south"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Some of what is lent out is only for pictures and commands.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod advice;
mod all_plans;
mod bench;
mod comparison;
mod crash;
mod cursor;
pub mod defaults;
mod erased;
mod event;
mod instances;
mod manifest;
mod marking;
mod overestimates;
mod plugin;
mod request;
mod route;
mod saved;
mod search_function;
mod solution;
mod solving;
mod space;
mod stand_in;
mod state;
mod typed;
mod walk;

pub use advice::Advice;
pub use all_plans::AllPlans;
pub use bench::Workbench;
pub use comparison::{BrokenPromise, Comparison};
pub use crash::Crash;
pub use cursor::Cursor;
pub use instances::{Built, Instances, Purpose};
pub use manifest::Manifest;
pub use marking::{Attempt, Marking, mark};
pub use plugin::Plugin;
pub use request::{Question, Request, StrategyCard};
pub use route::Route;
pub use saved::SavedSolution;
pub use search_function::{GivenMove, SearchFunction};
pub use solution::Solution;
pub use space::Space;
pub use stand_in::{Offer, StandIn};
pub use state::State;
pub use walk::{Choice, Walk};

pub(crate) use erased::{AnyAction, AnyCost, AnyState, Erased};
pub(crate) use event::{Arrival, ErasedEvent, ErasedObserver, ErasedVisit};
