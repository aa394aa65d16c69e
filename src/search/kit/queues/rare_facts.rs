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
    /// The distance that is as bad as meeting a fact twice as often. With none, rarity comes first.
    weight: Option<f64>,
    heap: Heap,
}

impl RareFacts {
    /// Weighs rarity against distance: a fact that is half as common makes up for being `distance`
    /// further from a goal. So less time goes on states that are new but hopeless.
    ///
    /// ```
    /// let rare_and_near = statewise::search::queues::RareFacts::worth(4.0);
    /// ```
    pub fn worth(distance: f64) -> Self {
        Self { weight: Some(distance), ..Self::default() }
    }
}

impl OpenList for RareFacts {
    fn push(&mut self, entry: &Entry) {
        let mut rarest = u32::MAX;
        for &fact in entry.facts {
            let count = self.counts.entry(mix(entry.progress.stage.into(), fact)).or_default();
            rarest = rarest.min(*count);
            *count = count.saturating_add(1);
        }
        let (distance, doublings) = (entry.progress.distance, || (f64::from(rarest) + 1.0).log2());
        match self.weight {
            Some(weight) => self.heap.push(0, distance + weight * doublings(), entry.id),
            None => self.heap.push(rarest, distance, entry.id),
        }
    }

    fn pop(&mut self) -> Option<(u32, &'static str)> {
        Some(match self.heap.pop()? {
            (_, id) if self.weight.is_some() => {
                (id, "it has the best mix of a rare fact and a low distance")
            }
            (0, id) => (id, "it was the first of its group with one of its facts"),
            (_, id) => (id, "it has the rarest fact"),
        })
    }

    fn bytes(&self) -> usize {
        self.heap.bytes() + self.counts.capacity() * 20
    }
}
