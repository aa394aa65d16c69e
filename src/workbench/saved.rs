//! A solution as plain data, which outlives its puzzle and can be drawn later with no search.

use hashbrown::HashMap;

use super::erased::{AnyState, Erased};
use super::solution::Found;
use super::{AllPlans, Route, Solution, Workbench};
use crate::model::{moves_from, starts_of};
use crate::plans::CheapestPlanGraph;
use crate::search::{Guarantee, Outcome, Stats, Stop};

/// What it takes to [restore](Workbench::restore) a solution's plan, and all its cheapest plans.
/// A state is kept as the move that leads to it, so this borrows nothing.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// let read = || Maze::read(&Input::new("hall", "S..\n.#G")).unwrap();
/// let saved = Workbench::new(&read()).solve(&Request::default())?.save();
/// let again = read();
/// assert_eq!(Workbench::new(&again).restore(&saved).plan().unwrap().len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct SavedSolution {
    strategy: String,
    ending: (Outcome, Guarantee, Option<Stop>, Stats),
    hint: Option<String>,
    /// Which of the starts it begins at, and then which of the legal moves each move is.
    route: Option<Vec<usize>>,
    all: Option<(Vec<Arrival>, CheapestPlanGraph)>,
}

/// A state's number, that of the state before it if it is no start, and which start or move it is.
type Arrival = (usize, Option<usize>, usize);

impl Solution<'_> {
    /// See [`SavedSolution`].
    pub fn save(&self) -> SavedSolution {
        SavedSolution {
            strategy: self.strategy.clone(),
            ending: (self.outcome.clone(), self.guarantee, self.stop, self.stats),
            hint: self.hint.clone(),
            route: self.searched_route().and_then(Route::choices),
            all: self
                .all
                .as_ref()
                .map(|all| (arrivals(&all.problem, &all.states), all.graph.clone())),
        }
    }
}

impl<'a> Workbench<'a> {
    /// The solution that was saved from this puzzle. A plan that no longer replays is left out.
    pub fn restore(&self, saved: &SavedSolution) -> Solution<'a> {
        let (outcome, guarantee, stop, stats) = saved.ending.clone();
        let route = saved.route.as_ref().and_then(|choices| Route::replay(&self.problem, choices));
        let mut solution = Solution::new(
            &saved.strategy,
            Found { outcome, guarantee, stop, stats, route, has_estimate: false },
        );
        solution.hint.clone_from(&saved.hint);
        solution.all = saved.all.as_ref().and_then(|(arrivals, graph)| {
            Some(AllPlans::new(
                self.problem.clone(),
                states(&self.problem, arrivals, graph.len())?,
                graph.clone(),
            ))
        });
        solution.spell_out();
        solution
    }
}

/// A way to each of `states`, through those before it in the list that is returned.
fn arrivals<'a>(problem: &Erased<'a>, states: &[AnyState<'a>]) -> Vec<Arrival> {
    let mut unreached: HashMap<_, _> = states.iter().zip(0..).collect();
    let starts = starts_of(problem).into_iter().enumerate();
    let mut arrivals: Vec<Arrival> = starts
        .filter_map(|(choice, start)| Some((unreached.remove(&start)?, None, choice)))
        .collect();
    let mut done = 0;
    while let Some(&(from, ..)) = arrivals.get(done) {
        if !states[from].view().is_goal() {
            for (choice, (_, next)) in moves_from(problem, &states[from]).into_iter().enumerate() {
                arrivals.extend(unreached.remove(&next).map(|number| (number, Some(from), choice)));
            }
        }
        done += 1;
    }
    arrivals
}

fn states<'a>(
    problem: &Erased<'a>,
    arrivals: &[Arrival],
    count: usize,
) -> Option<Vec<AnyState<'a>>> {
    let mut states = vec![None; count];
    for &(number, from, choice) in arrivals {
        states[number] = match from {
            None => starts_of(problem).into_iter().nth(choice),
            Some(from) => {
                Some(moves_from(problem, states[from].as_ref()?).into_iter().nth(choice)?.1)
            }
        };
    }
    states.into_iter().collect()
}
