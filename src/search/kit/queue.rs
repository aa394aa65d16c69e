use std::mem::swap;

use crate::model::SearchProblem;
use crate::search::batch::Batch;
use crate::search::{Halt, Node, Run, StateSet};

/// A frontier that is first in, first out, and that no state joins twice.
///
/// ```
/// # use statewise::{prelude::*, search::*};
/// # struct Mine;
/// # impl StrategyInfo for Mine {
/// #     fn name(&self) -> &str { "mine" }
/// #     fn profile(&self) -> Profile { Profile::new(Guarantee::Nothing, Order::OldestFirst) }
/// # }
/// # impl<P: SearchProblem> Strategy<P> for Mine {
/// fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
///     let mut frontier = run.queue()?;
///     while let Some(node) = frontier.pop(run) {
///         if run.is_goal(node) {
///             return Ok(Ending::Goal(node));
///         }
///         _ = frontier.expand(run, node)?;
///     }
///     Ok(Ending::Exhausted)
/// }
/// # }
/// # let problem = FnProblem::new(0, |&n| [((), n + 1), ((), n + 3)], |&n| n == 7);
/// # assert_eq!(Search::new(&problem).run(Mine).plan().unwrap().len(), 3);
/// ```
pub struct Queue<P: SearchProblem, F> {
    met: StateSet<F>,
    /// The nodes at one depth, of which the first few have been `taken`.
    layer: Vec<Node<P::Cost>>,
    taken: usize,
    next_layer: Vec<Node<P::Cost>>,
    /// The children of the next few nodes, and a stack of those that other threads have made.
    batch: Batch<P::State, P::Cost>,
    later_batches: Vec<Batch<P::State, P::Cost>>,
}

impl<'a, P: SearchProblem> Run<'a, P> {
    /// Stores the starts, in a new [`Queue`].
    #[inline(always)]
    pub fn queue(&mut self) -> Result<Queue<P, impl Fn(&P::State) -> usize + use<'a, P>>, Halt> {
        let layer = self.starts()?;
        let mut met = StateSet::new(self.problem.numbering(), self.footprint.clone());
        for &start in &layer {
            met.insert(self.state(start), None, start.id.index(), &self.tree.states);
        }
        let (batch, later_batches) = (Batch::new(), Vec::new());
        Ok(Queue { met, layer, taken: 0, next_layer: Vec::new(), batch, later_batches })
    }
}

impl<P: SearchProblem, F: Fn(&P::State) -> usize> Queue<P, F> {
    /// The nodes that wait, the oldest first.
    pub fn iter(&self) -> impl Iterator<Item = Node<P::Cost>> {
        self.layer[self.taken..].iter().chain(&self.next_layer).copied()
    }

    /// Takes the oldest node off the frontier.
    #[inline(always)]
    pub fn pop(&mut self, run: &mut Run<'_, P>) -> Option<Node<P::Cost>> {
        if self.taken == self.layer.len() {
            self.begin_layer(run);
        }
        let node = *self.layer.get(self.taken)?;
        self.taken += 1;
        Some(node)
    }

    /// Puts the successors of `node` that are new on the frontier, and returns them.
    #[inline(always)]
    pub fn expand<'q>(
        &'q mut self,
        run: &mut Run<'_, P>,
        node: Node<P::Cost>,
    ) -> Result<impl Iterator<Item = Node<P::Cost>> + use<'q, P, F>, Halt> {
        let older = self.next_layer.len();
        let has_a_brood = (!self.met.is_numbered() || run.has_help())
            && (self.batch.top() == Some(node) || self.look_ahead(run, node));
        if has_a_brood {
            run.expand_from(
                &mut self.batch,
                node,
                &mut (&mut self.met, &mut self.next_layer),
                #[inline(always)]
                |(met, _), (state, _, hash), stored| {
                    met.insert(state, Some(*hash), stored.len(), stored).then_some(())
                },
                #[inline(always)]
                |(_, next_layer), child, ()| next_layer.push(child.keep()),
            )?;
        } else {
            run.expand(
                node,
                #[inline(always)]
                |child| {
                    if let Some(new) = child.keep_if_new(&mut self.met) {
                        self.next_layer.push(new);
                    }
                },
            )?;
        }
        Ok(self.next_layer[older..].iter().copied())
    }

    /// Makes the batch that of `node` and those that follow it in the layer, and says if it could.
    fn look_ahead(&mut self, run: &mut Run<'_, P>, node: Node<P::Cost>) -> bool {
        let coming = &self.layer[self.taken.saturating_sub(1)..];
        if coming.first() != Some(&node) {
            return false;
        }
        while self.batch.top().is_some_and(|top| top.id < node.id) {
            self.batch.drop_top();
        }
        if let Some(top) = self.batch.top() {
            return top == node;
        }
        if self.later_batches.is_empty() && run.has_help() {
            self.later_batches = run.generate_on_every_thread(coming);
        }
        match self.later_batches.pop() {
            Some(batch) => self.batch = batch,
            None if run.may_look_ahead(node) => {
                run.generate(&mut self.batch, &coming[..coming.len().min(run.batch_size())]);
            }
            None => {}
        }
        self.met.table.fetch(self.batch.hashes());
        self.batch.top() == Some(node)
    }

    #[inline(always)]
    fn begin_layer(&mut self, run: &mut Run<'_, P>) {
        // No move from the next layer can lead further back than this one.
        let needed = self.layer.len() + self.next_layer.len();
        if let Some(first) = self.layer.first().filter(|_| run.problem.is_reversible())
            && self.met.table.len() > 4 * needed.max(256)
        {
            self.met.table.forget_below(first.id.index());
        }
        self.layer.clear();
        self.taken = 0;
        swap(&mut self.layer, &mut self.next_layer);
        run.consider_calling_for_help();
    }
}
