//! The whole command line, for any [`Puzzle`], from one call in `main`.
//!
//! ```no_run
//! use statewise::problems::maze::Maze;
//!
//! fn main() -> std::process::ExitCode {
//!     statewise::cli::run::<Maze>()
//! }
//! ```

mod arguments;
mod batch;
mod commands;
mod destination;
mod job;
mod json;
mod options;
mod output;
mod replies;
mod source;
mod watch;
mod watchdog;

use std::process::ExitCode;

use clap::ArgMatches;

use crate::input::Input;
use crate::puzzle::{Example, ModelVisitor, Puzzle, Setting};
use job::Job;
use options::Options;
use output::{Failure, Status};
use watchdog::Clock;

/// Runs the command line for one puzzle, whose name may then be left out of a command.
///
/// The [module](self) has an example.
pub fn run<P: Puzzle<State: Send + Sync> + Sync>() -> ExitCode {
    Cli::new().puzzle::<P>().run()
}

/// A command line for several puzzles.
///
/// ```no_run
/// use statewise::cli::Cli;
/// use statewise::problems::{maze::Maze, sokoban::Sokoban};
///
/// fn main() -> std::process::ExitCode {
///     Cli::new().puzzle::<Maze>().puzzle::<Sokoban>().run()
/// }
/// ```
#[derive(Default)]
pub struct Cli {
    puzzles: Vec<Entry>,
    version: Option<&'static str>,
}

/// A puzzle with its type put away.
struct Entry {
    name: &'static str,
    about: &'static str,
    options: &'static [Setting],
    heuristics: &'static [&'static str],
    examples: &'static [Example],
    run: fn(Input, &Job, Clock) -> Result<Status, Failure>,
}

impl Cli {
    /// A command line with no puzzles yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a puzzle, in place of any earlier one of the same name.
    pub fn puzzle<P: Puzzle<State: Send + Sync> + Sync>(mut self) -> Self {
        self.puzzles.retain(|puzzle| puzzle.name != P::NAME);
        self.puzzles.push(Entry {
            name: P::NAME,
            about: P::ABOUT,
            options: P::OPTIONS,
            heuristics: P::HEURISTICS,
            examples: P::EXAMPLES,
            run: |input, job, clock| {
                P::choose_model(&input, Dispatch { input: &input, job, clock })
            },
        });
        self
    }

    /// Sets what `--version` prints.
    pub fn version(self, version: &'static str) -> Self {
        Self { version: Some(version), ..self }
    }

    /// Does what the program's arguments ask, and returns the exit code.
    pub fn run(&self) -> ExitCode {
        let status = match arguments::parse(self, std::env::args_os().collect()) {
            Ok(matches) => self.dispatch(&matches).unwrap_or_else(Failure::report),
            Err(usage) => {
                // If this cannot be printed, nor could a complaint.
                let _ = usage.print();
                if usage.use_stderr() { Status::BadInput } else { Status::Success }
            }
        };
        ExitCode::from(status as u8)
    }

    fn dispatch(&self, matches: &ArgMatches) -> Result<Status, Failure> {
        let chosen = matches.subcommand().and_then(|(command, matches)| {
            let (name, matches) = matches.subcommand()?;
            Some((command, self.puzzles.iter().find(|puzzle| puzzle.name == name)?, matches))
        });
        let Some((command, puzzle, matches)) = chosen else {
            return commands::list(
                &self.puzzles,
                matches.subcommand().is_some_and(|(_, list)| list.get_flag("json")),
            );
        };
        let job = Job::new(Options::new(command, puzzle, matches))?;
        let clock = job.watch.dog.clock(job.options.value("max-time"));
        (puzzle.run)(source::read_input(puzzle, &job.options)?, &job, clock)
    }
}

struct Dispatch<'a> {
    input: &'a Input,
    job: &'a Job,
    /// It has run since before the input was read.
    clock: Clock<'a>,
}

impl ModelVisitor for Dispatch<'_> {
    type Output = Result<Status, Failure>;

    fn visit<P: Puzzle<State: Send + Sync> + Sync>(self) -> Self::Output {
        commands::run::<P>(self.input, self.job, self.clock)
    }
}
