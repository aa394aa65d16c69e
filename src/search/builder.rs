use std::cell::RefCell;
use std::ops::ControlFlow;
use std::time::Duration;

use super::bounds::BoundsTracker;
use super::deadline::DeadlineGuard;
use super::dominance::Dominance;
use super::observed::Observer;
use super::{
    Bounds, CancelFlag, Ending, Event, Halt, Limits, Parallelism, Profile, Report, Run, Strategy,
};
use crate::model::{Fault, SearchProblem, distinct, starts_of};

/// A search, ready to [`run`](Self::run) under any strategy.
///
/// ```
/// use statewise::prelude::*;
///
/// let problem = FnProblem::new(1, |&n| [("double", 2 * n), ("add one", n + 1)], |&n| n == 10);
/// let search = Search::new(&problem).max_states(1_000);
/// assert_eq!(search.run(Bfs).plan().unwrap().len(), 4);
/// assert_eq!(search.run(IdaStar).plan().unwrap().len(), 4);
/// ```
pub struct Search<'a, P: SearchProblem> {
    pub(crate) problem: &'a P,
    limits: Limits,
    pub(crate) starts: Option<Vec<P::State>>,
    pub(crate) bounds: Bounds,
    observer: Option<RefCell<Box<Observer<'a, P>>>>,
    /// Whether the search goes on when its observer has seen enough.
    pub(crate) outlives_observer: bool,
    pub(crate) catches_panics: bool,
    pub(crate) parallelism: Option<Parallelism<P>>,
}

impl<'a, P: SearchProblem> Search<'a, P> {
    /// A search of `problem` from its start, with no limits.
    pub fn new(problem: &'a P) -> Self {
        Self {
            problem,
            limits: Limits::new(),
            starts: None,
            bounds: Bounds::default(),
            observer: None,
            outlives_observer: false,
            catches_panics: false,
            parallelism: None,
        }
    }

    /// Sets several limits at once. Any that `limits` leaves unset stay as they are.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits: limits.or(self.limits), ..self }
    }

    /// See [`Limits::max_states`].
    pub fn max_states(self, states: usize) -> Self {
        Self { limits: self.limits.max_states(states), ..self }
    }

    /// See [`Limits::max_expanded`].
    pub fn max_expanded(self, expansions: u64) -> Self {
        Self { limits: self.limits.max_expanded(expansions), ..self }
    }

    /// See [`Limits::max_time`].
    pub fn max_time(self, time: Duration) -> Self {
        Self { limits: self.limits.max_time(time), ..self }
    }

    /// See [`Limits::max_memory`].
    pub fn max_memory(self, bytes: usize) -> Self {
        Self { limits: self.limits.max_memory(bytes), ..self }
    }

    /// See [`Limits::cancel_on`].
    pub fn cancel_on(self, flag: &CancelFlag) -> Self {
        Self { limits: self.limits.cancel_on(flag), ..self }
    }

    /// Wants only a plan that costs at most this. `Unsolvable` then means that there is none such.
    ///
    /// A strategy whose promise needs an admissible heuristic relies on that here too.
    ///
    /// ```
    /// use statewise::prelude::*;
    ///
    /// let endless = FnProblem::new(1, |&n| [((), 2 * n), ((), n + 1)], |&n| n == 15);
    /// assert_eq!(Search::new(&endless).max_cost(5).run(Dfs).outcome(), &Outcome::Unsolvable);
    /// assert_eq!(Search::new(&endless).max_depth(6).run(Dfs).plan().unwrap().len(), 6);
    /// ```
    pub fn max_cost(self, cost: P::Cost) -> Self {
        Self { bounds: Bounds { cost: Some(cost.into()), ..self.bounds }, ..self }
    }

    /// As [`max_cost`](Self::max_cost), for the number of moves. A strategy that promises the
    /// cheapest plan gives the cheapest of those that fit.
    pub fn max_depth(self, moves: usize) -> Self {
        Self { bounds: Bounds { depth: Some(moves), ..self.bounds }, ..self }
    }

    /// Searches from all of these states, in place of the problem's own start.
    pub fn starts(self, starts: impl IntoIterator<Item = P::State>) -> Self {
        Self { starts: Some(distinct(starts.into_iter().collect())), ..self }
    }

    /// Lets a long search use rayon's threads: BFS where successors are slow to make, IDA* and
    /// iterative deepening. The plan and the counts are those of one thread.
    ///
    /// ```
    /// use statewise::{prelude::*, problems::sliding_tiles::SlidingTiles};
    ///
    /// let tiles: SlidingTiles = SlidingTiles::read(&Input::new("eight", "4 1 3\n7 2 6\n0 5 8"))?;
    /// assert_eq!(Search::new(&tiles).in_parallel().run(IdaStar).plan().unwrap().len(), 6);
    /// # Ok::<(), InputError>(())
    /// ```
    #[cfg(feature = "parallel")]
    pub fn in_parallel(self) -> Self
    where
        P: Sync,
        P::State: Send + Sync,
    {
        Self { parallelism: Parallelism::new(), ..self }
    }

    /// Shows `observer` every [`Event`] of the search. It may return `Break` to stop it.
    pub fn observe(self, observer: impl FnMut(&Event<'_, P>) -> ControlFlow<()> + 'a) -> Self {
        Self { observer: Some(RefCell::new(Box::new(observer))), ..self }
    }

    /// Searches with `strategy`.
    #[allow(clippy::needless_pass_by_value)]
    pub fn run(&self, strategy: impl Strategy<P>) -> Report<P> {
        self.run_as(strategy.profile(), &mut |run| strategy.search(run))
    }

    pub(crate) fn run_as(&self, profile: Profile, search: &mut Searcher<'_, P>) -> Report<P> {
        let starts = self.starts.clone().unwrap_or_else(|| starts_of(self.problem));
        let deadline = DeadlineGuard::new(&self.limits);
        let mut run = Run::new(self.problem, starts, &self.limits);
        let mut promise = profile.guarantee.on(self.problem);
        run.bounds = BoundsTracker::new(self.bounds, promise);
        run.dominance =
            Dominance::new(self.problem, &run.starts, profile.guarantee, &run.table_memory);
        run.threads.parallelism = self.parallelism.filter(|_| run.bounds.is_none());
        (run.observation.order, run.observation.outlives_observer) =
            (profile.order, self.outlives_observer);
        let mut observer = self.observer.as_ref().map(RefCell::borrow_mut);
        run.observation.observer = observer.as_mut().map(|observer| &mut ***observer as _);
        let mut ending = None;
        let mut search = || {
            let unbounded = search(&mut run);
            if let Ok(bounded) = run.apply_bounds(unbounded, promise) {
                (ending, promise) = (Some(bounded.0), bounded.1);
            }
        };
        if !self.catches_panics {
            search();
        } else if let Err(panic) = Fault::catch(&mut search) {
            run.halted = Some(panic.into());
        }
        if let Some(stop) = deadline.end(self.problem) {
            run.halted = Some(stop.into());
        }
        let report = run.conclude(ending, promise, self.bounds);
        // Any failure is now in the report, and is no concern of the next run.
        self.problem.clear_failure();
        report
    }
}

pub(crate) type Searcher<'s, P> = dyn FnMut(&mut Run<'_, P>) -> Result<Ending<P>, Halt> + 's;
