//! Searches, plans and simulations as the page's data.

use itertools::Itertools;
use serde_json::{Value, json};

use super::album::{Album, Photo};
use crate::model::{Amount, Fault, show_cost};
use crate::search::Order;
use crate::view::recording::{Deed, Entry, Recording};
use crate::workbench::{Request, Route, Solution, State, Workbench};

pub(super) fn search<'a>(
    bench: &Workbench<'a>,
    album: &mut Album,
    request: &Request,
    max_steps: usize,
) -> Result<(Value, Solution<'a>), Fault> {
    let (recording, solution) =
        Recording::new(bench, request, max_steps, |visit| album.id(visit.state, visit.parent))?;
    let (by_priority, order) = recording.by_priority();
    let (entries, steps) = (&recording.entries, &recording.steps);
    let column = |field: &dyn Fn(&Entry<usize>) -> i64| differences(entries.iter().map(field));
    let deeds = steps.iter().map(|step| match step.deed {
        Deed::Expand(entry) => json!(entry),
        Deed::Begin(bound) => json!({ "bound": bound.map(show_cost) }),
        Deed::Reorder(_) => json!({ "bound": null }),
        Deed::Record(_) => json!({ "dropped": 1 }),
        Deed::Discard(count) => json!({ "dropped": count }),
    });
    let totals = solution.stats;
    let search = json!({
        "order": order.map_or("in the order in which it took them".into(), describe),
        "isCut": recording.is_cut,
        "totals": [totals.expanded, totals.generated, totals.stored],
        "deeds": deeds.collect_vec(),
        "fates": steps.iter().map(|step| step.fates).collect_vec(),
        "stored": differences(steps.iter().map(|step| step.stored as i64)),
        "byPriority": differences(by_priority.into_iter().map(|entry| entry as i64)),
        "state": column(&|entry| entry.state as i64),
        "parent": column(&|entry| entry.parent.map_or(-1, |parent| parent as i64)),
        "joined": column(&|entry| entry.joined as i64),
        "left": column(&|entry| entry.left.unwrap_or(steps.len()) as i64),
        "isBackward": entries.iter().map(|entry| u8::from(entry.is_backward)).collect_vec(),
        "g": entries.iter().map(|entry| show_cost(entry.g)).collect_vec(),
        "f": entries.iter().map(|entry| show_cost(entry.f)).collect_vec(),
    });
    Ok((search, solution))
}

pub(super) fn plan(album: &mut Album, plan: &Route, most: usize) -> Value {
    let mut trip = Trip::new(album, plan.start());
    for ((action, to), cost) in
        plan.actions().zip(plan.states().skip(1)).zip(plan.costs()).take(most)
    {
        trip.step(album, action, to, cost);
    }
    trip.is_cut = plan.len() > most;
    trip.into_json()
}

/// A plan or a walk. Its states are added to the album one after another.
pub(super) struct Trip {
    first: usize,
    last: Photo,
    moves: Vec<String>,
    costs: Vec<String>,
    /// The id under which the state graph would know each state.
    twins: Vec<i64>,
    pub(super) is_cut: bool,
}

impl Trip {
    pub(super) fn new(album: &mut Album, start: State) -> Self {
        let (last, twins) = (album.add(start, None), vec![album.find(start)]);
        Self {
            first: last.id,
            last,
            moves: Vec::new(),
            costs: vec!["0".into()],
            twins,
            is_cut: false,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.moves.len()
    }

    pub(super) fn step(&mut self, album: &mut Album, action: String, to: State, cost: Amount) {
        self.last = album.add(to, Some(&self.last));
        self.moves.push(action);
        self.costs.push(cost.to_string());
        self.twins.push(album.find(to));
    }

    pub(super) fn into_json(self) -> Value {
        json!({
            "first": self.first,
            "moves": self.moves,
            "costs": self.costs,
            "twins": differences(self.twins.into_iter()),
            "isCut": self.is_cut,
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
