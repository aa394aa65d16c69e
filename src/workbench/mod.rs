//! The one generic bridge: a puzzle goes in, and plain data comes out.
//!
//! States stay typed inside, and are lent out as [`State`]s. So commands and pictures are compiled
//! once, and serve any puzzle, even one that is loaded at run time.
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

mod all_plans;
mod bridge;
mod crash;
mod cursor;
mod event;
mod manifest;
mod marking;
mod request;
mod route;
mod solution;
mod space;
mod state;
mod walk;

pub use all_plans::AllPlans;
pub use bridge::Workbench;
pub use crash::Crash;
pub use cursor::Cursor;
pub use manifest::Manifest;
pub use marking::{Attempt, Marking, mark};
pub use request::{Question, Request, StrategyCard};
pub use route::Route;
pub use solution::Solution;
pub use space::Space;
pub use state::State;
pub use walk::{Choice, Walk};

pub(crate) use event::{ErasedEvent, ErasedObserver, ErasedVisit};
