use fixedbitset::FixedBitSet;

use super::{Entry, Heap, OpenList};
use crate::model::mix;

/// The most pairs that are looked at in one state.
const MOST_PAIRS: usize = 1024;
const FIRST_BITS: usize = 1 << 20;

/// Width 2 (Lipovetzky and Geffner, 2017): first a state with a fact that is new in its group,
/// then one with a new pair of facts; among equals, the nearest to a goal.
///
/// [`Alternation`](crate::search::Alternation) has an example.
#[derive(Default)]
pub struct NewPairs {
    /// A bit for each hash. Where two share one, a state is only put further back.
    met: FixedBitSet,
    ones: usize,
    heap: Heap,
}

impl NewPairs {
    fn is_new(&mut self, hash: u64) -> bool {
        let is_new = !self.met.put(hash as usize & (self.met.len() - 1));
        self.ones += usize::from(is_new);
        is_new
    }
}

impl OpenList for NewPairs {
    fn push(&mut self, entry: &Entry) {
        // A table that is filling up is forgotten, so for a while everything is new again.
        if self.ones >= self.met.len() / 8 {
            let bits = (8 * self.met.len()).max(FIRST_BITS);
            (self.met, self.ones) = (FixedBitSet::with_capacity(bits), 0);
        }
        let (mut has_new_fact, mut has_new_pair) = (false, false);
        // Any other pair was met in the parent.
        for &changed in entry.changed.iter().take(MOST_PAIRS.div_ceil(entry.facts.len().max(1))) {
            let stage = u64::from(entry.progress.stage);
            has_new_fact |= self.is_new(mix(stage, changed));
            for &other in entry.facts.iter().take(MOST_PAIRS) {
                has_new_pair |= self.is_new(mix(!stage, changed.wrapping_add(other)));
            }
        }
        let width = if has_new_fact { 1 } else { 3 - u32::from(has_new_pair) };
        self.heap.push(width, entry.progress.distance, entry.id);
    }

    fn pop(&mut self) -> Option<(u32, &'static str)> {
        Some(match self.heap.pop()? {
            (1, id) => (id, "it was the first of its group with one of its facts"),
            (2, id) => (id, "it was the first of its group with a pair of its facts"),
            (_, id) => (id, "nothing is new, and it seems nearest to a goal"),
        })
    }

    fn bytes(&self) -> usize {
        self.heap.bytes() + self.met.len() / 8
    }
}
