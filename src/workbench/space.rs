use std::any::Any;

use petgraph::graph::NodeIndex;

use super::state::{Holder, State, States};
use crate::analysis::{StateGraph, Summary};
use crate::model::Amount;
use crate::puzzle::Puzzle;
use crate::search::Stop;

/// A [`StateGraph`] of some puzzle. Its states are numbered from 0, the nearest first.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// # let maze = Maze::read(&Input::new("hall", "S..\n.#G"))?;
/// let space = Workbench::new(&maze).explore(&Limits::new())?;
/// assert_eq!(space.summary().layers, [1, 2, 1, 1]);
/// assert!(space.states().last().unwrap().is_goal());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Space<'a>(pub(crate) Box<dyn AnyGraph + 'a>);

impl Space<'_> {
    /// What cut the exploration short; `None` if this is the whole space.
    pub fn stop(&self) -> Option<Stop> {
        self.0.stop()
    }

    /// Measures the space.
    pub fn summary(&self) -> Summary {
        self.0.summary()
    }

    /// The states, in the order of their numbers.
    pub fn states(&self) -> impl ExactSizeIterator<Item = State<'_>> {
        (0..self.0.size().0).map(|node| self.state(node))
    }

    /// Each move: the number of the state that it leaves, and of the one that it leads to.
    pub fn links(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.0.size().1).map(|link| self.0.link(link))
    }

    /// Each move in words, in the order of [`links`](Self::links).
    pub fn actions(&self) -> impl Iterator<Item = String> {
        (0..self.0.size().1).map(|link| self.0.action(link))
    }

    /// The same moves, as the puzzle [exports](Puzzle::export_action) them.
    pub fn exported_actions(&self) -> impl Iterator<Item = Box<dyn Any>> {
        (0..self.0.size().1).map(|link| self.0.export_action(link))
    }

    pub(crate) fn state(&self, node: usize) -> State<'_> {
        State::new(&*self.0, node)
    }
}

pub(crate) trait AnyGraph: States {
    fn stop(&self) -> Option<Stop>;
    fn summary(&self) -> Summary;
    /// The number of states, and of moves.
    fn size(&self) -> (usize, usize);
    /// How many states have their moves.
    fn expanded(&self) -> usize;
    fn depth(&self, node: usize) -> usize;
    fn link(&self, link: usize) -> (usize, usize);
    fn action(&self, link: usize) -> String;
    fn cost(&self, link: usize) -> Amount;
    fn moves_to(&self, node: usize) -> Vec<String>;
    fn export_action(&self, link: usize) -> Box<dyn Any>;
}

impl<P: Puzzle> Holder for StateGraph<'_, P> {
    type Puzzle = P;

    fn get(&self, node: usize) -> (&P, &P::State) {
        (self.problem, &self.graph()[NodeIndex::new(node)])
    }
}

impl<P: Puzzle> AnyGraph for StateGraph<'_, P> {
    fn stop(&self) -> Option<Stop> {
        self.stop()
    }

    fn summary(&self) -> Summary {
        self.summary()
    }

    fn size(&self) -> (usize, usize) {
        (self.graph().node_count(), self.graph().edge_count())
    }

    fn expanded(&self) -> usize {
        self.expanded()
    }

    fn depth(&self, node: usize) -> usize {
        self.depth(NodeIndex::new(node))
    }

    fn link(&self, link: usize) -> (usize, usize) {
        (self.edges()[link].source().index(), self.edges()[link].target().index())
    }

    fn action(&self, link: usize) -> String {
        self.problem.describe_action(&self.edges()[link].weight)
    }

    fn cost(&self, link: usize) -> Amount {
        let (graph, edge) = (self.graph(), &self.edges()[link]);
        self.problem.cost(&graph[edge.source()], &edge.weight, &graph[edge.target()]).into()
    }

    fn moves_to(&self, node: usize) -> Vec<String> {
        let moves = self.moves_to(NodeIndex::new(node));
        moves.into_iter().map(|action| self.problem.describe_action(action)).collect()
    }

    fn export_action(&self, link: usize) -> Box<dyn Any> {
        self.problem.export_action(&self.edges()[link].weight)
    }
}
