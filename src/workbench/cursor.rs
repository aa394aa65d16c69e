use super::{AnyAction, AnyPuzzle, AnyState, Crash, Request, SolveResult, State, Workbench};
use crate::model::{Amount, Cost, Fault, Move, Plan, health, moves_past_goals, starts_of};
use crate::puzzle::Letter;

/// A place in a puzzle that is moved by hand, and can go back.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// # let maze = Maze::read(&Input::new("hall", "S..\n.#G"))?;
/// let bench = Workbench::new(maze);
/// let mut cursor = bench.cursor();
/// assert_eq!(cursor.moves()?, ["east", "south"]);
/// cursor.make(1)?;
/// assert_eq!(cursor.solve(&Request::default())?.report.plan().unwrap().len(), 4);
/// cursor.go_back_to(0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Cursor<'a> {
    bench: &'a Workbench,
    /// The start and the state after each move, with the cost so far.
    states: Vec<(AnyState, Amount)>,
    actions: Vec<AnyAction>,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(bench: &'a Workbench, start: AnyState) -> Self {
        Self { bench, states: vec![(start, Amount::ZERO)], actions: Vec::new() }
    }

    /// The current state.
    pub fn state(&self) -> State<'_> {
        self.bench.problem.state(&self.here().0)
    }

    /// The number of moves made.
    pub fn steps(&self) -> usize {
        self.actions.len()
    }

    /// The cost of the moves made.
    pub fn cost(&self) -> Amount {
        self.here().1
    }

    /// The answer that a judge expects, if this is a goal.
    pub fn answer(&self) -> Option<String> {
        let (state, cost) = self.here();
        self.state().is_goal().then(|| self.bench.problem.0.answer(state, *cost))
    }

    /// The legal moves, in words.
    pub fn moves(&self) -> Result<Vec<String>, Crash> {
        let (moves, mut names) = (self.legal_moves()?, Vec::new());
        self.ask(&mut || names.extend(moves.iter().map(|step| self.bench.problem.name(&step.0))))?;
        Ok(names)
    }

    /// Makes the move with this index among the [`moves`](Self::moves), if there is one.
    pub fn make(&mut self, index: usize) -> Result<(), Crash> {
        self.legal_moves()?.into_iter().nth(index).map_or(Ok(()), |step| self.take(step))
    }

    /// Says whether it was legal.
    pub(super) fn make_action(&mut self, action: &AnyAction) -> Result<bool, Crash> {
        let step = self.legal_moves()?.into_iter().find(|(legal, ..)| legal == action);
        step.map(|step| self.take(step)).transpose().map(|made| made.is_some())
    }

    pub(super) fn read_letter(&self, letter: char) -> Option<Letter<AnyState, AnyAction>> {
        self.bench.problem.0.read_letter(&self.here().0, letter)
    }

    /// For a state that is equal to the current one.
    pub(super) fn replace_state(&mut self, state: AnyState) {
        let steps = self.steps();
        self.states[steps].0 = state;
    }

    /// The moves that have been made.
    pub(crate) fn plan(&self) -> Plan<AnyPuzzle> {
        let states = self.states.iter().map(|(state, _)| state.clone()).collect();
        Plan::from_parts(states, self.actions.clone(), self.cost())
    }

    fn take(&mut self, (action, next, step): Move<AnyPuzzle>) -> Result<(), Crash> {
        let (state, cost) = self.here();
        if !step.is_valid() {
            return Err(self.crash(Fault::bad_cost(state, &action, step)));
        }
        let cost = cost.plus(step).ok_or_else(|| self.crash(Fault::overflow::<Amount>()))?;
        self.actions.push(action);
        self.states.push((next, cost));
        Ok(())
    }

    /// Takes back all but the first `steps` moves.
    pub fn go_back_to(&mut self, steps: usize) {
        self.actions.truncate(steps);
        self.states.truncate(self.actions.len() + 1);
    }

    /// Begins again from the puzzle's next start, and says how many it has.
    pub fn next_start(&mut self) -> usize {
        let starts = starts_of(&self.bench.problem);
        let now = starts.iter().position(|start| *start == self.states[0].0);
        self.go_back_to(0);
        self.states[0].0 = starts[now.map_or(0, |now| (now + 1) % starts.len())].clone();
        starts.len()
    }

    /// Searches from here. See [`Workbench::solve`].
    pub fn solve(&self, request: &Request) -> Result<SolveResult, Fault> {
        self.bench.solve_from(Some(&self.here().0), request, None)
    }

    fn here(&self) -> &(AnyState, Amount) {
        &self.states[self.steps()]
    }

    fn legal_moves(&self) -> Result<Vec<Move<AnyPuzzle>>, Crash> {
        let mut moves = Vec::new();
        self.ask(&mut || moves = moves_past_goals(&self.bench.problem, &self.here().0))?;
        Ok(moves)
    }

    /// Does work that calls the puzzle's code.
    fn ask(&self, work: &mut dyn FnMut()) -> Result<(), Crash> {
        let caught = Fault::catch(work);
        caught.and_then(|()| health(&self.bench.problem)).map_err(|fault| self.crash(fault))
    }

    fn crash(&self, fault: Fault) -> Crash {
        Crash::at(self.bench.problem.own_fault(fault), self.state(), &self.actions)
    }
}
