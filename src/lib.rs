//! State-space search.

extern crate self as statewise;

pub mod analysis;
#[cfg(feature = "cli")]
pub mod cli;
pub mod grid;
pub mod heuristics;
pub mod input;
pub mod model;
#[path = "../problems/mod.rs"]
pub mod problems;
pub mod puzzle;
pub mod search;
pub mod simulation;
pub mod strategies;
#[cfg(feature = "cli")]
mod view;

/// The version of petgraph whose types appear here.
pub use petgraph;

/// The names that nearly every problem needs: `use statewise::prelude::*;`.
pub mod prelude {
    pub use crate::grid::{
        CellSet, Dir, Dir8, Grid, Look, Picture, Piece, Pos, Pose, Reader, Role,
    };
    pub use crate::input::{Input, InputError};
    pub use crate::model::{FnProblem, Numbering, Plan, SearchProblem};
    pub use crate::puzzle::{Example, Puzzle, Setting};
    pub use crate::search::{Limits, Outcome, Report, Search, Stop, Strategy, StrategyInfo};
    pub use crate::simulation::{Policy, Simulation};
    pub use crate::strategies::{
        AStar, Beam, Bfs, Bidirectional, Dfs, Dijkstra, Greedy, IdaStar, Iddfs, WeightedAStar,
    };
}
