//! Threads in one search. But for a search by novelty, the plan and the counts are those of one.

mod assignment;
pub(super) mod branches;
pub(super) mod layer;
pub(super) mod round;

use super::batch::Batch;
use crate::model::SearchProblem;
use assignment::BranchAssignment;
use branches::Part;

/// A run's part in a search on several threads.
pub(super) struct Threads<'a, P: SearchProblem> {
    /// Set if this run may hand work to other threads.
    pub(super) parallelism: Option<Parallelism<P>>,
    /// The branches of a depth-first search that this run is to take.
    pub(super) branches: BranchAssignment<'a>,
}

impl<P: SearchProblem> Threads<'_, P> {
    pub(super) fn one() -> Self {
        Self { parallelism: None, branches: BranchAssignment::everything() }
    }
}

/// Does a number of tasks on the threads at hand, and lends each the problem and some states.
type Spread<P, T> = fn(&P, &[<P as SearchProblem>::State], usize, &Task<'_, P, T>) -> Vec<T>;
type Task<'t, P, T> = dyn Fn(&P, &[<P as SearchProblem>::State], usize) -> T + Sync + 't;

type BatchOf<P> = Batch<<P as SearchProblem>::State, <P as SearchProblem>::Cost>;

/// The proof that a problem may be shared among threads, kept as plain functions so that a
/// strategy need not ask for `Send` or `Sync`.
pub(crate) struct Parallelism<P: SearchProblem> {
    threads: usize,
    batches: Spread<P, Option<BatchOf<P>>>,
    parts: Spread<P, Part<P::State, P::Cost>>,
    successors: Spread<P, Option<round::Successors<P>>>,
    /// How many nodes of a layer to share out at once. It is none until the search proves long.
    round: usize,
}

impl<P: SearchProblem> Parallelism<P> {
    /// `None` if there is only one thread.
    #[cfg(feature = "parallel")]
    pub(crate) fn new() -> Option<Self>
    where
        P: Sync,
        P::State: Send + Sync,
    {
        let threads = super::threads::count();
        (threads > 1).then_some(Self {
            threads,
            batches: spread,
            parts: spread,
            successors: spread,
            round: 0,
        })
    }
}

#[cfg(feature = "parallel")]
fn spread<P, T>(problem: &P, states: &[P::State], tasks: usize, task: &Task<'_, P, T>) -> Vec<T>
where
    P: SearchProblem<State: Sync> + Sync,
    T: Send,
{
    use super::deadline::Deadline;
    use super::threads::{each, lock};

    let results: Vec<_> = (0..tasks).map(|_| std::sync::Mutex::new(None)).collect();
    let deadline = Deadline::current();
    each(tasks, &|index| {
        let _deadline = deadline.clone().map(Deadline::impose);
        *lock(&results[index]) = Some(task(problem, states, index));
    });
    results.iter().filter_map(|result| lock(result).take()).collect()
}

impl<P: SearchProblem> Clone for Parallelism<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: SearchProblem> Copy for Parallelism<P> {}
