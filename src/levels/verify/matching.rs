//! Which saved solution belongs to which level. Levels may have been added, or put in another
//! order, so that is found by replaying them.

use std::cmp::Reverse;

use itertools::Itertools;

use super::saved::SavedFile;
use crate::levels::Levels;
use crate::model::SearchProblem;
use crate::workbench::{OnFailure, Workbench};

/// By level: the index of the solution that wins it, or else of the one that was meant to.
pub(super) type Matches = Vec<Option<usize>>;

/// How one solution fares on one level.
#[derive(Clone, Copy, Default)]
struct Trial {
    /// The cost, if it wins.
    cost: Option<f64>,
    /// Whether every move is legal, and none is left over.
    is_exact: bool,
    /// How many moves are made before one fails.
    made: usize,
    /// Whether it is in the puzzle's notation, or the puzzle has none.
    is_readable: bool,
}

/// It also gives the solutions that cannot be read as moves of any level.
pub(super) fn find(levels: &Levels, file: &SavedFile) -> (Matches, Vec<usize>) {
    let try_all = |level, on_failure| {
        let each = |bench: &Workbench| {
            file.solutions.iter().map(|it| trial(bench, &it.moves, on_failure)).collect_vec()
        };
        levels.open(level, each).unwrap_or_default()
    };
    let distance = |level: usize, solution: usize| file.solutions[solution].place.abs_diff(level);
    let mut trials = (0..levels.count()).map(|level| try_all(level, OnFailure::Stop)).collect_vec();
    let mut matches: Matches = vec![None; trials.len()];

    // A solution that wins exactly is taken first, and one that no level has yet before any other.
    for must_be_exact in [true, false] {
        for level in 0..trials.len() {
            if matches[level].is_some() {
                continue;
            }
            if !must_be_exact {
                trials[level] = try_all(level, OnFailure::GoOn);
            }
            let wins = trials[level].iter().enumerate().filter_map(|(solution, trial)| {
                let cost = trial.cost.filter(|_| trial.is_exact || !must_be_exact)?;
                let is_taken = matches.contains(&Some(solution));
                Some(((is_taken, cost.to_bits(), distance(level, solution)), solution))
            });
            matches[level] = wins.min().map(|(_, solution)| solution);
        }
    }

    let is_readable = |solution: &usize| {
        trials.iter().filter_map(|row| row.get(*solution)).any(|it| it.is_readable || it.made > 0)
    };
    let (readable, unreadable): (Vec<_>, Vec<_>) = (0..file.solutions.len()).partition(is_readable);
    give_out_the_rest(&mut matches, &readable, &trials, file);
    (matches, unreadable)
}

/// A solution that is left over was meant for a level with none, if it stood in the same place among
/// its neighbours, or else if it gets furthest there.
fn give_out_the_rest(
    matches: &mut Matches,
    solutions: &[usize],
    trials: &[Vec<Trial>],
    file: &SavedFile,
) {
    // Places and levels are counted from 1 here, and the two ends of the game are neighbours too.
    let place = |solution: usize| file.solutions[solution].place + 1;
    let pairs = matches.iter().zip(1..).filter_map(|(it, level)| Some((place((*it)?), level)));
    let known = pairs.chain([(0, 0), (file.places + 1, matches.len() + 1)]).sorted().collect_vec();
    let agreement = |level: usize, solution: usize| {
        let after = known.partition_point(|&(other, _)| other < place(solution));
        let neighbours = known[after.saturating_sub(1)..].iter().take(2);
        neighbours.filter(|&&(other, its)| other + level + 1 == its + place(solution)).count()
    };
    let left_over =
        solutions.iter().copied().filter(|&solution| !matches.contains(&Some(solution)));
    let pairs = matches.iter().positions(Option::is_none).cartesian_product(left_over);
    let scored = pairs.map(|(level, solution)| {
        let made = trials[level].get(solution).map_or(0, |trial| trial.made);
        (Reverse((agreement(level, solution), made)), level, solution)
    });
    for (Reverse(score), level, solution) in scored.sorted() {
        if score != (0, 0) && matches[level].is_none() && !matches.contains(&Some(solution)) {
            matches[level] = Some(solution);
        }
    }
}

/// A fault in the rules shows again when the level is verified.
fn trial(bench: &Workbench, moves: &str, on_failure: OnFailure) -> Trial {
    let replay = || {
        let mut cursor = bench.cursor();
        let has_notation = bench.problem.0.notation(&cursor.plan()).is_some();
        let is_readable = !has_notation || cursor.is_notation(moves);
        let followed = cursor.follow(moves, on_failure).ok()?;
        let cost = cursor.state().is_goal().then(|| cursor.cost().as_f64());
        Some(Trial { cost, is_exact: followed.is_exact(), made: followed.made, is_readable })
    };
    let trial = bench.guard(replay).ok().flatten().unwrap_or_default();
    bench.problem.clear_failure();
    trial
}
