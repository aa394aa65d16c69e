//! Asking the rules about a state that they need not be ready for.
//!
//! A search for a plan expands neither a goal nor a state that lies beyond the plan's cost, so
//! correct rules may panic or fail there. Other work does ask about such states, on trial.

use std::cell::Cell;
use std::panic::{set_hook, take_hook};
use std::sync::Once;

use super::{Fault, Move, SearchProblem, priced_moves_from};

thread_local! {
    static IS_ON_TRIAL: Cell<bool> = const { Cell::new(false) };
}

/// Whether a panic on this thread will be caught and forgotten, so that nobody need be told of it.
pub(crate) fn is_on_trial() -> bool {
    IS_ON_TRIAL.get()
}

/// Does `work`, and says whether it ended without a panic. A panic prints no message.
pub(crate) fn ends_without_panic(work: &mut dyn FnMut()) -> bool {
    static QUIET_HOOK: Once = Once::new();

    if !QUIET_HOOK.is_completed() && !std::thread::panicking() {
        QUIET_HOOK.call_once(|| {
            let usual = take_hook();
            set_hook(Box::new(move |panic| {
                if !is_on_trial() {
                    usual(panic);
                }
            }));
        });
    }
    let was_on_trial = IS_ON_TRIAL.replace(true);
    let ending = Fault::catch(work);
    IS_ON_TRIAL.set(was_on_trial);
    ending.is_ok()
}

/// Does `work`, and says whether the rules got through it. If they did not, that is forgotten.
#[inline]
pub(crate) fn passes_trial<P: SearchProblem>(problem: &P, work: &mut dyn FnMut()) -> bool {
    if problem.failure().is_some() {
        return false;
    }
    let has_passed = ends_without_panic(work) && problem.failure().is_none();
    if !has_passed {
        problem.clear_failure();
    }
    has_passed
}

/// Whether `state` is a goal whose successors the rules cannot give. It counts as having none.
#[inline]
pub(crate) fn is_final<P: SearchProblem>(problem: &P, state: &P::State) -> bool {
    problem.is_goal(state)
        && !passes_trial(problem, &mut || drop(priced_moves_from(problem, state)))
}

/// The moves from any state, a goal too.
pub(crate) fn moves_past_goals<P: SearchProblem>(problem: &P, state: &P::State) -> Vec<Move<P>> {
    if is_final(problem, state) { Vec::new() } else { priced_moves_from(problem, state) }
}
