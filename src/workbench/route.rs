use std::any::Any;

use super::State;
use super::erased::{AnyAction, AnyCost, AnyState, Erased};
use crate::grid::Pos;
use crate::model::{Amount, Cost, Plan, SearchProblem, moves_from, starts_of};

/// A [`Plan`] of some puzzle, whole or partial.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// # let maze = Maze::read(&Input::new("hall", "S..\n.#G"))?;
/// let solution = Workbench::new(&maze).solve(&Request::default())?;
/// let route = solution.plan().unwrap();
/// assert_eq!((route.len(), route.answer()), (3, "3".into()));
/// assert!(route.end().is_goal());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Route<'a> {
    problem: Erased<'a>,
    states: Vec<AnyState<'a>>,
    actions: Vec<AnyAction<'a>>,
    cost: AnyCost,
}

impl<'a> Route<'a> {
    pub(crate) fn new(
        problem: Erased<'a>,
        states: Vec<AnyState<'a>>,
        actions: Vec<AnyAction<'a>>,
        cost: AnyCost,
    ) -> Self {
        Self { problem, states, actions, cost }
    }

    pub(super) fn of(problem: &Erased<'a>, plan: Plan<Erased<'a>>) -> Self {
        let (states, actions, cost) = plan.into_parts();
        Self::new(problem.clone(), states, actions, cost)
    }

    pub(super) fn to_plan(&self) -> Plan<Erased<'a>> {
        Plan::from_parts(self.states.clone(), self.actions.clone(), self.cost)
    }

    /// The number of moves.
    pub fn len(&self) -> usize {
        self.actions.len()
    }

    /// Whether it has no moves.
    pub fn is_empty(&self) -> bool {
        self.actions.is_empty()
    }

    /// The moves, in words.
    pub fn actions(&self) -> impl Iterator<Item = String> {
        self.actions.iter().map(AnyAction::describe)
    }

    /// The moves, as the puzzle [exports](crate::puzzle::Puzzle::export_action) them.
    pub fn exported_actions(&self) -> impl Iterator<Item = Box<dyn Any>> {
        self.actions.iter().map(AnyAction::export)
    }

    /// The first state, and then the state after each move.
    pub fn states(&self) -> impl Iterator<Item = State<'_>> {
        self.states.iter().map(AnyState::view)
    }

    /// The state in which it begins.
    pub fn start(&self) -> State<'_> {
        self.states[0].view()
    }

    /// The state in which it ends.
    pub fn end(&self) -> State<'_> {
        self.states[self.len()].view()
    }

    /// The sum of the moves' costs.
    pub fn cost(&self) -> Amount {
        self.cost.into()
    }

    /// The cost so far, after each move.
    pub fn costs(&self) -> impl Iterator<Item = Amount> {
        self.states.windows(2).zip(&self.actions).scan(AnyCost::ZERO, |sum, (pair, action)| {
            *sum = sum.plus_or_largest(self.problem.cost(&pair[0], action, &pair[1]));
            Some((*sum).into())
        })
    }

    /// The cost of the rest of the route, from each state.
    pub(super) fn costs_to_go(&self) -> impl Iterator<Item = Amount> {
        let mut costs = vec![AnyCost::ZERO; self.states.len()];
        for (index, action) in self.actions.iter().enumerate().rev() {
            let step = self.problem.cost(&self.states[index], action, &self.states[index + 1]);
            costs[index] = step.plus_or_largest(costs[index + 1]);
        }
        costs.into_iter().map(Amount::from)
    }

    /// See [`Puzzle::waypoints`](crate::puzzle::Puzzle::waypoints); this is for the move with this index.
    pub(crate) fn waypoints(&self, index: usize) -> Vec<Pos> {
        self.problem.0.waypoints(&self.states[index], &self.states[index + 1])
    }

    /// The answer that a judge expects, if the route ends at a goal.
    pub fn answer(&self) -> String {
        self.problem.0.answer(&self.states[self.len()], self.cost)
    }

    /// The route in the puzzle's own notation, if it has one.
    pub fn notation(&self) -> Option<String> {
        self.problem.0.notation(&self.states, &self.actions, self.cost)
    }

    /// The same route with each large move replaced by the small ones that it is made of, if it
    /// has any large move.
    pub(super) fn spelled_out(&self) -> Option<Self> {
        let moves = || self.states.windows(2).zip(&self.actions);
        let steps =
            |from, action| self.problem.0.spell_out(from, action).filter(|steps| !steps.is_empty());
        moves().find_map(|(pair, action)| steps(&pair[0], action))?;
        let (mut states, mut actions) = (vec![self.states[0].clone()], Vec::new());
        for (pair, action) in moves() {
            for (action, state) in
                steps(&pair[0], action).unwrap_or_else(|| vec![(action.clone(), pair[1].clone())])
            {
                actions.push(action);
                states.push(state);
            }
            states[actions.len()] = pair[1].clone();
        }
        Some(Self::new(self.problem.clone(), states, actions, self.cost))
    }

    /// Which of the starts it begins at, and then which of the legal moves each move is.
    pub(super) fn choices(&self) -> Option<Vec<usize>> {
        let start = starts_of(&self.problem).iter().position(|start| *start == self.states[0]);
        let moves = self.states.windows(2).zip(&self.actions).map(|(pair, taken)| {
            let mut moves = moves_from(&self.problem, &pair[0]).into_iter();
            moves.position(|(action, next)| next == pair[1] && action == *taken)
        });
        [start].into_iter().chain(moves).collect()
    }

    /// Adds a move at its end. It is `None` if the cost no longer fits its type.
    pub(super) fn push(&mut self, action: AnyAction<'a>, to: AnyState<'a>) -> Option<()> {
        self.cost = self.cost.plus(self.problem.cost(self.last(), &action, &to))?;
        self.actions.push(action);
        self.states.push(to);
        Some(())
    }

    pub(super) fn last(&self) -> &AnyState<'a> {
        &self.states[self.len()]
    }

    /// The route with these [`choices`](Self::choices).
    pub(super) fn replay(problem: &Erased<'a>, choices: &[usize]) -> Option<Self> {
        let start = starts_of(problem).into_iter().nth(*choices.first()?)?;
        let mut route = Self::new(problem.clone(), vec![start], Vec::new(), AnyCost::ZERO);
        for &choice in &choices[1..] {
            let (action, to) = moves_from(problem, route.last()).into_iter().nth(choice)?;
            route.push(action, to)?;
        }
        Some(route)
    }
}
