use std::cell::Cell;
use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::iter::successors;

use fixedbitset::FixedBitSet;

use crate::model::{Cost, SearchProblem, estimate};

/// Room for a short search, which would otherwise spend much of its time growing its lists.
pub(crate) const FIRST_CAPACITY: usize = 128;

/// A node's place in the search tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct NodeId(pub(crate) u32);

impl NodeId {
    #[inline]
    pub(crate) fn at(index: usize) -> Self {
        Self(index as u32)
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// A state that a search has stored, with the cost of reaching it. It is what a frontier holds,
/// and means something only to the [`Run`](super::Run) that made it.
///
/// Nodes sort by that cost, and then by age. [`Strategy`](super::Strategy) has an example.
#[derive(Clone, Copy, Debug)]
pub struct Node<C> {
    pub(crate) id: NodeId,
    pub(crate) g: C,
}

impl<C: Copy> Node<C> {
    /// The cost of the path that reached this node.
    pub fn g(&self) -> C {
        self.g
    }
}

impl<C: Cost> Ord for Node<C> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.g.rank(self.id.0.into()).cmp(&other.g.rank(other.id.0.into()))
    }
}

impl<C: Cost> PartialOrd for Node<C> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<C: Cost> PartialEq for Node<C> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && self.g == other.g
    }
}

impl<C: Cost> Eq for Node<C> {}

/// Every stored state and the node that it was reached from, in two flat lists.
pub(crate) struct Tree<P: SearchProblem> {
    pub(crate) states: Vec<P::State>,
    /// A root is its own parent.
    parents: Vec<NodeId>,
    /// The nodes that were reached from a goal.
    pub(super) backward: FixedBitSet,
    /// The node that the problem was last asked about.
    pub(crate) current: Cell<NodeId>,
    pub(crate) reopened: u64,
    /// Whether a state was passed over because its cost does not fit the cost type.
    pub(crate) has_overflowed: bool,
    pub(crate) lowest_cut_off: Option<P::Cost>,
    /// Whether any estimate that was noted is above zero.
    pub(super) has_estimate: bool,
    /// How many nodes have been dropped from the front of the lists.
    forgotten: u32,
    /// Whether a root may be other than a start.
    pub(crate) has_dropped_oldest: bool,
    owned_bytes: usize,
    promising: Promising<P::State>,
    promising_h: P::Cost,
}

/// The state with the lowest estimate of those that the strategy has estimated.
enum Promising<S> {
    Unknown,
    Stored(NodeId),
    /// The path to a node that has since been forgotten.
    Saved(Vec<S>),
}

