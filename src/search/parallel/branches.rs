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

type DepthFirst<'s, P> = dyn Fn(&mut Run<'_, P>) -> Result<Ending<P>, Halt> + Sync + 's;

/// An [`Ending`] that means the same outside its own run.
enum PartEnding<S> {
    Path(Vec<S>),
    Exhausted,
    GaveUp,
}

/// What one thread did.
pub(super) struct Part<S, C> {
    result: Result<PartEnding<S>, Unfinished>,
    /// Where it ended: after meeting so many branches, and then whether outside the last.
    place: (usize, bool),
    stats: Stats,
    done: Vec<(usize, Stats)>,
    lowest_cut_off: Option<C>,
    has_overflowed: bool,
}

impl<P: SearchProblem> Run<'_, P> {
    /// Does `search`, which must walk one [`Path`](crate::search::Path) and record no plan. If the
    /// search is [in parallel](crate::search::Search::in_parallel) and has been long, every
    /// thread does it, and each takes its own branches. The ending and the counts are the same.
    ///
    /// ```
    /// # use statewise::{prelude::*, search::*};
    /// # struct Mine;
    /// # impl StrategyInfo for Mine {
    /// #     fn name(&self) -> &str { "mine" }
    /// #     fn profile(&self) -> Profile { Profile::new(Guarantee::Nothing, Order::NewestFirst) }
    /// # }
    /// # impl<P: SearchProblem> Strategy<P> for Mine {
    /// fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
    ///     run.on_every_thread(&|run| {
    ///         let mut path = run.path()?;
    ///         while let Some(node) = path.pop(run)? {
    ///             if run.is_goal(node) {
    ///                 return Ok(Ending::Goal(node));
    ///             }
    ///             path.expand(run, node, |_| None)?;
    ///         }
    ///         Ok(Ending::Exhausted)
    ///     })
    /// }
    /// # }
    /// # let problem = FnProblem::new(0, |&n| [((), n + 1)], |&n| n == 7);
    /// # assert_eq!(Search::new(&problem).run(Mine).plan().unwrap().len(), 7);
    /// ```
    pub fn on_every_thread(&mut self, search: &DepthFirst<'_, P>) -> Result<Ending<P>, Halt> {
        match self.run_on_threads(search) {
            Some(parts) => self.gather(parts),
            None => search(self),
        }
    }

    /// `None` if one thread had better do it all, as when the way to a fault is wanted.
    fn run_on_threads(&self, search: &DepthFirst<'_, P>) -> Option<Vec<Part<P::State, P::Cost>>> {
        let must_count =
            self.observation.observer.is_some() || self.meter.limits.expanded.is_some();
        let parallelism = self
            .threads
            .parallelism
            .filter(|_| !must_count && self.meter.stats.expanded > LONG_SEARCH)?;
        let limits = self.limits_for_a_part();
        let depth =
            self.depth_with(parallelism.threads * BRANCHES_FOR_EACH_THREAD, search, &limits)?;
        let claims = Claims::new();
        let parts = (parallelism.parts)(
            self.problem,
            &self.starts,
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
    fn depth_with(
        &self,
        branches: usize,
        search: &DepthFirst<'_, P>,
        limits: &Limits,
    ) -> Option<usize> {
        let (limits, mut depth) = (limits.clone().max_expanded(LONG_SEARCH), 1);
        loop {
            let top = Part::of(
                self.problem,
                &self.starts,
                &limits,
                BranchAssignment::new(depth, None),
                search,
            );
            match top.place.0 {
                count if count == 0 || top.result.is_err() => return None,
                count if count >= branches => return Some(depth),
                _ => depth += 1 + depth / 8,
            }
        }
    }

    fn limits_for_a_part(&self) -> Limits {
        let before = self.meter.finish(0);
        let mut limits = self.meter.limits.after(before.time);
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
    fn gather(&mut self, mut parts: Vec<Part<P::State, P::Cost>>) -> Result<Ending<P>, Halt> {
        let first = parts.iter().position_min_by_key(|part| (part.is_exhausted(), part.place));
        let first = parts.swap_remove(first.unwrap_or(0));
        let earlier = parts.iter().flat_map(|part| &part.done);
        let earlier = earlier.filter(|(branch, _)| *branch < first.place.0).map(|(_, work)| work);
        for work in earlier.chain([&first.stats]) {
            let stats = &mut self.meter.stats;
            stats.expanded += work.expanded;
            stats.generated += work.generated;
            stats.stored = stats.stored.max(work.stored);
        }
        for part in parts.iter().chain([&first]) {
            self.tree.has_overflowed |= part.has_overflowed;
            part.lowest_cut_off.into_iter().for_each(|f| self.tree.note_cut_off(f));
        }
        match first.result {
            Ok(PartEnding::Path(path)) => Ok(Ending::Path(path)),
            Ok(PartEnding::Exhausted) => Ok(Ending::Exhausted),
            Ok(PartEnding::GaveUp) => Ok(Ending::GaveUp),
            Err(reason) => Err(self.halt(reason)),
        }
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
