//! What a search by novelty knows of a state: its facts, and its progress.

use crate::model::{Cost, Progress, SearchProblem, estimate};

/// Of a problem's goals, only the first few are measured against.
const MOST_GOALS: usize = 8;

/// The facts of one state, sorted.
#[derive(Default)]
pub(super) struct Facts(pub(super) Vec<u64>);

impl Facts {
    pub(super) fn of<P: SearchProblem>(problem: &P, state: &P::State) -> Self {
        let mut facts = Self::default();
        facts.read(problem, state);
        facts
    }

    /// Becomes the facts of another state.
    pub(super) fn read<P: SearchProblem>(&mut self, problem: &P, state: &P::State) {
        self.0.clear();
        problem.facts(state, |fact| self.0.push(fact));
        self.0.sort_unstable();
    }

    /// Those that `other` lacks.
    pub(super) fn not_in(&self, other: &Self) -> impl Iterator<Item = u64> {
        let mut others = other.0.iter().peekable();
        self.0.iter().copied().filter(move |fact| {
            while others.next_if(|&other| other < fact).is_some() {}
            others.peek() != Some(&fact)
        })
    }
}

/// Gives every state a [`Progress`], from the best that the problem has.
pub(super) struct Guide {
    /// Empty unless the problem has nothing better.
    goals: Vec<Facts>,
}

impl Guide {
    pub(super) fn new<P: SearchProblem>(problem: &P, starts: &[P::State]) -> Self {
        let is_guided =
            |start| problem.progress(start).is_some() || estimate(problem, start) > P::Cost::ZERO;
        let goals = (!starts.iter().any(is_guided)).then(|| problem.goal_states()).flatten();
        let goals = goals.iter().flatten().take(MOST_GOALS);
        Self { goals: goals.map(|goal| Facts::of(problem, goal)).collect() }
    }

    pub(super) fn progress<P: SearchProblem>(
        &self,
        problem: &P,
        state: &P::State,
        facts: &Facts,
    ) -> Progress {
        problem.progress(state).unwrap_or_else(|| {
            let lacking = self.goals.iter().map(|goal| goal.not_in(facts).count() as f64);
            let distance =
                lacking.reduce(f64::min).unwrap_or_else(|| estimate(problem, state).as_f64());
            Progress { stage: distance as u32, distance }
        })
    }
}
