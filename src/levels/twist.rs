//! Solving a level without its *twist*: the moves whose names hold some word.

use std::cell::Cell;

use super::{Cheapest, Undecided};
use crate::model::{Amount, Cost, SearchProblem};
use crate::search::{Limits, Outcome, Search, Stop};
use crate::strategies::AStar;
use crate::workbench::{AnyAction, AnyPuzzle, AnyState, Workbench};

/// The cheapest solution with no such move, if there is one. Letter case does not matter.
/// `is_met` is set if the search comes upon such a move.
pub(super) fn solve_without(
    bench: &Workbench,
    word: &str,
    limits: Limits,
    is_met: &Cell<bool>,
) -> Result<Option<Cheapest>, Undecided> {
    let problem = Without {
        whole: &bench.problem,
        word: word.to_lowercase(),
        is_met,
        is_informed: bench.manifest.is_heuristic_proved,
    };
    let report = Search::new(&problem).limits(limits).run(AStar);
    match report.outcome() {
        Outcome::Stopped(stop) => return Err((*stop).into()),
        Outcome::Fault(fault) => return Err(Undecided::CannotBeAsked(fault.to_string())),
        Outcome::Unsolvable if bench.is_left_to_chance() => return Err(Stop::Chance.into()),
        Outcome::Solved | Outcome::Unsolvable => {}
    }
    let report = report.convert::<AnyPuzzle>(|states| states, |action| action);
    Ok(report.plan().map(|plan| Cheapest::of(bench, plan)))
}

struct Without<'p> {
    whole: &'p AnyPuzzle,
    word: String,
    is_informed: bool,
    is_met: &'p Cell<bool>,
}

/// With fewer moves, a goal is no nearer. So the heuristic and the dead ends still hold.
impl SearchProblem for Without<'_> {
    type State = AnyState;
    type Action = AnyAction;
    type Cost = Amount;

    fn start(&self) -> AnyState {
        self.whole.start()
    }
    fn starts(&self) -> Vec<AnyState> {
        self.whole.starts()
    }
    fn successors(&self, state: &AnyState, mut emit: impl FnMut(AnyAction, AnyState)) {
        self.whole.successors(state, |action, next| {
            if self.whole.name(&action).to_lowercase().contains(&self.word) {
                self.is_met.set(true);
            } else {
                emit(action, next);
            }
        });
    }
    fn is_goal(&self, state: &AnyState) -> bool {
        self.whole.is_goal(state)
    }
    fn cost(&self, from: &AnyState, action: &AnyAction, to: &AnyState) -> Amount {
        self.whole.cost(from, action, to)
    }
    fn heuristic(&self, state: &AnyState) -> Amount {
        if self.is_informed { self.whole.heuristic(state) } else { Amount::ZERO }
    }
    fn is_dead_end(&self, state: &AnyState) -> bool {
        self.whole.is_dead_end(state)
    }
    fn heap_bytes(&self, state: &AnyState) -> usize {
        self.whole.heap_bytes(state)
    }
    fn failure(&self) -> Option<String> {
        self.whole.failure()
    }
    fn clear_failure(&self) {
        self.whole.clear_failure();
    }
    fn allows_look_ahead(&self) -> bool {
        false
    }
}
