//! The commands and their flags.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::PossibleValuesParser;
use clap::error::ContextKind;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use itertools::Itertools;

use super::command::{VERBS, Verb};
use super::output::note;
use super::{Cli, level_command};

use crate::model::Amount;
use crate::puzzle::{Example, Setting};
use crate::search::StrategyInfo;
use crate::workbench::{Manifest, Plugin};

const EXIT_CODES: &str = "Exit codes: 0 solved, 1 proved unsolvable, 2 bad input or usage, \
                          3 stopped, 4 a faulty model or a failed check.";

/// Of a flag that takes one value and is given twice, the last counts. A note says so.
pub(super) fn parse(cli: &Cli, mut words: Vec<OsString>) -> Result<ArgMatches, clap::Error> {
    if let [only] = &cli.puzzles[..]
        && words.get(1).is_some_and(|word| VERBS.iter().any(|(_, command, _)| word == command))
        && words.get(2).is_none_or(|word| *word != *only.manifest.name)
    {
        words.insert(2, only.manifest.name.clone().into());
    }
    program(cli).try_get_matches_from(&words).or_else(|error| {
        let repeated = error
            .get(ContextKind::InvalidArg)
            .filter(|&flag| error.get(ContextKind::PriorArg) == Some(flag));
        let Some(flag) = repeated else { return Err(error) };
        note(&format!("note: `{flag}` is given more than once, and only the last counts"));
        program(cli).args_override_self(true).try_get_matches_from(&words)
    })
}

fn program(cli: &Cli) -> Command {
    let commands = VERBS.map(|(verb, name, about)| {
        let puzzles = cli.puzzles.iter().map(|puzzle| puzzle_command(verb, puzzle, cli));
        let command =
            Command::new(name).about(about).subcommands(puzzles).subcommand_required(true);
        let command = command.subcommand_value_name("PROBLEM").subcommand_help_heading("Problems");
        command.arg_required_else_help(true).disable_help_subcommand(true)
    });
    let list = Command::new("list").about("List the problems and the strategies");
    Command::new("statewise")
        .about("State-space search: solve, simulate, check and show a puzzle")
        .version(cli.version)
        .after_help(EXIT_CODES)
        .subcommand(list.arg(flag("json", "Print one JSON object")))
        .subcommands(commands)
        .subcommand_required(true)
        .arg_required_else_help(true)
}

/// The id of a puzzle's own option, which cannot be that of a built-in one.
pub(super) fn own_id(name: &str) -> String {
    format!("own {name}")
}

fn puzzle_command(verb: Verb, plugin: &Plugin, cli: &Cli) -> Command {
    let puzzle = &plugin.manifest;
    let is_taken = |name: &str| puzzle.options.iter().any(|option| option.name == name);
    let groups = [
        ("Input", input_flags(puzzle)),
        ("This command", command_flags(verb, plugin, cli)),
        ("Limits", limit_flags(verb)),
    ];
    let built_in = groups
        .into_iter()
        .flat_map(|(heading, flags)| flags.into_iter().map(move |flag| flag.help_heading(heading)));
    Command::new(&puzzle.name)
        .about(&puzzle.about)
        .args(puzzle.options.iter().unique_by(|option| option.name).map(|it| own_flag(verb, it)))
        .args(built_in.filter(|flag| !flag.get_long().is_some_and(is_taken)))
        .disable_help_flag(is_taken("help"))
        .after_help(EXIT_CODES)
}

fn own_flag(verb: Verb, setting: &Setting) -> Arg {
    let own = Arg::new(own_id(setting.name))
        .long(setting.name)
        .help(setting.help)
        .help_heading("This problem");
    match (setting.placeholder, setting.choices) {
        (None, _) => own.action(ArgAction::Set).num_args(0).default_missing_value(""),
        (Some(placeholder), []) => own.value_name(placeholder).allow_negative_numbers(true),
        (_, choices) if verb == Verb::Generate && setting.name == "count" => {
            level_command::count_or_one_of(own, setting.help, choices)
        }
        (Some(placeholder), choices) => {
            one_of(own.value_name(placeholder), choices.iter().copied())
        }
    }
}

