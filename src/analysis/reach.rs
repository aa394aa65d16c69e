//! What can be reached, and at what cost, with no goal in mind.

use std::collections::{HashMap, VecDeque};

use crate::model::{SearchProblem, distinct, is_final, moves_past_goals, starts_of};
use crate::search::{Limits, Order, Run, Seen, TableMemory, Unfinished};

/// Every state that can be reached from the start, with its depth, the nearest first.
///
/// The iterator is lazy, so the space may be endless. It goes on past goals and dead ends, and
/// does not ask for the problem's [`failure`](SearchProblem::failure).
///
/// ```
/// use statewise::{analysis::reachable, prelude::*};
///
/// let tree = FnProblem::new(1, |&n| [((), 2 * n), ((), 2 * n + 1)], |_| false);
/// assert_eq!(reachable(&tree).take(4).collect::<Vec<_>>(), [(1, 0), (2, 1), (3, 1), (4, 2)]);
/// ```
pub fn reachable<P: SearchProblem>(problem: &P) -> impl Iterator<Item = (P::State, usize)> {
    let mut seen = Seen::new(problem, problem.numbering(), TableMemory::new(&Limits::new()));
    let mut frontier = VecDeque::from(starts_of(problem));
    frontier.retain(|start| seen.insert(start));
    let (mut depth, mut left_in_layer) = (0, frontier.len());

    std::iter::from_fn(move || {
        if left_in_layer == 0 {
            (depth, left_in_layer) = (depth + 1, frontier.len());
        }
        let state = frontier.pop_front()?;
        left_in_layer -= 1;
        if !is_final(problem, &state) {
            problem.successors(&state, |_, next| {
                if seen.insert(&next) {
                    frontier.push_back(next);
                }
            });
        }
        Some((state, depth))
    })
}

/// The cheapest cost from any of `starts` to every state that they can reach.
///
/// ```
/// use statewise::{analysis::distances, prelude::*};
///
/// let clock = FnProblem::new(0, |&hour| [((), (hour + 1) % 12)], |_| false);
/// let wait = distances(&clock, [0, 6], &Limits::new())?;
/// assert_eq!((wait[&5], wait[&8]), (5, 2));
/// # Ok::<(), statewise::search::Unfinished>(())
/// ```
pub fn distances<P: SearchProblem>(
    problem: &P,
    starts: impl IntoIterator<Item = P::State>,
    limits: &Limits,
) -> Result<HashMap<P::State, P::Cost>, Unfinished> {
    let mut run = Run::new(problem, distinct(starts.into_iter().collect()), limits);
    run.visit_dead_ends();
    // The run itself remembers why it halted.
    let costs = run.frontier(Order::LowestG).map(|mut frontier| {
        while let Some(node) = frontier.pop(&mut run)
            && (is_final(problem, run.state(node)) || frontier.expand(&mut run, node).is_ok())
        {
        }
        frontier.into_costs()
    });
    if let Some(reason) = run.interruption() {
        return Err(reason);
    }
    let overflow = run.why_incomplete();
    let distances: HashMap<_, _> =
        run.into_states().into_iter().zip(costs.unwrap_or_default()).collect();
    // A sum that did not fit matters only if there was no cheaper way to its state.
    let leads_outside = |state| {
        moves_past_goals(problem, state).iter().any(|(_, next, _)| !distances.contains_key(next))
    };
    match overflow.filter(|_| distances.keys().any(leads_outside)) {
        Some(overflow) => Err(overflow),
        None => Ok(distances),
    }
}
