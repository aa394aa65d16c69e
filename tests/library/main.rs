//! The library, through its public API.

mod bounds;
mod checker;
mod claims;
mod cross_check;
mod defaults;
mod every_strategy;
mod faults;
mod levels;
mod limits;
mod look_ahead;
mod novelty;
mod observers;
mod oracles;
mod promises;
mod puzzlescript;
mod questions;
mod random_graphs;
mod seeded;
mod simulation;
mod spaces;
mod speed_ups;
mod sprites;
mod support;
mod undecided;
mod workbench;
