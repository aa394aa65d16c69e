//! What the user asked for, as plain values.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use super::command::Command;
use crate::search::Limits;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    People,
    Quiet,
    Json,
}

/// Ranges of numbers from 1. One with no end goes to `usize::MAX`.
#[derive(Clone)]
pub(super) struct Numbers(pub(super) Vec<RangeInclusive<usize>>);

pub(super) struct Options {
    pub(super) command: Command,
    pub(super) problem: String,
    pub(super) file: Option<PathBuf>,
    pub(super) example: Option<String>,
    pub(super) instance: Option<Numbers>,
    /// The puzzle's own options, and its heuristic.
    pub(super) own: Vec<(&'static str, String)>,
    pub(super) format: Format,
    /// Whether proving that there is no plan counts as success.
    pub(super) exits_zero: bool,
    pub(super) limits: Limits,
    /// The time for reading and preparing.
    pub(super) max_time: Option<Duration>,
    pub(super) threads: Option<u16>,
    /// On flags that cannot be what was meant.
    pub(super) remarks: Vec<String>,
}
