//! A real search, written down by its observer so that it can be replayed in any order.

use std::ops::ControlFlow;

use hashbrown::HashMap;
use itertools::Itertools;

use crate::model::{Cost, SearchProblem};
use crate::search::{Event, Fate, Limits, NodeId, Order, Report, Search, Strategy, Visit};

/// One stay of a state on the frontier.
pub(super) struct Entry<T, C> {
    /// What the recorder's caller made of the state.
    pub(super) state: T,
    /// The entry whose expansion made this one.
    pub(super) parent: Option<usize>,
    pub(super) g: C,
    pub(super) h: C,
    pub(super) f: C,
    pub(super) is_backward: bool,
    /// It is on the frontier after the steps from `joined` to just before `left`.
    pub(super) joined: usize,
    pub(super) left: Option<usize>,
    node: NodeId,
}

#[derive(Clone, Copy)]
pub(super) enum Deed {
    /// The search begins, or begins again; within a bound, if it has one.
    Begin(Option<f64>),
    /// This entry is expanded.
    Expand(usize),
    /// This many entries are dropped.
    Discard(usize),
}

pub(super) struct Step {
    pub(super) deed: Deed,
    /// How many successors were kept, improved, reopened, skipped and dead ends.
    pub(super) fates: [u32; 5],
    /// The most states held so far.
    pub(super) stored: usize,
}

pub(super) struct Recording<T, C> {
    pub(super) entries: Vec<Entry<T, C>>,
    pub(super) steps: Vec<Step>,
    pub(super) order: Order,
    /// Whether the search went on after the last step.
    pub(super) is_cut: bool,
    /// The entry of each node on the frontier.
    waiting: HashMap<NodeId, usize>,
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

impl<T, C: Cost> Recording<T, C> {
    /// Searches to the end, and records the start and up to `max_steps` more. `note` says what to
    /// keep of each state.
    pub(super) fn new<P: SearchProblem<Cost = C>>(
        problem: &P,
        strategy: &dyn Strategy<P>,
        limits: Limits,
        max_steps: usize,
        mut note: impl FnMut(&Visit<P>) -> T,
    ) -> (Self, Report<P>) {
        let steps = vec![Step { deed: Deed::Begin(None), fates: [0; 5], stored: 0 }];
        let (order, waiting) = (strategy.profile().order, HashMap::new());
        let (entries, max_entries) = (Vec::new(), most_recorded(&limits));
        let mut recording = Self { entries, steps, order, is_cut: false, waiting, max_entries };
        let observer = |event: &Event<P>| recording.take(event, max_steps, &mut note);
        let mut search = Search::new(problem).limits(limits).observe(observer);
        search.outlives_observer = true;
        let report = search.run(strategy);
        drop(search);
        (recording, report)
    }

    /// Every entry, in the order in which the strategy would take them, were all waiting at once.
    pub(super) fn by_priority(&self) -> Vec<usize> {
        let (indices, entries) = (0..self.entries.len(), &self.entries);
        match self.order {
            Order::OldestFirst => indices.collect(),
            Order::NewestFirst => {
                indices.sorted_by_key(|&index| std::cmp::Reverse(entries[index].joined)).collect()
            }
            _ => indices
                .sorted_by_key(|&index| {
                    self.order.rank(entries[index].f, entries[index].g, entries[index].node)
                })
                .collect(),
        }
    }

    fn take<P: SearchProblem<Cost = C>>(
        &mut self,
        event: &Event<P>,
        max_steps: usize,
        note: &mut impl FnMut(&Visit<P>) -> T,
    ) -> ControlFlow<()> {
        match event {
            Event::Seeded(visit) => self.join(visit, note(visit)),
            Event::Generated(visit, fate) => {
                self.step().fates[*fate as usize] += 1;
                if matches!(fate, Fate::Kept | Fate::Improved | Fate::Reopened) {
                    self.join(visit, note(visit));
                }
            }
            Event::Expanded(visit) => {
                self.next_step(Deed::Discard(0), max_steps)?;
                self.step().deed = self.leave(visit.node).map_or(Deed::Discard(0), Deed::Expand);
            }
            Event::Discarded(visit) => {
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
            &Event::Restarted(bound) if self.entries.is_empty() => {
                self.step().deed = Deed::Begin(Some(bound));
            }
            &Event::Restarted(bound) => self.next_step(Deed::Begin(Some(bound)), max_steps)?,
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
        self.steps.push(Step { deed, fates: [0; 5], stored });
        ControlFlow::Continue(())
    }

    fn join<P: SearchProblem<Cost = C>>(&mut self, visit: &Visit<P>, state: T) {
        let &Visit { node: Some(node), g, h, is_backward, .. } = visit else { return };
        self.leave(Some(node));
        self.waiting.insert(node, self.entries.len());
        let step = self.step();
        step.stored = step.stored.max(node.index() + 1);
        let parent = if let Deed::Expand(parent) = step.deed { Some(parent) } else { None };
        let (f, joined) = (self.order.f(g, || h), self.steps.len() - 1);
        self.entries.push(Entry { state, parent, g, h, f, is_backward, joined, left: None, node });
    }

    fn leave(&mut self, node: Option<NodeId>) -> Option<usize> {
        let entry = self.waiting.remove(&node?)?;
        self.entries[entry].left = Some(self.steps.len() - 1);
        Some(entry)
    }
}
