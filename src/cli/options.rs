//! What the user asked for, as plain values.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use bytesize::ByteSize;
use clap::ArgMatches;
use itertools::Itertools;

use super::Entry;
use super::arguments::own_id;
use crate::input::counted;
use crate::model::SearchProblem;
use crate::search::{Limits, Strategy};
use crate::simulation::Policy;
use crate::strategies::{self, Beam, WeightedAStar};

const DEFAULT_MEMORY: ByteSize = ByteSize::gb(2);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    People,
    Quiet,
    Json,
}

pub(super) struct Options {
    pub(super) command: String,
    pub(super) problem: &'static str,
    pub(super) format: Format,
    /// The puzzle's own options, and its heuristic.
    pub(super) own: Vec<(&'static str, String)>,
    matches: ArgMatches,
}

impl Options {
    pub(super) fn new(command: &str, puzzle: &Entry, matches: &ArgMatches) -> Self {
        let (command, matches) = (command.into(), matches.clone());
        let mut options = Self {
            command,
            problem: puzzle.name,
            format: Format::People,
            own: Vec::new(),
            matches,
        };
        let own =
            puzzle.options.iter().map(|option| (option.name, own_id(option.name), option.choices));
        for (name, id, choices) in own.chain([("heuristic", "heuristic".into(), puzzle.heuristics)])
        {
            if let Some(value) = options.value::<String>(&id) {
                let listed = choices.iter().find(|choice| choice.eq_ignore_ascii_case(&value));
                options.own.push((name, listed.map_or(value, |&choice| choice.into())));
            }
        }
        if options.flag("json") {
            options.format = Format::Json;
        } else if options.flag("quiet") {
            options.format = Format::Quiet;
        }
        options
    }

    /// `None`, too, if this command has no such flag or the puzzle has taken its name.
    pub(super) fn value<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Option<T> {
        self.matches.try_get_one(name).ok().flatten().cloned()
    }

    pub(super) fn flag(&self, name: &str) -> bool {
        self.value(name) == Some(true)
    }

    pub(super) fn path(&self, name: &str) -> Option<PathBuf> {
        self.value(name)
    }

    /// The files to write.
    pub(super) fn outputs(&self) -> impl Iterator<Item = PathBuf> {
        ["output", "svg", "dot"].into_iter().filter_map(|flag| self.path(flag))
    }

    pub(super) fn instance(&self) -> Option<usize> {
        self.value("instance").map(NonZeroUsize::get)
    }

    /// A remark on each limit that cannot be what was meant.
    pub(super) fn odd_limits(&self) -> impl Iterator<Item = String> {
        const DAY: u64 = 24 * 60 * 60;

        let bytes = self.value("max-memory").filter(|&size: &ByteSize| size < ByteSize::mb(1));
        let days = self.value("max-time").map(|time: Duration| time.as_secs() / DAY);
        let too_small = |size: ByteSize| {
            let bytes = counted(size.as_u64(), ["byte", "bytes"]);
            format!("`--max-memory` is only {bytes}; give a unit, as in 500M or 2G")
        };
        let too_long =
            |days| format!("`--max-time` is {days} days; `M` is months, and `m` minutes");
        bytes.map(too_small).into_iter().chain(days.filter(|&days| days >= 28).map(too_long))
    }

    pub(super) fn limits(&self) -> Limits {
        let as_size = |number: u64| usize::try_from(number).unwrap_or(usize::MAX);
        let default_seconds = match self.command.as_str() {
            "compare" => Some(2),
            "play" => Some(5),
            _ => None,
        };
        Limits {
            states: self.value("max-states").map(as_size),
            expanded: self.value("max-expanded"),
            time: self.value("max-time").or(default_seconds.map(Duration::from_secs)),
            memory: Some(as_size(self.value("max-memory").unwrap_or(DEFAULT_MEMORY).as_u64())),
            ..Limits::new()
        }
    }

    /// A remark on each flag that was given, but tunes something that will not run.
    pub(super) fn idle_flags(&self) -> impl Iterator<Item = String> {
        let names = self.strategy_names();
        let runs = |name: &str| {
            names.contains(&name.into()) || names.is_empty() && self.command == "compare"
        };
        let tunings = [
            ("weight", "--strategy weighted-astar", runs("weighted-astar")),
            ("beam-width", "--strategy beam", runs("beam")),
            ("seed", "--policy random", self.policy_name() == "random"),
        ];
        let is_given = |flag| matches!(self.matches.try_contains_id(flag), Ok(true));
        let idle =
            tunings.into_iter().filter(move |&(flag, _, is_used)| is_given(flag) && !is_used);
        idle.map(|(flag, needs, _)| format!("`--{flag}` does nothing without `{needs}`"))
    }

    /// The names after `--strategy`.
    pub(super) fn strategy_names(&self) -> Vec<String> {
        let names = self.matches.try_get_many::<String>("strategy").ok().flatten();
        names.into_iter().flatten().map(|name| name.to_lowercase()).unique().collect()
    }

    /// Every strategy, with the settings given.
    pub(super) fn all_strategies<P: SearchProblem>(&self) -> Vec<Box<dyn Strategy<P>>> {
        let weighted = self.value("weight").map(WeightedAStar::new).unwrap_or_default();
        let beam =
            self.value("beam-width").map(NonZeroUsize::get).map(Beam::new).unwrap_or_default();
        strategies::all_with(weighted, beam)
    }

    pub(super) fn policy_name(&self) -> String {
        self.value::<String>("policy").map_or("first".into(), |name| name.to_lowercase())
    }

    pub(super) fn policy<'a, P: SearchProblem>(&self) -> Policy<'a, P> {
        match self.policy_name().as_str() {
            "random" => Policy::random(self.value("seed").unwrap_or(0)),
            "best" => Policy::best(),
            _ => Policy::first(),
        }
    }
}
