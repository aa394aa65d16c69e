use super::{Entry, Heap, OpenList};

/// The state with the lowest value first; among equals, the oldest.
///
/// ```
/// use statewise::search::queues::Lowest;
///
/// let greedy = Lowest::new("it seems nearest to a goal", |entry| entry.progress.distance);
/// ```
pub struct Lowest {
    reason: &'static str,
    value: fn(&Entry) -> f64,
    heap: Heap,
}

impl Lowest {
    /// A replay gives the `reason` for each state that this queue chooses.
    pub fn new(reason: &'static str, value: fn(&Entry) -> f64) -> Self {
        Self { reason, value, heap: Heap::default() }
    }
}

impl OpenList for Lowest {
    fn push(&mut self, entry: &Entry) {
        self.heap.push(0, (self.value)(entry), entry.id);
    }

    fn pop(&mut self) -> Option<(u32, &'static str)> {
        Some((self.heap.pop()?.1, self.reason))
    }

    fn bytes(&self) -> usize {
        self.heap.bytes()
    }
}
