//! Reading the program's arguments: a command, a puzzle, and the flags that suit the two.

use std::ffi::OsString;

use clap::builder::PossibleValuesParser;
use clap::error::ContextKind;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use itertools::Itertools;

use super::Cli;
use super::flags::common::{self, CommandFlags, Flags};
use super::flags::explore::{CheckFlags, ExploreFlags};
use super::flags::levels::{GenerateFlags, PlayFlags, ReviewFlags, VerifyFlags};
use super::flags::own;
use super::flags::routes::{CompareFlags, SimulateFlags, SolveFlags, ViewFlags};
use super::options::Options;
use super::output::{Failure, note};
use crate::puzzle::Level;
use crate::search::StrategyInfo;
use crate::workbench::{Manifest, Plugin, SearchFunction};

const EXIT_CODES: &str = "Exit codes: 0 solved, 1 proved unsolvable, 2 bad input or usage, \
                          3 stopped, 4 a faulty model or a failed check.";

const VERBS: [Verb; 10] = [
    Verb::new::<SolveFlags>("solve", "Find a plan"),
    Verb::new::<SimulateFlags>("simulate", "Walk the problem under a policy, with no search"),
    Verb::new::<CompareFlags>("compare", "Run every strategy, and print one table"),
    Verb::new::<CheckFlags>("check", "Look for mistakes in the model"),
    Verb::new::<ExploreFlags>("explore", "Describe the whole state space"),
    Verb::new::<ViewFlags>("view", "Write a page that replays the search"),
    Verb::new::<PlayFlags>("play", "Make the moves yourself, here or on a page"),
    Verb::new::<ReviewFlags>("review", "Ask of each level what its designer would"),
    Verb::new::<GenerateFlags>("generate", "Make new levels from a template"),
    Verb::new::<VerifyFlags>("verify", "Replay saved solutions against today's rules and levels"),
];

/// A command that takes a puzzle.
struct Verb {
    name: &'static str,
    about: &'static str,
    add_flags: fn(Command) -> Command,
    read: fn(&ArgMatches, &Manifest, &[SearchFunction]) -> Result<Options, Failure>,
}

impl Verb {
    const fn new<C: CommandFlags>(name: &'static str, about: &'static str) -> Self {
        Self { name, about, add_flags: Flags::<C>::augment_args, read: common::read::<C> }
    }
}

/// List the problems and the strategies
#[derive(Args, Default)]
pub(super) struct List {
    /// Print one JSON object
    #[arg(long)]
    pub(super) json: bool,
}

pub(super) enum Asked<'a> {
    List(List),
    Run(&'a Plugin, Box<Options>),
}

/// Of a flag that takes one value and is given twice, the last counts. A note says so.
pub(super) fn parse(cli: &Cli, mut words: Vec<OsString>) -> Result<ArgMatches, clap::Error> {
    if let [only] = &cli.puzzles[..]
        && words.get(1).is_some_and(|word| VERBS.iter().any(|verb| word == verb.name))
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

pub(super) fn read<'a>(cli: &'a Cli, matches: &ArgMatches) -> Result<Asked<'a>, Failure> {
    let chosen = matches.subcommand().and_then(|(command, matches)| {
        let verb = VERBS.into_iter().find(|verb| verb.name == command)?;
        let (name, matches) = matches.subcommand()?;
        Some((verb, cli.puzzles.iter().find(|puzzle| puzzle.manifest.name == name)?, matches))
    });
    let Some((verb, puzzle, matches)) = chosen else {
        let list = matches.subcommand().and_then(|(_, list)| List::from_arg_matches(list).ok());
        return Ok(Asked::List(list.unwrap_or_default()));
    };
    Ok(Asked::Run(puzzle, Box::new((verb.read)(matches, &puzzle.manifest, &cli.functions)?)))
}

fn program(cli: &Cli) -> Command {
    let commands = VERBS.map(|verb| {
        let puzzles = cli.puzzles.iter().map(|puzzle| puzzle_command(&verb, puzzle, cli));
        let command = Command::new(verb.name)
            .about(verb.about)
            .subcommands(puzzles)
            .subcommand_required(true);
        let command = command.subcommand_value_name("PROBLEM").subcommand_help_heading("Problems");
        command.arg_required_else_help(true).disable_help_subcommand(true)
    });
    Command::new("statewise")
        .about("State-space search: solve, simulate, check and show a puzzle")
        .version(cli.version)
        .after_help(EXIT_CODES)
        .subcommand(List::augment_args(Command::new("list")))
        .subcommands(commands)
        .subcommand_required(true)
        .arg_required_else_help(true)
}

fn puzzle_command(verb: &Verb, plugin: &Plugin, cli: &Cli) -> Command {
    let puzzle = &plugin.manifest;
    let has_option = |name: &str| puzzle.options.iter().any(|option| option.name == name);
    let own = puzzle.options.iter().unique_by(|option| option.name);
    let own = own.map(|option| own::flag(option, verb.name == "generate")).collect_vec();
    let strategies = plugin.strategies.iter().map(|card| card.name.clone());
    let strategies = strategies.chain(cli.functions.iter().map(|it| it.name().to_owned()));
    let examples = puzzle.examples.iter().map(|example| example.name().to_owned()).collect_vec();
    // What a declaration cannot say, since it depends on the puzzle.
    let fit = |flag: Arg| match flag.get_long().unwrap_or_default() {
        _ if own.contains(&flag) => flag,
        _ if flag.get_long().is_some_and(has_option) => withdrawn(flag),
        "strategy" => one_of(flag, &strategies.clone().collect_vec()),
        "heuristic" => one_of(flag, &puzzle.heuristics),
        "example" if verb.name == "verify" => withdrawn(flag),
        "example" => one_of(flag, &examples).default_missing_values(examples.first()),
        "needs-rule" if !has_option(Level::SKIP_RULE) => withdrawn(flag),
        "quiet" | "json" | "exit-zero" if verb.name == "play" => withdrawn(flag),
        _ => flag,
    };
    (verb.add_flags)(Command::new(&puzzle.name).next_help_heading("This problem").args(&own))
        .mut_args(fit)
        .about(&puzzle.about)
        .disable_help_flag(has_option("help"))
        .after_help(EXIT_CODES)
}

fn one_of(flag: Arg, choices: &[String]) -> Arg {
    if choices.is_empty() {
        return withdrawn(flag);
    }
    flag.value_parser(PossibleValuesParser::new(choices)).ignore_case(true)
}

/// The flag must stay, for its field to be read. Nobody can give it, since `=` ends a flag's name,
/// and the many signs keep it from being suggested in place of a misspelt one.
fn withdrawn(flag: Arg) -> Arg {
    let name = format!("{:=>100}", flag.get_id().as_str());
    flag.long(name).short(None).required(false).hide(true)
}
