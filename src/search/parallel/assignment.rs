use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use crate::search::Stats;

/// One thread's part of a depth-first search.
///
/// Every thread walks the whole top of the tree, and so meets the branches at `depth` in the same
/// order. Each goes down only those that it is the first to claim.
pub(crate) struct BranchAssignment<'a> {
    depth: usize,
    /// With none, it only counts the branches.
    claims: Option<&'a Claims>,
    /// How many branches it has met, the one that it is in included.
    count: usize,
    /// The counts as they were when it went down the branch that it is in.
    entered: Option<Stats>,
    /// Each branch that it has finished, and the work that it took.
    pub(super) done: Vec<(usize, Stats)>,
}

pub(super) struct Claims {
    next: AtomicUsize,
    /// No branch from this one on can hold the first goal.
    pub(super) needless_from: AtomicUsize,
}

impl Claims {
    pub(super) fn new() -> Self {
        Self { next: AtomicUsize::new(0), needless_from: AtomicUsize::new(usize::MAX) }
    }
}

impl<'a> BranchAssignment<'a> {
    pub(crate) fn everything() -> Self {
        Self::new(0, None)
    }

    /// A depth of zero is no split at all.
    pub(super) fn new(depth: usize, claims: Option<&'a Claims>) -> Self {
        Self { depth, claims, count: 0, entered: None, done: Vec::new() }
    }

    /// Whether a node at this depth is in the top of the tree, or begins a branch.
    #[inline]
    pub(crate) fn is_near_the_top(&self, depth: usize) -> bool {
        depth <= self.depth && self.depth > 0
    }

    /// Whether this thread is to try the next node, which is near the top.
    #[cold]
    pub(crate) fn takes(&mut self, depth: usize, now: Stats) -> bool {
        self.leave_branch(now);
        if depth < self.depth {
            return true;
        }
        let (branch, after) = (self.count, self.count + 1);
        let claim = |claims: &Claims| claims.next.compare_exchange(branch, after, Relaxed, Relaxed);
        self.count = after;
        self.entered = self.claims.is_some_and(|claims| claim(claims).is_ok()).then_some(now);
        self.entered.is_some()
    }

    pub(super) fn leave_branch(&mut self, now: Stats) {
        if let Some(then) = self.entered.take() {
            let (expanded, generated) =
                (now.expanded - then.expanded, now.generated - then.generated);
            self.done.push((self.count - 1, Stats { expanded, generated, ..now }));
        }
    }

    /// How many branches it has met, and whether it is outside the last.
    pub(super) fn place(&self) -> (usize, bool) {
        (self.count, self.entered.is_none())
    }

    /// Whether another thread has found a goal that comes before all that is left to this one.
    pub(crate) fn is_needless(&self) -> bool {
        self.claims.is_some_and(|claims| self.count > claims.needless_from.load(Relaxed))
    }
}
