//! Sharing the branches of a depth-first search among threads.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use itertools::Itertools;

use super::assignment::{BranchAssignment, Claims};
use crate::model::{Cost, Fault, SearchProblem};
use crate::search::{DeadlineGuard, Ending, Halt, Limits, Run, Stats, Unfinished};

/// Until a search has made this many expansions, it stays on one thread.
const LONG_SEARCH: u64 = 50_000;
/// With so many, no thread waits long for the last.
const BRANCHES_FOR_EACH_THREAD: usize = 500;

pub(in crate::search) type DepthFirst<'s, P> =
    dyn Fn(&mut Run<'_, P>) -> Result<Ending<P>, Halt> + Sync + 's;

/// An [`Ending`] that means the same outside its own run.
enum PartEnding<S> {
    Path(Vec<S>),
    Exhausted,
    GaveUp,
}

/// What one thread did.
pub(in crate::search) struct Part<S, C> {
    result: Result<PartEnding<S>, Unfinished>,
    /// Where it ended: after meeting so many branches, and then whether outside the last.
    place: (usize, bool),
    stats: Stats,
    done: Vec<(usize, Stats)>,
    lowest_cut_off: Option<C>,
    has_overflowed: bool,
}

/// `None` if one thread had better do it all, as when the way to a fault is wanted.
pub(in crate::search) fn run_on_threads<P: SearchProblem>(
    run: &Run<'_, P>,
    search: &DepthFirst<'_, P>,
) -> Option<Vec<Part<P::State, P::Cost>>> {
    let must_count = run.observation.observer.is_some() || run.meter.limits.expanded.is_some();
    let parallelism = run
        .threads
        .parallelism
        .filter(|_| !must_count && run.meter.stats.expanded > LONG_SEARCH)?;
    let limits = limits_for_a_part(run);
    let depth = depth_with(run, parallelism.threads * BRANCHES_FOR_EACH_THREAD, search, &limits)?;
    let claims = Claims::new();
    let parts = (parallelism.parts)(
        run.problem,
        &run.starts,
        parallelism.threads,
        &|problem, starts, _| {
            let part = Part::of(
                problem,
                starts,
                &limits,
                BranchAssignment::new(depth, Some(&claims)),
                search,
            );
            if !part.is_exhausted() {
                claims.needless_from.fetch_min(part.place.0, Relaxed);
            }
            part
        },
    );
    parts.iter().all(|part| !matches!(part.result, Err(Unfinished::Fault(_)))).then_some(parts)
}

/// A depth at which there are so many branches, if one is soon found.
fn depth_with<P: SearchProblem>(
    run: &Run<'_, P>,
    branches: usize,
    search: &DepthFirst<'_, P>,
    limits: &Limits,
) -> Option<usize> {
    let (limits, mut depth) = (limits.clone().max_expanded(LONG_SEARCH), 1);
    loop {
        let top =
            Part::of(run.problem, &run.starts, &limits, BranchAssignment::new(depth, None), search);
        match top.place.0 {
            count if count == 0 || top.result.is_err() => return None,
            count if count >= branches => return Some(depth),
            _ => depth += 1 + depth / 8,
        }
    }
}

fn limits_for_a_part<P: SearchProblem>(run: &Run<'_, P>) -> Limits {
    let before = run.meter.finish(0);
    let mut limits = run.meter.limits.after(before.time);
    limits.interlude = None;
    if let Some(heartbeat) = limits.heartbeat.take() {
        limits.heartbeat = Some(Arc::new(move |part: &Stats| {
            let expanded = before.expanded + part.expanded;
            heartbeat(&Stats { expanded, time: before.time + part.time, ..*part });
        }));
    }
    limits
}

/// The part that ended first, in the order of one thread, decides. Of the others, only the
/// branches before that count.
pub(in crate::search) fn gather<P: SearchProblem>(
    run: &mut Run<'_, P>,
    mut parts: Vec<Part<P::State, P::Cost>>,
) -> Result<Ending<P>, Halt> {
    let first = parts.iter().position_min_by_key(|part| (part.is_exhausted(), part.place));
    let first = parts.swap_remove(first.unwrap_or(0));
    let earlier = parts.iter().flat_map(|part| &part.done);
    let earlier = earlier.filter(|(branch, _)| *branch < first.place.0).map(|(_, work)| work);
    for work in earlier.chain([&first.stats]) {
        let stats = &mut run.meter.stats;
        stats.expanded += work.expanded;
        stats.generated += work.generated;
        stats.stored = stats.stored.max(work.stored);
    }
    for part in parts.iter().chain([&first]) {
        run.tree.has_overflowed |= part.has_overflowed;
        part.lowest_cut_off.into_iter().for_each(|f| run.tree.note_cut_off(f));
    }
    match first.result {
        Ok(PartEnding::Path(path)) => Ok(Ending::Path(path)),
        Ok(PartEnding::Exhausted) => Ok(Ending::Exhausted),
        Ok(PartEnding::GaveUp) => Ok(Ending::GaveUp),
        Err(reason) => Err(run.halt(reason)),
    }
}

impl<S: Clone, C: Cost> Part<S, C> {
    fn is_exhausted(&self) -> bool {
        matches!(self.result, Ok(PartEnding::Exhausted))
    }

    fn of<'a, P: SearchProblem<State = S, Cost = C>>(
        problem: &'a P,
        starts: &[S],
        limits: &Limits,
        branches: BranchAssignment<'a>,
        search: &DepthFirst<'_, P>,
    ) -> Self {
        let (mut run, mut ending) = (Run::new(problem, starts.to_vec(), limits), None);
        run.threads.branches = branches;
        let deadline = DeadlineGuard::new(limits);
        let caught = Fault::catch(&mut || ending = search(&mut run).ok());
        if let Some(stop) = deadline.end(problem) {
            run.halted = Some(stop.into());
        }
        let result = match (caught.err().map(Unfinished::from).or(run.interruption()), ending) {
            (Some(reason), _) => Err(reason),
            (None, Some(Ending::Goal(goal))) => Ok(PartEnding::Path(run.path_to(goal))),
            (None, Some(Ending::Path(path))) => Ok(PartEnding::Path(path)),
            (None, Some(Ending::Exhausted)) => Ok(PartEnding::Exhausted),
            (None, Some(Ending::GaveUp) | None) => Ok(PartEnding::GaveUp),
        };
        let (work, place) = (run.meter.finish(run.tree.len()), run.threads.branches.place());
        if matches!(result, Ok(PartEnding::Exhausted | PartEnding::GaveUp)) {
            run.threads.branches.leave_branch(work);
        }
        let (lowest_cut_off, has_overflowed) = (run.tree.lowest_cut_off, run.tree.has_overflowed);
        Self {
            result,
            place,
            stats: work,
            done: run.threads.branches.done,
            lowest_cut_off,
            has_overflowed,
        }
    }
}
