//! States, actions and plans, in their puzzle's own words and pictures.

use std::fmt;

use petgraph::graph::NodeIndex;

use super::{AnyAction, AnyPuzzle, AnyState};
use crate::analysis::{StateGraph, fingerprint};
use crate::grid::Picture;
use crate::model::{Amount, Plan, SearchProblem, estimate};

/// A state beside its puzzle. It prints as its description. [`AnyPuzzle`] has an example.
#[derive(Clone, Copy)]
pub struct State<'a> {
    pub(crate) puzzle: &'a AnyPuzzle,
    /// The state alone.
    pub value: &'a AnyState,
}

/// An action beside its puzzle. It prints as its name. [`AnyPuzzle`] has an example.
#[derive(Clone, Copy)]
pub struct Action<'a> {
    puzzle: &'a AnyPuzzle,
    /// The action alone.
    pub value: &'a AnyAction,
}

impl<'a> State<'a> {
    pub(crate) fn picture(self) -> Option<Picture<'a>> {
        self.puzzle.0.picture(self.value)
    }

    /// Its picture as plain text, or else its description.
    pub(crate) fn drawn(self) -> String {
        self.picture().map_or_else(|| self.to_string(), |picture| picture.to_string())
    }

    /// Whether it is a goal.
    pub fn is_goal(self) -> bool {
        self.puzzle.is_goal(self.value)
    }

    /// The heuristic's estimate of its cost to a goal.
    pub fn estimate(self) -> Amount {
        estimate(self.puzzle, self.value)
    }

    pub(crate) fn is_dead_end(self) -> bool {
        self.puzzle.is_dead_end(self.value)
    }

    pub(crate) fn position(self) -> Option<(f64, f64)> {
        self.puzzle.0.position(self.value)
    }

    /// Equal states share one, and others almost never do.
    pub(crate) fn fingerprint(self) -> u64 {
        fingerprint(self.value)
    }
}

impl fmt::Display for State<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.puzzle.0.describe_state(self.value))
    }
}

impl fmt::Display for Action<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.puzzle.name(self.value))
    }
}

impl AnyPuzzle {
    /// One of its states.
    pub fn state<'a>(&'a self, value: &'a AnyState) -> State<'a> {
        State { puzzle: self, value }
    }

    /// One of its actions.
    pub fn action<'a>(&'a self, value: &'a AnyAction) -> Action<'a> {
        Action { puzzle: self, value }
    }

    pub(crate) fn states<'a>(
        &'a self,
        all: &'a [AnyState],
    ) -> impl Iterator<Item = State<'a>> + Clone {
        all.iter().map(|state| self.state(state))
    }

    /// The state as it is drawn without its decoration.
    pub(crate) fn plain(&self, state: &AnyState) -> AnyState {
        self.0.undecorated(state).unwrap_or_else(|| state.clone())
    }

    pub(crate) fn name(&self, action: &AnyAction) -> String {
        self.0.describe_action(action)
    }

    /// A plan's moves, in words.
    pub(crate) fn names(&self, plan: &Plan<Self>) -> impl Iterator<Item = String> {
        plan.actions().iter().map(|action| self.name(action))
    }

    /// The answer that a judge expects, for a plan that ends at a goal.
    pub fn answer(&self, plan: &Plan<Self>) -> String {
        self.0.answer(plan.end(), plan.cost())
    }

    /// The same plan by [small moves](crate::puzzle::Puzzle::spell_out), if it has any large one.
    pub(crate) fn spelled_out(&self, plan: &Plan<Self>) -> Option<Plan<Self>> {
        let steps = |from, action| self.0.spell_out(from, action).filter(|steps| !steps.is_empty());
        plan.moves().find_map(|(from, action, _)| steps(from, action))?;
        let (mut states, mut actions) = (vec![plan.states()[0].clone()], Vec::new());
        for (from, action, to) in plan.moves() {
            let whole = || vec![(action.clone(), to.clone())];
            for (action, state) in steps(from, action).unwrap_or_else(whole) {
                actions.push(action);
                states.push(state);
            }
            states[actions.len()] = to.clone();
        }
        Some(Plan::from_parts(states, actions, plan.cost()))
    }
}

/// A node is a state's index, and a link is a move's.
impl StateGraph<'_, AnyPuzzle> {
    pub(crate) fn state(&self, node: usize) -> State<'_> {
        self.problem.state(&self.graph()[NodeIndex::new(node)])
    }

    /// The states, the nearest first.
    pub fn states(&self) -> impl ExactSizeIterator<Item = State<'_>> {
        (0..self.graph().node_count()).map(|node| self.state(node))
    }

    pub(crate) fn link(&self, link: usize) -> (usize, usize) {
        (self.edges()[link].source().index(), self.edges()[link].target().index())
    }

    /// For each move, the node that it leaves and the one that it leads to.
    pub fn links(&self) -> impl ExactSizeIterator<Item = (usize, usize)> {
        (0..self.graph().edge_count()).map(|link| self.link(link))
    }

    /// The action of a move.
    pub fn action(&self, link: usize) -> Action<'_> {
        self.problem.action(&self.edges()[link].weight)
    }

    pub(crate) fn cost(&self, link: usize) -> Amount {
        let (graph, edge) = (self.graph(), &self.edges()[link]);
        self.problem.cost(&graph[edge.source()], &edge.weight, &graph[edge.target()])
    }
}
