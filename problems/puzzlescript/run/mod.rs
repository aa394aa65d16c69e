//! The third stage: running a turn.
//!
//! [`turn`] is the outline. It has the player's key, the [rules](rules) that it finds
//! [matches](matching) for, the [movement](movement), the late rules and the commands.

pub mod board;
mod cell_sets;
pub mod effort;
pub mod level;
mod matching;
mod movement;
mod random;
mod rules;
pub mod turn;
