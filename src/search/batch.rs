//! Generating the children of many nodes before any is looked up, so that a table can fetch all
//! their slots at once. Each is then offered in its turn, as if it had just been generated.

use super::{Child, Halt, Node, NodeId, Run, hash_of};
use crate::model::{Cost, SearchProblem, passes_trial};

/// Enough nodes for the cache misses of their children to overlap.
pub(super) const MOST_IN_A_BATCH: usize = 32;

/// A stack of broods, each the children of one node. The next to be expanded is on top.
pub(crate) struct Batch<S, C> {
    broods: Vec<Brood<C>>,
    /// Each has its g and its hash.
    children: Vec<(S, C, u32)>,
}

struct Brood<C> {
    parent: Node<C>,
    first_child: u32,
    /// With those that were of no use.
    generated: u32,
}

/// What it takes to generate a node's children, on any thread.
pub(super) struct Nursery<'r, P: SearchProblem> {
    pub(super) problem: &'r P,
    pub(super) states: &'r [P::State],
    pub(super) parents: &'r [NodeId],
    pub(super) skips_dead_ends: bool,
}

impl<S: Eq + std::hash::Hash, C: Cost> Batch<S, C> {
    pub(super) fn new() -> Self {
        Self { broods: Vec::new(), children: Vec::new() }
    }

    /// The node whose children are on top.
    #[inline]
    pub(super) fn top(&self) -> Option<Node<C>> {
        self.broods.last().map(|brood| brood.parent)
    }

    pub(super) fn drop_top(&mut self) {
        if let Some(brood) = self.broods.pop() {
            self.children.truncate(brood.first_child as usize);
        }
    }

    #[inline]
    pub(super) fn hashes(&self) -> impl Iterator<Item = u32> {
        self.children.iter().map(|&(.., hash)| hash)
    }

    /// Puts the children of each of `nodes` on top, the first uppermost. Goals are left out.
    #[inline(always)]
    pub(super) fn fill<P>(&mut self, nursery: &Nursery<'_, P>, nodes: &[Node<C>])
    where
        P: SearchProblem<State = S, Cost = C>,
    {
        let older = self.children.len();
        for &node in nodes.iter().rev() {
            if !nursery.problem.is_goal(&nursery.states[node.id.index()]) {
                self.generate(nursery, node);
            }
        }
        // In a loop of its own, since reading a state that was just written stalls the processor.
        for (state, _, hash) in &mut self.children[older..] {
            *hash = hash_of(state);
        }
    }

    /// Puts the children of `parent` on top. If a cost is bad or overflows it puts none, and leaves
    /// that to an expansion that goes step by step.
    #[inline(always)]
    fn generate<P>(&mut self, nursery: &Nursery<'_, P>, parent: Node<C>)
    where
        P: SearchProblem<State = S, Cost = C>,
    {
        let &Nursery { problem, states, parents, skips_dead_ends } = nursery;
        let state = &states[parent.id.index()];
        let grandparent = &states[parents[parent.id.index()].index()];
        let first_child = self.children.len() as u32;
        let (mut generated, mut is_sound) = (0, true);
        problem.successors(
            state,
            #[inline(always)]
            |action, next| {
                generated += 1;
                let step = problem.cost(state, &action, &next);
                match parent.g.plus(step).filter(|_| step.is_valid()) {
                    None => is_sound = false,
                    // The way back is a loss, and is quicker to spot than to look up.
                    Some(_) if next == *grandparent && step > C::ZERO => {}
                    Some(_) if skips_dead_ends && problem.is_dead_end(&next) => {}
                    Some(g) => self.children.push((next, g, 0)),
                }
            },
        );
        self.broods.push(Brood { parent, first_child, generated });
        if !is_sound {
            self.drop_top();
        }
    }
}

impl<P: SearchProblem> Run<'_, P> {
    /// How many nodes to generate the children of at once: few, if that is slow or may be wasted.
    #[inline]
    pub(super) fn batch_size(&self) -> usize {
        (self.meter.stats.expanded as usize / 4).clamp(1, self.meter.stride().min(MOST_IN_A_BATCH))
    }

    /// Whether nothing needs to see the successors of `node` one at a time.
    #[inline]
    pub(super) fn may_hurry(&self, node: Node<P::Cost>) -> bool {
        self.observer.is_none()
            && self.fence.is_none()
            && !self.meter.is_wary()
            && !self.is_backward(node)
    }

    /// Whether the children of `node`, and of the nodes after it, may be generated in a batch.
    #[inline]
    pub(super) fn may_look_ahead(&self, node: Node<P::Cost>) -> bool {
        self.looks_ahead && self.may_hurry(node)
    }

    /// Puts the children of each of `nodes` on top of `batch`.
    ///
    /// The search may end before the turn of some of these nodes. So if the rules fail, the batch
    /// is dropped, and each node is asked again when it really is expanded.
    #[inline(never)]
    pub(super) fn generate(
        &mut self,
        batch: &mut Batch<P::State, P::Cost>,
        nodes: &[Node<P::Cost>],
    ) {
        let (problem, skips_dead_ends) = (self.problem, self.skips_dead_ends);
        let (states, parents) = (&self.tree.states[..], self.tree.parents());
        let nursery = Nursery { problem, states, parents, skips_dead_ends };
        if !passes_trial(problem, &mut || batch.fill(&nursery, nodes)) {
            (*batch, self.looks_ahead) = (Batch::new(), false);
        }
    }

    /// Expands `node`, whose children are on top of `batch`. `look_up` sees each where it lies, with
    /// its hash and the stored states, and `visit` gets it unless that gives `None`.
    #[inline(always)]
    pub(super) fn expand_from<Store, Found>(
        &mut self,
        batch: &mut Batch<P::State, P::Cost>,
        node: Node<P::Cost>,
        store: &mut Store,
        mut look_up: impl FnMut(&mut Store, &(P::State, P::Cost, u32), &[P::State]) -> Option<Found>,
        visit: impl Fn(&mut Store, Child<'_, P>, Found),
    ) -> Result<(), Halt> {
        self.begin_expansion(node)?;
        let Some(brood) = batch.broods.pop() else { return Ok(()) };
        self.meter.stats.generated += u64::from(brood.generated);
        let mut children = batch.children.drain(brood.first_child as usize..);
        while let Some(child) = children.as_slice().first() {
            let found = look_up(store, child, &self.tree.states);
            if let (Some((state, g, _)), Some(found)) = (children.next(), found) {
                let (problem, tree, parent) = (self.problem, &mut self.tree, node.id);
                visit(
                    store,
                    Child { problem, tree, parent, state, g, h: None, receipt: None },
                    found,
                );
            }
        }
        self.end_expansion()
    }
}
