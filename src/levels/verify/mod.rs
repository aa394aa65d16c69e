//! The `verify` command: do the solutions that were saved still hold?

mod matching;
mod saved;

use super::{LevelError, Levels, Undecided};
use crate::input::{Input, InputError};
use crate::model::{Amount, Cost, Plan};
use crate::puzzle::Chance;
use crate::search::{Limits, Outcome};
use crate::workbench::{AnyPuzzle, Crash, OnFailure, Request, Workbench, defaults};
use matching::Matches;
use saved::{Saved, SavedFile};

/// Saved solutions, each matched to its level.
///
/// ```
/// use statewise::levels::{Levels, Verdict, Verifier};
/// use statewise::{prelude::*, problems::maze::Maze, workbench::Plugin};
///
/// let (plugin, input) = (Plugin::of::<Maze>(), Input::new("halls", "S.G\n\nS#\n.G"));
/// let levels = Levels::read(&plugin, &input)?;
/// let verifier = Verifier::new(&levels, &Input::new("saved", "east ×2\neast, south"))?;
///
/// let found = [0, 1].map(|level| verifier.verify(level, &Limits::new()).unwrap());
/// assert_eq!([found[0].verdict, found[1].verdict], [Verdict::Holds, Verdict::Broken]);
/// assert_eq!(verifier.updated(&found), "1: east ×2\n2: south, east\n");
/// # Ok::<(), InputError>(())
/// ```
pub struct Verifier<'a> {
    levels: &'a Levels<'a>,
    file: SavedFile,
    matches: Matches,
    /// The indices of the lines that are no moves, such as a title.
    unreadable: Vec<usize>,
}

/// How a level's saved solution stands. [`Verifier`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// It wins, and no cheaper plan was found.
    Holds,
    /// It wins, but a cheaper plan exists.
    Beaten,
    /// It no longer wins.
    Broken,
    /// There is none.
    Missing,
}

/// All that was found out about one level. [`Verifier`] has an example.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verification {
    /// The level's index.
    pub level: usize,
    /// How its solution stands.
    pub verdict: Verdict,
    /// The line of the file that holds that solution.
    pub line: Option<usize>,
    /// What the solution costs, if it wins.
    pub cost: Option<Amount>,
    /// Where it goes wrong, if it is broken.
    pub failure: Option<Breakdown>,
    /// The cheapest plan that a search has found today.
    pub found: Option<Moves>,
    /// Why a cheaper plan than that, or any plan, is not ruled out.
    pub doubt: Option<Undecided>,
    /// Set if all this holds only for one seed.
    pub chance: Option<Chance>,
}

/// Where a saved solution goes wrong. [`Verifier`] has an example.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Breakdown {
    /// How many of its moves are made first.
    pub made: usize,
    /// The move that then fails, as it is written; or `None` if that was the last.
    pub word: Option<String>,
    /// The state there, drawn.
    pub state: String,
}

/// A plan, in words. [`Verifier`] has an example.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Moves {
    /// What it costs.
    pub cost: Amount,
    /// The name of each move.
    pub names: Vec<String>,
    /// The same in the puzzle's notation, if it has one.
    pub notation: Option<String>,
}

impl Moves {
    fn of(problem: &AnyPuzzle, plan: &Plan<AnyPuzzle>) -> Self {
        let (names, notation) = (problem.names(plan).collect(), problem.0.notation(plan));
        Self { cost: plan.cost(), names, notation }
    }

    /// As `verify` reads it back.
    pub(crate) fn written(&self) -> String {
        self.notation.clone().unwrap_or_else(|| self.names.join(", "))
    }
}

impl<'a> Verifier<'a> {
    /// Reads the `solutions`, and replays each on each level. A line that is no solution gets a
    /// [note](Input::notes).
    pub fn new(levels: &'a Levels<'a>, solutions: &Input) -> Result<Self, InputError> {
        if levels.open(0, |bench| bench.problem.0.spells_out_moves()) == Ok(true) {
            let cause = "this model searches by large moves; use the one that moves step by step";
            return Err(levels.input.error(cause));
        }
        let file = SavedFile::read(solutions)?;
        let (matches, unreadable) = matching::find(levels, &file);
        for &index in &unreadable {
            let remark = "this is ignored, since it is neither the puzzle's notation nor its moves";
            solutions.note_at(file.solutions[index].line, remark);
        }
        Ok(Self { levels, file, matches, unreadable })
    }

