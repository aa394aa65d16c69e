//! The work that must run at full speed, and so is compiled for each puzzle.

use std::rc::Rc;

use super::erased::{AnyCost, AnyState, Erased, Exchange};
use super::event::Relay;
use super::solution::Found;
use super::{Choice, ErasedObserver, Request, Route, Space, StrategyCard, Walk};
use crate::analysis::{Layers, StateGraph};
use crate::model::Fault;
use crate::puzzle::Puzzle;
use crate::search::{Limits, Parallelism, Search, Strategy};
use crate::strategies;

/// A result may live as long as the puzzle, which is what each `Self: 'r` says.
#[rustfmt::skip]
pub(super) trait TypedWork {
    fn strategies(&self, request: &Request) -> Vec<StrategyCard>;
    /// Of the strategy with this index among [`strategies`](Self::strategies).
    fn obstacle(&self, strategy: usize) -> Option<Fault>;
    fn search<'r>(&self, strategy: usize, request: &Request, from: Option<&[AnyState]>, observer: Option<&mut ErasedObserver>) -> Found<'r> where Self: 'r;
    fn explore<'r>(&self, depth: usize, limits: &Limits) -> Space<'r> where Self: 'r;
    fn count(&self, limits: &Limits) -> Option<Layers>;
    fn walk<'r>(&self, choice: Choice, max_steps: u64, skips: bool) -> Walk<'r> where Self: 'r;
    /// A fresh copy of the puzzle, if one can be made.
    fn copy<'r>(&self) -> Option<Erased<'r>> where Self: 'r;
}

pub(super) struct Typed<'a, P: Puzzle> {
    pub(super) exchange: Rc<Exchange<'a, P>>,
    pub(super) own_strategies: Vec<&'a dyn Strategy<P>>,
    pub(super) copy: Box<dyn Fn() -> Option<P> + 'a>,
    /// These two need a puzzle that threads may share.
    pub(super) parallelism: Option<Parallelism<P>>,
    pub(super) count: Option<fn(&P, &Limits) -> Layers>,
}

impl<'a, P: Puzzle> Typed<'a, P> {
    pub(super) fn new(puzzle: &'a P, own_strategies: Vec<&'a dyn Strategy<P>>) -> Self {
        let (exchange, copy) = (Exchange::new(puzzle), Box::new(|| None));
        Self { exchange, own_strategies, copy, parallelism: None, count: None }
    }

    #[inline(never)]
    fn all(&self, request: &Request) -> Vec<Box<dyn Strategy<P> + 'a>> {
        let mut all: Vec<Box<dyn Strategy<P>>> =
            strategies::all_with(request.weighted, request.beam);
        for &own in &self.own_strategies {
            all.retain(|other| other.name() != own.name());
            all.push(Box::new(own));
        }
        all
    }
}

#[rustfmt::skip]
impl<P: Puzzle> TypedWork for Typed<'_, P> {
    fn strategies(&self, request: &Request) -> Vec<StrategyCard> {
        self.all(request).iter().map(|strategy| StrategyCard::new(strategy)).collect()
    }

    fn obstacle(&self, strategy: usize) -> Option<Fault> {
        self.all(&Request::default())[strategy].obstacle(self.exchange.puzzle)
    }

    fn search<'r>(&self, strategy: usize, request: &Request, from: Option<&[AnyState]>, observer: Option<&mut ErasedObserver>) -> Found<'r> where Self: 'r {
        let (exchange, puzzle) = (&self.exchange, self.exchange.puzzle);
        let mut search = request.configure(Search::new(puzzle));
        search.parallelism = self.parallelism.filter(|_| request.has_every_thread);
        search.starts = from.map(|states| states.iter().map(|state| exchange.state(state).value.clone()).collect());
        if let Some(observer) = observer {
            let mut relay = Relay::new(puzzle);
            search = search.observe(move |event| relay.pass_on(event, observer));
        }
        let mut report = search.run(&*self.all(request)[strategy]);
        let route = report.plan.take().map(|plan| {
            let (states, actions, cost) = plan.into_parts();
            let states = states.into_iter().map(|state| exchange.erase_state(state)).collect();
            let actions = actions.into_iter().map(|action| exchange.erase_action(action)).collect();
            Route::new(exchange.erase_rules(None), states, actions, AnyCost::of(cost))
        });
        Found::new(&report, route)
    }

    fn explore<'r>(&self, depth: usize, limits: &Limits) -> Space<'r> where Self: 'r {
        Space(Box::new(StateGraph::to_depth(self.exchange.puzzle, depth, limits)))
    }

    fn count(&self, limits: &Limits) -> Option<Layers> {
        self.count.map(|count| count(self.exchange.puzzle, limits))
    }

    fn walk<'r>(&self, choice: Choice, max_steps: u64, skips: bool) -> Walk<'r> where Self: 'r {
        Walk::new(self.exchange.puzzle, choice, max_steps, skips)
    }

    fn copy<'r>(&self) -> Option<Erased<'r>> where Self: 'r {
        Some(self.exchange.erase_rules(Some((self.copy)()?)))
    }
}
