//! Any puzzle as one type of problem, so that commands and pictures are compiled only once.

mod described;
mod typed;
mod values;

use std::sync::Arc;

use crate::model::{Amount, Fault, Numbering, Progress, SearchProblem};
use crate::puzzle::SharedPuzzle;
use crate::search::Unfinished;
use typed::{Rules, Typed};

pub use described::{Action, State};
pub(super) use typed::OwnStrategy;
pub use values::{AnyAction, AnyState};

/// A puzzle whose type is known only at run time. The library's own [`Plan`](crate::model::Plan),
/// [`Report`](crate::search::Report) and so on serve it as they do any problem.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// let any = Workbench::new(Maze::read(&Input::new("hall", "S..\n.#G"))?).problem;
/// let plan = Search::new(&any).run(Bfs).into_plan().unwrap();
/// assert_eq!(any.action(&plan.actions()[0]).to_string(), "east");
/// assert_eq!(plan.end().downcast(), Some(&Pos::new(1, 2)));
/// # Ok::<(), InputError>(())
/// ```
#[derive(Clone)]
pub struct AnyPuzzle(pub(crate) Arc<dyn Rules>);

impl AnyPuzzle {
    pub(super) fn new<P: SharedPuzzle>(puzzle: P, own_strategies: Vec<OwnStrategy<P>>) -> Self {
        Self(Arc::new(Typed { puzzle, own_strategies }))
    }

    /// The same fault, naming the puzzle's own cost type where it names one.
    pub(super) fn own_fault(&self, fault: Fault) -> Fault {
        match fault {
            Fault::CostOverflow { .. } => Fault::CostOverflow { cost_type: self.0.cost_type() },
            other => other,
        }
    }

    pub(super) fn own_reason(&self, reason: Unfinished) -> Unfinished {
        match reason {
            Unfinished::Fault(fault) => self.own_fault(fault).into(),
            stop @ Unfinished::Stopped(_) => stop,
        }
    }
}

impl SearchProblem for AnyPuzzle {
    type State = AnyState;
    type Action = AnyAction;
    type Cost = Amount;

    fn start(&self) -> AnyState {
        self.0.start()
    }
    fn starts(&self) -> Vec<AnyState> {
        self.0.starts()
    }
    fn successors(&self, state: &AnyState, mut emit: impl FnMut(AnyAction, AnyState)) {
        self.0.successors(state, &mut emit);
    }
    fn is_goal(&self, state: &AnyState) -> bool {
        self.0.is_goal(state)
    }
    fn cost(&self, from: &AnyState, action: &AnyAction, to: &AnyState) -> Amount {
        self.0.cost(from, action, to)
    }
    fn heuristic(&self, state: &AnyState) -> Amount {
        self.0.heuristic(state)
    }
    fn facts(&self, state: &AnyState, mut emit: impl FnMut(u64)) {
        self.0.facts(state, &mut emit);
    }
    fn progress(&self, state: &AnyState) -> Option<Progress> {
        self.0.progress(state)
    }
    fn long_moves(&self, state: &AnyState) -> Vec<(AnyState, Amount)> {
        self.0.long_moves(state)
    }
    fn numbering(&self) -> Option<Numbering<impl Fn(&AnyState) -> usize>> {
        self.0.numbering()
    }
    fn may_overestimate(&self) -> bool {
        self.0.may_overestimate()
    }
    fn has_uniform_cost(&self) -> bool {
        self.0.has_uniform_cost()
    }
    fn is_reversible(&self) -> bool {
        self.0.is_reversible()
    }
    fn is_dead_end(&self, state: &AnyState) -> bool {
        self.0.is_dead_end(state)
    }
    fn canonical(&self, state: &AnyState) -> Option<AnyState> {
        self.0.canonical(state)
    }
    fn resources(&self, state: &AnyState) -> Option<(AnyState, Vec<f64>)> {
        self.0.resources(state)
    }
    fn at_most(&self, state: &AnyState) -> Option<Amount> {
        self.0.at_most(state)
    }
    fn goal_states(&self) -> Option<Vec<AnyState>> {
        self.0.goal_states()
    }
    fn predecessors(&self, state: &AnyState) -> Option<Vec<(AnyAction, AnyState)>> {
        self.0.predecessors(state)
    }
    fn heap_bytes(&self, state: &AnyState) -> usize {
        /// The counts of an `Arc`, and what the allocator adds.
        const OVERHEAD: usize = 32;
        OVERHEAD + self.0.bytes(state)
    }
    fn failure(&self) -> Option<String> {
        self.0.failure()
    }
    fn clear_failure(&self) {
        self.0.clear_failure();
    }
    fn allows_look_ahead(&self) -> bool {
        self.0.allows_look_ahead()
    }
    fn step_in_place(&self, state: &mut AnyState) -> Option<(AnyAction, Amount)> {
        self.0.step_in_place(state)
    }
}
