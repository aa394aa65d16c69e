//! A real search, written down by its observer so that it can be replayed in any order.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use hashbrown::HashMap;
use itertools::Itertools;

use crate::grid::Pos;
use crate::model::{Amount, Fault};
use crate::search::{Fate, Limits, Order, Profile};
use crate::workbench::{ErasedEvent, ErasedVisit, Request, Solution, Workbench};

/// One meeting with a state: as a start, or as a successor.
pub(super) struct Entry<T> {
    /// What the recorder's caller made of the state.
    pub(super) state: T,
    /// The entry whose expansion made this one.
    pub(super) parent: Option<usize>,
    /// The entry whose place this one takes.
    pub(super) former: Option<usize>,
    pub(super) fate: Fate,
    pub(super) g: Amount,
    pub(super) h: Amount,
    pub(super) f: Amount,
    pub(super) is_backward: bool,
    /// It is on the frontier after the steps from `joined` to just before `left`; perhaps none.
    pub(super) joined: usize,
    pub(super) left: Option<usize>,
    rank: (u64, u64),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Deed {
    /// The search begins, or begins again; within a bound, if it has one.
    Begin(Option<f64>),
    /// The frontier is sorted anew.
    Reorder(Order),
    /// This entry is expanded.
    Expand(usize),
    /// This entry is a goal, and the best so far.
    Record(usize),
    /// Entries are dropped, and nothing else is done.
    Discard,
}

pub(super) struct Step {
    pub(super) deed: Deed,
    pub(super) dropped: Vec<usize>,
    /// On the way to the state that is expanded.
    pub(super) waypoints: Vec<Pos>,
    /// The most states held so far.
    pub(super) stored: usize,
}

impl Step {
    fn new(deed: Deed, stored: usize) -> Self {
        Self { deed, dropped: Vec::new(), waypoints: Vec::new(), stored }
    }
}

pub(super) struct Recording<T> {
    pub(super) entries: Vec<Entry<T>>,
    pub(super) steps: Vec<Step>,
    pub(super) profile: Profile,
    /// Whether the search went on after the last step.
    pub(super) is_cut: bool,
    /// The newest entry of each node.
    newest: HashMap<u32, usize>,
    max_entries: usize,
}

/// The most states that can be recorded, and then written out, within the limits.
pub(super) fn most_recorded(limits: &Limits) -> usize {
    const BYTES_EACH: usize = 8000;
    const MICROSECONDS_EACH: u128 = 50;

    let by_memory = limits.memory.map_or(usize::MAX, |bytes| bytes / BYTES_EACH);
    let by_time = limits.time.map_or(u128::MAX, |time| time.as_micros() / MICROSECONDS_EACH);
    by_memory.min(by_time.try_into().unwrap_or(usize::MAX)).max(1000)
}

impl<T> Recording<T> {
    /// Searches to the end, and records the start and up to `max_steps` more. `note` says what to
    /// keep of each state.
    pub(super) fn new<'a>(
        bench: &Workbench<'a>,
        request: &Request,
        max_steps: usize,
        mut note: impl FnMut(&ErasedVisit) -> T,
    ) -> Result<(Self, Solution<'a>), Fault> {
        let mut recording = Self {
            entries: Vec::new(),
            steps: vec![Step::new(Deed::Begin(None), 0)],
            profile: bench.strategy(request)?.profile,
            is_cut: false,
            newest: HashMap::new(),
            max_entries: most_recorded(&request.limits).saturating_mul(2),
        };
        let mut observer = |event: ErasedEvent| recording.take(event, max_steps, &mut note);
        let solution = bench.solve_observed(&mut observer, request)?;
        Ok((recording, solution))
    }

    /// Every entry that waits, in the order in which the strategy would take them, were all there at
    /// once; and the rule of that order. One that kept to no rule gets the order that it did take.
    pub(super) fn by_priority(&self) -> (Vec<usize>, Option<Order>) {
        let entries = &self.entries;
        let sorted = |key: &dyn Fn(usize) -> (u64, u64)| {
            entries
                .iter()
                .positions(|entry| entry.left != Some(entry.joined))
                .sorted_by_key(|&index| key(index))
                .collect_vec()
        };
        let by_rule = sorted(&|index| match self.profile.order {
            Order::OldestFirst => (0, 0),
            Order::NewestFirst => (!(entries[index].joined as u64), 0),
            _ => entries[index].rank,
        });
        if self.always_expands_the_first(&by_rule) {
            return (by_rule, Some(self.profile.order));
        }
        let is_taken = |index, step: &Step| {
            [Deed::Expand(index), Deed::Record(index), Deed::Discard].contains(&step.deed)
        };
        let turn =
            |index: usize| entries[index].left.filter(|&step| is_taken(index, &self.steps[step]));
        (sorted(&|index| (turn(index).map_or(u64::MAX, |step| step as u64), 0)), None)
    }

