//! A small graph of states round a plan, apart from the search's own tree.

use std::iter::successors;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::model::{Cost, SearchProblem, priced_moves_from};
use crate::search::{Halt, Run, TableMemory};

/// The node that a move leads to, and its cost.
type Link<P> = (usize, <P as SearchProblem>::Cost);

/// Nodes are numbered as they are met. Its work counts towards the limits on time and memory, but
/// not towards a report's expansions.
pub(super) struct Neighbourhood<P: SearchProblem> {
    pub(super) states: Vec<P::State>,
    nodes: FxHashMap<P::State, usize>,
    /// `None` until the node is expanded.
    pub(super) links: Vec<Option<Vec<Link<P>>>>,
    pub(super) generated: u64,
    bytes: usize,
    memory: Rc<TableMemory>,
}

impl<P: SearchProblem> Neighbourhood<P> {
    /// `first` is node 0.
    pub(super) fn new(run: &Run<'_, P>, first: P::State) -> Self {
        let (states, nodes, links) = (Vec::new(), FxHashMap::default(), Vec::new());
        let mut near =
            Self { states, nodes, links, generated: 0, bytes: 0, memory: run.table_memory.clone() };
        near.add(run.problem, first);
        near
    }

    pub(super) fn find(&self, state: &P::State) -> Option<usize> {
        self.nodes.get(state).copied()
    }

    pub(super) fn add(&mut self, problem: &P, state: P::State) -> usize {
        /// The links to a node, and the room that the table keeps free.
        const OVERHEAD: usize = 160;

        *self.nodes.entry(state).or_insert_with_key(|state| {
            let bytes = OVERHEAD + 2 * (size_of::<P::State>() + problem.heap_bytes(state));
            self.bytes += bytes;
            self.memory.resize(0, bytes);
            self.states.push(state.clone());
            self.links.push(None);
            self.states.len() - 1
        })
    }

    /// The moves from a node, but for those to dead ends. A goal has none.
    pub(super) fn expand(&mut self, run: &mut Run<'_, P>, node: usize) -> Result<&[Link<P>], Halt> {
        if self.links[node].is_none() {
            run.check_time_and_memory()?;
            let (problem, state) = (run.problem, &self.states[node]);
            let moves =
                if problem.is_goal(state) { Vec::new() } else { priced_moves_from(problem, state) };
            self.generated += moves.len() as u64;
            let useful = moves
                .into_iter()
                .filter(|(_, to, cost)| cost.is_valid() && !problem.is_dead_end(to));
            self.links[node] =
                Some(useful.map(|(_, to, cost)| (self.add(problem, to), cost)).collect());
        }
        Ok(self.links[node].as_deref().unwrap_or_default())
    }

    /// The states from node 0 to `end`, given the node before each.
    pub(super) fn path_to(&self, end: usize, parents: &[usize]) -> Vec<P::State> {
        let nodes = successors(Some(end), |&node| (node != 0).then(|| parents[node]));
        let mut path: Vec<_> = nodes.map(|node| self.states[node].clone()).collect();
        path.reverse();
        path
    }
}

impl<P: SearchProblem> Drop for Neighbourhood<P> {
    fn drop(&mut self) {
        self.memory.resize(self.bytes, 0);
    }
}
