//! Generating the successors of the next few nodes of any frontier on every thread.

use std::time::Duration;

use crate::model::{SearchProblem, passes_trial};
use crate::search::{NodeId, Run};

/// Each is a state and the cost of the move, or of the long move, to it.
pub(in crate::search) type Successors<P> =
    Vec<(<P as SearchProblem>::State, <P as SearchProblem>::Cost)>;

/// A search that is shorter than this stays on one thread.
const LONG_SEARCH: Duration = Duration::from_millis(50);
/// The work of one round: long beside waking a thread, and too short to spoil the order.
const ROUND: Duration = Duration::from_millis(1);
const MOST_FOR_A_THREAD: usize = 64;

/// How many nodes to take at once; `None` if threads would gain nothing.
pub(in crate::search) fn size<P: SearchProblem>(run: &Run<'_, P>) -> Option<usize> {
    let (threads, stats) = (run.threads.parallelism?.threads, run.meter.stats);
    let is_free = run.observation.observer.is_none() && run.meter.limits.expanded.is_none();
    let each = (stats.time.as_nanos() / u128::from(stats.expanded.max(1))).max(1);
    let for_a_thread = ((ROUND.as_nanos() / each) as usize).min(MOST_FOR_A_THREAD);
    (is_free && stats.time > LONG_SEARCH && for_a_thread > 0).then_some(threads * for_a_thread)
}

/// `None` for a node at which the rules went wrong. It will do so again in its turn, where the way
/// to it is known.
pub(in crate::search) fn generate<P: SearchProblem>(
    run: &Run<'_, P>,
    nodes: &[NodeId],
) -> Vec<Option<Successors<P>>> {
    let task = |problem: &P, states: &[P::State], index: usize| {
        let (from, mut moves) = (&states[nodes[index].index()], Vec::new());
        let mut ask = || {
            problem.successors(from, |action, to| {
                let cost = problem.cost(from, &action, &to);
                moves.push((to, cost));
            });
            moves.extend(problem.long_moves(from));
        };
        passes_trial(problem, &mut ask).then_some(moves)
    };
    let spread = run.threads.parallelism.map(|parallelism| parallelism.successors);
    let made = spread.map(|spread| spread(run.problem, &run.tree.states, nodes.len(), &task));
    // One thread may have cleared the failure of another, so all are trusted or none.
    made.filter(|made| made.iter().all(Option::is_some)).unwrap_or_else(|| vec![None; nodes.len()])
}
