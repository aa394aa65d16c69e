//! Generating the children of many nodes before any is looked up, so that a table can fetch all
//! their slots at once. Each is then offered in its turn, as if it had just been generated.

use super::expansion::ExpansionContext;
use super::{Child, Halt, Node, Run, hash_of};
use crate::model::{Cost, SearchProblem, passes_trial};

/// Enough nodes for the cache misses of their children to overlap.
pub(super) const MOST_IN_A_BATCH: usize = 32;

/// A smaller table stays in the cache, where batches only cost time. An unoptimised build begins
/// them early, so that tests on small problems cover them.
pub(super) const STATES_BEFORE_BATCHES: usize = if cfg!(debug_assertions) { 4 } else { 4096 };

/// A stack of the children of several nodes. Those of the next to be expanded are on top.
pub(crate) struct Batch<S, C> {
    ranges: Vec<ChildRange<C>>,
    /// Each has its g and its hash.
    children: Vec<(S, C, u32)>,
}

/// Where the children of one node lie in a batch.
struct ChildRange<C> {
    parent: Node<C>,
    first_child: u32,
    /// How many there were, counting those that were left out.
    generated: u32,
}

impl<S: Eq + std::hash::Hash, C: Cost> Batch<S, C> {
    pub(super) fn new() -> Self {
        Self { ranges: Vec::new(), children: Vec::new() }
    }

    /// The node whose children are on top.
    #[inline]
    pub(super) fn top(&self) -> Option<Node<C>> {
        self.ranges.last().map(|range| range.parent)
    }

    pub(super) fn drop_top(&mut self) {
        if let Some(range) = self.ranges.pop() {
            self.children.truncate(range.first_child as usize);
        }
    }

    #[inline]
    pub(super) fn hashes(&self) -> impl Iterator<Item = u32> {
        self.children.iter().map(|&(.., hash)| hash)
    }

    /// Puts the children of each of `nodes` on top, the first uppermost. Goals are left out.
    #[inline(never)]
    pub(super) fn fill<P>(&mut self, context: &ExpansionContext<'_, P>, nodes: &[Node<C>])
    where
        P: SearchProblem<State = S, Cost = C>,
    {
        let older = self.children.len();
        for &parent in nodes.iter().rev() {
            if context.problem.is_goal(&context.states[parent.id.index()]) {
                continue;
            }
            let first_child = self.children.len() as u32;
            let tally = context.generate(parent, |state, g| self.children.push((state, g, 0)));
            self.ranges.push(ChildRange { parent, first_child, generated: tally.generated as u32 });
            // A plain expansion reports these, if the node's turn comes.
            if tally.has_overflowed || tally.fault.is_some() {
                self.drop_top();
            }
        }
        // In a loop of its own, since reading a state that was just written stalls the processor.
        for (state, _, hash) in &mut self.children[older..] {
            *hash = hash_of(state);
        }
    }

    /// Puts the children of each of `nodes` on top.
    ///
    /// The search may end before the turn of some of these nodes. So if the rules fail, the batch
    /// is dropped, and each node is asked again when it really is expanded.
    #[inline(never)]
    pub(super) fn look_ahead<P: SearchProblem<State = S, Cost = C>>(
        &mut self,
        run: &mut Run<'_, P>,
        nodes: &[Node<C>],
    ) {
        if !passes_trial(run.problem, &mut || self.fill(&run.context(), nodes)) {
            (*self, run.policy.looks_ahead) = (Self::new(), false);
        }
    }

    /// Expands `node`, whose children are on top. `look_up` sees each where it lies, with its hash
    /// and the stored states, and `visit` gets it unless that gives `None`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn expand<P: SearchProblem<State = S, Cost = C>, Store, Found>(
        &mut self,
        run: &mut Run<'_, P>,
        node: Node<C>,
        store: &mut Store,
        mut look_up: impl FnMut(&mut Store, &(S, C, u32), &[S]) -> Option<Found>,
        visit: impl Fn(&mut Store, Child<'_, P>, Found),
    ) -> Result<(), Halt> {
        run.begin_expansion(node)?;
        let Some(range) = self.ranges.pop() else { return Ok(()) };
        run.meter.stats.generated += u64::from(range.generated);
        let mut children = self.children.drain(range.first_child as usize..);
        while let Some(child) = children.as_slice().first() {
            let found = look_up(store, child, &run.tree.states);
            if let (Some((state, g, _)), Some(found)) = (children.next(), found) {
                visit(store, Child::new(run.problem, &mut run.tree, node.id, state, g), found);
            }
        }
        run.end_expansion()
    }
}
