use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Unbounded};

use super::{Entry, Heap, OpenList};

/// Gives each group a turn, for its state that is nearest to a goal. So a group that looks good
/// but leads nowhere cannot take all the time (Shoham and Schaeffer, 2020).
///
/// [`Alternation`](crate::search::Alternation) has an example.
#[derive(Default)]
pub struct EachStage {
    /// None is empty.
    groups: BTreeMap<u32, Heap>,
    last: u32,
    waiting: usize,
}

impl OpenList for EachStage {
    fn push(&mut self, entry: &Entry) {
        let group = self.groups.entry(entry.progress.stage).or_default();
        group.push(0, entry.progress.distance, entry.id);
        self.waiting += 1;
    }

    fn pop(&mut self) -> Option<(u32, &'static str)> {
        let later = self.groups.range((Excluded(self.last), Unbounded));
        self.last = *later.chain(&self.groups).next()?.0;
        let group = self.groups.get_mut(&self.last)?;
        let (_, id) = group.pop()?;
        if group.0.is_empty() {
            self.groups.remove(&self.last);
        }
        self.waiting -= 1;
        Some((id, "it is the best of its group, and that group has its turn"))
    }

    fn bytes(&self) -> usize {
        24 * self.waiting + 100 * self.groups.len()
    }
}
