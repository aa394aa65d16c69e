//! What the user asked for, as plain values.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use bytesize::ByteSize;
use clap::ArgMatches;

use super::arguments::own_id;
use super::command::{Command, Verb};
use super::output::Failure;
use crate::input::counted;
use crate::search::Limits;
use crate::workbench::{Manifest, SearchFunction, defaults};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    People,
    Quiet,
    Json,
}

pub(super) struct Options {
    pub(super) command: Command,
    pub(super) problem: String,
    pub(super) file: Option<PathBuf>,
    pub(super) example: Option<String>,
    pub(super) instance: Option<usize>,
    /// The puzzle's own options, and its heuristic.
    pub(super) own: Vec<(&'static str, String)>,
    pub(super) format: Format,
    pub(super) limits: Limits,
    /// The time for reading and preparing.
    pub(super) max_time: Option<Duration>,
    pub(super) threads: Option<u16>,
    /// On flags that cannot be what was meant.
    pub(super) remarks: Vec<String>,
}

impl Options {
    pub(super) fn new(
        verb: Verb,
        puzzle: &Manifest,
        flags: &Flags,
        functions: &[SearchFunction],
    ) -> Result<Self, Failure> {
        let format = match (flags.is_set("json"), flags.is_set("quiet")) {
            (true, _) => Format::Json,
            (_, true) => Format::Quiet,
            _ => Format::People,
        };
        if format != Format::People && (flags.is_set("trace") || flags.is_set("animate")) {
            return Err(Failure::usage(
                "`--trace` and `--animate` are for people, so not with `--quiet` or `--json`",
            ));
        }
        let (command, max_time) = (Command::new(verb, flags, functions)?, flags.get("max-time"));
        let as_size = |number: u64| usize::try_from(number).unwrap_or(usize::MAX);
        let limits = Limits {
            states: flags.get("max-states").map(as_size),
            expanded: flags.get("max-expanded"),
            time: max_time.or(command.time_for_each_search()),
            memory: Some(
                flags
                    .get("max-memory")
                    .map_or(defaults::MEMORY, |size: ByteSize| as_size(size.as_u64())),
            ),
            ..Limits::new()
        };
        Ok(Self {
            remarks: idle_flags(verb, flags).chain(odd_limits(flags)).collect(),
            command,
            problem: puzzle.name.clone(),
            file: flags.get("file"),
            example: flags.get("example"),
            instance: flags.get("instance").map(NonZeroUsize::get),
            own: own_options(puzzle, flags),
            format,
            limits,
            max_time,
            threads: flags.get("threads"),
        })
    }
}

/// The flags as they were given.
pub(super) struct Flags<'a>(pub(super) &'a ArgMatches);

impl Flags<'_> {
    /// `None`, too, if this command has no such flag or the puzzle has taken its name.
    pub(super) fn get<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Option<T> {
        self.0.try_get_one(name).ok().flatten().cloned()
    }

    /// The value of a flag that serves the puzzle too, if that has an option of the same name.
    pub(super) fn shared<T: FromStr + Clone + Send + Sync + 'static>(
        &self,
        name: &str,
    ) -> Option<T> {
        let own = || self.words(&own_id(name)).filter_map(|word| word.parse().ok()).last();
        self.get(name).or_else(own)
    }

    pub(super) fn all<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Vec<T> {
        self.0.try_get_many(name).ok().flatten().into_iter().flatten().cloned().collect()
    }

    pub(super) fn is_set(&self, name: &str) -> bool {
        self.get(name) == Some(true)
    }

    pub(super) fn words(&self, name: &str) -> impl Iterator<Item = &String> + use<'_> {
        self.0.try_get_many(name).ok().flatten().into_iter().flatten()
    }
}

/// A choice is spelled as the puzzle lists it.
fn own_options(puzzle: &Manifest, flags: &Flags) -> Vec<(&'static str, String)> {
    let heuristics = puzzle.heuristics.iter().map(String::as_str).collect();
    let own = puzzle
        .options
        .iter()
        .map(|option| (option.name, own_id(option.name), option.choices.to_vec()));
    let given = |(name, id, choices): (_, String, Vec<&str>)| {
        let as_listed = |value: &String| match &choices[..] {
            [] => Some(value.clone()),
            choices => {
                choices.iter().find(|it| it.eq_ignore_ascii_case(value)).map(|&it| it.into())
            }
        };
        Some((name, flags.words(&id).filter_map(as_listed).last()?))
    };
    own.chain([("heuristic", "heuristic".into(), heuristics)]).filter_map(given).collect()
}

fn odd_limits(flags: &Flags) -> impl Iterator<Item = String> {
    const DAY: u64 = 24 * 60 * 60;

    let bytes = flags.get("max-memory").filter(|&size: &ByteSize| size < ByteSize::mb(1));
    let days = flags.get("max-time").map(|time: Duration| time.as_secs() / DAY);
    let too_small = |size: ByteSize| {
        let bytes = counted(size.as_u64(), ["byte", "bytes"]);
        format!("`--max-memory` is only {bytes}; give a unit, as in 500M or 2G")
    };
    let too_long = |days| format!("`--max-time` is {days} days; `M` is months, and `m` minutes");
    bytes.map(too_small).into_iter().chain(days.filter(|&days| days >= 28).map(too_long))
}

/// Each flag that tunes something which will not run.
fn idle_flags(verb: Verb, flags: &Flags) -> impl Iterator<Item = String> {
    let runs_all = verb == Verb::Compare && flags.words("strategy").next().is_none();
    let tunings = [
        ("weight", "strategy", "weighted-astar"),
        ("beam-width", "strategy", "beam"),
        ("seed", "policy", "random"),
    ];
    let is_idle = move |&(flag, chooser, name): &(&str, &str, &str)| {
        let is_chosen = flags.words(chooser).any(|word| word.eq_ignore_ascii_case(name));
        matches!(flags.0.try_contains_id(flag), Ok(true))
            && !is_chosen
            && !runs_all
            && verb != Verb::Generate
    };
    let remark =
        |(flag, chooser, name)| format!("`--{flag}` does nothing without `--{chooser} {name}`");
    tunings.into_iter().filter(is_idle).map(remark)
}