fn input_flags(puzzle: &Manifest) -> Vec<Arg> {
    let file = Arg::new("file")
        .value_name("FILE")
        .help("The input; standard input if it is `-` or absent");
    let mut flags = vec![
        file.value_parser(value_parser!(PathBuf)),
        value("instance", "K", "Run only this instance, counted from 1")
            .value_parser(parse_positive),
    ];
    if let Some(first) = puzzle.examples.first() {
        let example = value("example", "NAME", "Use a built-in input")
            .num_args(0..=1)
            .default_missing_value(first.name());
        flags.push(one_of(
            example.conflicts_with("file"),
            puzzle.examples.iter().map(Example::name),
        ));
    }
    flags
}

fn command_flags(verb: Verb, plugin: &Plugin, cli: &Cli) -> Vec<Arg> {
    let puzzle = &plugin.manifest;
    let names = plugin.strategies.iter().map(|card| card.name.clone());
    let names = names.chain(cli.functions.iter().map(|it| it.name().to_owned())).collect_vec();
    let strategy = |help| one_of(value("strategy", "NAME", help), names.clone());
    let several = |help| strategy(help).value_delimiter(',').action(ArgAction::Append);
    let path = |name, help| value(name, "OUT", help).value_parser(value_parser!(PathBuf));
    let steps = |help| value("max-steps", "N", help).value_parser(parse_count);
    let tuning = [
        value("weight", "W", "The weight of weighted-astar [default: 2]")
            .value_parser(parse_weight),
        value("beam-width", "N", "The width of beam [default: 100]").value_parser(parse_positive),
        value("max-cost", "C", "Only a plan that costs at most this").value_parser(parse_cost),
        value("max-depth", "N", "Only a plan of at most this many moves").value_parser(parse_count),
    ];
    let policy = [
        one_of(
            value("policy", "NAME", "How to pick each move [default: first]"),
            ["first", "random", "best"],
        ),
        value("seed", "N", "The seed of the random policy [default: 0]")
            .value_parser(value_parser!(u64)),
    ];
    let showing = [
        path("svg", "Draw the board and the route"),
        flag("animate", "Replay the moves in the terminal"),
        value("delay", "TIME", "The pause between moves of --animate [default: 250ms]")
            .value_parser(parse_time),
    ];

    let mut flags = Vec::new();
    match verb {
        Verb::Solve => {
            flags.push(strategy("How to search [default: one that gives the optimal answer]"));
            flags.push(flag("cross-check", "Have the pathfinding crate check the result"));
            flags.push(flag("trace", "Print a row for each expansion, with the frontier"));
            flags.push(flag("all", "Count every cheapest plan, and mark the states on them"));
            flags.push(
                value("best", "K", "The K cheapest plans that repeat no state")
                    .value_parser(parse_positive),
            );
            flags.push(flag("longest", "The most expensive plan that repeats no state"));
            flags.extend(tuning.into_iter().chain(showing));
        }
        Verb::Simulate => {
            flags.push(steps("The most moves [default: 1e9, or 1e6 at random]"));
            flags.push(
                value("steps", "N", "Give the state after this many moves, skipping over any loop")
                    .value_parser(parse_count),
            );
            flags.extend(policy.into_iter().chain(showing));
        }
        Verb::Compare => {
            flags.extend([several("Only these, set apart by commas")].into_iter().chain(tuning));
        }
        Verb::Explore => flags.extend([
            path("dot", "Write the state graph for Graphviz"),
            path("svg", "Draw the first layers of the state graph"),
            value("depth", "N", "Only the states within this many moves")
                .value_parser(value_parser!(usize)),
            flag("layers-only", "Only count the states at each depth, in far less memory"),
        ]),
        Verb::View => {
            flags.push(path("output", "The HTML file to write").short('o').required(true));
            flags.push(several("One strategy, or several set apart by commas"));
            flags.push(steps("Cut each replay after this many steps [default: 100000]"));
            flags.extend(tuning.into_iter().chain(policy));
        }
        Verb::Play => flags.extend([
            path("output", "Write a page on which anyone can play the levels").short('o'),
            value("title", "TEXT", "The page's title [default: the game's, or the file's name]"),
        ]),
        Verb::Review => flags.extend(level_command::review_flags()),
        Verb::Generate => flags.extend(level_command::generate_flags(puzzle)),
        Verb::Check => {}
    }
    if !puzzle.heuristics.is_empty() {
        let heuristic = value("heuristic", "NAME", "The estimate to use; the first is the default");
        flags.push(one_of(heuristic, &puzzle.heuristics));
    }
    if verb != Verb::Play {
        flags.push(flag("quiet", "Print only the answer, a line for each instance").short('q'));
        flags.push(flag("json", "Print a JSON object for each instance"));
        flags.push(flag("exit-zero", "Exit with 0 when there is proved to be no plan, too"));
    }
    flags
}

