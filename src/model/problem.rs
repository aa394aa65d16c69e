use std::fmt::Debug;
use std::hash::Hash;

use super::facts::facts_by_hash;
use super::{Cost, Fault, Numbering, Progress};

/// The rules of a puzzle: where it starts, which moves are legal, and when it is solved.
///
/// Three methods are required. [`cost`](Self::cost) and [`heuristic`](Self::heuristic) refine the
/// problem. The rest are *abilities*: claims that make a search faster or allow another strategy.
/// A true claim never changes the answer, and [`check`](crate::analysis::check) tests each one.
///
/// ```
/// use statewise::prelude::*;
///
/// /// Reach a number from 1 by doubling or adding one.
/// struct Reach(u32);
///
/// impl SearchProblem for Reach {
///     type State = u32;
///     type Action = &'static str;
///     type Cost = u32;
///
///     fn start(&self) -> u32 {
///         1
///     }
///     fn successors(&self, &n: &u32, mut emit: impl FnMut(&'static str, u32)) {
///         emit("double", 2 * n);
///         emit("add one", n + 1);
///     }
///     fn is_goal(&self, &n: &u32) -> bool {
///         n == self.0
///     }
/// }
///
/// let report = Search::new(&Reach(5)).run(Bfs);
/// assert_eq!(report.plan().unwrap().actions(), ["double", "double", "add one"]);
/// ```
#[allow(unused_variables)]
pub trait SearchProblem {
    /// Everything that decides what can happen next, and nothing more.
    type State: Clone + Eq + Hash + Debug;
    /// The name of a move.
    type Action: Clone + PartialEq + Debug;
    /// Any primitive integer, `f32` or `f64`.
    type Cost: Cost;

    /// The state in which the puzzle begins.
    fn start(&self) -> Self::State;

    /// Calls `emit` once for each legal move, with the state that it leads to.
    fn successors(&self, state: &Self::State, emit: impl FnMut(Self::Action, Self::State));

    /// Whether the puzzle is solved in this state.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// Every state in which it may begin, if there are several; [`start`](Self::start) is the first.
    /// A search begins from all of them at once.
    fn starts(&self) -> Vec<Self::State> {
        vec![self.start()]
    }

    /// What a move costs: never negative, and one by default.
    fn cost(&self, from: &Self::State, action: &Self::Action, to: &Self::State) -> Self::Cost {
        Self::Cost::ONE
    }

    /// An estimate of the cost from here to a goal, zero by default.
    ///
    /// It is *admissible* if it never exceeds the true cost; A* and IDA* then find a cheapest plan.
    fn heuristic(&self, state: &Self::State) -> Self::Cost {
        Self::Cost::ZERO
    }

    /// Admits that the heuristic is only a guide, and is not admissible. No report then calls a plan
    /// that it led to the cheapest, and [`check`](crate::analysis::check) finds no fault in it.
    fn may_overestimate(&self) -> bool {
        false
    }

    /// Emits the small parts of a state, each as a [`fact`](super::fact). A search by novelty
    /// prefers a state with a fact that is new. By default they are the values that `Hash` writes.
    fn facts(&self, state: &Self::State, emit: impl FnMut(u64)) {
        facts_by_hash(state, emit);
    }

    /// Guides the searches that promise nothing of a plan's cost. By default they go by the
    /// heuristic; or with none, by how many facts of a [goal](Self::goal_states) the state lacks.
    fn progress(&self, state: &Self::State) -> Option<Progress> {
        None
    }

    /// States that are several moves away and worth trying at once, each with the cost of getting
    /// there. Those searches try them beside the successors, and find the moves in between.
    fn long_moves(&self, state: &Self::State) -> Vec<(Self::State, Self::Cost)> {
        Vec::new()
    }

    /// Gives each state a number of its own, so that a search can use an array for a hash table.
    fn numbering(&self) -> Option<Numbering<impl Fn(&Self::State) -> usize>> {
        None::<Numbering<fn(&Self::State) -> usize>>
    }

    /// Claims that every move costs the same, so that the fewest steps are also the cheapest.
    fn has_uniform_cost(&self) -> bool {
        false
    }

    /// Claims that every move can be undone by one move of the same cost.
    fn is_reversible(&self) -> bool {
        false
    }

    /// Claims that no goal can be reached from this state, so that a search may skip it.
    fn is_dead_end(&self, state: &Self::State) -> bool {
        false
    }

