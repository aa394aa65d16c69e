//! The `review` command: what a designer asks of a level.

use std::cell::Cell;
use std::fmt;

use super::frozen::{frozen_cells, outer_wall};
use super::pieces::{PieceRemover, floor_symbol, shows_an_agent};
use super::solutions::count_solutions;
use super::solving::{plan_of, solve};
use super::time_shares::TimeShares;
use super::twist::solve_without;
use super::{Cheapest, Frozen, LevelError, LevelPiece, Levels, Pieces, Solutions, Undecided};
use crate::model::Amount;
use crate::puzzle::Level;
use crate::search::Limits;
use crate::workbench::{Crash, Workbench, defaults};

/// What to ask of a level, besides what is always asked. The [module](super) has an example.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReviewRequest {
    /// Asks for a solution with no move whose name holds this word.
    pub without: Option<String>,
    /// Cells that hold no piece.
    pub frozen: Vec<Frozen>,
    /// Asks for the level with no useless piece.
    pub tidies: bool,
    /// The time is for the whole review, and is [`defaults::TIME_TO_REVIEW`] unless it is set.
    /// The other limits are for each search.
    pub limits: Limits,
}

/// The answers for one level. The [module](super) has an example.
#[derive(Clone)]
#[non_exhaustive]
pub struct Review {
    /// A cheapest solution, or `None` if the level has none.
    pub cheapest: Result<Option<Cheapest>, Undecided>,
    /// The cheapest solutions that really differ.
    pub solutions: Result<Solutions, Undecided>,
    /// All that can be reached.
    pub space: Result<SpaceSize, Undecided>,
    /// The useless pieces. A level with no solution has none.
    pub pieces: Result<Pieces, Undecided>,
    /// If it was asked for: the word, and the cheapest solution without it if there is one.
    pub without: Option<(String, Result<Option<Cheapest>, Undecided>)>,
    /// Whether that search came upon a move with the word. If not, the word may be misspelt.
    pub(crate) is_the_word_met: bool,
    /// One for each rule, if the rules are part of the input and the level has a solution.
    pub rules: Vec<RuleTrial>,
    /// If it was asked for and the level is a board: the level with its useless pieces taken away,
    /// and why some may be left.
    pub tidied: Option<(Level, Option<Undecided>)>,
}

/// The size of a level's state space.
///
/// ```
/// # use statewise::{levels::*, prelude::*, problems::sokoban::Sokoban, workbench::Plugin};
/// let (plugin, input) = (Plugin::of::<Sokoban>(), Input::new("one", "######\n#@$. #\n######"));
/// let space = Levels::read(&plugin, &input)?.review(0, &ReviewRequest::default())?.space?;
/// assert_eq!((space.states, space.dead_ends), (3, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SpaceSize {
    /// How many states can be reached, past goals too.
    pub states: usize,
    /// From how many of them the level is lost.
    pub dead_ends: usize,
}

/// How a level fares without one of its rules.
///
/// ```
/// # use statewise::{levels::*, prelude::*, problems::puzzlescript::*, workbench::Plugin};
/// let (plugin, input) = (Plugin::of::<PuzzleScript>(), PuzzleScript::EXAMPLES[0].input());
/// let review = Levels::read(&plugin, &input)?.review(0, &ReviewRequest::default())?;
/// assert_eq!(review.rules[0].cost, Ok(None)); // The magnet's one rule is needed.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RuleTrial {
    /// The rule's line in the input.
    pub line: usize,
    /// The rule as it is written.
    pub text: String,
    /// The cheapest cost without it, or `None` if there is then no solution.
    pub cost: Result<Option<Amount>, Undecided>,
}

impl Review {
    /// Each question that has no answer, and why. It is named `cost`, `solutions`, `states`,
    /// `useless`, `without`, `rules` or `tidied`.
    pub fn undecided(&self) -> impl Iterator<Item = (&'static str, &Undecided)> {
        let doubts = [
            ("cost", self.cheapest.as_ref().err()),
            ("solutions", self.solutions.as_ref().err()),
            ("states", self.space.as_ref().err()),
            ("useless", self.pieces.as_ref().map_or_else(Some, |found| found.doubt.as_ref())),
            ("without", self.without.as_ref().and_then(|(_, found)| found.as_ref().err())),
            ("rules", self.rules.iter().find_map(|rule| rule.cost.as_ref().err())),
            ("tidied", self.tidied.as_ref().and_then(|(_, doubt)| doubt.as_ref())),
        ];
        doubts.into_iter().filter_map(|(name, doubt)| Some((name, doubt?)))
    }
}

