use std::hash::{BuildHasher, Hash};
use std::ops::Range;

use hashbrown::DefaultHashBuilder;

use crate::search::NodeId;

/// Where a depth-first search stands: the nodes from a start down to the ones being tried.
///
/// Steps come and go in stack order, so each can chain to the step before it with a like hash, and
/// backing up is one write. A general hash set would cost more than the expansion itself.
pub(super) struct Path {
    steps: Vec<Step>,
    /// The ids of the last step's children that are still to be tried.
    untried: Range<u32>,
    /// For each hash bucket, the newest step in it.
    newest: Vec<u32>,
    hasher: DefaultHashBuilder,
}

struct Step {
    node: NodeId,
    /// Its later siblings are the nodes between it and this one.
    siblings_end: u32,
    hash: u32,
    /// The step before this one in the same bucket.
    older: u32,
}

const NO_STEP: u32 = u32::MAX;

impl Path {
    /// A path that has yet to try the first `roots` nodes.
    pub(super) fn new(roots: usize) -> Self {
        let (newest, hasher) = (vec![NO_STEP; 1 << 10], DefaultHashBuilder::default());
        Self { steps: Vec::new(), untried: 0..roots as u32, newest, hasher }
    }

    /// The next node to try, backing up as far as it takes to find one.
    #[inline(always)]
    pub(super) fn advance(&mut self) -> Option<NodeId> {
        while self.untried.is_empty() {
            let step = self.steps.pop()?;
            *self.bucket(step.hash) = step.older;
            self.untried = step.node.0 + 1..step.siblings_end;
        }
        self.untried.next().map(NodeId)
    }

    /// The number of moves to the node being tried.
    #[inline]
    pub(super) fn depth(&self) -> usize {
        self.steps.len()
    }

    /// How many of the stored nodes are still needed.
    #[inline]
    pub(super) fn needed(&self) -> usize {
        self.untried.end as usize
    }

    /// The state before the one being tried. `stored` holds the states by id.
    #[inline]
    pub(super) fn parent<'s, S>(&self, stored: &'s [S]) -> Option<&'s S> {
        stored.get(self.steps.last()?.node.index())
    }

    /// The hash of `state`, unless it is on the path already.
    #[inline(always)]
    pub(super) fn hash_if_new<S: Eq + Hash>(&mut self, state: &S, stored: &[S]) -> Option<u32> {
        let hash = self.hasher.hash_one(state) as u32;
        let mut index = *self.bucket(hash);
        while let Some(step) = self.steps.get(index as usize) {
            if step.hash == hash && stored[step.node.index()] == *state {
                return None;
            }
            index = step.older;
        }
        Some(hash)
    }

    /// Steps into `node`, whose children are the newest of `stored` nodes.
    #[inline(always)]
    pub(super) fn descend(&mut self, node: NodeId, hash: u32, stored: usize) {
        if self.steps.len() == self.newest.len() {
            self.add_buckets();
        }
        self.push(node, self.untried.end, hash);
        self.untried = self.untried.end..stored as u32;
    }

    #[inline(always)]
    fn push(&mut self, node: NodeId, siblings_end: u32, hash: u32) {
        let index = self.steps.len() as u32;
        let older = std::mem::replace(self.bucket(hash), index);
        self.steps.push(Step { node, siblings_end, hash, older });
    }

    #[inline]
    fn bucket(&mut self, hash: u32) -> &mut u32 {
        let mask = self.newest.len() - 1;
        &mut self.newest[hash as usize & mask]
    }

    #[cold]
    fn add_buckets(&mut self) {
        self.newest = vec![NO_STEP; self.newest.len() * 4];
        for step in std::mem::take(&mut self.steps) {
            self.push(step.node, step.siblings_end, step.hash);
        }
    }
}
