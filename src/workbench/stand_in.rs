//! A problem as a search function sees it. Each call for successors is an expansion, which is
//! counted, limited and recorded.

use hashbrown::HashMap;

use super::{AnyAction, AnyPuzzle, AnyState, State};
use crate::model::{Amount, Cost, Fault, SearchProblem, health, moves_past_goals};
use crate::search::{Event, Fate, Limits, Meter, Observer, Order, Stats, Unfinished, Visit};

/// States are numbered as they are met, from 0, which is the start.
///
/// Once a method has given an error, the search is over, and the function should return.
/// [`SearchFunction`](super::SearchFunction) has an example.
pub struct StandIn<'a> {
    /// The problem that it stands for.
    pub problem: &'a AnyPuzzle,
    met: Vec<Met>,
    numbers: HashMap<AnyState, usize>,
    bytes: usize,
    meter: Meter,
    observer: Option<&'a mut Observer<'a, AnyPuzzle>>,
    halted: Option<Unfinished>,
}

struct Met {
    state: AnyState,
    /// The cost of the way by which it was first met.
    g: Amount,
    is_expanded: bool,
}

/// What an observer is told of a state.
#[derive(Clone, Copy)]
enum Step {
    Start,
    Expansion,
    Successor { parent: usize, is_new: bool },
}

/// A legal move, the number of the state that it leads to, and its cost.
type Offer = (AnyAction, usize, Amount);

impl<'a> StandIn<'a> {
    pub(super) fn new(
        problem: &'a AnyPuzzle,
        starts: &[AnyState],
        limits: &Limits,
        observer: Option<&'a mut Observer<'a, AnyPuzzle>>,
    ) -> Self {
        let (met, numbers, meter) = (Vec::new(), HashMap::new(), Meter::new(limits));
        let mut stand_in = Self { problem, met, numbers, bytes: 0, meter, observer, halted: None };
        for start in starts {
            let (number, _) = stand_in.meet(start.clone(), Amount::ZERO);
            stand_in.announce(number, Step::Start);
        }
        stand_in
    }

    /// The state with this number, if one has been met.
    pub fn state(&self, number: usize) -> Option<State<'_>> {
        self.met.get(number).map(|met| self.problem.state(&met.state))
    }

    /// Expands the state with this number.
    pub fn successors(&mut self, number: usize) -> Result<Vec<Offer>, String> {
        self.unless_halted(|this| this.expand(number))
    }

    /// For a function that works for a long time with no expansion.
    pub fn check_limits(&mut self) -> Result<(), String> {
        self.unless_halted(|this| Ok(this.meter.check_limits(this.met.len(), this.bytes)?))
    }

    fn unless_halted<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, Unfinished>,
    ) -> Result<T, String> {
        let result = self.halted.clone().map_or_else(|| work(self), Err);
        result.map_err(|reason| self.halted.insert(reason).to_string())
    }

    fn expand(&mut self, number: usize) -> Result<Vec<Offer>, Unfinished> {
        let unknown = || Fault::BadSearch(format!("no state has the number {number}"));
        let (state, g) =
            self.met.get(number).map(|met| (met.state.clone(), met.g)).ok_or_else(unknown)?;
        self.meter.expand(self.met.len(), self.bytes)?;
        let moves = moves_past_goals(self.problem, &state);
        health(self.problem)?;
        self.met[number].is_expanded = true;
        self.announce(number, Step::Expansion);
        let mut offers = Vec::new();
        for (action, next, cost) in moves {
            if !cost.is_valid() {
                return Err(Fault::bad_cost(&state, &action, cost).into());
            }
            let (next, is_new) = self.meet(next, g.plus_or_largest(cost));
            self.announce(next, Step::Successor { parent: number, is_new });
            offers.push((action, next, cost));
        }
        self.meter.stats.generated += offers.len() as u64;
        Ok(offers)
    }

    /// The state's number, and whether it is new.
    fn meet(&mut self, state: AnyState, g: Amount) -> (usize, bool) {
        let number = *self.numbers.entry(state.clone()).or_insert(self.met.len());
        let is_new = number == self.met.len();
        if is_new {
            self.bytes += 2 * size_of::<Met>() + self.problem.heap_bytes(&state);
            self.met.push(Met { state, g, is_expanded: false });
        }
        (number, is_new)
    }

    fn announce(&mut self, number: usize, step: Step) {
        let Some(observer) = &mut self.observer else { return };
        let (state, g) = (&self.met[number].state, self.met[number].g);
        let (parent, is_a_node) = match step {
            Step::Successor { parent, is_new } => (Some(parent), is_new),
            Step::Start | Step::Expansion => (None, true),
        };
        let visit = Visit {
            state,
            parent: parent.map(|parent| &self.met[parent].state),
            action: None,
            reason: None,
            g,
            h: Amount::ZERO,
            priority: g,
            frontier: 0,
            order: Order::OldestFirst,
            is_backward: false,
            node: is_a_node.then_some(number as u32),
            stored: self.met.len(),
        };
        let event = match step {
            Step::Start => Event::Seeded(visit),
            Step::Expansion => Event::Expanded(visit),
            Step::Successor { is_new: true, .. } => Event::Generated(visit, Fate::Kept),
            Step::Successor { is_new: false, .. } => Event::Generated(visit, Fate::Skipped),
        };
        if observer(&event).is_break() {
            self.observer = None;
        }
    }

    pub(super) fn stats(&self) -> Stats {
        self.meter.finish(self.met.len())
    }

    pub(super) fn halted(&self) -> Option<Unfinished> {
        self.halted.clone().or_else(|| health(self.problem).err().map(Unfinished::from))
    }

    /// Whether it was shown every state that could lead to a goal, and no goal.
    pub(super) fn has_ruled_out_a_plan(&self) -> bool {
        self.met.iter().all(|Met { state, is_expanded, .. }| {
            !self.problem.is_goal(state) && (*is_expanded || self.problem.is_dead_end(state))
        })
    }
}
