use std::ops::ControlFlow;
use std::sync::Arc;

use petgraph::graph::NodeIndex;

use super::crash::probe;
use super::{AnyPuzzle, Crash, Cursor, Manifest, State};
use crate::analysis::{Check, CheckReport, StateGraph, distances, reachable};
use crate::model::{Amount, Fault, SearchProblem, health, starts_of};
use crate::puzzle::{Chance, SharedPuzzle};
use crate::search::{Limits, Unfinished};

/// One instance of any puzzle, and all that can be done with it.
///
/// A panic in a search or a walk is a fault, with the state that shows it. [`guard`](Self::guard)
/// does the same for any other work. The [module](super) has an example.
pub struct Workbench {
    /// What the puzzle is called, and the like.
    pub manifest: Arc<Manifest>,
    /// The puzzle.
    pub problem: AnyPuzzle,
}

impl Workbench {
    /// A workbench for `puzzle`, with the built-in strategies.
    pub fn new<P: SharedPuzzle>(puzzle: P) -> Self {
        let problem = AnyPuzzle::new(puzzle, Vec::new());
        Self { manifest: Arc::new(Manifest::of::<P>()), problem }
    }

    /// See [`Puzzle::describe_instance`](crate::puzzle::Puzzle::describe_instance).
    pub(crate) fn describe(&self) -> Option<String> {
        self.problem.0.describe_instance()
    }

    /// See [`Puzzle::chance`](crate::puzzle::Puzzle::chance). Any result holds only for this seed.
    pub fn chance(&self) -> Option<Chance> {
        self.problem.0.chance()
    }

    /// Whether it has made a random choice, and the user has named no seed.
    pub(crate) fn is_left_to_chance(&self) -> bool {
        self.chance().is_some_and(|chance| !chance.is_seed_given)
    }

    /// See [`Check::puzzle`], and for `copy`, [`Check::with_copies`].
    pub fn check(&self, limits: &Limits, copy: &dyn Fn() -> Option<Self>) -> CheckReport {
        let mut check = Check::pictured(
            &self.problem,
            |problem, state| problem.0.picture(state),
            |problem, state| problem.0.describe_state(state),
            AnyPuzzle::name,
        );
        (check.language, check.cost_type) = (self.manifest.language, self.problem.0.cost_type());
        check.with_copies(|| Some(copy()?.problem)).limits(limits.clone()).run()
    }

    /// See [`explore`](crate::analysis::explore).
    pub fn explore(&self, limits: &Limits) -> Result<StateGraph<'_, AnyPuzzle>, Crash> {
        self.explore_to(usize::MAX, limits)
    }

    /// The graph of the states within `depth` moves of a start.
    pub fn explore_to(
        &self,
        depth: usize,
        limits: &Limits,
    ) -> Result<StateGraph<'_, AnyPuzzle>, Crash> {
        let space = StateGraph::to_depth(&self.problem, depth, limits);
        let Err(fault) = self.health() else { return Ok(space) };
        let node = space.expanded().min(space.states().len() - 1);
        Err(Crash::at(fault, space.state(node), space.moves_to(NodeIndex::new(node))))
    }

    /// Shows `visit` each state and its depth, until it breaks. See [`reachable`].
    pub fn each_reachable(
        &self,
        visit: &mut dyn FnMut(State, usize) -> ControlFlow<()>,
    ) -> Result<(), Fault> {
        let mut states = reachable(&self.problem).take_while(|_| self.health().is_ok());
        _ = states.try_for_each(|(state, depth)| visit(self.problem.state(&state), depth));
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
        _ = costs.iter().try_for_each(|(state, &cost)| visit(self.problem.state(state), cost));
        Ok(())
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
}
