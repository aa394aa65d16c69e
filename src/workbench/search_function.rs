//! A search that is a plain function, as a student writes it.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;

use super::{Action, AnyPuzzle, AnyState, Request, StandIn};
use crate::input::counted;
use crate::model::{Amount, Cost, Fault, Plan, moves_past_goals};
use crate::search::{
    Guarantee, Observer, Order, Outcome, Profile, Report, Stop, StrategyInfo, Unfinished,
};

type Function = dyn Fn(&mut StandIn) -> Result<Option<Vec<GivenMove>>, String> + Send + Sync;

/// A search with a frontier of its own, such as one that is written in Python.
///
/// It is given a [`StandIn`] for the problem, and returns the moves, or `None`. They are replayed,
/// and nothing is promised of their cost.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// let last_moves = SearchFunction::new("last-moves", |problem| {
///     let (mut state, mut moves) = (0, Vec::new());
///     while !problem.state(state).is_some_and(State::is_goal) {
///         let Some((action, next, _)) = problem.successors(state)?.pop() else { return Ok(None) };
///         moves.push(GivenMove::new("a move".into(), move |legal| *legal.value == action));
///         state = next;
///     }
///     Ok(Some(moves))
/// });
/// let mut request = Request::by("last-moves");
/// request.functions.push(last_moves);
/// let maze = Maze::read(&Input::new("hall", "G.S"))?;
/// let solution = Workbench::new(maze).solve(&request)?;
/// assert_eq!((solution.report.plan().unwrap().len(), solution.report.stats().expanded), (2, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct SearchFunction {
    name: String,
    function: Arc<Function>,
}

/// A move of the plan that a [`SearchFunction`] returns, which has an example.
pub struct GivenMove {
    name: String,
    is: Box<dyn Fn(Action) -> bool>,
}

impl GivenMove {
    /// The `name` is for messages. `is` is shown each legal move, and says whether it is this one.
    pub fn new(name: String, is: impl Fn(Action) -> bool + 'static) -> Self {
        Self { name, is: Box::new(is) }
    }
}

impl SearchFunction {
    /// The error from `function` is a sentence that says how it failed.
    pub fn new(
        name: &str,
        function: impl Fn(&mut StandIn) -> Result<Option<Vec<GivenMove>>, String>
        + Send
        + Sync
        + 'static,
    ) -> Self {
        Self { name: name.into(), function: Arc::new(function) }
    }

    pub(super) fn search(
        &self,
        problem: &AnyPuzzle,
        starts: Vec<AnyState>,
        request: &Request,
        observer: Option<&mut Observer<AnyPuzzle>>,
    ) -> Report<AnyPuzzle> {
        let mut stand_in =
            StandIn::new(problem, &starts, &request.limits, observer.map(|it| it as _));
        let returned = (self.function)(&mut stand_in);
        let (outcome, plan) = match (stand_in.halted(), returned) {
            (Some(reason), _) => (reason.into(), None),
            (None, Err(failure)) => (Outcome::Fault(Fault::BadSearch(failure)), None),
            (None, Ok(None)) if stand_in.has_ruled_out_a_plan() => (Outcome::Unsolvable, None),
            (None, Ok(None)) => (Unfinished::from(Stop::GaveUp).into(), None),
            (None, Ok(Some(moves))) => {
                let mut plan = Plan::from_parts(vec![starts[0].clone()], Vec::new(), Amount::ZERO);
                let replayed = self.replay(problem, &mut plan, &moves);
                (replayed.map_or_else(Outcome::Fault, |()| Outcome::Solved), Some(plan))
            }
        };
        let stop = if let Outcome::Stopped(stop) = outcome { Some(stop) } else { None };
        let (guarantee, bounds, has_estimate) = (Guarantee::Nothing, request.bounds(), false);
        let (work, floor) = (stand_in.stats(), Amount::ZERO);
        Report { outcome, plan, guarantee, stop, stats: work, starts, bounds, has_estimate, floor }
    }

    /// Adds the `moves` to `plan`, as far as they are legal.
    fn replay(
        &self,
        problem: &AnyPuzzle,
        plan: &mut Plan<AnyPuzzle>,
        moves: &[GivenMove],
    ) -> Result<(), Fault> {
        const MOST_LISTED: usize = 12;

        let wrong = |how: String| Fault::BadSearch(format!("the plan from `{}` {how}", self.name));
        for (given, number) in moves.iter().zip(1..) {
            let legal = moves_past_goals(problem, plan.end());
            let meant = legal.iter().filter(|(action, ..)| (given.is)(problem.action(action)));
            let cheapest = meant.reduce(|best, other| if other.2 < best.2 { other } else { best });
            let Some(step) = cheapest.cloned() else {
                let names = legal.iter().take(MOST_LISTED).map(|(action, ..)| problem.name(action));
                let names = Some(names.collect_vec().join(", ")).filter(|_| !legal.is_empty());
                return Err(wrong(format!(
                    "goes wrong at move {number} of {}: {} is not legal in {}, where the moves are: {}",
                    moves.len(),
                    given.name,
                    problem.state(plan.end()),
                    names.as_deref().unwrap_or("none")
                )));
            };
            plan.push(step)?;
        }
        let (end, length) = (problem.state(plan.end()), counted(moves.len(), ["move", "moves"]));
        if end.is_goal() {
            return Ok(());
        }
        Err(wrong(format!("ends after {length} in {end}, which is not a goal")))
    }
}

impl StrategyInfo for SearchFunction {
    fn name(&self) -> &str {
        &self.name
    }

    /// Its order is not known, and no view shows this one.
    fn profile(&self) -> Profile {
        Profile::new(Guarantee::Nothing, Order::OldestFirst).incomplete()
    }
}

impl fmt::Debug for SearchFunction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SearchFunction").field("name", &self.name).finish_non_exhaustive()
    }
}
