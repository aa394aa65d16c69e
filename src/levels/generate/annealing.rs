//! One run of simulated annealing.
//!
//! It edits the current level and solves the result. A better level always becomes the current one.
//! A worse one may too, but less and less often as the *temperature* falls.

use std::collections::BTreeMap;

use fastrand::Rng;
use hashbrown::HashMap;
use itertools::chain;

use super::finds::Find;
use super::schedule::RunPlan;
use super::{Candidate, Generator, Score, Tally, Watcher, lock};
use crate::analysis::fingerprint;
use crate::grid::Grid;
use crate::levels::Cheapest;
use crate::levels::events::count_events;
use crate::levels::pieces::Baseline;
use crate::levels::solutions::find_solutions;
use crate::levels::solving::solve;
use crate::levels::twist::solve_without;
use crate::model::Amount;
use crate::model::Plan;
use crate::puzzle::Level;
use crate::search::{Outcome, Stop};
use crate::workbench::{AnyPuzzle, SolveResult, Workbench};

/// The temperatures, and what a flaw counts for. The unit is one move of the solution.
const HOT: f64 = 2.0;
const COLD: f64 = 0.2;
const FLAW: f64 = 3.0;
/// Taking away the useless pieces is slow. If it spoils a level, so many tries pass before the next.
const PAUSE_AFTER_A_SPOILED_LEVEL: u64 = 50;

/// What solving a level has shown.
#[derive(Clone, Copy)]
struct Rating {
    cost: Amount,
    moves: usize,
    score: f64,
}

/// The current level, if it has a solution.
#[derive(Clone, Copy)]
struct Current {
    rating: Rating,
    /// How many of the request's demands it fails.
    flaws: usize,
}

#[derive(Clone, Copy)]
enum Trial {
    Solved(Rating),
    Unsolvable,
    Dropped,
}

pub(super) struct Run<'g> {
    generator: &'g Generator<'g>,
    plan: RunPlan,
    random: Rng,
    /// By fingerprint. A cold run tries the same few edits again and again.
    trials: HashMap<u64, Trial>,
    flaws: HashMap<u64, usize>,
    /// The best level of each cost.
    finds: BTreeMap<u64, Find>,
    /// The last level that was the best of its cost when it was solved. It need not be solved
    /// again to be kept, for which there may be no time.
    last_best: Option<Candidate>,
    paused_until: u64,
    /// Since it was last added to the generator's.
    tally: Tally,
}

impl<'g> Run<'g> {
    pub(super) fn new(generator: &'g Generator<'g>, plan: RunPlan) -> Self {
        Self {
            random: Rng::with_seed(fingerprint(&(generator.request.seed, plan.number))),
            generator,
            plan,
            trials: HashMap::new(),
            flaws: HashMap::new(),
            finds: BTreeMap::new(),
            last_best: None,
            paused_until: 0,
            tally: Tally::default(),
        }
    }

    pub(super) fn anneal(mut self, watch: &mut Watcher) -> Vec<Find> {
        let editor = &self.generator.editor;
        let (mut board, mut current) = (editor.template.board.clone(), None::<Current>);
        for step in 0..self.plan.tries {
            let next =
                if step == 0 { board.clone() } else { editor.edited(&board, &mut self.random) };
            let temperature = HOT * (COLD / HOT).powf(step as f64 / self.plan.tries as f64);
            let least_gain = temperature * self.random.f64().ln();
            match self.trial(&next) {
                Trial::Solved(rating) => {
                    let gain = current.map_or(f64::INFINITY, |now| self.gain(now, rating));
                    // Flaws are slow to find, and can only make the gain smaller.
                    let flaws = if gain >= least_gain { self.flaws(&next) } else { 0 };
                    if gain - FLAW * flaws as f64 >= least_gain {
                        (board, current) = (next, Some(Current { rating, flaws }));
                        if flaws == 0 {
                            self.keep_if_best(&board, rating, step);
                        }
                    }
                }
                // From a template with no solution, it wanders until it has one.
                Trial::Unsolvable if current.is_none() => board = next,
                Trial::Unsolvable | Trial::Dropped => {}
            }
            if !self.may_go_on(watch) {
                break;
            }
        }
        self.finds.into_values().collect()
    }

    /// How much better `next` is than the current level, if `next` has no flaw.
    fn gain(&self, Current { rating: now, flaws }: Current, next: Rating) -> f64 {
        let cost_of_a_move = (now.cost.as_f64() / now.moves.max(1) as f64).max(f64::MIN_POSITIVE);
        let miss =
            |rating: Rating| self.plan.target.map_or(0.0, |it| (rating.cost.as_f64() - it).abs());
        let rise = next.score - now.score;
        let in_score = match self.generator.request.score {
            Score::Cost if self.plan.target.is_some() => 0.0,
            Score::Cost => rise / cost_of_a_move,
            Score::Events => rise,
            // These have no natural unit, so a twentieth counts as a move.
            Score::Effort | Score::Custom(_) => {
                20.0 * rise / now.score.abs().max(next.score.abs()).max(f64::MIN_POSITIVE)
            }
        };
        in_score + (miss(now) - miss(next)) / cost_of_a_move + FLAW * flaws as f64
    }

    fn may_go_on(&mut self, watch: &mut Watcher) -> bool {
        self.tally.tried += 1;
        let mut all = lock(&self.generator.tally);
        *all += std::mem::take(&mut self.tally);
        let so_far = *all;
        drop(all);
        let stop = watch(&so_far).is_break().then_some(Stop::Cancelled);
        stop.or(self.generator.time.stop()).inspect(|&stop| self.generator.halt(stop));
        self.generator.stop.get().is_none()
    }

    fn level(&self, board: &Grid<char>) -> Level {
        self.generator.editor.template.with_board(board.clone())
    }

