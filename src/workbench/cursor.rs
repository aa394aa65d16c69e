use super::bridge::Bridge;
use super::state::{Holder, State, States};
use super::{Crash, Request, Solution};
use crate::model::{Amount, Cost, Fault, health, moves_past_goals, starts_of};
use crate::puzzle::Puzzle;

/// A place in a puzzle that is moved by hand, and can go back.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// # let maze = Maze::read(&Input::new("hall", "S..\n.#G"))?;
/// let bench = Workbench::new(&maze);
/// let mut cursor = bench.cursor();
/// assert_eq!(cursor.moves()?, ["east", "south"]);
/// cursor.make(1)?;
/// assert_eq!(cursor.solve(&Request::default())?.plan().unwrap().len(), 4);
/// cursor.go_back_to(0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Cursor<'a>(Box<dyn Game + 'a>);

impl<'a> Cursor<'a> {
    pub(super) fn new<P: Puzzle>(bridge: &'a Bridge<'a, P>) -> Self {
        let stops = vec![(bridge.puzzle.start(), P::Cost::ZERO)];
        Self(Box::new(History { bridge, stops, actions: Vec::new() }))
    }

    /// The current state.
    pub fn state(&self) -> State<'_> {
        State::new(&*self.0, self.steps())
    }

    /// The number of moves made.
    pub fn steps(&self) -> usize {
        self.0.actions().len()
    }

    /// The cost of the moves made.
    pub fn cost(&self) -> Amount {
        self.0.cost()
    }

    /// The answer that a judge expects, if this is a goal.
    pub fn answer(&self) -> Option<String> {
        self.state().is_goal().then(|| self.0.answer())
    }

    /// The legal moves, in words.
    pub fn moves(&self) -> Result<Vec<String>, Crash> {
        let mut moves = Ok(Vec::new());
        Fault::catch(&mut || moves = self.0.moves()).and(moves).map_err(|fault| self.crash(fault))
    }

    /// Makes the move with this index among the [`moves`](Self::moves), if there is one.
    pub fn make(&mut self, index: usize) -> Result<(), Crash> {
        let mut made = Ok(());
        Fault::catch(&mut || made = self.0.make(index)).and(made).map_err(|fault| self.crash(fault))
    }

    /// Takes back all but the first `steps` moves.
    pub fn go_back_to(&mut self, steps: usize) {
        self.0.go_back_to(steps);
    }

    /// Begins again from the puzzle's next start, and says how many it has.
    pub fn next_start(&mut self) -> usize {
        self.0.next_start()
    }

    /// Searches from here. See [`Workbench::solve`](super::Workbench::solve).
    pub fn solve(&self, request: &Request) -> Result<Solution<'_>, Fault> {
        self.0.solve(request)
    }

    fn crash(&self, fault: Fault) -> Crash {
        Crash::at(fault, self.state(), &|| self.0.actions().to_vec())
    }
}

trait Game: States {
    fn actions(&self) -> &[String];
    fn cost(&self) -> Amount;
    fn answer(&self) -> String;
    fn moves(&self) -> Result<Vec<String>, Fault>;
    fn make(&mut self, index: usize) -> Result<(), Fault>;
    fn go_back_to(&mut self, steps: usize);
    fn next_start(&mut self) -> usize;
    fn solve(&self, request: &Request) -> Result<Solution<'_>, Fault>;
}

struct History<'a, P: Puzzle> {
    bridge: &'a Bridge<'a, P>,
    /// The start and the state after each move, with the cost so far.
    stops: Vec<(P::State, P::Cost)>,
    actions: Vec<String>,
}

impl<P: Puzzle> History<'_, P> {
    fn here(&self) -> (&P, &P::State, P::Cost) {
        let (state, cost) = &self.stops[self.actions.len()];
        (self.bridge.puzzle, state, *cost)
    }
}

impl<P: Puzzle> Holder for History<'_, P> {
    type Puzzle = P;

    fn get(&self, index: usize) -> (&P, &P::State) {
        (self.bridge.puzzle, &self.stops[index].0)
    }
}

impl<P: Puzzle> Game for History<'_, P> {
    fn actions(&self) -> &[String] {
        &self.actions
    }

    fn cost(&self) -> Amount {
        self.here().2.into()
    }

    fn answer(&self) -> String {
        let (puzzle, state, cost) = self.here();
        puzzle.answer(state, cost)
    }

    fn moves(&self) -> Result<Vec<String>, Fault> {
        let (puzzle, state, _) = self.here();
        let moves = moves_past_goals(puzzle, state);
        health(puzzle)?;
        Ok(moves.iter().map(|(action, ..)| puzzle.describe_action(action)).collect())
    }

    fn make(&mut self, index: usize) -> Result<(), Fault> {
        let (puzzle, state, cost) = self.here();
        let chosen = moves_past_goals(puzzle, state).into_iter().nth(index);
        health(puzzle)?;
        let Some((action, next, step)) = chosen else { return Ok(()) };
        if !step.is_valid() {
            return Err(Fault::bad_cost(state, &action, step));
        }
        let cost = cost.plus(step).ok_or_else(Fault::overflow::<P::Cost>)?;
        self.actions.push(puzzle.describe_action(&action));
        self.stops.push((next, cost));
        Ok(())
    }

    fn go_back_to(&mut self, steps: usize) {
        self.actions.truncate(steps);
        self.stops.truncate(self.actions.len() + 1);
    }

    fn next_start(&mut self) -> usize {
        let starts = starts_of(self.bridge.puzzle);
        let now = starts.iter().position(|start| *start == self.stops[0].0);
        self.go_back_to(0);
        self.stops[0].0 = starts[now.map_or(0, |now| (now + 1) % starts.len())].clone();
        starts.len()
    }

    fn solve(&self, request: &Request) -> Result<Solution<'_>, Fault> {
        self.bridge.search(request, Some(self.here().1), None)
    }
}
