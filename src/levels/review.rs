//! The `review` command: what a designer asks of a level.

use std::cell::Cell;
use std::fmt;

use super::pieces::{Baseline, PieceRemover};
use super::solutions::find_solutions;
use super::solving::{plan_of, solve};
use super::time_shares::TimeShares;
use super::twist::solve_without;
use super::{Cheapest, Frozen, LevelError, Levels, Pieces, Solutions, Undecided};
use crate::model::Amount;
use crate::puzzle::{Chance, Level};
use crate::search::{Limits, Stop};
use crate::workbench::{Crash, Workbench, defaults};

/// What to ask of a level, besides what is always asked. The [module](super) has an example.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReviewRequest {
    /// Asks for a solution with no move whose name holds this word.
    pub without: Option<String>,
    /// Cells that hold no piece. The wall round a level never does.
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
    /// Set if all this holds only for one seed.
    pub chance: Option<Chance>,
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
        let cheapest = plan_of(&solution).map(|plan| plan.map(|plan| Cheapest::of(bench, plan)));
        let cost = cheapest.clone().map(|found| found.map(|found| found.cost));

        let found = cost.clone().and_then(|_| find_solutions(bench, time.share(0.3)));
        let solutions = found.as_ref().map(|(found, _)| found.clone()).map_err(Undecided::clone);
        let set = found.map(|(_, set)| set);
        let baseline = cost.clone().map(|cost| cost.map(|cost| Baseline { cost, solutions: set }));
        let is_met = Cell::new(false);
        let without = request
            .without
            .as_ref()
            .map(|word| (word.clone(), solve_without(bench, word, time.share(0.3), &is_met)));
        let space = measure_space(bench, &time.share(0.25))?;

        // A piece that does nothing under one seed may be needed under the next.
        let baseline = if bench.is_left_to_chance() { Err(Stop::Chance.into()) } else { baseline };
        let level = level.map_err(|reason| Undecided::CannotBeAsked(reason.into()));
        let with_remover =
            |level| (level, PieceRemover::new(self, bench, Level::board(level), &request.frozen));
        let editable = level.clone().map(with_remover);
        let pieces = editable.as_ref().map_err(Undecided::clone).and_then(|(level, remover)| {
            let baseline = baseline.as_ref().map_err(Undecided::clone)?;
            Ok(remover.try_each(level, baseline.as_ref(), time.share(0.6)))
        });
        let rules = match (level, &cost) {
            (Ok(level), Ok(Some(_))) => self.try_without_each_rule(level, time.share(0.6)),
            _ => Vec::new(),
        };
        let tidied =
            editable.ok().filter(|_| request.tidies).map(|(level, remover)| match baseline {
                Ok(Some(baseline)) => remover.tidy(level, &baseline, time.share(1.0)),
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
            chance: bench.chance(),
        })
    }

    fn try_without_each_rule(&self, level: &Level, limits: Limits) -> Vec<RuleTrial> {
        let time = TimeShares::new(limits);
        let trial = |((line, text), left): (&(usize, String), usize)| {
            let cost = self.cost_without_rule(level, *line, time.next_of(left));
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
