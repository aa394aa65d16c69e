//! Finding the moves that a [long move](SearchProblem::long_moves) is made of.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::guide::Facts;
use super::neighbourhood::Neighbourhood;
use crate::model::{Cost, Fault, SearchProblem, brief};
use crate::search::{Halt, Priority, Run};

/// The same path, with no long move in it.
pub(super) fn fill_in<P: SearchProblem>(
    run: &mut Run<'_, P>,
    path: Vec<P::State>,
) -> Result<Vec<P::State>, Halt> {
    let mut filled: Vec<P::State> = Vec::new();
    for to in path {
        match filled.pop() {
            Some(from) => filled.extend(way_between(run, from, &to)?),
            None => filled.push(to),
        }
    }
    Ok(filled)
}

/// Tries first the states that lack the fewest facts of `to`, and among those the cheapest.
fn way_between<P: SearchProblem>(
    run: &mut Run<'_, P>,
    from: P::State,
    to: &P::State,
) -> Result<Vec<P::State>, Halt> {
    let (problem, mut near) = (run.problem, Neighbourhood::new(run, from));
    let mut wanted = None;
    let (mut parents, mut frontier) =
        (vec![0], BinaryHeap::from([Reverse((0, Priority(P::Cost::ZERO), 0))]));
    while let Some(Reverse((_, Priority(g), node))) = frontier.pop() {
        let known = parents.len();
        let moves = near.expand(run, node)?.to_vec();
        parents.resize(near.states.len(), node);
        if let Some(end) = near.find(to) {
            return Ok(near.path_to(end, &parents));
        }
        let wanted = wanted.get_or_insert_with(|| Facts::of(problem, to));
        for (next, step) in moves.into_iter().filter(|&(next, _)| next >= known) {
            let lacking = wanted.not_in(&Facts::of(problem, &near.states[next])).count();
            frontier.push(Reverse((lacking, Priority(g.plus_or_largest(step)), next)));
        }
    }
    let (from, to) = (brief(&near.states[0]), brief(to));
    Err(run.fail(Fault::BrokenPlan(format!("no moves lead from {from} to its long move, {to}"))))
}