    fn always_expands_the_first(&self, order: &[usize]) -> bool {
        let stays = order.iter().map(|&index| &self.entries[index]).enumerate();
        let joins = stays.clone().map(|(place, entry)| (entry.joined, false, place));
        let leaves = stays.filter_map(|(place, entry)| Some((entry.left?, true, place)));
        let mut changes = joins.chain(leaves).sorted().peekable();
        let mut waiting = BTreeSet::new();
        self.steps.iter().enumerate().all(|(now, step)| {
            let first = waiting.first().map(|&place| order[place]);
            for (_, is_leaving, place) in changes.peeking_take_while(|&(when, ..)| when == now) {
                _ = if is_leaving { waiting.remove(&place) } else { waiting.insert(place) };
            }
            !matches!(step.deed, Deed::Expand(entry) if first != Some(entry))
        })
    }

    fn take(
        &mut self,
        event: ErasedEvent,
        max_steps: usize,
        note: &mut impl FnMut(&ErasedVisit) -> T,
    ) -> ControlFlow<()> {
        match event {
            ErasedEvent::Seeded(visit) => self.meet(&visit, Fate::Kept, note(&visit)),
            ErasedEvent::Generated(visit, fate) => self.meet(&visit, fate, note(&visit)),
            ErasedEvent::Expanded(visit) => {
                self.next_step(Deed::Discard, max_steps)?;
                self.step().deed = self.leave(visit.node).map_or(Deed::Discard, Deed::Expand);
                self.step().waypoints = visit.waypoints;
            }
            ErasedEvent::Recorded(visit) => {
                self.next_step(Deed::Discard, max_steps)?;
                self.step().deed = self.leave(visit.node).map_or(Deed::Discard, Deed::Record);
            }
            ErasedEvent::Discarded(visit) => {
                // A beam drops states as it goes, within the step of an expansion.
                if self.profile.width.is_none() && self.step().deed != Deed::Discard {
                    self.next_step(Deed::Discard, max_steps)?;
                }
                let entry = self.leave(visit.node);
                self.step().dropped.extend(entry);
            }
            ErasedEvent::Restarted(bound) if self.entries.is_empty() => {
                self.step().deed = Deed::Begin(Some(bound));
            }
            ErasedEvent::Restarted(bound) => {
                self.empty(Deed::Begin(Some(bound)), max_steps)?;
                self.newest.clear();
            }
            ErasedEvent::Reordered(order) => self.empty(Deed::Reorder(order), max_steps)?,
        }
        ControlFlow::Continue(())
    }

    /// A step in which all leave the frontier.
    fn empty(&mut self, deed: Deed, max_steps: usize) -> ControlFlow<()> {
        self.next_step(deed, max_steps)?;
        for &entry in self.newest.values() {
            self.entries[entry].left.get_or_insert(self.steps.len() - 1);
        }
        ControlFlow::Continue(())
    }

    fn step(&mut self) -> &mut Step {
        let last = self.steps.len() - 1;
        &mut self.steps[last]
    }

    fn next_step(&mut self, deed: Deed, max_steps: usize) -> ControlFlow<()> {
        self.is_cut = self.steps.len() > max_steps || self.entries.len() > self.max_entries;
        if self.is_cut {
            return ControlFlow::Break(());
        }
        let stored = self.step().stored;
        self.steps.push(Step::new(deed, stored));
        ControlFlow::Continue(())
    }

    fn meet(&mut self, visit: &ErasedVisit, fate: Fate, state: T) {
        let &ErasedVisit { node, g, h, priority: f, rank, is_backward, stored, .. } = visit;
        let (joined, step) = (self.steps.len() - 1, self.step());
        step.stored = step.stored.max(stored);
        let deed = step.deed;
        self.leave(node);
        let former = node.and_then(|node| self.newest.insert(node, self.entries.len()));
        // A node's number may have been another state's, which was forgotten.
        let former = former.filter(|_| fate != Fate::Kept || matches!(deed, Deed::Reorder(_)));
        let parent = match deed {
            Deed::Expand(parent) => Some(parent),
            _ => former.and_then(|former| self.entries[former].parent),
        };
        let waits = matches!(fate, Fate::Kept | Fate::Improved | Fate::Reopened);
        let left = (!waits).then_some(joined);
        self.entries.push(Entry {
            state,
            parent,
            former,
            fate,
            g,
            h,
            f,
            is_backward,
            joined,
            left,
            rank,
        });
    }

    fn leave(&mut self, node: Option<u32>) -> Option<usize> {
        let entry =
            *self.newest.get(&node?).filter(|&&entry| self.entries[entry].left.is_none())?;
        self.entries[entry].left = Some(self.steps.len() - 1);
        Some(entry)
    }
}
