#![doc = include_str!("README.md")]

mod bitboard;
mod corral;
mod deadlock;
mod guidance;
mod level;
mod matching;
mod moves;
mod packing;
mod pushes;
mod puzzle;
mod reader;
mod routes;
mod words;

pub use moves::{Position, SokobanByMoves, Step};
pub use pushes::{Push, Sokoban, Warehouse};
