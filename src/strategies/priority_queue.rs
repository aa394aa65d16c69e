use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(super) struct PriorityQueue<T>(BinaryHeap<Reverse<T>>);

impl<T: Copy + Ord> PriorityQueue<T> {
    pub(super) fn new() -> Self {
        Self(BinaryHeap::new())
    }
    #[inline]
    pub(super) fn push(&mut self, item: T) {
        self.0.push(Reverse(item));
    }
    pub(super) fn peek(&mut self) -> Option<T> {
        self.0.peek().map(|&Reverse(item)| item)
    }
    #[inline]
    pub(super) fn pop(&mut self) -> Option<T> {
        self.0.pop().map(|Reverse(item)| item)
    }
}
