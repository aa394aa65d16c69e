use crate::model::{SearchProblem, estimate};

type Moves<P> = [(<P as SearchProblem>::Action, <P as SearchProblem>::State)];
type Chooser<'a, P> = dyn FnMut(&P, &<P as SearchProblem>::State, &Moves<P>) -> usize + 'a;

/// How a [`Simulation`](super::Simulation) picks its next move.
///
/// ```
/// use statewise::prelude::*;
///
/// let problem = FnProblem::new(0, |&n| [("step", n + 1), ("leap", n + 2)], |&n| n == 6);
/// let last = Policy::from_fn(|_state, moves| moves.len() - 1);
/// let actions: Vec<_> = Simulation::new(&problem).policy(last).collect();
/// assert_eq!(actions, ["leap", "leap", "leap"]);
/// ```
pub struct Policy<'a, P: SearchProblem> {
    /// `None` takes the first move, which needs no list of moves.
    pub(super) choose: Option<Box<Chooser<'a, P>>>,
    pub(super) is_deterministic: bool,
}

impl<'a, P: SearchProblem> Policy<'a, P> {
    /// Always the first successor, through [`SearchProblem::step_in_place`].
    pub fn first() -> Self {
        Self { choose: None, is_deterministic: true }
    }

    /// Any successor, at random. The same seed gives the same walk.
    pub fn random(seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        Self::from_fn(move |_, moves| random.u64(..moves.len() as u64) as usize)
    }

    /// The successor with the lowest heuristic; among equals, a goal, or else the first.
    pub fn best() -> Self {
        let choose = |problem: &P, _: &P::State, moves: &Moves<P>| {
            let scores = moves.iter().map(|(_, to)| (estimate(problem, to), !problem.is_goal(to)));
            let best = scores.enumerate().reduce(|a, b| if b.1 < a.1 { b } else { a });
            best.map_or(0, |(index, _)| index)
        };
        Self { choose: Some(Box::new(choose)), is_deterministic: true }
    }

    /// The move whose index `choose` returns, given the state and its moves (at least one).
    /// An index past the end declines to move, and ends the simulation.
    pub fn from_fn(
        mut choose: impl FnMut(&P::State, &[(P::Action, P::State)]) -> usize + 'a,
    ) -> Self {
        let choose = move |_: &P, state: &P::State, moves: &Moves<P>| choose(state, moves);
        Self { choose: Some(Box::new(choose)), is_deterministic: false }
    }

    /// Claims that the same state always gets the same choice, so that a repeat is a loop.
    pub fn deterministic(self) -> Self {
        Self { is_deterministic: true, ..self }
    }
}
