//! Generating a layer's children on every thread. One thread then looks them up, in order.

use std::time::Duration;

use crate::model::{SearchProblem, passes_trial};
use crate::search::batch::{Batch, MOST_IN_A_BATCH};
use crate::search::expansion::ExpansionContext;
use crate::search::{Node, Run};

/// A search that is shorter than this, or whose expansions are quicker, stays on one thread.
const LONG_SEARCH: Duration = Duration::from_millis(10);
const EXPENSIVE_EXPANSION: Duration = Duration::from_nanos(500);
/// Each thread's work in a round: long beside waking it, and short beside a time limit.
const ROUND: Duration = Duration::from_millis(4);

/// Whether other threads generate the children.
#[inline]
pub(in crate::search) fn uses_threads<P: SearchProblem>(run: &Run<'_, P>) -> bool {
    run.policy.looks_ahead
        && run.threads.parallelism.is_some_and(|parallelism| parallelism.round > 0)
}

/// Turns the threads on, once the search has proved long and its expansions slow.
pub(in crate::search) fn use_threads_if_worthwhile<P: SearchProblem>(run: &mut Run<'_, P>) {
    let Some(parallelism) = &mut run.threads.parallelism else { return };
    let stats = run.meter.stats;
    let each = stats.time.as_nanos() / u128::from(stats.expanded.max(1));
    if parallelism.round == 0
        && run.observation.observer.is_none()
        && run.dominance.is_none()
        && stats.time > LONG_SEARCH
        && each > EXPENSIVE_EXPANSION.as_nanos()
    {
        parallelism.round = parallelism.threads * ((ROUND.as_nanos() / each) as usize).max(1);
    }
}

/// A stack of batches for the first of `nodes`; none, if there are too few to share.
pub(in crate::search) fn generate_on_every_thread<P: SearchProblem>(
    run: &mut Run<'_, P>,
    nodes: &[Node<P::Cost>],
) -> Vec<Batch<P::State, P::Cost>> {
    let Some(parallelism) =
        run.threads.parallelism.filter(|parallelism| nodes.len() > parallelism.round / 16)
    else {
        return Vec::new();
    };
    let nodes = &nodes[..nodes.len().min(parallelism.round)];
    let size = (nodes.len() / (4 * parallelism.threads)).clamp(1, MOST_IN_A_BATCH);
    let (parents, policy) = (run.tree.parents(), run.policy);
    let generate = |problem: &P, states: &[P::State], index| {
        let context = ExpansionContext { problem, states, parents, policy };
        let chunk: &[_] = nodes.chunks(size).nth(index).unwrap_or_default();
        let mut batch = Batch::new();
        passes_trial(problem, &mut || batch.fill(&context, chunk)).then_some(batch)
    };
    let batches =
        (parallelism.batches)(run.problem, &run.tree.states, nodes.len().div_ceil(size), &generate);
    // One thread may have cleared the failure of another, so no batch of the round is trusted.
    // A node that failed will do so again in its turn, where the way to it is known.
    let batches: Option<Vec<_>> = batches.into_iter().collect();
    run.policy.looks_ahead = batches.is_some();
    let mut batches = batches.unwrap_or_default();
    batches.reverse();
    batches
}
