//! Rayon behind one plain function, so that it is compiled once and not for each problem.

use std::process;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use rayon::prelude::*;

/// How many threads there are to share work among.
pub(crate) fn count() -> usize {
    static OWNER: OnceLock<u32> = OnceLock::new();

    // A forked process, such as Python's `multiprocessing` makes, has the pool but not its threads.
    if *OWNER.get_or_init(process::id) == process::id() { rayon::current_num_threads() } else { 1 }
}

/// Does `work` for each number below `tasks`, on the threads at hand.
pub(crate) fn each(tasks: usize, work: &(dyn Fn(usize) + Sync)) {
    (0..tasks).into_par_iter().with_max_len(1).for_each(work);
}

/// Does `own_work` on this thread, and at the same time `work` on each of the others.
pub(crate) fn share(own_work: &mut dyn FnMut(), work: &(dyn Fn() + Sync)) {
    rayon::in_place_scope(|scope| {
        (1..count()).for_each(|_| scope.spawn(|_| work()));
        own_work();
    });
}

/// A panic on another thread is passed on by [`each`], so it need not be passed on here.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