    /// Replays the solution of the level with this index, and searches for a cheaper one. The time
    /// is [`defaults::TIME_TO_VERIFY`], unless `limits` sets it.
    pub fn verify(&self, level: usize, limits: &Limits) -> Result<Verification, LevelError> {
        let limits = limits.clone().or(Limits::new().max_time(defaults::TIME_TO_VERIFY));
        let verify = |bench: &Workbench| bench.guard(|| self.judge(bench, level, limits))?;
        Ok(self.levels.open(level, verify)??)
    }

    fn saved_for(&self, level: usize) -> Option<&Saved> {
        Some(&self.file.solutions[(*self.matches.get(level)?)?])
    }

    fn judge(
        &self,
        bench: &Workbench,
        level: usize,
        limits: Limits,
    ) -> Result<Verification, Crash> {
        let (saved, mut cursor) = (self.saved_for(level), bench.cursor());
        let followed = cursor.follow(saved.map_or("", |it| &it.moves), OnFailure::GoOn)?;
        let cost = cursor.state().is_goal().then(|| cursor.cost());

        let request = Request { limits, ..Request::default() }.with_a_plan_meanwhile(|_| {});
        let solution = bench.solve(&request)?;
        solution.crash.clone().map_or(Ok(()), Err)?;
        let searched = solution.report.plan().or(solution.best_so_far.as_ref().map(|it| &it.plan));
        let own = cost.map(|_| cursor.plan());
        let plans = own.iter().chain(searched);
        let best = plans.reduce(|own, new| if new.cost().is_below(own.cost()) { new } else { own });

        // A solution of its own that now wins sooner has itself found a short cut.
        let is_own = self.matches.iter().filter(|&it| *it == self.matches[level]).count() == 1;
        let former = saved.and_then(|it| it.cost).filter(|_| !followed.is_exact());
        let wins_sooner =
            |cost: Amount| former.map_or(followed.has_more, |it| cost.as_f64().is_below(it));
        let verdict = match (cost, best) {
            (Some(cost), Some(best)) if best.cost().is_below(cost) => Verdict::Beaten,
            (Some(cost), _) if is_own && wins_sooner(cost) => Verdict::Beaten,
            (Some(_), _) => Verdict::Holds,
            _ if saved.is_some() => Verdict::Broken,
            _ => Verdict::Missing,
        };
        let failure = (verdict == Verdict::Broken).then(|| {
            let (word, state) = followed.failure.unzip();
            let state = state.as_ref().map_or(cursor.state(), |it| bench.problem.state(it));
            Breakdown { made: followed.made, word, state: state.drawn() }
        });
        let stop =
            if let Outcome::Stopped(stop) = solution.report.outcome { Some(stop) } else { None };
        Ok(Verification {
            level,
            verdict,
            line: saved.map(|it| it.line),
            cost,
            failure,
            found: best.map(|plan| Moves::of(&bench.problem, plan)),
            doubt: stop.map(Undecided::from),
            chance: bench.chance(),
        })
    }

    /// The lines of the solutions that belong to no level.
    pub fn left_over(&self) -> impl Iterator<Item = usize> {
        let is_used =
            |index| self.matches.contains(&Some(index)) || self.unreadable.contains(&index);
        let solutions = self.file.solutions.iter().enumerate();
        solutions.filter(move |&(index, _)| !is_used(index)).map(|(_, saved)| saved.line)
    }

    /// The text of the file, with today's plans for the levels that were `verified`. A saved solution
    /// stays if it holds, or if there is nothing to take its place. Those [left over](Self::left_over) go.
    pub fn updated(&self, verified: &[Verification]) -> String {
        let (file, problem) = (&self.file, &self.levels.plugin.manifest.name);
        let mut text = String::new();
        for title in self.unreadable.iter().map(|&index| &file.solutions[index]) {
            text.extend([&title.comments, &title.written, "\n"]);
        }
        for level in 0..self.levels.count() {
            let (saved, found) =
                (self.saved_for(level), verified.iter().find(|it| it.level == level));
            let is_first_use = !self.matches[..level].contains(&self.matches[level]);
            text.extend(saved.filter(|_| is_first_use).map(|saved| saved.comments.as_str()));
            let new =
                found.filter(|it| it.verdict != Verdict::Holds).and_then(|it| it.found.as_ref());
            let new = new.map(|moves| file.line_for(problem, level, moves));
            let line = new.or_else(|| saved.map(|saved| saved.renumbered(level)));
            text.extend(line.map(|line| line + "\n"));
        }
        text + &file.tail
    }
}
