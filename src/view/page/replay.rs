//! Searches, plans and simulations as the page's data.

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::id_table::IdTable;
use super::state_table::StateTable;
use crate::grid::Pos;
use crate::model::{Amount, Cost, Fault, Plan, SearchProblem, show_cost};
use crate::search::{Meter, Order};
use crate::view::recording::{Entry, Operation, Recording};
use crate::workbench::{AnyPuzzle, Request, SolveResult, State, Workbench};

pub(super) fn search(
    bench: &Workbench,
    state_table: &mut StateTable,
    request: &Request,
    max_steps: usize,
) -> Result<(Value, SolveResult), Fault> {
    let mut last_parent = None;
    let (recording, solution) = Recording::new(bench, request, max_steps, |visit| {
        if let Some(parent) = visit
            .parent
            .map(|it| bench.problem.state(it))
            .filter(|parent| last_parent.replace(parent.fingerprint()) != last_parent)
        {
            state_table.add_as_base(parent);
        }
        state_table.add(bench.problem.state(visit.state))
    })?;
    let (by_priority, order) = recording.by_priority();
    let Recording { entries, steps, profile, .. } = &recording;
    let column = |field: &dyn Fn(&Entry<usize>) -> usize| differences(entries.iter().map(field));
    let operations = steps.iter().map(|step| match step.operation {
        Operation::Expand(entry) => json!(entry),
        Operation::Begin(bound) => json!({ "kind": "begin", "bound": bound.map(show_cost) }),
        Operation::SecondSearch => json!({ "kind": "second search" }),
        Operation::Reorder(order) => json!({ "kind": "reorder", "order": describe(order) }),
        Operation::Record(entry) => json!({ "kind": "record", "entry": entry }),
        Operation::Discard => json!({ "kind": "discard" }),
    });
    let waypoints = entries.iter().map(|entry| cells(&entry.arrival.waypoints)).enumerate();
    let mut actions = IdTable::new();
    let moves = entries.iter().map(|entry| actions.number(&entry.arrival.action)).collect_vec();
    let mut reasons = IdTable::new();
    let reason = steps.iter().map(|step| reasons.number(step.reason)).collect_vec();
    let replaced =
        entries.iter().enumerate().filter_map(|(index, entry)| Some((index, entry.replaces?)));
    let totals = solution.report.stats;
    let search = json!({
        "order": describe(profile.order),
        "keepsOrder": order.is_some(),
        "usesHeuristic": profile.uses_heuristic,
        "width": profile.width,
        "hidesFrontier": recording.hides_frontier,
        "maxCost": request.max_cost.map(show_cost),
        "maxDepth": request.max_depth,
        "isCut": recording.is_cut,
        "totals": [totals.expanded, totals.generated, totals.stored, totals.reopened],
        "operations": operations.collect_vec(),
        "dropped": steps.iter().flat_map(|step| &step.dropped).collect_vec(),
        "waypoints": waypoints.filter(|(_, cells)| !cells.is_empty()).collect_vec(),
        "actions": actions.all,
        "action": moves,
        "reasons": reasons.all,
        "reason": differences(reason.into_iter()),
        "stored": differences(steps.iter().map(|step| step.stored)),
        "byPriority": differences(by_priority.into_iter()),
        "state": column(&|entry| entry.state),
        "parent": column(&|entry| entry.parent.unwrap_or(usize::MAX)),
        "joined": column(&|entry| entry.joined),
        "left": column(&|entry| entry.left.unwrap_or(steps.len())),
        "replaced": replaced.collect_vec(),
        "fate": entries.iter().map(|entry| entry.fate as u8).collect_vec(),
        "isBackward": entries.iter().map(|entry| u8::from(entry.is_backward)).collect_vec(),
        "g": entries.iter().map(|entry| show_cost(entry.g)).collect_vec(),
        "f": entries.iter().map(|entry| show_cost(entry.f)).collect_vec(),
    });
    Ok((search, solution))
}

/// The first moves of a plan: at most `most`, and as many as the `meter` allows.
pub(super) fn plan(
    problem: &AnyPuzzle,
    state_table: &mut StateTable,
    plan: &Plan<AnyPuzzle>,
    most: usize,
    meter: &mut Meter,
) -> RecordedWalk {
    let mut recorded = RecordedWalk::new(state_table, problem.state(&plan.states()[0]));
    let mut cost = Amount::ZERO;
    for (from, action, to) in plan.moves().take(most) {
        if meter.check_limits(0, 0).is_err() {
            break;
        }
        let waypoints = cells(&problem.0.waypoints(from, to));
        cost = cost.plus_or_largest(problem.cost(from, action, to));
        recorded.step(state_table, problem.name(action), problem.state(to), cost);
        recorded.waypoints.extend((!waypoints.is_empty()).then_some((recorded.len(), waypoints)));
    }
    recorded.is_cut = plan.len() > recorded.len();
    recorded
}

/// A plan or a walk.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct RecordedWalk {
    states: Vec<usize>,
    moves: Vec<String>,
    costs: Vec<String>,
    waypoints: Vec<(usize, Vec<[i32; 2]>)>,
    pub(super) is_cut: bool,
}

impl RecordedWalk {
    pub(super) fn new(state_table: &mut StateTable, start: State) -> Self {
        let (states, costs) = (vec![state_table.add_as_base(start)], vec!["0".into()]);
        Self { states, moves: Vec::new(), costs, waypoints: Vec::new(), is_cut: false }
    }

    pub(super) fn len(&self) -> usize {
        self.moves.len()
    }

    pub(super) fn step(
        &mut self,
        state_table: &mut StateTable,
        action: String,
        to: State,
        cost: Amount,
    ) {
        self.states.push(state_table.add_as_base(to));
        self.moves.push(action);
        self.costs.push(cost.to_string());
    }
}

fn describe(order: Order) -> Value {
    let (rule, weight) = match order {
        Order::OldestFirst => ("oldest", 1.0),
        Order::NewestFirst => ("newest", 1.0),
        Order::NewestThenLowestSum => ("newest by f", 1.0),
        Order::LowestG => ("g", 1.0),
        Order::LowestH => ("h", 1.0),
        Order::LowestSum => ("f", 1.0),
        Order::Own => ("own", 1.0),
        Order::LowestWeightedSum(weight) => ("f", weight),
    };
    json!({ "rule": rule, "weight": weight })
}

fn cells(cells: &[Pos]) -> Vec<[i32; 2]> {
    cells.iter().map(|at| [at.row(), at.col()]).collect()
}

/// Each number less the one before it, which makes them small and alike. `usize::MAX` is -1.
fn differences(numbers: impl Iterator<Item = usize>) -> Vec<isize> {
    let numbers = numbers.map(usize::cast_signed);
    numbers.scan(0, |before, number| Some(number - std::mem::replace(before, number))).collect()
}
