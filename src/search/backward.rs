//! The half of a run that starts at the goals.

use itertools::Itertools;

use super::{Child, Halt, Node, Run};
use crate::model::{SearchProblem, goals_to_search_from, moves_into};

impl<P: SearchProblem> Run<'_, P> {
    /// Stores the goal states, as [`starts`](Self::starts) does the starts.
    pub(crate) fn goals(&mut self) -> Result<Vec<Node<P::Cost>>, Halt> {
        let goals = goals_to_search_from(self.problem).map_err(|fault| self.halt(fault))?;
        let seed = |goal| {
            self.backward.grow_and_insert(self.tree.len());
            self.seed(goal)
        };
        goals.into_iter().unique().map(seed).collect()
    }

    /// Offers `visit` each state that is one move before `node`.
    pub(crate) fn expand_backward(
        &mut self,
        node: Node<P::Cost>,
        mut visit: impl FnMut(Child<'_, P>),
    ) -> Result<(), Halt> {
        self.count_expansion()?;
        let mut moves = Vec::new();
        moves_into(self.problem, self.state(node), |action, before, cost| {
            moves.push((action, before, cost));
        });
        self.offer_each(node, moves, &mut visit)
    }
}