fn limit_flags(verb: Verb) -> Vec<Arg> {
    let time = match verb {
        Verb::Compare => "The longest time for each strategy [default: 2s]",
        Verb::Check => "The longest time for each instance [default: 5s, unless --max-states]",
        Verb::Play => "The longest time for a hint [default: 5s]",
        Verb::Review => "The longest time for each level [default: 30s]",
        Verb::Generate => "The longest time in all [default: 10s, unless --max-tried]",
        _ => "The longest time for each instance, such as 10s",
    };
    let states = match verb {
        Verb::Generate => "The most states to store for one candidate [default: 50000]",
        _ => "The most states to store",
    };
    vec![
        value("max-states", "N", states).value_parser(parse_count),
        value("max-expanded", "N", "The most expansions").value_parser(parse_count),
        value("max-time", "TIME", time).value_parser(parse_time),
        value("max-memory", "SIZE", "The most memory; 2G is 2×10⁹ bytes [default: 2G]")
            .value_parser(value_parser!(bytesize::ByteSize)),
        value("threads", "N", "How many threads to use [default: all cores]")
            .value_parser(value_parser!(u16).range(1..=1024)),
    ]
}

pub(super) fn flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
}

pub(super) fn value(name: &'static str, placeholder: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(placeholder).help(help)
}

pub(super) fn one_of(
    flag: Arg,
    choices: impl IntoIterator<Item: Into<clap::builder::PossibleValue>>,
) -> Arg {
    flag.value_parser(PossibleValuesParser::new(choices)).ignore_case(true)
}

pub(super) fn parse_count(text: &str) -> Result<u64, &'static str> {
    let digits = text.replace(['_', ','], "");
    let as_power =
        || digits.parse().ok().filter(|&count: &f64| count >= 0.0 && count.fract() == 0.0);
    let count = digits.parse().ok().or_else(|| as_power().map(|count| count as u64));
    count.ok_or("expected a whole number, such as 5000 or 1e6")
}

fn parse_cost(text: &str) -> Result<Amount, &'static str> {
    let fraction = || text.parse().ok().filter(|cost: &f64| *cost >= 0.0).map(Amount::from);
    text.parse::<u128>()
        .ok()
        .map(Amount::from)
        .or_else(fraction)
        .ok_or("a cost is a number of at least 0")
}

pub(super) fn parse_positive(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "expected a whole number of at least 1")
}

/// A bare number is seconds.
fn parse_time(text: &str) -> Result<Duration, humantime::DurationError> {
    humantime::parse_duration(&if text.parse::<f64>().is_ok() {
        format!("{text}s")
    } else {
        text.into()
    })
}

fn parse_weight(text: &str) -> Result<f64, &'static str> {
    let weight = text.parse().ok().filter(|weight| (1.0..f64::INFINITY).contains(weight));
    weight.ok_or("a weight is a number of at least 1")
}
