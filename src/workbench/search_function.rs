//! A search that is a plain function, as a student writes it.

use std::any::Any;
use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use itertools::Itertools;

use super::solution::Found;
use super::{AnyCost, AnyState, Erased, ErasedObserver, Request, Route, StandIn};
use crate::input::counted;
use crate::model::{Cost, Fault, moves_past_goals};
use crate::search::{Guarantee, Order, Outcome, Profile, Stop, StrategyInfo, Unfinished};

type Function = dyn Fn(&mut StandIn) -> Result<Option<Vec<GivenMove>>, String> + Send + Sync;

/// A search with a frontier of its own, such as one that is written in Python.
///
/// It is given a [`StandIn`] for the problem, and returns the moves, or `None`. They are replayed,
/// and nothing is promised of their cost.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// let first_moves = SearchFunction::new("first-moves", |problem| {
///     let (mut state, mut moves) = (0, Vec::new());
///     while !problem.state(state).is_some_and(State::is_goal) {
///         let Some(offer) = problem.successors(state)?.into_iter().next() else { return Ok(None) };
///         let name = *offer.action.downcast::<String>().unwrap();
///         moves.push(GivenMove::new(name.clone(), move |legal| legal.downcast_ref() == Some(&name)));
///         state = offer.state;
///     }
///     Ok(Some(moves))
/// });
/// let mut request = Request::by("first-moves");
/// request.functions.push(first_moves);
/// let maze = Maze::read(&Input::new("hall", "S.G"))?;
/// let solution = Workbench::new(&maze).solve(&request)?;
/// assert_eq!((solution.plan().unwrap().len(), solution.stats.expanded), (2, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct SearchFunction {
    name: String,
    function: Arc<AssertUnwindSafe<Box<Function>>>,
}

/// A move of the plan that a [`SearchFunction`] returns, which has an example.
pub struct GivenMove {
    name: String,
    is: Box<dyn Fn(Box<dyn Any>) -> bool>,
}

impl GivenMove {
    /// The `name` is for messages. `is` is shown each legal move, as the puzzle
    /// [exports](crate::puzzle::Puzzle::export_action) it, and says whether it is this one.
    pub fn new(name: String, is: impl Fn(Box<dyn Any>) -> bool + 'static) -> Self {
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
        Self { name: name.into(), function: Arc::new(AssertUnwindSafe(Box::new(function))) }
    }

    pub(super) fn search<'a>(
        &self,
        problem: &Erased<'a>,
        starts: Vec<AnyState<'a>>,
        request: &Request,
        observer: Option<&mut ErasedObserver>,
    ) -> Found<'a> {
        let mut route =
            Route::new(problem.clone(), vec![starts[0].clone()], Vec::new(), AnyCost::ZERO);
        let mut stand_in =
            StandIn::new(problem, starts, &request.limits, observer.map(|it| it as _));
        let (returned, work) = ((self.function)(&mut stand_in), stand_in.stats());
        let (outcome, route) = match (stand_in.halted(), returned) {
            (Some(reason), _) => (reason.into(), None),
            (None, Err(failure)) => (Outcome::Fault(Fault::BadSearch(failure)), None),
            (None, Ok(None)) if stand_in.has_ruled_out_a_plan() => (Outcome::Unsolvable, None),
            (None, Ok(None)) => (Unfinished::from(Stop::GaveUp).into(), None),
            (None, Ok(Some(moves))) => {
                let replayed = self.replay(problem, &mut route, &moves);
                (replayed.map_or_else(Outcome::Fault, |()| Outcome::Solved), Some(route))
            }
        };
        let stop = if let Outcome::Stopped(stop) = outcome { Some(stop) } else { None };
        Found {
            outcome,
            guarantee: Guarantee::Nothing,
            stop,
            stats: work,
            route,
            has_estimate: false,
        }
    }

    /// Adds the `moves` to `route`, as far as they are legal.
    fn replay<'a>(
        &self,
        problem: &Erased<'a>,
        route: &mut Route<'a>,
        moves: &[GivenMove],
    ) -> Result<(), Fault> {
        const MOST_LISTED: usize = 12;

        let wrong = |how: String| Fault::BadSearch(format!("the plan from `{}` {how}", self.name));
        for (given, number) in moves.iter().zip(1..) {
            let legal = moves_past_goals(problem, route.last());
            let meant = legal.iter().filter(|(action, ..)| (given.is)(action.export()));
            let cheapest = meant.reduce(|best, other| if other.2 < best.2 { other } else { best });
            let Some((action, to, _)) = cheapest.cloned() else {
                let names = legal.iter().take(MOST_LISTED).map(|(action, ..)| action.describe());
                let names = Some(names.collect_vec().join(", ")).filter(|_| !legal.is_empty());
                return Err(wrong(format!(
                    "goes wrong at move {number} of {}: {} is not legal in {}, where the moves are: {}",
                    moves.len(),
                    given.name,
                    route.end(),
                    names.as_deref().unwrap_or("none")
                )));
            };
            route.push(action, to).ok_or_else(Fault::overflow::<AnyCost>)?;
        }
        if route.end().is_goal() {
            return Ok(());
        }
        let length = counted(moves.len(), ["move", "moves"]);
        Err(wrong(format!("ends after {length} in {}, which is not a goal", route.end())))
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
