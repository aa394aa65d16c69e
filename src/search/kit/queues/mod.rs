//! The queues among which an [`Alternation`](super::Alternation) takes turns.

mod each_stage;
mod lowest;
mod new_pairs;
mod rare_facts;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::model::Progress;

pub use each_stage::EachStage;
pub use lowest::Lowest;
pub use new_pairs::NewPairs;
pub use rare_facts::RareFacts;

/// All that a queue is told of a state. [`Lowest`] has an example.
#[non_exhaustive]
pub struct Entry<'a> {
    /// The number by which the queue gives it back. Numbers rise as states are met.
    pub id: u32,
    /// The cost of reaching it.
    pub g: f64,
    /// How far it seems to be from a goal.
    pub progress: Progress,
    /// Its facts.
    pub facts: &'a [u64],
    /// Those of them that its parent lacks; or all, if its parent is at another stage.
    pub changed: &'a [u64],
}

/// One order in which to expand states. It must give back every state that it is given, so that
/// the search is complete. [`Alternation`](super::Alternation) has an example.
pub trait OpenList {
    /// Adds a state.
    fn push(&mut self, entry: &Entry);

    /// Takes the best state, and says why it is the best, in words that follow "because".
    fn pop(&mut self) -> Option<(u32, &'static str)>;

    /// The memory that it holds, for the limit to count.
    fn bytes(&self) -> usize;
}

/// Gives the lowest class first, then the lowest value, and then the oldest.
#[derive(Default)]
struct Heap(BinaryHeap<Reverse<(u64, u32)>>);

impl Heap {
    fn push(&mut self, class: u32, value: f64, id: u32) {
        // The bits of a float sort as it does, once its sign is allowed for.
        let bits = (value as f32).to_bits();
        let sorted = if value.is_sign_negative() { !bits } else { bits | 1 << 31 };
        self.0.push(Reverse((u64::from(class) << 32 | u64::from(sorted), id)));
    }

    /// The class and the id.
    fn pop(&mut self) -> Option<(u32, u32)> {
        self.0.pop().map(|Reverse((key, id))| ((key >> 32) as u32, id))
    }

    fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<(u64, u32)>()
    }
}
