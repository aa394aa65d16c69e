//! A real search, recorded by an observer so that it can be replayed in any order.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use hashbrown::HashMap;
use itertools::Itertools;

use crate::grid::Pos;
use crate::model::{Amount, CostInternals, Fault};
use crate::search::{Event, Fate, Limits, NodeId, Order, Profile, Visit};
use crate::workbench::{AnyPuzzle, AnyState, Request, SolveResult, Workbench};

/// A place in a priority queue.
type Rank = <Amount as CostInternals>::Rank;

/// One occurrence of a state in the search: as a start, or as a successor.
pub(super) struct Entry<T> {
    /// What the caller chose to keep of the state.
    pub(super) state: T,
    /// The entry whose expansion made this one.
    pub(super) parent: Option<usize>,
    /// The move from the parent.
    pub(super) arrival: Arrival,
    /// The entry whose place this one takes.
    pub(super) replaces: Option<usize>,
    pub(super) fate: Fate,
    pub(super) g: Amount,
    pub(super) h: Amount,
    pub(super) f: Amount,
    pub(super) is_backward: bool,
    /// It is on the frontier after the steps from `joined` to just before `left`; perhaps none.
    pub(super) joined: usize,
    pub(super) left: Option<usize>,
    rank: Rank,
}

/// A move, as a view shows it.
#[derive(Clone, Default)]
pub(super) struct Arrival {
    pub(super) action: String,
    pub(super) waypoints: Vec<Pos>,
}

/// What the search does in one step.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Operation {
    /// The search begins, or begins again; within a bound, if it has one.
    Begin(Option<f64>),
    /// The strategy's search is over, and one that tries every way within the bounds begins.
    SecondSearch,
    /// The frontier is sorted again.
    Reorder(Order),
    /// This entry is expanded.
    Expand(usize),
    /// This entry is a goal, and the best so far.
    Record(usize),
    /// Entries are dropped, and nothing else is done.
    Discard,
}

pub(super) struct Step {
    pub(super) operation: Operation,
    pub(super) dropped: Vec<usize>,
    /// The most states held so far.
    pub(super) stored: usize,
    /// Why this entry was expanded, or these were dropped, if the search has said.
    pub(super) reason: Option<&'static str>,
}

impl Step {
    fn new(operation: Operation, stored: usize) -> Self {
        Self { operation, dropped: Vec::new(), stored, reason: None }
    }
}

pub(super) struct Recording<T> {
    pub(super) entries: Vec<Entry<T>>,
    pub(super) steps: Vec<Step>,
    pub(super) profile: Profile,
    /// Whether only the expansions were seen, as of a search function.
    pub(super) hides_frontier: bool,
    /// Whether the search went on after the last step.
    pub(super) is_cut: bool,
    /// The newest entry of each node.
    newest: HashMap<u32, usize>,
    /// For each node to which a cheaper way was found, the state that this way made. Equal states
    /// may look different, and a route can be drawn only through those that its moves made.
    improved: HashMap<u32, AnyState>,
    /// The state that is being expanded, as it was made.
    expanding: Option<AnyState>,
    problem: AnyPuzzle,
    max_entries: usize,
    /// How much longer recording may take. On a large board it is far slower than the search, so
    /// it gets only half of the time limit.
    time_left: Duration,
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
    /// Searches to the end, and records the start and up to `max_steps` more. `summarise` says what to
    /// keep of each state.
    pub(super) fn new(
        bench: &Workbench,
        request: &Request,
        max_steps: usize,
        mut summarise: impl FnMut(&Visit<AnyPuzzle>) -> T,
    ) -> Result<(Self, SolveResult), Fault> {
        let mut recording = Self {
            entries: Vec::new(),
            steps: vec![Step::new(Operation::Begin(None), 0)],
            profile: bench.strategy(request)?.profile,
            hides_frontier: request.function().is_some(),
            is_cut: false,
            newest: HashMap::new(),
            improved: HashMap::new(),
            expanding: None,
            problem: bench.problem.clone(),
            max_entries: most_recorded(&request.limits).saturating_mul(2),
            time_left: request.limits.time.map_or(Duration::MAX, |time| time / 2),
        };
        let mut observer = |event: &Event<AnyPuzzle>| {
            let began = Instant::now();
            let flow = recording.on_event(event, max_steps, &mut summarise);
            recording.time_left = recording.time_left.saturating_sub(began.elapsed());
            flow
        };
        let solution = bench.solve_from(None, request, Some(&mut observer))?;
        Ok((recording, solution))
    }

