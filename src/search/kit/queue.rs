use std::mem::swap;

use crate::model::{Numbering, SearchProblem};
use crate::search::batch::Batch;
use crate::search::parallel::layer;
use crate::search::{FIRST_CAPACITY, Halt, Node, NodeId, Run, StateSet};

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
    seen: StateSet<F>,
    /// The nodes at one depth, of which the first few have been `taken`.
    layer: Vec<Node<P::Cost>>,
    taken: usize,
    next_layer: Vec<Node<P::Cost>>,
    /// A spare list for the children of one node.
    children: Vec<(P::State, P::Cost)>,
    /// The children of the next few nodes, and a stack of those that other threads have made.
    batch: Batch<P::State, P::Cost>,
    later_batches: Vec<Batch<P::State, P::Cost>>,
}

impl<P: SearchProblem, F: Fn(&P::State) -> usize> Queue<P, F> {
    pub(in crate::search) fn new(
        run: &mut Run<'_, P>,
        numbering: Option<Numbering<F>>,
    ) -> Result<Self, Halt> {
        let layer = run.starts()?;
        let mut seen = StateSet::new(numbering, run.table_memory.clone());
        for &start in &layer {
            seen.find_or_record(run.state(start), None, start.id, &run.tree.states);
        }
        let next_layer = Vec::with_capacity(FIRST_CAPACITY);
        let (batch, later_batches) = (Batch::new(), Vec::new());
        Ok(Self { seen, layer, taken: 0, next_layer, children: Vec::new(), batch, later_batches })
    }

    /// The nodes that wait, the oldest first.
    pub fn iter(&self) -> impl Iterator<Item = Node<P::Cost>> {
        self.layer[self.taken..].iter().chain(&self.next_layer).copied()
    }

    /// Takes the oldest node off the frontier.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn pop(&mut self, run: &mut Run<'_, P>) -> Option<Node<P::Cost>> {
        if self.taken == self.layer.len() {
            self.begin_layer(run);
            if run.problem.has_uniform_cost() {
                run.rule_out_below(self.layer.get(self.taken)?.g);
            }
        }
        let node = *self.layer.get(self.taken)?;
        self.taken += 1;
        Some(node)
    }

    /// Puts the successors of `node` that are new on the frontier, and returns them.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn expand<'q>(
        &'q mut self,
        run: &mut Run<'_, P>,
        node: Node<P::Cost>,
    ) -> Result<impl Iterator<Item = Node<P::Cost>> + use<'q, P, F>, Halt> {
        let older = self.next_layer.len();
        let may_batch =
            layer::uses_threads(run) || !self.seen.is_numbered() && run.may_look_ahead(node);
        let is_in_batch = self.batch.top() == Some(node) || may_batch && self.look_ahead(run, node);
        if is_in_batch {
            self.batch.expand(
                run,
                node,
                &mut (&mut self.seen, &mut self.next_layer),
                #[cfg_attr(not(debug_assertions), inline(always))]
                |(seen, _), (state, _, hash), stored| {
                    let new = NodeId::at(stored.len());
                    seen.find_or_record(state, Some(*hash), new, stored).is_none().then_some(())
                },
                #[cfg_attr(not(debug_assertions), inline(always))]
                |(_, next_layer), child, ()| next_layer.push(child.keep()),
            )?;
        } else {
            let (seen, next_layer) = (&mut self.seen, &mut self.next_layer);
            run.expand_through(
                (!seen.is_numbered()).then_some(&mut self.children),
                node,
                #[cfg_attr(not(debug_assertions), inline(always))]
                move |child| {
                    if let (new, None) = child.look_up(seen) {
                        next_layer.push(new.keep());
                    }
                },
            )?;
        }
        Ok(self.next_layer[older..].iter().copied())
    }

    /// Makes the batch that of `node` and those that follow it in the layer, and says if it could.
    #[inline(never)]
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
        if self.later_batches.is_empty() && layer::uses_threads(run) {
            self.later_batches = layer::generate_on_every_thread(run, coming);
        }
        match self.later_batches.pop() {
            Some(batch) => self.batch = batch,
            None if run.may_look_ahead(node) => {
                self.batch.look_ahead(run, &coming[..coming.len().min(run.batch_size())]);
            }
            None => {}
        }
        self.seen.table.fetch(self.batch.hashes());
        self.batch.top() == Some(node)
    }

    #[inline]
    fn begin_layer(&mut self, run: &mut Run<'_, P>) {
        // No move from the next layer can lead further back than this one.
        let needed = self.layer.len() + self.next_layer.len();
        if let Some(first) = self.layer.first().filter(|_| run.problem.is_reversible())
            && self.seen.table.len() > 4 * needed.max(256)
        {
            self.seen.table.forget_below(first.id.index());
        }
        self.layer.clear();
        self.taken = 0;
        swap(&mut self.layer, &mut self.next_layer);
        layer::use_threads_if_worthwhile(run);
    }
}
