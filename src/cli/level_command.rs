//! The flags of the commands that take a file's levels together.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, value_parser};

use super::arguments::{flag, one_of, parse_count, parse_positive, value};
use super::options::Flags;
use crate::levels::{Frozen, GenerateRequest, ReviewRequest, Score};
use crate::puzzle::Level;
use crate::workbench::Manifest;

const COUNT_HELP: &str = "How many levels to make [default: 1]";

/// Each has the file that it writes.
pub(super) enum LevelCommand {
    Review(ReviewRequest, Option<PathBuf>),
    Generate(Box<GenerateRequest>, Option<PathBuf>),
    /// It may have a title too.
    Game(PathBuf, Option<String>),
}

impl LevelCommand {
    pub(super) fn review(flags: &Flags) -> Self {
        let output: Option<PathBuf> = flags.get("output");
        let request = ReviewRequest {
            without: flags.get("without"),
            frozen: flags.all("freeze"),
            tidies: output.is_some(),
            ..ReviewRequest::default()
        };
        Self::Review(request, output)
    }

    pub(super) fn generate(flags: &Flags) -> Self {
        let score = flags.get::<String>("by").and_then(|name| Score::named(&name));
        let request = GenerateRequest {
            count: flags.shared("count").map_or(1, NonZeroUsize::get),
            cost: flags.get("cost"),
            score: score.unwrap_or(Score::Cost),
            seed: flags.shared("seed").unwrap_or(0),
            max_tried: flags.get("max-tried"),
            symbols: flags.words("symbols").cloned().reduce(|all, more| all + &more),
            held: flags.words("hold").cloned().collect(),
            frozen: flags.all("freeze"),
            has_no_useless_piece: flags.is_set("no-useless"),
            has_one_solution: flags.is_set("one-solution"),
            needs: flags.all("needs"),
            needs_rules: flags.all("needs-rule"),
            ..GenerateRequest::default()
        };
        Self::Generate(Box::new(request), flags.get("output"))
    }

    pub(super) fn output(&self) -> Option<&Path> {
        match self {
            Self::Review(_, output) | Self::Generate(_, output) => output.as_deref(),
            Self::Game(page, _) => Some(page),
        }
    }
}

pub(super) fn review_flags() -> Vec<Arg> {
    vec![
        value("without", "WORD", "Look for a solution with no move whose name holds this word"),
        freeze("Cells that hold no piece: `border`, or ROW,COLUMN such as 0..2,4"),
        output("Write the levels with their useless pieces taken away"),
    ]
}

pub(super) fn generate_flags(puzzle: &Manifest) -> Vec<Arg> {
    let symbols = |name, help| {
        value(name, "SYMBOLS", help).allow_hyphen_values(true).action(ArgAction::Append)
    };
    let mut flags = vec![
        value("count", "N", COUNT_HELP).value_parser(parse_positive),
        value("cost", "A..B", "Spread their costs over this range [default: the greatest]")
            .value_parser(parse_range),
        one_of(value("by", "SCORE", "What to seek the most of [default: cost]"), Score::NAMES),
        symbols("symbols", "What an edit may put on the board [default: the template's symbols]"),
        symbols("hold", "Keep as many of each of these as the template has"),
        freeze("Cells that stay as they are: `border`, or ROW,COLUMN such as 0..2,4"),
        flag("no-useless", "Only levels with no useless piece"),
        flag("one-solution", "Only levels with a single cheapest solution"),
        value("needs", "WORD", "Only levels that need a move whose name holds this word")
            .action(ArgAction::Append),
        value("seed", "N", "The seed of the random edits [default: 0]")
            .value_parser(value_parser!(u64)),
        value("max-tried", "N", "How many levels to try; a seed then always gives the same ones")
            .value_parser(parse_count),
        output("Write the levels, in the puzzle's own format"),
    ];
    if puzzle.options.iter().any(|option| option.name == Level::SKIP_RULE) {
        let rule = value("needs-rule", "LINE", "Only levels that need the rule on this line");
        flags.push(
            rule.value_delimiter(',').action(ArgAction::Append).value_parser(value_parser!(usize)),
        );
    }
    flags
}

/// For a puzzle with a `--count` of its own: a number is for `generate`, and a word for the puzzle.
pub(super) fn count_or_one_of(own: Arg, help: &str, choices: &'static [&'static str]) -> Arg {
    let words = choices.join(" or ");
    let help = format!("A number: {COUNT_HELP}. Or {words}: {help}. Give it twice for both");
    let parse = move |text: &str| {
        let is_listed = choices.iter().any(|choice| choice.eq_ignore_ascii_case(text));
        let is_valid = is_listed || parse_positive(text).is_ok();
        is_valid.then(|| text.to_owned()).ok_or(format!("expected a number of levels, or {words}"))
    };
    own.value_name("N").help(help).action(ArgAction::Append).value_parser(parse)
}

fn freeze(help: &'static str) -> Arg {
    value("freeze", "CELLS", help).action(ArgAction::Append).value_parser(value_parser!(Frozen))
}

fn output(help: &'static str) -> Arg {
    value("output", "OUT", help).short('o').value_parser(value_parser!(PathBuf))
}

fn parse_range(text: &str) -> Result<RangeInclusive<f64>, &'static str> {
    let (least, greatest) = text.split_once("..").unwrap_or((text, text));
    let ends = least.trim().parse().ok().zip(greatest.trim_start_matches('=').trim().parse().ok());
    ends.map(|(least, greatest)| least..=greatest).ok_or("expected a range of costs, such as 6..50")
}
