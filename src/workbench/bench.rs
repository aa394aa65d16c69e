use std::ops::ControlFlow;

use super::crash::probe;
use super::erased::{AnyCost, AnyState, Erased};
use super::typed::{Typed, TypedWork};
use super::{Choice, Crash, Cursor, Manifest, Space, State, Walk};
use crate::analysis::{Check, CheckReport, Layers, distances, reachable};
use crate::model::{Amount, Fault, SearchProblem, health, starts_of};
use crate::puzzle::{Chance, Puzzle};
use crate::search::{Limits, Strategy, Unfinished};

/// One instance of any puzzle, and all that can be done with it.
///
/// A panic in a search or a walk is a fault, with the state that shows it. [`guard`](Self::guard)
/// does the same for any other work. The [module](super) has an example.
pub struct Workbench<'a> {
    /// What the puzzle is called, and the like.
    pub manifest: Manifest,
    pub(crate) problem: Erased<'a>,
    pub(super) typed: Box<dyn TypedWork + 'a>,
}

impl<'a> Workbench<'a> {
    /// A workbench for `puzzle`, with the built-in strategies.
    pub fn new<P: Puzzle>(puzzle: &'a P) -> Self {
        Self::with_strategies(puzzle, Vec::new())
    }

    /// The same, with strategies of your own too. One replaces any built-in one of its name.
    pub fn with_strategies<P: Puzzle>(puzzle: &'a P, own: Vec<&'a dyn Strategy<P>>) -> Self {
        Self::over(Typed::new(puzzle, own), Manifest::of::<P>())
    }

    /// As [`new`](Self::new), for a puzzle that can be made afresh. See [`Check::with_copies`].
    pub fn with_copies<P: Puzzle>(puzzle: &'a P, copy: impl Fn() -> Option<P> + 'a) -> Self {
        let typed = Typed { copy: Box::new(copy), ..Typed::new(puzzle, Vec::new()) };
        Self::over(typed, Manifest::of::<P>())
    }

    pub(super) fn over<P: Puzzle>(typed: Typed<'a, P>, manifest: Manifest) -> Self {
        Self { manifest, problem: typed.exchange.erase_rules(None), typed: Box::new(typed) }
    }

    /// See [`Puzzle::describe_instance`].
    pub fn describe(&self) -> Option<String> {
        self.problem.0.describe_instance()
    }

    /// See [`Puzzle::chance`]. Any result holds only for this seed.
    pub fn chance(&self) -> Option<Chance> {
        self.problem.0.chance()
    }

    /// Whether it has made a random choice, and the user has named no seed.
    pub(crate) fn is_left_to_chance(&self) -> bool {
        self.chance().is_some_and(|chance| !chance.is_seed_given)
    }

    /// See [`Check::puzzle`].
    pub fn check(&self, limits: &Limits) -> CheckReport {
        let mut check = Check::pictured(
            &self.problem,
            |_, state| state.view().picture(),
            |_, state| state.view().to_string(),
            |_, action| action.describe(),
        );
        (check.language, check.cost_type) = (self.manifest.language, self.problem.0.cost_type());
        check.with_copies(|| self.typed.copy()).limits(limits.clone()).run()
    }

    /// See [`explore`](crate::analysis::explore).
    pub fn explore(&self, limits: &Limits) -> Result<Space<'a>, Crash> {
        self.explore_to(usize::MAX, limits)
    }

    /// The same, for only the states within `depth` moves of a start.
    pub fn explore_to(&self, depth: usize, limits: &Limits) -> Result<Space<'a>, Crash> {
        let space = self.typed.explore(depth, limits);
        let Err(fault) = self.health() else { return Ok(space) };
        let node = space.0.expanded().min(space.states().len() - 1);
        Err(Crash::at(fault, space.state(node), &|| space.0.moves_to(node)))
    }

    /// Shows `visit` each state and its depth, until it breaks. See [`reachable`].
    ///
    /// ```
    /// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
    /// # use std::ops::ControlFlow;
    /// let maze = Maze::read(&Input::new("hall", "S.G"))?;
    /// let mut seen = Vec::new();
    /// Workbench::new(&maze).each_reachable(&mut |state, depth| {
    ///     seen.push(format!("{state} at {depth}"));
    ///     ControlFlow::Continue(())
    /// })?;
    /// assert_eq!(seen, ["(0, 0) at 0", "(0, 1) at 1", "(0, 2) at 2"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn each_reachable(
        &self,
        visit: &mut dyn FnMut(State, usize) -> ControlFlow<()>,
    ) -> Result<(), Fault> {
        let mut states = reachable(&self.problem).take_while(|_| self.health().is_ok());
        _ = states.try_for_each(|(state, depth)| visit(state.view(), depth));
        self.health()
    }

    /// As [`each_reachable`](Self::each_reachable), with each state's cheapest cost and in no
    /// order. See [`distances`].
    pub fn each_distance(
        &self,
        limits: &Limits,
        visit: &mut dyn FnMut(State, Amount) -> ControlFlow<()>,
    ) -> Result<(), Unfinished> {
        let costs = distances(&self.problem, starts_of(&self.problem), limits);
        let costs = costs.map_err(|reason| self.problem.own_reason(reason))?;
        let mut visit = |(state, cost): (&AnyState, &AnyCost)| visit(state.view(), (*cost).into());
        _ = costs.iter().try_for_each(&mut visit);
        Ok(())
    }

    /// `None` unless threads may share the puzzle.
    pub(crate) fn count(&self, limits: &Limits) -> Option<Layers> {
        self.typed.count(limits)
    }

    /// A walk from the start, of at most `max_steps`.
    pub fn walk(&self, choice: Choice, max_steps: u64) -> Walk<'a> {
        self.typed.walk(choice, max_steps, false)
    }

    /// A walk of this many steps, which [skips](crate::simulation::Simulation::skipping_to) loops.
    pub fn walk_to(&self, choice: Choice, steps: u64) -> Walk<'a> {
        self.typed.walk(choice, steps, true)
    }

    /// A cursor at the start.
    pub fn cursor(&self) -> Cursor<'_> {
        Cursor::new(self, self.problem.start())
    }

    /// Does `work`. If that panics, it looks for a state near the start that panics in the same
    /// way. [`Crash`] has an example.
    pub fn guard<T>(&self, work: impl FnOnce() -> T) -> Result<T, Crash> {
        let (mut work, mut result) = (Some(work), None);
        let caught = Fault::catch(&mut || result = work.take().map(|work| work()));
        result.ok_or_else(|| self.locate(caught.err().unwrap_or(Fault::Panicked(String::new()))))
    }

    fn locate(&self, fault: Fault) -> Crash {
        let mut crash = None;
        let _ = Fault::catch(&mut || crash = probe(&self.problem));
        crash.filter(|crash| crash.fault == fault).unwrap_or(fault.into())
    }

    pub(crate) fn health(&self) -> Result<(), Fault> {
        health(&self.problem)
    }

    pub(crate) fn published_cost(&self) -> Option<f64> {
        self.problem.0.published_cost()
    }
}
