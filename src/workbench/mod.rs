//! Every command, for any puzzle: a request goes in, and a result comes out.
//!
//! It works on [`AnyPuzzle`], so the commands and the pictures are compiled only once. A front end
//! only reads arguments and shows results.
//!
//! ```
//! use statewise::workbench::{Request, Workbench};
//! use statewise::{prelude::*, problems::maze::Maze};
//!
//! let maze = Maze::read(&Input::new("hall", "S..\n.#G"))?;
//! let result = Workbench::new(maze).solve(&Request::by("bfs"))?;
//! assert_eq!(result.report.plan().unwrap().len(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Some of what is lent out is only for pictures and commands.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod advice;
mod any;
mod bench;
mod comparison;
mod crash;
mod cursor;
pub mod defaults;
mod instances;
mod manifest;
mod marking;
mod overestimates;
mod plugin;
mod request;
mod search_function;
mod side_search;
mod simulating;
mod solve_result;
mod solving;
mod stand_in;
mod suggestions;
mod written_moves;

pub use advice::Advice;
pub use any::{Action, AnyAction, AnyPuzzle, AnyState, State};
pub use bench::Workbench;
pub use comparison::{BrokenPromise, Comparison};
pub use crash::Crash;
pub use cursor::Cursor;
pub use instances::{Instances, Purpose};
pub use manifest::Manifest;
pub use marking::{Attempt, Marking, mark};
pub use plugin::Plugin;
pub use request::{Question, Request, StrategyCard};
pub use search_function::{GivenMove, SearchFunction};
pub use side_search::BestSoFar;
pub use simulating::{SimulateRequest, SimulateResult};
pub use solve_result::SolveResult;
pub use stand_in::StandIn;
pub use suggestions::Suggestion;

#[cfg(feature = "view")]
pub(crate) use suggestions::{Field, Pattern};
pub(crate) use written_moves::{Followed, OnFailure};
