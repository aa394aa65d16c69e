//! A real search, written down by its observer so that it can be replayed in any order.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use hashbrown::HashMap;
use itertools::Itertools;

use crate::model::{Amount, Fault};
use crate::search::{Fate, Limits, Order};
use crate::workbench::{Happening, Request, Sighting, Solution, Workbench};

/// One stay of a state on the frontier.
pub(super) struct Entry<T> {
    /// What the recorder's caller made of the state.
    pub(super) state: T,
    /// The entry whose expansion made this one.
    pub(super) parent: Option<usize>,
    pub(super) g: Amount,
    pub(super) h: Amount,
    pub(super) f: Amount,
    pub(super) is_backward: bool,
    /// It is on the frontier after the steps from `joined` to just before `left`.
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
    /// This many entries are dropped.
    Discard(usize),
}

pub(super) struct Step {
    pub(super) deed: Deed,
    /// How many successors were kept, improved, reopened, skipped, dead ends, cut off and dropped.
    pub(super) fates: [u32; 8],
    /// The most states held so far.
    pub(super) stored: usize,
}

pub(super) struct Recording<T> {
    pub(super) entries: Vec<Entry<T>>,
    pub(super) steps: Vec<Step>,
    pub(super) order: Order,
    /// Whether the search went on after the last step.
    pub(super) is_cut: bool,
    /// The entry of each node on the frontier.
    waiting: HashMap<u32, usize>,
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
        mut note: impl FnMut(&Sighting) -> T,
    ) -> Result<(Self, Solution<'a>), Fault> {
        let steps = vec![Step { deed: Deed::Begin(None), fates: [0; 8], stored: 0 }];
        let (order, waiting) = (bench.strategy(request)?.profile.order, HashMap::new());
        let (entries, max_entries) = (Vec::new(), most_recorded(&request.limits));
        let mut recording = Self { entries, steps, order, is_cut: false, waiting, max_entries };
        let mut witness = |event: Happening| recording.take(event, max_steps, &mut note);
        let solution = bench.solve_before(&mut witness, request)?;
        Ok((recording, solution))
    }

    /// Every entry, in the order in which the strategy would take them, were all waiting at once;
    /// and the rule of that order. A strategy that kept to no rule gets the order that it did take.
    pub(super) fn by_priority(&self) -> (Vec<usize>, Option<Order>) {
        let entries = &self.entries;
        let sorted = |key: &dyn Fn(usize) -> (u64, u64)| {
            (0..entries.len()).sorted_by_key(|&index| key(index)).collect_vec()
        };
        let by_rule = sorted(&|index| match self.order {
            Order::OldestFirst => (0, 0),
            Order::NewestFirst => (!(entries[index].joined as u64), 0),
            _ => entries[index].rank,
        });
        if self.always_expands_the_first(&by_rule) {
            return (by_rule, Some(self.order));
        }
        let is_expanded = |index, step: &usize| self.steps[*step].deed == Deed::Expand(index);
        let turn = |index: usize| entries[index].left.filter(|step| is_expanded(index, step));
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
        event: Happening,
        max_steps: usize,
        note: &mut impl FnMut(&Sighting) -> T,
    ) -> ControlFlow<()> {
        match event {
            Happening::Seeded(visit) => self.join(&visit, note(&visit)),
            Happening::Generated(visit, fate) => {
                self.step().fates[fate as usize] += 1;
                if matches!(fate, Fate::Kept | Fate::Improved | Fate::Reopened) {
                    self.join(&visit, note(&visit));
                }
            }
            Happening::Expanded(visit) => {
                self.next_step(Deed::Discard(0), max_steps)?;
                self.step().deed = self.leave(visit.node).map_or(Deed::Discard(0), Deed::Expand);
            }
            Happening::Recorded(visit) => {
                self.next_step(Deed::Discard(0), max_steps)?;
                self.step().deed = self.leave(visit.node).map_or(Deed::Discard(0), Deed::Record);
            }
            Happening::Discarded(visit) => {
                // A beam drops states as it goes, within the step of an expansion.
                if self.order != Order::OldestFirst && !matches!(self.step().deed, Deed::Discard(_))
                {
                    self.next_step(Deed::Discard(0), max_steps)?;
                }
                if let Deed::Discard(count) = &mut self.step().deed {
                    *count += 1;
                }
                self.leave(visit.node);
            }
            Happening::Restarted(bound) if self.entries.is_empty() => {
                self.step().deed = Deed::Begin(Some(bound));
            }
            Happening::Restarted(bound) => self.empty(Deed::Begin(Some(bound)), max_steps)?,
            Happening::Reordered(order) => self.empty(Deed::Reorder(order), max_steps)?,
        }
        ControlFlow::Continue(())
    }

    /// A step in which all leave the frontier.
    fn empty(&mut self, deed: Deed, max_steps: usize) -> ControlFlow<()> {
        self.next_step(deed, max_steps)?;
        for (_, entry) in self.waiting.drain() {
            self.entries[entry].left = Some(self.steps.len() - 1);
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
        self.steps.push(Step { deed, fates: [0; 8], stored });
        ControlFlow::Continue(())
    }

    fn join(&mut self, visit: &Sighting, state: T) {
        let &Sighting { node: Some(node), g, h, priority: f, rank, is_backward, stored, .. } =
            visit
        else {
            return;
        };
        self.leave(Some(node));
        self.waiting.insert(node, self.entries.len());
        let step = self.step();
        step.stored = step.stored.max(stored);
        let parent = if let Deed::Expand(parent) = step.deed { Some(parent) } else { None };
        let joined = self.steps.len() - 1;
        self.entries.push(Entry { state, parent, g, h, f, is_backward, joined, left: None, rank });
    }

    fn leave(&mut self, node: Option<u32>) -> Option<usize> {
        let entry = self.waiting.remove(&node?)?;
        self.entries[entry].left = Some(self.steps.len() - 1);
        Some(entry)
    }
}
