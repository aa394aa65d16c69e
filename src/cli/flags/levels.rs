//! The flags of the commands that take a file's levels together.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::Args;

use super::common::{CommandFlags, Context};
use super::own::COUNT_HELP;
use super::values::{parse_count, parse_positive, parse_range};
use crate::cli::command::{Command, Generate, LevelCommand};
use crate::cli::output::Failure;
use crate::levels::{Frozen, GenerateRequest, ReviewRequest, Score};

#[derive(Args)]
pub(in crate::cli) struct PlayFlags {
    /// Write a page on which anyone can play the levels
    #[arg(long, short, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The page's title [default: the game's, or the file's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

impl CommandFlags for PlayFlags {
    const TIME_HELP: &str = "The longest time for a hint [default: 5s]";

    fn command(self, _: &mut Context) -> Result<Command, Failure> {
        let game = self.output.map(|page| LevelCommand::Game(page, self.title));
        Ok(game.map_or(Command::Play, Command::OnLevels))
    }
}

#[derive(Args)]
pub(in crate::cli) struct ReviewFlags {
    /// Look for a solution with no move whose name holds this word
    #[arg(long, value_name = "WORD")]
    without: Option<String>,
    /// Cells that hold no piece: `border`, or ROW,COLUMN such as 0..2,4
    #[arg(long, value_name = "CELLS")]
    freeze: Vec<Frozen>,
    /// Write the levels with their useless pieces taken away
    #[arg(long, short, value_name = "OUT")]
    output: Option<PathBuf>,
}

impl CommandFlags for ReviewFlags {
    const TIME_HELP: &str = "The longest time for each level [default: 30s]";

    fn command(self, _: &mut Context) -> Result<Command, Failure> {
        let Self { without, freeze: frozen, output } = self;
        let request =
            ReviewRequest { without, frozen, tidies: output.is_some(), ..ReviewRequest::default() };
        Ok(Command::OnLevels(LevelCommand::Review(request, output)))
    }
}

#[derive(Args)]
pub(in crate::cli) struct GenerateFlags {
    #[arg(long, value_name = "N", value_parser = parse_positive, help = COUNT_HELP)]
    count: Option<NonZeroUsize>,
    /// Spread their costs over this range [default: the greatest]
    #[arg(long, value_name = "A..B", value_parser = parse_range)]
    cost: Option<RangeInclusive<f64>>,
    /// What to seek the most of [default: cost]
    #[arg(long, value_name = "SCORE", value_parser = Score::NAMES, ignore_case = true)]
    by: Option<String>,
    /// What an edit may put on the board [default: the template's symbols]
    #[arg(long, allow_hyphen_values = true)]
    symbols: Vec<String>,
    /// Keep as many of each of these as the template has
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    hold: Vec<String>,
    /// Cells that stay as they are: `border`, or ROW,COLUMN such as 0..2,4
    #[arg(long, value_name = "CELLS")]
    freeze: Vec<Frozen>,
    /// Only levels with no useless piece
    #[arg(long)]
    no_useless: bool,
    /// Only levels with a single cheapest solution
    #[arg(long)]
    one_solution: bool,
    /// Only levels that need a move whose name holds this word
    #[arg(long, value_name = "WORD")]
    needs: Vec<String>,
    /// The seed of the random edits [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many levels to try; a seed then always gives the same ones
    #[arg(long, value_name = "N", value_parser = parse_count)]
    max_tried: Option<u64>,
    /// Write the levels, in the puzzle's own format
    #[arg(long, short, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Add the levels to the end of the game, and keep those that it has
    #[arg(long)]
    append: bool,
    /// Only levels that need the rule on this line
    #[arg(long, value_name = "LINE", value_delimiter = ',')]
    needs_rule: Vec<usize>,
}

impl CommandFlags for GenerateFlags {
    const TIME_HELP: &str = "The longest time in all [default: 10s, unless --max-tried]";
    const STATES_HELP: &str = "The most states to store for one candidate [default: 50000]";

    fn command(self, context: &mut Context) -> Result<Command, Failure> {
        let request = GenerateRequest {
            count: self.count.or(context.own.shared("count")).map_or(1, NonZeroUsize::get),
            cost: self.cost,
            score: self.by.and_then(|name| Score::named(&name)).unwrap_or(Score::Cost),
            seed: self.seed.or(context.own.shared("seed")).unwrap_or(0),
            max_tried: self.max_tried,
            symbols: self.symbols.into_iter().reduce(|all, more| all + &more),
            held: self.hold.concat(),
            frozen: self.freeze,
            has_no_useless_piece: self.no_useless,
            has_one_solution: self.one_solution,
            needs: self.needs,
            needs_rules: self.needs_rule,
            ..GenerateRequest::default()
        };
        let generate = Box::new(Generate { request, appends: self.append });
        Ok(Command::OnLevels(LevelCommand::Generate(generate, self.output)))
    }
}

#[derive(Args)]
pub(in crate::cli) struct VerifyFlags {
    /// What `solve --json` printed, or a solution on each line
    #[arg(help_heading = "Input")]
    solutions: Option<PathBuf>,
    /// Write SOLUTIONS again, with today's plans in place of those that do not hold
    #[arg(long)]
    update: bool,
}

impl CommandFlags for VerifyFlags {
    const TIME_HELP: &str = "The longest time for each level's search [default: 5s]";

    fn command(self, _: &mut Context) -> Result<Command, Failure> {
        let missing = || Failure::usage("name the file of levels, and then the file of solutions");
        let solutions = self.solutions.ok_or_else(missing)?;
        Ok(Command::OnLevels(LevelCommand::Verify { solutions, updates: self.update }))
    }
}
