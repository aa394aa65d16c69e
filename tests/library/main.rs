//! The library, through its public API.

mod checker;
mod cross_check;
mod every_strategy;
mod faults;
mod limits;
mod observers;
mod oracles;
mod promises;
mod questions;
mod random_graphs;
mod seeded;
mod simulation;
mod spaces;
mod speed_ups;
mod support;
