//! The `statewise` program and the examples, run as a user would run them.

#![cfg(feature = "cli")]

mod contract;
mod docs;
mod examples;
mod files;
mod published;
mod support;
mod terminal;
