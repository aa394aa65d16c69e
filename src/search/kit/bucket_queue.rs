use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::model::Cost;
use crate::search::{FIRST_CAPACITY, Order};

/// A queue that gives up its lowest rank first: a calendar queue, with a bucket for each range of f.
///
/// A search's f creeps upwards, so nearly every item is dropped into a bucket in one step, and is
/// sorted, with a few others, only if its turn comes. Where f falls, this is a plain binary heap.
pub(super) struct BucketQueue<C: Cost> {
    /// The bucket whose turn it is, from the highest to the lowest.
    front: Vec<C::Rank>,
    /// What arrived too late for its bucket.
    late: BinaryHeap<Reverse<C::Rank>>,
    /// What lies past the last bucket.
    beyond: Vec<C::Rank>,
    /// Each bucket is a linked list in `links`; this is its newest link.
    buckets: Vec<u32>,
    links: Vec<(C::Rank, u32)>,
    /// The first bucket whose turn is still to come.
    next: usize,
    /// Buckets begin at this key, and are two to the power of `shift` wide.
    base: u64,
    shift: u32,
}

const NO_LINK: u32 = u32::MAX;

impl<C: Cost> BucketQueue<C> {
    pub(super) fn new() -> Self {
        let [front, beyond] = [(); 2].map(|()| Vec::with_capacity(FIRST_CAPACITY));
        let late = BinaryHeap::with_capacity(FIRST_CAPACITY);
        let (buckets, links) = (Vec::new(), Vec::with_capacity(FIRST_CAPACITY));
        Self { front, late, beyond, buckets, links, next: 0, base: 0, shift: 0 }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn push(&mut self, item: C::Rank) {
        let bucket = C::key(item).saturating_sub(self.base) >> self.shift;
        if bucket < self.next as u64 {
            self.late.push(Reverse(item));
        } else if bucket < self.buckets.len() as u64 {
            let newest = &mut self.buckets[bucket as usize];
            let older = std::mem::replace(newest, self.links.len() as u32);
            self.links.push((item, older));
        } else {
            self.beyond.push(item);
        }
    }

    /// Takes the lowest item whose node `is_open`, and drops any lower ones.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn pop(&mut self, is_open: &[bool]) -> Option<C::Rank> {
        loop {
            let lowest = match (self.front.last(), self.late.peek()) {
                (Some(sorted), Some(Reverse(late))) if sorted < late => self.front.pop()?,
                (_, Some(_)) => self.late.pop()?.0,
                (Some(_), None) => self.front.pop()?,
                (None, None) => {
                    self.take_next_bucket(is_open)?;
                    continue;
                }
            };
            if is_open[Order::node_of::<C>(lowest).index()] {
                return Some(lowest);
            }
        }
    }

    /// Puts back the item that was last taken.
    #[inline]
    pub(super) fn put_back(&mut self, lowest: C::Rank) {
        self.front.push(lowest);
    }

    /// What will be taken next, unless something lower is pushed first. It may tell of fewer.
    #[inline]
    pub(super) fn upcoming(&self) -> impl Iterator<Item = C::Rank> {
        self.front.iter().rev().copied()
    }

    #[inline(never)]
    fn take_next_bucket(&mut self, is_open: &[bool]) -> Option<()> {
        let Some(empty) = self.buckets[self.next..].iter().position(|&link| link != NO_LINK) else {
            return self.lay_out_buckets();
        };
        let mut link = self.buckets[self.next + empty];
        self.next += empty + 1;
        while let Some(&(item, older)) = self.links.get(link as usize) {
            // With no branch, which the processor could not predict.
            let is_stale = !is_open[Order::node_of::<C>(item).index()];
            self.front.push(item);
            self.front.truncate(self.front.len() - usize::from(is_stale));
            link = older;
        }
        self.front.sort_unstable_by(|a, b| b.cmp(a));
        Some(())
    }

    /// Spreads what is left over new buckets, with as many again for what is to come.
    fn lay_out_buckets(&mut self) -> Option<()> {
        let keys = self.beyond.iter().map(|&item| C::key(item));
        let (lowest, highest) = (keys.clone().min()?, keys.max()?);
        let count = self.beyond.len() as u64;
        self.shift = ((highest - lowest) / count).checked_ilog2().unwrap_or(0);
        (self.base, self.next) = (lowest, 0);
        self.links.clear();
        self.buckets.clear();
        self.buckets.resize(2 * ((highest - lowest) >> self.shift) as usize + 2, NO_LINK);
        let mut items = std::mem::take(&mut self.beyond);
        items.drain(..).for_each(|item| self.push(item));
        self.beyond = items;
        Some(())
    }
}
