//! Making a plan cheaper by searching near it (Nakhost and Müller, 2010).

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use fixedbitset::FixedBitSet;

use super::neighbourhood::Neighbourhood;
use crate::model::{Cost, SearchProblem};
use crate::search::{Halt, Priority, Run};

/// It may generate so many successors, or as many as the search did if that is more.
const LEAST_BUDGET: u64 = 30_000;
const FIRST_ROUND: u64 = 2_000;
/// For as long as its rounds still gain, it may go on to so many.
const BUDGET_WHILE_GAINING: u64 = 1_000_000;

/// Each round explores further round the best plan so far, and takes the cheapest way through all
/// that is known. The run keeps that plan, so a limit loses nothing.
pub(in crate::search) fn shorten<P: SearchProblem>(
    run: &mut Run<'_, P>,
    path: Vec<P::State>,
) -> Result<Vec<P::State>, Halt> {
    let plan = run.plan_through(path).map_err(|fault| run.halt(fault))?;
    let (mut path, _, mut cost) = plan.into_parts();
    let (mut budget, mut allowed) = (run.meter.stats.generated.max(LEAST_BUDGET), FIRST_ROUND);
    let mut near = Neighbourhood::new(run, path[0].clone());
    loop {
        run.best.plan = Some((cost, path.clone()));
        if allowed > 2 * budget || cost == P::Cost::ZERO {
            return Ok(path);
        }
        let has_more = explore_round(run, &mut near, &path, allowed.min(budget))?;
        if let Some(cheaper) = cheapest_plan(run.problem, &near).filter(|it| it.0.is_below(cost)) {
            (cost, path) = cheaper;
            budget = budget.max((4 * allowed).min(BUDGET_WHILE_GAINING));
        }
        allowed = if has_more { 2 * allowed } else { u64::MAX };
    }
}

/// Breadth first from all of `path` at once, until `allowed` successors have been generated in all.
/// It says whether any state is left.
fn explore_round<P: SearchProblem>(
    run: &mut Run<'_, P>,
    near: &mut Neighbourhood<P>,
    path: &[P::State],
    allowed: u64,
) -> Result<bool, Halt> {
    let mut queue: VecDeque<_> = path.iter().map(|it| near.add(run.problem, it.clone())).collect();
    let (mut is_seen, mut taken) = (FixedBitSet::new(), 0);
    while let Some(node) = queue.pop_front() {
        if taken >= path.len() && near.generated >= allowed {
            return Ok(true);
        }
        if !is_seen.contains(node) {
            is_seen.grow_and_insert(node);
            queue.extend(near.expand(run, node)?.iter().map(|&(next, _)| next));
        }
        taken += 1;
    }
    Ok(false)
}

/// Dijkstra's algorithm, over the moves that are known.
fn cheapest_plan<P: SearchProblem>(
    problem: &P,
    near: &Neighbourhood<P>,
) -> Option<(P::Cost, Vec<P::State>)> {
    let mut parents = vec![usize::MAX; near.states.len()];
    let mut frontier = BinaryHeap::from([Reverse((Priority(P::Cost::ZERO), 0, 0))]);
    while let Some(Reverse((Priority(g), node, parent))) = frontier.pop() {
        if parents[node] != usize::MAX {
            continue;
        }
        parents[node] = parent;
        if problem.is_goal(&near.states[node]) {
            return Some((g, near.path_to(node, &parents)));
        }
        let links =
            near.links[node].iter().flatten().filter(|(next, _)| parents[*next] == usize::MAX);
        frontier.extend(
            links.filter_map(|&(next, step)| Some(Reverse((Priority(g.plus(step)?), next, node)))),
        );
    }
    None
}
