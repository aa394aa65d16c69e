//! A small problem that a test can shape as it likes.

use statewise::model::Cost;
use statewise::prelude::*;

/// A directed graph from node 0 to `goal`. An action is the index of an edge.
#[derive(Clone, Debug)]
pub struct Roads<C> {
    pub edges: Vec<(usize, usize, C)>,
    pub goal: usize,
    pub estimates: Vec<C>,
    pub is_numbered: bool,
}

impl<C: Cost> Roads<C> {
    pub fn to(goal: usize, edges: &[(usize, usize, C)]) -> Self {
        Self { edges: edges.to_vec(), goal, estimates: Vec::new(), is_numbered: false }
    }

    pub fn estimated(self, estimates: &[C]) -> Self {
        Self { estimates: estimates.to_vec(), ..self }
    }

    /// Every strategy's report, with the states hashed and then numbered.
    pub fn reports(&self) -> Vec<(String, Report<Self>)> {
        let mut reports = Vec::new();
        for is_numbered in [false, true] {
            let roads = Self { is_numbered, ..self.clone() };
            for strategy in strategies_for(&roads) {
                reports.push((strategy.name().into(), Search::new(&roads).run(strategy)));
            }
        }
        reports
    }
}

impl<C: Cost> SearchProblem for Roads<C> {
    type State = usize;
    type Action = usize;
    type Cost = C;

    fn start(&self) -> usize {
        0
    }
    fn successors(&self, &node: &usize, mut emit: impl FnMut(usize, usize)) {
        for (index, edge) in self.edges.iter().enumerate().filter(|(_, edge)| edge.0 == node) {
            emit(index, edge.1);
        }
    }
    fn is_goal(&self, &node: &usize) -> bool {
        node == self.goal
    }
    fn cost(&self, _: &usize, &edge: &usize, _: &usize) -> C {
        self.edges[edge].2
    }
    fn heuristic(&self, &node: &usize) -> C {
        self.estimates.get(node).copied().unwrap_or(C::ZERO)
    }
    fn numbering(&self) -> Option<Numbering<impl Fn(&usize) -> usize>> {
        self.is_numbered.then(|| Numbering::new(64, |&node: &usize| node))
    }
    fn goal_states(&self) -> Option<Vec<usize>> {
        Some(vec![self.goal])
    }
    fn predecessors(&self, &node: &usize) -> Option<Vec<(usize, usize)>> {
        let into = self.edges.iter().enumerate().filter(|(_, edge)| edge.1 == node);
        Some(into.map(|(index, edge)| (index, edge.0)).collect())
    }
}

/// The whole numbers, a step apart, from 0 to a goal.
pub struct NumberLine {
    pub goal: i64,
}

impl SearchProblem for NumberLine {
    type State = i64;
    type Action = i64;
    type Cost = u64;

    fn start(&self) -> i64 {
        0
    }
    fn successors(&self, &n: &i64, mut emit: impl FnMut(i64, i64)) {
        emit(1, n + 1);
        emit(-1, n - 1);
    }
    fn is_goal(&self, &n: &i64) -> bool {
        n == self.goal
    }
    fn heuristic(&self, n: &i64) -> u64 {
        n.abs_diff(self.goal)
    }
    fn is_reversible(&self) -> bool {
        true
    }
    fn goal_states(&self) -> Option<Vec<i64>> {
        Some(vec![self.goal])
    }
}

/// The same rules, with none of the abilities.
pub struct Plain<'a, P>(pub &'a P);

impl<P: SearchProblem> SearchProblem for Plain<'_, P> {
    type State = P::State;
    type Action = P::Action;
    type Cost = P::Cost;

    fn start(&self) -> P::State {
        self.0.start()
    }
    fn successors(&self, state: &P::State, emit: impl FnMut(P::Action, P::State)) {
        self.0.successors(state, emit);
    }
    fn is_goal(&self, state: &P::State) -> bool {
        self.0.is_goal(state)
    }
    fn cost(&self, from: &P::State, action: &P::Action, to: &P::State) -> P::Cost {
        self.0.cost(from, action, to)
    }
}

/// Every strategy that can run on `problem`.
pub fn strategies_for<P: SearchProblem>(problem: &P) -> Vec<Box<dyn Strategy<P>>> {
    let all = statewise::strategies::all().into_iter();
    all.filter(|strategy| strategy.obstacle(problem).is_none()).collect()
}

pub fn read<P: Puzzle>(text: &str) -> P {
    P::read(&Input::new("test", text)).unwrap()
}

pub fn example<P: Puzzle>(name: &str) -> P {
    P::read(&P::EXAMPLES.iter().find(|example| example.name() == name).unwrap().input()).unwrap()
}

pub fn moves<P: SearchProblem>(problem: &P, state: &P::State) -> Vec<(P::Action, P::State)> {
    let mut moves = Vec::new();
    problem.successors(state, |action, next| moves.push((action, next)));
    moves
}
