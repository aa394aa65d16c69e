//! The flags that all commands share.

use std::path::PathBuf;
use std::time::Duration;

use bytesize::ByteSize;
use clap::{ArgMatches, Args, FromArgMatches, value_parser};

use super::own::{Own, as_listed};
use super::values::{as_size, parse_count, parse_instances, parse_time};
use crate::cli::command::Command;
use crate::cli::options::{Format, Numbers, Options};
use crate::cli::output::Failure;
use crate::input::counted;
use crate::search::Limits;
use crate::workbench::{Manifest, SearchFunction, defaults};

/// The flags of one command.
pub(in crate::cli) trait CommandFlags: Args {
    const TIME_HELP: &str = "The longest time for each instance, such as 10s";
    const STATES_HELP: &str = "The most states to store";

    fn command(self, context: &mut Context) -> Result<Command, Failure>;
}

/// What a command needs beside its own flags.
pub(in crate::cli) struct Context<'a> {
    pub(super) own: Own<'a>,
    pub(super) format: Format,
    pub(super) functions: &'a [SearchFunction],
    /// On flags that cannot be what was meant.
    pub(super) remarks: Vec<String>,
}

#[derive(Args)]
pub(in crate::cli) struct Flags<C: CommandFlags> {
    /// The input; standard input if it is `-` or absent
    #[arg(help_heading = "Input")]
    file: Option<PathBuf>,
    /// Run only these instances, counted from 1, such as 3 or 3..7,12
    #[arg(long, value_name = "K", value_parser = parse_instances, help_heading = "Input")]
    instance: Option<Numbers>,
    /// Use a built-in input
    #[arg(long, value_name = "NAME", num_args = 0..=1, conflicts_with = "file")]
    #[arg(help_heading = "Input")]
    example: Option<String>,

    #[command(flatten, next_help_heading = "This command")]
    command: C,
    /// The estimate to use; the first is the default
    #[arg(long, value_name = "NAME")]
    heuristic: Option<String>,
    /// Print only the answer, a line for each instance
    #[arg(long, short)]
    quiet: bool,
    /// Print a JSON object for each instance
    #[arg(long)]
    json: bool,
    /// Exit with 0 when there is proved to be no plan, too
    #[arg(long)]
    exit_zero: bool,

    #[arg(long, value_name = "N", value_parser = parse_count, help = C::STATES_HELP)]
    #[arg(help_heading = "Limits")]
    max_states: Option<u64>,
    /// The most expansions
    #[arg(long, value_name = "N", value_parser = parse_count, help_heading = "Limits")]
    max_expanded: Option<u64>,
    #[arg(long, value_name = "TIME", value_parser = parse_time, help = C::TIME_HELP)]
    #[arg(help_heading = "Limits")]
    max_time: Option<Duration>,
    /// The most memory; 2G is 2×10⁹ bytes [default: 2G]
    #[arg(long, value_name = "SIZE", help_heading = "Limits")]
    max_memory: Option<ByteSize>,
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    #[arg(help_heading = "Limits")]
    threads: Option<u16>,
}

pub(in crate::cli) fn read<C: CommandFlags>(
    matches: &ArgMatches,
    puzzle: &Manifest,
    functions: &[SearchFunction],
) -> Result<Options, Failure> {
    let flags = Flags::<C>::from_arg_matches(matches);
    let flags = flags.map_err(|error| Failure::usage(error.to_string()))?;
    let format = match (flags.json, flags.quiet) {
        (true, _) => Format::Json,
        (_, true) => Format::Quiet,
        _ => Format::People,
    };
    let own = Own::read(&puzzle.options, matches);
    let mut context = Context { own, format, functions, remarks: Vec::new() };
    let command = flags.command.command(&mut context)?;
    context.remarks.extend(odd_limits(flags.max_memory, flags.max_time));
    let heuristic = flags.heuristic.and_then(|name| as_listed(&name, &puzzle.heuristics));
    let limits = Limits {
        states: flags.max_states.map(as_size),
        expanded: flags.max_expanded,
        time: flags.max_time.or(command.time_for_each_search()),
        memory: Some(flags.max_memory.map_or(defaults::MEMORY, |size| as_size(size.as_u64()))),
        ..Limits::new()
    };
    Ok(Options {
        command,
        problem: puzzle.name.clone(),
        file: flags.file,
        example: flags.example,
        instance: flags.instance,
        own: context.own.values().chain(heuristic.map(|name| ("heuristic", name))).collect(),
        format,
        exits_zero: flags.exit_zero,
        limits,
        max_time: flags.max_time,
        threads: flags.threads,
        remarks: context.remarks,
    })
}

fn odd_limits(memory: Option<ByteSize>, time: Option<Duration>) -> impl Iterator<Item = String> {
    const DAY: u64 = 24 * 60 * 60;

    let bytes = memory.filter(|&size| size < ByteSize::mb(1));
    let days = time.map(|time| time.as_secs() / DAY);
    let too_small = |size: ByteSize| {
        let bytes = counted(size.as_u64(), ["byte", "bytes"]);
        format!("`--max-memory` is only {bytes}; give a unit, as in 500M or 2G")
    };
    let too_long = |days| format!("`--max-time` is {days} days; `M` is months, and `m` minutes");
    bytes.map(too_small).into_iter().chain(days.filter(|&days| days >= 28).map(too_long))
}