    fn trial(&mut self, board: &Grid<char>) -> Trial {
        let key = fingerprint(board);
        if let Some(&known) = self.trials.get(&key) {
            return known;
        }
        let (generator, level) = (self.generator, self.level(board));
        let trial = generator.levels.try_level(&level, |bench| self.solve(bench, &level));
        self.tally.refused += u64::from(trial.is_none());
        *self.trials.entry(key).or_insert(trial.unwrap_or(Trial::Dropped))
    }

    fn solve(&mut self, bench: &Workbench, level: &Level) -> Trial {
        let Generator { request, time, .. } = self.generator;
        let max_cost = request.cost.as_ref().map(|range| Amount::from(*range.end()));
        let Ok(solution) = solve(bench, time.share(1.0), max_cost) else {
            self.tally.failed += 1;
            return Trial::Dropped;
        };
        let Some(plan) = solution.report.plan() else {
            let is_too_large =
                !matches!(solution.report.stop, None | Some(Stop::MaxTime | Stop::Cancelled));
            self.tally.too_large += u64::from(is_too_large);
            return if solution.report.outcome == Outcome::Unsolvable {
                Trial::Unsolvable
            } else {
                Trial::Dropped
            };
        };
        let score = match &request.score {
            Score::Cost => plan.cost().as_f64(),
            Score::Events => count_events(&bench.problem, plan) as f64,
            Score::Effort => solution.report.stats.expanded as f64,
            Score::Custom(score) => score(&candidate(bench, level, &solution, plan)),
        };
        let rating = Rating { cost: plan.cost(), moves: plan.len(), score };
        if !score.is_finite() {
            return Trial::Dropped;
        }
        if self.is_best(rating) {
            self.last_best = Some(candidate(bench, level, &solution, plan));
        }
        Trial::Solved(rating)
    }

    /// A demand that is undecided counts as failed.
    fn flaws(&mut self, board: &Grid<char>) -> usize {
        let Generator { levels, request, time, .. } = self.generator;
        if !request.has_one_solution && request.needs.is_empty() && request.needs_rules.is_empty() {
            return 0;
        }
        let (level, limits) = (self.level(board), || time.share(1.0));
        let has_one_solution = |bench: &Workbench| {
            find_solutions(bench, limits()).is_ok_and(|(found, _)| found.count == Some(1_u8.into()))
        };
        let needs_word = |word: &String| {
            let is_needed = |bench: &Workbench| {
                matches!(solve_without(bench, word, limits(), &false.into()), Ok(None))
            };
            levels.try_level(&level, is_needed) == Some(true)
        };
        let needs_rule =
            |&line: &usize| levels.cost_without_rule(&level, line, time.next_of(1)) == Ok(None);
        *self.flaws.entry(fingerprint(board)).or_insert_with(|| {
            let is_single = request
                .has_one_solution
                .then(|| levels.try_level(&level, has_one_solution) == Some(true));
            let words = request.needs.iter().map(needs_word);
            let rules = request.needs_rules.iter().map(needs_rule);
            chain!(is_single, words, rules).filter(|is_met| !is_met).count()
        })
    }

    /// Whether its cost is wanted, and this run has no better level of that cost.
    fn is_best(&self, rating: Rating) -> bool {
        let (request, cost) = (self.generator.request, rating.cost.as_f64());
        rating.moves > 0
            && request.cost.as_ref().is_none_or(|it| it.contains(&cost))
            && self.finds.get(&cost.to_bits()).is_none_or(|it| rating.score > it.score)
    }

    fn keep_if_best(&mut self, board: &Grid<char>, rating: Rating, step: u64) {
        if !self.is_best(rating) || step < self.paused_until {
            return;
        }
        let cost = rating.cost.as_f64();
        match self.finish(board, rating) {
            Some(find) => {
                self.tally.greatest_cost = self.tally.greatest_cost.max(cost);
                let best = self.finds.entry(cost.to_bits()).or_insert_with(|| find.clone());
                if find.score > best.score {
                    *best = find;
                }
            }
            None => self.paused_until = step + PAUSE_AFTER_A_SPOILED_LEVEL,
        }
    }

    /// The level with no useless piece, if that is asked and it still has no flaw.
    fn finish(&mut self, board: &Grid<char>, rating: Rating) -> Option<Find> {
        let Generator { levels, request, editor, time, .. } = self.generator;
        let mut level = self.level(board);
        if request.has_no_useless_piece {
            let solutions = |bench: &Workbench| find_solutions(bench, time.share(1.0));
            let (_, solutions) = levels.try_level(&level, solutions)?.ok()?;
            let baseline = Baseline { cost: rating.cost, solutions: Ok(solutions) };
            let (tidied, doubt) =
                editor.remover_for(board).tidy(&level, &baseline, time.share(1.0));
            level = Some(tidied).filter(|it| doubt.is_none() && self.flaws(&it.board) == 0)?;
        }
        let Trial::Solved(Rating { score, .. }) = self.trial(&level.board) else { return None };
        let solved = |bench: &Workbench| {
            let solution = solve(bench, time.share(1.0), None).ok()?;
            Some(candidate(bench, &level, &solution, solution.report.plan()?))
        };
        let known = self.last_best.take().filter(|it| it.level.board == level.board);
        let candidate = known.or_else(|| levels.try_level(&level, solved)?)?;
        Some(Find { candidate, score, run: self.plan.number })
    }
}

fn candidate(
    bench: &Workbench,
    level: &Level,
    solution: &SolveResult,
    plan: &Plan<AnyPuzzle>,
) -> Candidate {
    Candidate {
        level: level.clone(),
        cheapest: Cheapest::of(bench, plan),
        expanded: solution.report.stats.expanded,
    }
}
