//! Searches, plans and simulations as the page's data.

use itertools::Itertools;
use serde_json::{Value, json};

use super::album::{Album, Photo};
use crate::model::{Cost, Plan, show_cost};
use crate::puzzle::Puzzle;
use crate::search::{Limits, Order, Report, Strategy};
use crate::simulation::Simulation;
use crate::view::recording::{Deed, Entry, Recording};

type Field<'a, C> = dyn Fn(&Entry<usize, C>) -> i64 + 'a;

pub(super) fn search<P: Puzzle>(
    album: &mut Album<P>,
    strategy: &dyn Strategy<P>,
    limits: Limits,
    max_steps: usize,
) -> (Value, Report<P>) {
    let (recording, report) = Recording::new(album.puzzle, strategy, limits, max_steps, |visit| {
        album.id(visit.state, visit.parent)
    });
    let (entries, steps) = (&recording.entries, &recording.steps);
    let column = |field: &Field<P::Cost>| differences(entries.iter().map(field));
    let deeds = steps.iter().map(|step| match step.deed {
        Deed::Expand(entry) => json!(entry),
        Deed::Begin(bound) => json!({ "bound": bound.map(show_cost) }),
        Deed::Discard(count) => json!({ "dropped": count }),
    });
    let totals = report.stats();
    let search = json!({
        "order": describe(recording.order),
        "isCut": recording.is_cut,
        "totals": [totals.expanded, totals.generated, totals.stored],
        "deeds": deeds.collect_vec(),
        "fates": steps.iter().map(|step| step.fates).collect_vec(),
        "stored": differences(steps.iter().map(|step| step.stored as i64)),
        "byPriority": differences(recording.by_priority().into_iter().map(|entry| entry as i64)),
        "state": column(&|entry| entry.state as i64),
        "parent": column(&|entry| entry.parent.map_or(-1, |parent| parent as i64)),
        "joined": column(&|entry| entry.joined as i64),
        "left": column(&|entry| entry.left.unwrap_or(steps.len()) as i64),
        "isBackward": entries.iter().map(|entry| u8::from(entry.is_backward)).collect_vec(),
        "g": entries.iter().map(|entry| show_cost(entry.g)).collect_vec(),
        "f": entries.iter().map(|entry| show_cost(entry.f)).collect_vec(),
    });
    (search, report)
}

pub(super) fn plan<P: Puzzle>(album: &mut Album<P>, plan: &Plan<P>, most: usize) -> Value {
    let (puzzle, mut cost) = (album.puzzle, P::Cost::ZERO);
    let mut walk = Walk::new(album, &plan.states()[0]);
    for (pair, action) in plan.states().windows(2).zip(plan.actions()).take(most) {
        cost = cost.plus_or_largest(puzzle.cost(&pair[0], action, &pair[1]));
        walk.step(album, action, &pair[1], cost);
    }
    walk.into_json(plan.len() > most)
}

pub(super) fn simulation<P: Puzzle>(
    album: &mut Album<P>,
    mut simulation: Simulation<P>,
    max_steps: usize,
) -> Value {
    let mut walk = Walk::new(album, simulation.state());
    while walk.moves.len() < max_steps
        && let Some(action) = simulation.step()
    {
        walk.step(album, &action, simulation.state(), simulation.cost());
    }
    walk.into_json(simulation.step().is_some())
}

/// Its states are added to the album one after another.
struct Walk {
    first: usize,
    last: Photo,
    moves: Vec<String>,
    costs: Vec<String>,
    /// The id under which the state graph would know each state.
    twins: Vec<i64>,
}

impl Walk {
    fn new<P: Puzzle>(album: &mut Album<P>, start: &P::State) -> Self {
        let last = album.add(start, None);
        Self {
            first: last.id,
            last,
            moves: Vec::new(),
            costs: vec!["0".into()],
            twins: vec![album.find(start)],
        }
    }

    fn step<P: Puzzle>(
        &mut self,
        album: &mut Album<P>,
        action: &P::Action,
        to: &P::State,
        cost: P::Cost,
    ) {
        self.last = album.add(to, Some(&self.last));
        self.moves.push(album.puzzle.describe_action(action));
        self.costs.push(show_cost(cost));
        self.twins.push(album.find(to));
    }

    fn into_json(self, is_cut: bool) -> Value {
        let twins = differences(self.twins.into_iter());
        json!({
            "first": self.first,
            "moves": self.moves,
            "costs": self.costs,
            "twins": twins,
            "isCut": is_cut,
        })
    }
}

fn describe(order: Order) -> String {
    match order {
        Order::OldestFirst => "a queue: oldest first".into(),
        Order::NewestFirst => "a stack: newest first".into(),
        Order::LowestG => "lowest f = g first".into(),
        Order::LowestH => "lowest f = h first".into(),
        Order::LowestSum => "lowest f = g + h first".into(),
        Order::LowestWeightedSum(weight) => format!("lowest f = g + {weight}h first"),
    }
}

/// Each number less the one before it, which makes them small and alike.
fn differences(numbers: impl Iterator<Item = i64>) -> Vec<i64> {
    numbers.scan(0, |before, number| Some(number - std::mem::replace(before, number))).collect()
}
