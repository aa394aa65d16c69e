use std::hash::{BuildHasher, Hash};

use hashbrown::DefaultHashBuilder;

use crate::search::NodeId;

/// The nodes from a start to the one being expanded, with a quick test for a loop.
///
/// Steps come and go in stack order, so each can chain to the step before it with a like hash, and
/// backing up is one write. A general hash set would cost more than the expansion itself.
pub(super) struct Path {
    steps: Vec<Step>,
    /// For each hash bucket, the newest step in it.
    newest: Vec<u32>,
    hasher: DefaultHashBuilder,
}

#[derive(Clone, Copy)]
struct Step {
    node: NodeId,
    hash: u32,
    /// The step before this one in the same bucket.
    older: u32,
}

const NO_STEP: u32 = u32::MAX;

impl Path {
    pub(super) fn new() -> Self {
        let hasher = DefaultHashBuilder::default();
        Self { steps: Vec::new(), newest: vec![NO_STEP; 1 << 11], hasher }
    }

    /// The node at the end of the path.
    #[inline]
    pub(super) fn last(&self) -> Option<NodeId> {
        self.steps.last().map(|step| step.node)
    }

    /// Backs up until the path has `len` steps.
    #[inline]
    pub(super) fn truncate(&mut self, len: usize) {
        while self.steps.len() > len
            && let Some(step) = self.steps.pop()
        {
            *self.bucket(step.hash) = step.older;
        }
    }

    /// Steps to `node`, unless its state is on the path already. `stored` holds the states by id.
    #[inline]
    pub(super) fn enter<S: Eq + Hash>(&mut self, node: NodeId, stored: &[S]) -> bool {
        let state = &stored[node.index()];
        let hash = self.hasher.hash_one(state) as u32;
        let mut index = *self.bucket(hash);
        while let Some(step) = self.steps.get(index as usize) {
            if step.hash == hash && stored[step.node.index()] == *state {
                return false;
            }
            index = step.older;
        }
        if self.steps.len() == self.newest.len() {
            self.add_buckets();
        }
        self.push(node, hash);
        true
    }

    #[inline]
    fn push(&mut self, node: NodeId, hash: u32) {
        let index = self.steps.len() as u32;
        let older = std::mem::replace(self.bucket(hash), index);
        self.steps.push(Step { node, hash, older });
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
            self.push(step.node, step.hash);
        }
    }
}