    /// Claims that states with the same result are the same puzzle, as when two tubes change places.
    /// A search then meets only one of them. It keeps the real state, so its plan can be played.
    fn canonical(&self, state: &Self::State) -> Option<Self::State> {
        None
    }

    /// Splits a state into a key and some amounts. It claims that, of two states with the same key,
    /// one with at least as much of every amount is no worse: it reaches a goal as cheaply, and in
    /// as few moves. A search then skips the other, unless that was cheaper to reach.
    fn resources(&self, state: &Self::State) -> Option<(Self::State, Vec<f64>)> {
        None
    }

    /// Claims that no way from here to a goal costs more than this. The search for the
    /// [longest](crate::search::Search::longest) plan then skips what cannot beat its best.
    fn at_most(&self, state: &Self::State) -> Option<Self::Cost> {
        None
    }

    /// Every goal, for searches that run backwards.
    fn goal_states(&self) -> Option<Vec<Self::State>> {
        None
    }

    /// Every move into `state`, with the state that it is made from. A reversible problem
    /// can be searched backwards without this.
    fn predecessors(&self, state: &Self::State) -> Option<Vec<(Self::Action, Self::State)>> {
        None
    }

    /// The heap bytes that a state owns, so that a memory limit can count them.
    fn heap_bytes(&self, state: &Self::State) -> usize {
        0
    }

    /// Why the rules could not be applied, if they ever could not: a script raised an error, say.
    ///
    /// It is asked after each expansion and before any verdict. The outcome is then a fault, where
    /// the missing moves would have read as "unsolvable".
    fn failure(&self) -> Option<String> {
        None
    }

    /// Forgets the [`failure`](Self::failure). A failure belongs to one search, so this is called
    /// when that ends, and when the failure arose in a state that no plan needs.
    fn clear_failure(&self) {}

    /// Whether a search may ask for the successors of states before their turn, which is faster.
    /// It never asks a goal, and ignores a panic in a state that it does not then expand.
    /// Return `false` if asking has effects, such as counting the calls.
    fn allows_look_ahead(&self) -> bool {
        true
    }

    /// Turns `state` into its first successor and returns that move and its cost, or `None` if
    /// there is no move. Write it when a state is too large to copy at each step of a simulation.
    fn step_in_place(&self, state: &mut Self::State) -> Option<(Self::Action, Self::Cost)> {
        let mut first = None;
        self.successors(state, |action, next| {
            first.get_or_insert((action, next));
        });
        let (action, next) = first?;
        let cost = self.cost(state, &action, &next);
        *state = next;
        Some((action, cost))
    }
}

/// The starts: at least one, and none twice.
pub(crate) fn starts_of<P: SearchProblem>(problem: &P) -> Vec<P::State> {
    match problem.starts() {
        starts if starts.len() == 1 => starts,
        starts if starts.is_empty() => vec![problem.start()],
        starts => distinct(starts),
    }
}

pub(crate) fn distinct<S: Clone + Eq + Hash>(mut states: Vec<S>) -> Vec<S> {
    let mut seen = hashbrown::HashSet::new();
    states.retain(|state| seen.insert(state.clone()));
    states
}

/// The successors of `state` as a list, for code that is off the hot path.
pub(crate) fn moves_from<P: SearchProblem>(
    problem: &P,
    state: &P::State,
) -> Vec<(P::Action, P::State)> {
    let mut moves = Vec::new();
    problem.successors(state, |action, next| moves.push((action, next)));
    moves
}

/// A move, the state at its far end, and its cost.
pub(crate) type Move<P> =
    (<P as SearchProblem>::Action, <P as SearchProblem>::State, <P as SearchProblem>::Cost);

/// As [`moves_from`], with the cost of each move.
pub(crate) fn priced_moves_from<P: SearchProblem>(problem: &P, state: &P::State) -> Vec<Move<P>> {
    let mut moves = Vec::new();
    problem.successors(state, |action, next| {
        let cost = problem.cost(state, &action, &next);
        moves.push((action, next, cost));
    });
    moves
}

/// The heuristic as searches use it. A negative or NaN value says nothing, so it counts as zero.
#[inline]
pub(crate) fn estimate<P: SearchProblem>(problem: &P, state: &P::State) -> P::Cost {
    let h = problem.heuristic(state);
    if h.is_valid() { h } else { P::Cost::ZERO }
}

/// The problem's own [failure](SearchProblem::failure), as a fault.
#[inline]
pub(crate) fn health<P: SearchProblem>(problem: &P) -> Result<(), Fault> {
    problem.failure().map_or(Ok(()), |message| Err(Fault::ModelFailed(message)))
}