impl<P: SearchProblem> Tree<P> {
    pub(crate) fn new() -> Self {
        let (promising, promising_h) = (Promising::Unknown, P::Cost::LARGEST);
        Self {
            states: Vec::with_capacity(FIRST_CAPACITY),
            parents: Vec::with_capacity(FIRST_CAPACITY),
            backward: FixedBitSet::new(),
            current: Cell::new(NodeId(0)),
            reopened: 0,
            has_overflowed: false,
            lowest_cut_off: None,
            has_estimate: false,
            forgotten: 0,
            has_dropped_oldest: false,
            owned_bytes: 0,
            promising,
            promising_h,
        }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.states.len()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.len() * (size_of::<P::State>() + size_of::<NodeId>()) + self.owned_bytes
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn add(&mut self, problem: &P, state: P::State, parent: Option<NodeId>) -> NodeId {
        let id = NodeId::at(self.len());
        self.owned_bytes += problem.heap_bytes(&state);
        self.states.push(state);
        self.parents.push(parent.unwrap_or(id));
        id
    }

    #[inline]
    pub(crate) fn parent(&self, id: NodeId) -> Option<NodeId> {
        Some(self.parents[id.index()]).filter(|&parent| parent != id)
    }

    #[inline]
    pub(crate) fn parents(&self) -> &[NodeId] {
        &self.parents
    }

    #[inline]
    pub(crate) fn set_parent(&mut self, id: NodeId, parent: NodeId) {
        self.parents[id.index()] = parent;
    }

    /// The states from a root to `id`.
    #[inline(never)]
    pub(crate) fn path_to(&self, id: NodeId) -> Vec<P::State> {
        let mut path = Vec::with_capacity(self.ancestry(id).count());
        for id in self.ancestry(id) {
            path.push(self.states[id.index()].clone());
        }
        path.reverse();
        path
    }

    /// The nodes from `id` back to a root.
    fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self.parent(id))
    }

    /// Puts another state in the place of a node that has no children, and returns the old one.
    pub(crate) fn replace(&mut self, problem: &P, id: NodeId, state: P::State) -> P::State {
        if matches!(self.promising, Promising::Stored(promising) if promising == id) {
            (self.promising, self.promising_h) = (Promising::Unknown, P::Cost::LARGEST);
        }
        self.owned_bytes += problem.heap_bytes(&state);
        let old = std::mem::replace(&mut self.states[id.index()], state);
        self.owned_bytes = self.owned_bytes.saturating_sub(problem.heap_bytes(&old));
        old
    }

    /// Forgets all but the first `len` nodes.
    #[inline]
    pub(crate) fn truncate(&mut self, problem: &P, len: usize) {
        if let Promising::Stored(id) = self.promising
            && id.index() >= len
        {
            self.promising = Promising::Saved(self.path_to(id));
        }
        let forgotten = self.states.iter().skip(len).map(|state| problem.heap_bytes(state));
        self.owned_bytes -= forgotten.sum::<usize>().min(self.owned_bytes);
        self.states.truncate(len);
        self.parents.truncate(len);
    }

    /// Forgets the first `count` nodes. The rest move up, and become roots.
    pub(crate) fn drop_oldest(&mut self, problem: &P, count: usize) {
        let freed: usize = self.states.drain(..count).map(|state| problem.heap_bytes(&state)).sum();
        self.owned_bytes = self.owned_bytes.saturating_sub(freed);
        self.parents.clear();
        self.parents.extend((0..self.states.len()).map(NodeId::at));
        self.forgotten = self.forgotten.wrapping_add(count as u32);
        self.has_dropped_oldest |= count > 0;
        (self.promising, self.promising_h) = (Promising::Unknown, P::Cost::LARGEST);
    }

    /// What observers know a node by.
    pub(crate) fn serial(&self, id: NodeId) -> u32 {
        id.0.wrapping_add(self.forgotten)
    }

    #[inline]
    pub(crate) fn note_cut_off(&mut self, f: P::Cost) {
        let lowest = self.lowest_cut_off.unwrap_or(f);
        self.lowest_cut_off = Some(if f < lowest { f } else { lowest });
    }

    #[inline]
    pub(crate) fn note_estimate(&mut self, id: NodeId, h: P::Cost) {
        self.has_estimate |= h > P::Cost::ZERO;
        if h < self.promising_h {
            (self.promising, self.promising_h) = (Promising::Stored(id), h);
        }
    }

    /// The first `most` states on the way to the lowest estimate; among equals, to a late one.
    ///
    /// An uninformed strategy estimates nothing as it runs, so `candidates` are estimated here.
    pub(crate) fn into_promising_path(
        mut self,
        problem: &P,
        candidates: impl Iterator<Item = NodeId>,
        most: usize,
    ) -> Option<Vec<P::State>> {
        for id in candidates {
            let h = estimate(problem, &self.states[id.index()]);
            if h <= self.promising_h {
                (self.promising, self.promising_h) = (Promising::Stored(id), h);
            }
        }
        match self.promising {
            Promising::Unknown => None,
            Promising::Stored(id) => {
                let too_deep = self.ancestry(id).count().saturating_sub(most);
                // The states are moved and not copied, since memory may be what ran out.
                let way: Vec<_> = self.ancestry(id).skip(too_deep).collect();
                let mut taken: Vec<_> = way.iter().map(|_| None).collect();
                // Taking the newest first moves none of those that are still to be taken.
                let mut steps: BinaryHeap<(NodeId, usize)> = way.into_iter().zip(0..).collect();
                while let Some((id, step)) = steps.pop() {
                    taken[step] = Some(self.states.swap_remove(id.index()));
                }
                taken.into_iter().rev().collect()
            }
            Promising::Saved(path) => Some(path.into_iter().take(most).collect()),
        }
    }
}
