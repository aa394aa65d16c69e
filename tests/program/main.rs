//! The `statewise` program and the examples, run as a user would run them.

#![cfg(feature = "cli")]

mod as_typed;
mod chance;
mod contract;
mod designing;
mod docs;
mod examples;
mod files;
mod levels;
mod limits;
mod published;
mod puzzlescript;
mod questions;
mod support;
mod terminal;