    /// Sorts every entry that was ever on the frontier by its priority, and returns the rule of that
    /// order too. If the strategy followed no rule, they are in the order in which it took them.
    pub(super) fn by_priority(&self) -> (Vec<usize>, Option<Order>) {
        let entries = &self.entries;
        let sorted = |key: &dyn Fn(usize) -> (usize, Rank)| {
            entries
                .iter()
                .positions(|entry| entry.left != Some(entry.joined))
                .sorted_by_key(|&index| key(index))
                .collect_vec()
        };
        let second_search =
            self.steps.iter().position(|step| step.operation == Operation::SecondSearch);
        let equal = Rank::default();
        let by_rule = sorted(&|index| {
            let Entry { joined, f, rank, .. } = entries[index];
            match self.profile.order {
                _ if second_search.is_some_and(|step| joined >= step) => (0, equal),
                Order::OldestFirst => (0, equal),
                Order::NewestFirst => (!joined, equal),
                Order::NewestThenLowestSum => (!joined, f.rank(0)),
                _ => (0, rank),
            }
        });
        if self.profile.order != Order::Own && self.always_expands_the_first(&by_rule) {
            return (by_rule, Some(self.profile.order));
        }
        let is_taken = |index, step: &Step| {
            [Operation::Expand(index), Operation::Record(index), Operation::Discard]
                .contains(&step.operation)
        };
        let turn =
            |index: usize| entries[index].left.filter(|&step| is_taken(index, &self.steps[step]));
        (sorted(&|index| (turn(index).unwrap_or(usize::MAX), equal)), None)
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
            !matches!(step.operation, Operation::Expand(entry) if first != Some(entry))
        })
    }

    fn on_event(
        &mut self,
        event: &Event<AnyPuzzle>,
        max_steps: usize,
        summarise: &mut impl FnMut(&Visit<AnyPuzzle>) -> T,
    ) -> ControlFlow<()> {
        match *event {
            Event::Seeded(ref visit) => {
                let state = summarise(&Visit { state: self.as_made(visit), ..*visit });
                self.add_entry(visit, Fate::Kept, state);
            }
            Event::Generated(ref visit, fate) => {
                match visit.node {
                    Some(node) if fate == Fate::Kept => _ = self.improved.remove(&node),
                    Some(node) => _ = self.improved.insert(node, visit.state.clone()),
                    None => {}
                }
                self.add_entry(visit, fate, summarise(visit));
            }
            Event::Expanded(ref visit) => {
                self.expanding = Some(self.as_made(visit).clone());
                self.next_step(Operation::Discard, max_steps)?;
                // A search function may expand a state again, with no sign that it has waited.
                let again = visit.node.filter(|_| self.hides_frontier);
                let again = again.and_then(|node| self.newest.get(&node).copied());
                let entry = self.remove_from_frontier(visit.node).or(again);
                self.step().operation = entry.map_or(Operation::Discard, Operation::Expand);
                self.step().reason = visit.reason;
            }
            Event::Recorded(ref visit) => {
                self.next_step(Operation::Discard, max_steps)?;
                self.step().operation = self
                    .remove_from_frontier(visit.node)
                    .map_or(Operation::Discard, Operation::Record);
            }
            Event::Discarded(ref visit) => {
                // A beam drops states as it goes, within the step of an expansion.
                if self.profile.width.is_none() && self.step().operation != Operation::Discard {
                    self.next_step(Operation::Discard, max_steps)?;
                }
                let entry = self.remove_from_frontier(visit.node);
                self.step().dropped.extend(entry);
                self.step().reason = self.step().reason.or(visit.reason);
            }
            Event::Restarted(bound) if self.entries.is_empty() => {
                self.step().operation = Operation::Begin(Some(bound));
            }
            Event::Restarted(bound) => {
                self.clear_frontier(Operation::Begin(Some(bound)), max_steps)?;
                self.newest.clear();
                self.improved.clear();
            }
            Event::SecondSearch => self.step().operation = Operation::SecondSearch,
            // That search has its order from the start.
            Event::Reordered(_) if self.step().operation == Operation::SecondSearch => {}
            Event::Reordered(order) => {
                self.clear_frontier(Operation::Reorder(order), max_steps)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Adds a step in which every entry leaves the frontier.
    fn clear_frontier(&mut self, operation: Operation, max_steps: usize) -> ControlFlow<()> {
        self.next_step(operation, max_steps)?;
        for &entry in self.newest.values() {
            self.entries[entry].left.get_or_insert(self.steps.len() - 1);
        }
        ControlFlow::Continue(())
    }

    fn step(&mut self) -> &mut Step {
        let last = self.steps.len() - 1;
        &mut self.steps[last]
    }

    fn next_step(&mut self, operation: Operation, max_steps: usize) -> ControlFlow<()> {
        self.is_cut = self.steps.len() > max_steps
            || self.entries.len() > self.max_entries
            || self.time_left.is_zero();
        if self.is_cut {
            return ControlFlow::Break(());
        }
        let stored = self.step().stored;
        self.steps.push(Step::new(operation, stored));
        ControlFlow::Continue(())
    }

    fn as_made<'s>(&'s self, visit: &Visit<'s, AnyPuzzle>) -> &'s AnyState {
        visit.node.and_then(|node| self.improved.get(&node)).unwrap_or(visit.state)
    }

    fn arrival(&self, visit: &Visit<AnyPuzzle>, fate: Fate) -> Option<Arrival> {
        let (rules, parent) = (&self.problem.0, self.expanding.as_ref()?);
        let action = match visit.action {
            _ if fate == Fate::Skipped || self.hides_frontier => return None,
            Some(action) => self.problem.name(action),
            None => {
                return Some(Arrival { action: "(several moves)".into(), waypoints: Vec::new() });
            }
        };
        let waypoints = if visit.is_backward {
            rules.waypoints(visit.state, parent).into_iter().rev().collect()
        } else {
            rules.waypoints(parent, visit.state)
        };
        Some(Arrival { action, waypoints })
    }

    fn add_entry(&mut self, visit: &Visit<AnyPuzzle>, fate: Fate, state: T) {
        let &Visit { node, g, h, priority: f, order, is_backward, stored, .. } = visit;
        let rank = order.rank(f, g, NodeId(node.unwrap_or(0)));
        let (joined, step) = (self.steps.len() - 1, self.step());
        step.stored = step.stored.max(stored);
        let operation = step.operation;
        self.remove_from_frontier(node);
        let replaces = node.and_then(|node| self.newest.insert(node, self.entries.len()));
        // A node's number may have been another state's, which was forgotten.
        let replaces =
            replaces.filter(|_| fate != Fate::Kept || matches!(operation, Operation::Reorder(_)));
        let (parent, arrival) = match (operation, replaces.map(|entry| &self.entries[entry])) {
            (Operation::Expand(parent), _) => {
                (Some(parent), self.arrival(visit, fate).unwrap_or_default())
            }
            (_, Some(former)) => (former.parent, former.arrival.clone()),
            (_, None) => (None, Arrival::default()),
        };
        let waits = matches!(fate, Fate::Kept | Fate::Improved | Fate::Reopened);
        let left = (!waits).then_some(joined);
        self.entries.push(Entry {
            state,
            parent,
            arrival,
            replaces,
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

    fn remove_from_frontier(&mut self, node: Option<u32>) -> Option<usize> {
        let entry =
            *self.newest.get(&node?).filter(|&&entry| self.entries[entry].left.is_none())?;
        self.entries[entry].left = Some(self.steps.len() - 1);
        Some(entry)
    }
}
