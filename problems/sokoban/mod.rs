#![doc = include_str!("README.md")]

mod deadlock;
mod level;
mod matching;
mod moves;
mod pushes;
mod puzzle;
mod reader;

pub use moves::{Position, SokobanByMoves, Step};
pub use pushes::{Push, Sokoban, Warehouse};
