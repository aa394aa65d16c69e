//! The `pathfinding` crate as an independent referee. It is told the rules and none of the claims.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::ops::Add;
use std::rc::Rc;

use pathfinding::num_traits::Zero;
use pathfinding::prelude::{bfs, dijkstra_reach};

use crate::model::{Cost, Fault, SearchProblem, health};
use crate::search::{Bounds, Limits, Meter, Unfinished};

/// One search by `pathfinding`, held to our limits.
pub(super) struct Referee<'a, P: SearchProblem> {
    problem: &'a P,
    starts: &'a [P::State],
    meter: RefCell<Meter>,
    halted: RefCell<Option<Unfinished>>,
    root: Place<P::State>,
}

/// A state, or the root that leads to every start.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Place<S> {
    state: Option<S>,
    /// The moves still allowed, where they are bounded.
    moves_left: Option<usize>,
    /// Shared by all places, so its count is the number that `pathfinding` is holding.
    census: Rc<()>,
}

type Edge<P> = (Place<<P as SearchProblem>::State>, Checked<<P as SearchProblem>::Cost>);

impl<'a, P: SearchProblem> Referee<'a, P> {
    pub(super) fn new(problem: &'a P, starts: &'a [P::State], limits: &Limits) -> Self {
        let root = Place { state: None, moves_left: None, census: Rc::new(()) };
        let (meter, halted) = (RefCell::new(Meter::new(limits)), RefCell::new(None));
        Self { problem, starts, meter, halted, root }
    }

    /// The fewest moves to a goal, if one can be reached.
    pub(super) fn fewest_steps(self) -> Result<Option<usize>, Unfinished> {
        let successors = |place: &_| self.edges(place).into_iter().map(|(next, _)| next);
        let path = bfs(&self.root, successors, |place| self.should_end(place));
        // The path holds the root and the start, which are not moves.
        self.unless_halted(path.map(|path| path.len().saturating_sub(2)))
    }

    /// The cheapest cost of reaching a goal, if one can be reached within the `bounds`.
    pub(super) fn cheapest(mut self, bounds: Bounds) -> Result<Option<P::Cost>, Unfinished> {
        self.root.moves_left = bounds.depth;
        let found = dijkstra_reach(&self.root, |place| self.edges(place))
            .take_while(|reached| {
                bounds.allow_cost(reached.total_cost.0.unwrap_or(P::Cost::LARGEST))
            })
            .find(|reached| self.should_end(&reached.node))
            .map(|goal| goal.total_cost.0.ok_or_else(Fault::overflow::<P::Cost>));
        Ok(self.unless_halted(found)?.transpose()?)
    }

    fn edges(&self, place: &Place<P::State>) -> Vec<Edge<P>> {
        /// About what `pathfinding` spends on a state, besides the state.
        const OVERHEAD: usize = 48;

        let moves_left =
            place.moves_left.map(|left| left.saturating_sub(place.state.iter().count()));
        let edge = |state, cost| {
            (Place { state: Some(state), moves_left, census: place.census.clone() }, cost)
        };
        let Some(state) = &place.state else {
            return self.starts.iter().map(|start| edge(start.clone(), Checked::zero())).collect();
        };
        // `pathfinding` asks for a state's edges before it says that the state was reached.
        if place.moves_left == Some(0) || self.problem.is_goal(state) {
            return Vec::new();
        }
        // Our root and its copy are not states.
        let stored = Rc::strong_count(&place.census).saturating_sub(2);
        let bytes_each = size_of_val(place) + self.problem.heap_bytes(state) + OVERHEAD;
        if let Err(stop) = self.meter.borrow_mut().expand(stored, stored * bytes_each) {
            self.halted.borrow_mut().get_or_insert(stop.into());
        }
        let mut edges = Vec::new();
        self.problem.successors(state, |action, next| {
            let cost = self.problem.cost(state, &action, &next);
            if cost.is_valid() {
                edges.push(edge(next, Checked(Some(cost))));
            } else {
                self.halted
                    .borrow_mut()
                    .get_or_insert(Fault::bad_cost(state, &action, cost).into());
            }
        });
        edges
    }

    /// Calling any place a goal is the only way to stop `pathfinding`.
    fn should_end(&self, place: &Place<P::State>) -> bool {
        let is_goal = place.state.as_ref().is_some_and(|state| self.problem.is_goal(state));
        is_goal || self.halted.borrow().is_some() || self.problem.failure().is_some()
    }

    fn unless_halted<T>(self, answer: T) -> Result<T, Unfinished> {
        health(self.problem)?;
        self.halted.into_inner().map_or(Ok(answer), Err)
    }
}

/// A valid cost as `pathfinding` wants it. `None` is a sum that overflowed, and is the dearest.
#[derive(Clone, Copy, PartialEq)]
struct Checked<C>(Option<C>);

impl<C: Cost> Eq for Checked<C> {}

impl<C: Cost> Ord for Checked<C> {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |cost: &Self| (cost.0.is_none(), cost.0);
        key(self).partial_cmp(&key(other)).unwrap_or(Ordering::Equal)
    }
}

impl<C: Cost> PartialOrd for Checked<C> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<C: Cost> Add for Checked<C> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.zip(other.0).and_then(|(a, b)| a.plus(b)))
    }
}

impl<C: Cost> Zero for Checked<C> {
    fn zero() -> Self {
        Self(Some(C::ZERO))
    }

    fn is_zero(&self) -> bool {
        *self == Self::zero()
    }
}
