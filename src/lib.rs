//! State-space search. Write a puzzle's rules once, as a [`SearchProblem`](model::SearchProblem),
//! and get every search strategy, a simulator, a model checker, pictures and a command line.
//!
//! Here is a whole puzzle. How few moves take a knight across a chessboard?
//!
//! ```
//! use statewise::prelude::*;
//!
//! struct Knight;
//!
//! impl SearchProblem for Knight {
//!     type State = (i8, i8);
//!     type Action = (i8, i8);
//!     type Cost = u32;
//!
//!     fn start(&self) -> (i8, i8) {
//!         (0, 0)
//!     }
//!
//!     fn successors(&self, &(x, y): &(i8, i8), mut emit: impl FnMut((i8, i8), (i8, i8))) {
//!         let leaps = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
//!         for (dx, dy) in leaps {
//!             if (0..8).contains(&(x + dx)) && (0..8).contains(&(y + dy)) {
//!                 emit((dx, dy), (x + dx, y + dy));
//!             }
//!         }
//!     }
//!
//!     fn is_goal(&self, &square: &(i8, i8)) -> bool {
//!         square == (7, 7)
//!     }
//! }
//!
//! let report = Search::new(&Knight).run(Bfs); // Or Dijkstra, AStar, IdaStar, ...
//! assert_eq!(report.plan().unwrap().len(), 6);
//! assert!(statewise::analysis::check(&Knight).passed());
//! ```
//!
//! # Where to go next
//!
//! | To | See |
//! |---|---|
//! | write a problem | [`model`], and [`grid`] if it has a board |
//! | pick a strategy, set limits, or watch a search | [`strategies`], [`search`] |
//! | count the cheapest plans, or find the k best or the longest | [`Search`](search::Search) |
//! | walk a problem with no search | [`simulation`] |
//! | find mistakes in a model, or measure its space | [`analysis`] |
//! | make a strong heuristic | [`heuristics`] |
//! | give it a command line and pictures | [`puzzle`], and then `cli` |
//! | review a puzzle's levels, or generate new ones | [`levels`] |
//! | make pictures from your own code | [`workbench`], and then `view` |
//! | read finished ones | [`problems`] |
//!
//! # Words
//!
//! An *action* leads from a *state* to a *successor*. A search *expands* a state by *generating*
//! its successors; those that wait their turn are the *frontier*. A *plan* is the actions from the
//! start to a goal. *g* is the cost so far, and *h* the heuristic's estimate of the cost to come.
//!
//! # Features
//!
//! | Feature | What it adds |
//! |---|---|
//! | `cli`, on by default | the command line, with `view` and `parallel` |
//! | `problems`, on by default | the bundled problems |
//! | `view` | the pictures, which need no terminal, thread, signal or file |
//! | `parallel` | work on several threads |
//!
//! For the command line without the bundled problems, write
//! `default-features = false, features = ["cli"]`.

extern crate self as statewise;

pub mod analysis;
#[cfg(feature = "cli")]
pub mod cli;
pub mod grid;
pub mod heuristics;
pub mod input;
pub mod levels;
pub mod model;
mod plans;
#[cfg(feature = "problems")]
#[path = "../problems/mod.rs"]
pub mod problems;
pub mod puzzle;
pub mod search;
pub mod simulation;
pub mod strategies;
#[cfg(feature = "view")]
pub mod view;
pub mod workbench;

/// The version of num-bigint whose types appear here.
pub use num_bigint;
/// The version of petgraph whose types appear here.
pub use petgraph;

/// The names that nearly every problem needs: `use statewise::prelude::*;`.
pub mod prelude {
    pub use crate::grid::{
        CellSet, Dir, Dir8, Grid, Keys, Look, Picture, Piece, Pos, Pose, Reader, Role,
    };
    pub use crate::input::{Input, InputError};
    pub use crate::model::{FnProblem, Numbering, Plan, SearchProblem};
    pub use crate::puzzle::{Example, Puzzle, Setting};
    pub use crate::search::{Limits, Outcome, Report, Search, Stop, Strategy, StrategyInfo};
    pub use crate::simulation::{Policy, Simulation};
    pub use crate::strategies::{
        AStar, Beam, Bfs, Bidirectional, Dfs, Dijkstra, Greedy, IdaStar, Iddfs, Portfolio,
        WeightedAStar,
    };
}

/// The manual's code is run with the other examples.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/checking.md")]
#[doc = include_str!("../docs/cookbook.md")]
#[doc = include_str!("../docs/strategies.md")]
struct Manual;
