use rustc_hash::FxHashMap;

use super::{Entry, Heap, OpenList};
use crate::model::mix;

/// Count novelty (Rosa and Lipovetzky, 2024): first the state whose rarest fact had been met least
/// often in its group; among equals, the nearest to a goal.
///
/// [`Alternation`](crate::search::Alternation) has an example.
#[derive(Default)]
pub struct RareFacts {
    /// How often each fact has been met in each group.
    counts: FxHashMap<u64, u32>,
    heap: Heap,
}

impl OpenList for RareFacts {
    fn push(&mut self, entry: &Entry) {
        let mut rarest = u32::MAX;
        for &fact in entry.facts {
            let count = self.counts.entry(mix(entry.progress.stage.into(), fact)).or_default();
            rarest = rarest.min(*count);
            *count = count.saturating_add(1);
        }
        self.heap.push(rarest, entry.progress.distance, entry.id);
    }

    fn pop(&mut self) -> Option<(u32, &'static str)> {
        Some(match self.heap.pop()? {
            (0, id) => (id, "it was the first of its group with one of its facts"),
            (_, id) => (id, "it has the rarest fact"),
        })
    }

    fn bytes(&self) -> usize {
        self.heap.bytes() + self.counts.capacity() * 20
    }
}