impl fmt::Debug for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Review").field("cheapest", &self.cheapest).finish_non_exhaustive()
    }
}

impl Levels<'_> {
    /// Reviews the level with this index. The [module](super) has an example.
    pub fn review(&self, index: usize, request: &ReviewRequest) -> Result<Review, LevelError> {
        let level = self.level(index)?;
        let review = |bench: &Workbench| {
            let review = bench.guard(|| self.ask_everything(bench, level, request))??;
            bench.health().map(|()| review).map_err(Crash::from)
        };
        Ok(self.open(index, review)??)
    }

    fn ask_everything(
        &self,
        bench: &Workbench,
        level: Result<&Level, &str>,
        request: &ReviewRequest,
    ) -> Result<Review, Crash> {
        let usual = Limits::new().max_time(defaults::TIME_TO_REVIEW);
        let time = TimeShares::new(request.limits.clone().or(usual));
        let solution = solve(bench, time.share(1.0), None)?;
        let cheapest = plan_of(&solution).map(|plan| plan.map(Cheapest::of));
        let cost = cheapest.clone().map(|found| found.map(|found| found.cost));

        let solutions = cost.clone().and_then(|_| count_solutions(bench, time.share(0.3)));
        let is_met = Cell::new(false);
        let without = request
            .without
            .as_ref()
            .map(|word| (word.clone(), solve_without(bench, word, time.share(0.3), &is_met)));
        let space = measure_space(bench, &time.share(0.25))?;

        let level = level.map_err(|reason| Undecided::CannotBeAsked(reason.into()));
        let editable = level.clone().map(|level| {
            let floor = floor_symbol(bench, &level.board);
            let frozen = frozen_cells(&level.board, floor, &request.frozen);
            (
                level,
                PieceRemover { levels: self, floor, frozen, needs_an_agent: shows_an_agent(bench) },
            )
        });
        let pieces = editable.as_ref().map_err(Undecided::clone).and_then(|(level, remover)| {
            Ok(find_useless(level, remover, cost.clone()?, time.share(0.6)))
        });
        let rules = match (level, &cost) {
            (Ok(level), Ok(Some(_))) => self.try_without_each_rule(level, time.share(0.6)),
            _ => Vec::new(),
        };
        let tidied = editable.ok().filter(|_| request.tidies).map(|(level, remover)| match cost {
            Ok(Some(cost)) => remover.tidy(level, cost, time.share(1.0)),
            unsolved => (level.clone(), unsolved.err()),
        });
        Ok(Review {
            cheapest,
            solutions,
            space,
            pieces,
            without,
            is_the_word_met: is_met.get(),
            rules,
            tidied,
        })
    }

    fn try_without_each_rule(&self, level: &Level, limits: Limits) -> Vec<RuleTrial> {
        let time = TimeShares::new(limits);
        let trial = |((line, text), left): (&(usize, String), usize)| {
            let input = self.input_for(level).with_option(Level::SKIP_RULE, &line.to_string());
            let cost = self.cost_of(&input, &time.next_of(left), None);
            RuleTrial { line: *line, text: text.clone(), cost }
        };
        level.rules.iter().zip((1..=level.rules.len()).rev()).map(trial).collect()
    }
}

fn measure_space(
    bench: &Workbench,
    limits: &Limits,
) -> Result<Result<SpaceSize, Undecided>, Crash> {
    let space = bench.explore(limits)?;
    if let Some(stop) = space.stop() {
        return Ok(Err(stop.into()));
    }
    let summary = space.summary();
    Ok(Ok(SpaceSize { states: summary.states, dead_ends: summary.dead_ends.unwrap_or(0) }))
}

fn find_useless(
    level: &Level,
    remover: &PieceRemover,
    cost: Option<Amount>,
    limits: Limits,
) -> Pieces {
    let (useless, doubtful) =
        cost.map(|cost| remover.try_each(level, cost, limits)).unwrap_or_default();
    let wall = outer_wall(&level.board, remover.floor);
    let is_in_the_wall =
        |piece: &&LevelPiece| wall.as_ref().is_some_and(|wall| wall[piece.cells[0]]);
    let in_the_border = useless.iter().filter(is_in_the_wall).count();
    let doubt = doubtful.first().map(|(_, reason)| reason.clone());
    let undecided = doubtful.into_iter().map(|(piece, _)| piece).collect();
    Pieces { useless, undecided, doubt, board: level.board.clone(), in_the_border }
}
