//! The whole command line, for any [`Puzzle`](crate::puzzle::Puzzle), from one call in `main`.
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
mod command;
mod commands;
mod destination;
mod each_level;
mod flags;
mod job;
mod json;
mod monitor;
mod options;
mod output;
mod replies;
mod source;
mod watchdog;

use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::Arc;

use clap::ArgMatches;

use crate::model::Fault;
use crate::puzzle::SharedPuzzle;
use crate::search::Strategy;
use crate::workbench::{Manifest, Plugin, SearchFunction};
use arguments::Asked;
use job::Job;
use output::{Failure, Status};

/// Runs the command line for one puzzle, whose name may then be left out of a command.
///
/// The [module](self) has an example.
pub fn run<P: SharedPuzzle>() -> ExitCode {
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
    puzzles: Vec<Plugin>,
    functions: Vec<SearchFunction>,
    version: Option<&'static str>,
}

impl Cli {
    /// A command line with no puzzles yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a puzzle, in place of any earlier one of the same name.
    pub fn puzzle<P: SharedPuzzle>(self) -> Self {
        self.plugin(Plugin::of::<P>())
    }

    /// The same, for a puzzle that is a value.
    pub fn plugin(mut self, plugin: Plugin) -> Self {
        self.puzzles.retain(|puzzle| puzzle.manifest.name != plugin.manifest.name);
        self.puzzles.push(plugin);
        self
    }

    /// Gives a puzzle a strategy of your own, under every command. It adds the puzzle too, if need
    /// be, and replaces any strategy of the same name.
    ///
    /// ```no_run
    /// use statewise::{cli::Cli, prelude::*, problems::maze::Maze};
    ///
    /// Cli::new().strategy::<Maze>(Beam::new(5)).run();
    /// ```
    pub fn strategy<P>(mut self, strategy: impl Strategy<P> + Send + Sync + 'static) -> Self
    where
        P: SharedPuzzle,
    {
        let known = self.puzzles.iter().position(|puzzle| puzzle.manifest.name == P::NAME);
        let index = known.unwrap_or(self.puzzles.len());
        self.puzzles.extend(known.is_none().then(Plugin::of::<P>));
        self.puzzles[index].add_strategy::<P>(Arc::new(strategy));
        self
    }

    /// Gives every puzzle a strategy that is a plain function.
    pub fn function(mut self, function: SearchFunction) -> Self {
        self.functions.push(function);
        self
    }

    /// Adds a puzzle whose rules are a script. It goes by `manifest` and not by its constants, and
    /// runs on the calling thread alone, as an interpreter needs.
    pub fn script<P: SharedPuzzle>(self, manifest: Manifest) -> Self {
        let mut plugin = Plugin::of::<P>();
        (plugin.manifest, plugin.may_use_threads) = (manifest, false);
        self.plugin(plugin)
    }

    /// The [`problems`](crate::problems) that come with statewise.
    // So that only a program which calls it compiles them all.
    #[inline]
    #[cfg(feature = "problems")]
    pub fn bundled() -> Self {
        Self {
            puzzles: Plugin::bundled(),
            version: Some(env!("CARGO_PKG_VERSION")),
            ..Self::default()
        }
    }

    /// Sets what `--version` prints.
    pub fn version(self, version: &'static str) -> Self {
        Self { version: Some(version), ..self }
    }

    /// Does what the program's arguments ask, and returns the exit code.
    pub fn run(&self) -> ExitCode {
        ExitCode::from(self.run_with(std::env::args_os().collect()))
    }

    /// The same, for these `words`, of which the first is the program's name.
    pub fn run_with(&self, words: Vec<OsString>) -> u8 {
        let status = match arguments::parse(self, words) {
            Ok(matches) => self.dispatch(&matches).unwrap_or_else(Failure::report),
            Err(usage) => {
                // If this cannot be printed, nor could a complaint.
                let _ = usage.print();
                if usage.use_stderr() { Status::BadInput } else { Status::Success }
            }
        };
        status as u8
    }

    fn dispatch(&self, matches: &ArgMatches) -> Result<Status, Failure> {
        let (puzzle, options) = match arguments::read(self, matches)? {
            Asked::List(list) => return commands::list(&self.puzzles, list.json),
            Asked::Run(puzzle, options) => (puzzle, *options),
        };
        let exits_zero = options.exits_zero;
        let job = Job::new(options, puzzle.may_use_threads)?;
        let mut status = Ok(Status::Fault);
        // Each instance catches its own panics; this is for the reader's.
        output::tell_of_panics();
        Fault::catch(&mut || status = commands::run(puzzle, &job))?;
        match status {
            Ok(Status::Unsolvable) if exits_zero => Ok(Status::Success),
            status => status,
        }
    }
}
