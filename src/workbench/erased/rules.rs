//! A puzzle's methods, on handles. This is compiled for each puzzle, so it only forwards.

use std::any::type_name;
use std::rc::Rc;

use super::{AnyAction, AnyCost, AnyState, Erased, Exchange};
use crate::grid::Pos;
use crate::model::{CostInternals, Numbering, Plan};
use crate::puzzle::{Chance, Puzzle};

pub(crate) type Successor<'a> = (AnyAction<'a>, AnyState<'a>);
type Number<'a> = Box<dyn Fn(&AnyState) -> usize + 'a>;

/// See [`SearchProblem`](crate::model::SearchProblem) and [`Puzzle`]. A handle that is returned
/// may live as long as the puzzle, which is what each `Self: 'h` says.
#[rustfmt::skip]
pub(crate) trait Rules {
    fn start<'h>(&self) -> AnyState<'h> where Self: 'h;
    fn starts<'h>(&self) -> Vec<AnyState<'h>> where Self: 'h;
    fn successors<'h>(&self, state: &AnyState, emit: &mut dyn FnMut(AnyAction<'h>, AnyState<'h>)) where Self: 'h;
    fn is_goal(&self, state: &AnyState) -> bool;
    fn cost(&self, from: &AnyState, action: &AnyAction, to: &AnyState) -> AnyCost;
    fn heuristic(&self, state: &AnyState) -> AnyCost;
    fn numbering(&self) -> Option<Numbering<Number<'_>>>;
    fn may_overestimate(&self) -> bool;
    fn has_uniform_cost(&self) -> bool;
    fn is_reversible(&self) -> bool;
    fn is_dead_end(&self, state: &AnyState) -> bool;
    fn goal_states<'h>(&self) -> Option<Vec<AnyState<'h>>> where Self: 'h;
    fn predecessors<'h>(&self, state: &AnyState) -> Option<Vec<Successor<'h>>> where Self: 'h;
    fn bytes(&self, state: &AnyState) -> usize;
    fn failure(&self) -> Option<String>;
    fn clear_failure(&self);
    fn allows_look_ahead(&self) -> bool;
    fn step<'h>(&self, state: &AnyState) -> Option<(Successor<'h>, AnyCost)> where Self: 'h;

    fn describe_instance(&self) -> Option<String>;
    fn published_cost(&self) -> Option<f64>;
    fn waypoints(&self, from: &AnyState, to: &AnyState) -> Vec<Pos>;
    fn spell_out<'h>(&self, from: &AnyState, action: &AnyAction) -> Option<Vec<Successor<'h>>> where Self: 'h;
    fn answer(&self, goal: &AnyState, cost: AnyCost) -> String;
    fn notation(&self, states: &[AnyState], actions: &[AnyAction], cost: AnyCost) -> Option<String>;
    fn unsolvable_hint(&self) -> Option<String>;
    fn chance(&self) -> Option<Chance>;
    fn recommended_strategy(&self) -> &'static str;
    fn spells_out_moves(&self) -> bool;
    fn cost_type(&self) -> &'static str;
}

struct Typed<'a, P: Puzzle> {
    exchange: Rc<Exchange<'a, P>>,
    /// A fresh copy, which is asked in the place of the exchange's own puzzle.
    copy: Option<P>,
}

impl<'a, P: Puzzle> Exchange<'a, P> {
    /// The puzzle, or a `copy` of it, with its type erased. Both take the same handles.
    pub(crate) fn erase_rules(self: &Rc<Self>, copy: Option<P>) -> Erased<'a> {
        Erased(Rc::new(Typed { exchange: self.clone(), copy }))
    }
}

impl<'a, P: Puzzle> Typed<'a, P> {
    fn puzzle(&self) -> &P {
        self.copy.as_ref().unwrap_or(self.exchange.puzzle)
    }

    #[inline(never)]
    fn erase_states<'h>(&self, states: Vec<P::State>) -> Vec<AnyState<'h>>
    where
        'a: 'h,
    {
        let mut handles = Vec::new();
        for state in states {
            handles.push(self.exchange.erase_state(state));
        }
        handles
    }

    #[inline(never)]
    fn erase_moves<'h>(&self, moves: Vec<(P::Action, P::State)>) -> Vec<Successor<'h>>
    where
        'a: 'h,
    {
        let mut handles = Vec::new();
        for (action, state) in moves {
            handles.push((self.exchange.erase_action(action), self.exchange.erase_state(state)));
        }
        handles
    }
}

#[rustfmt::skip]
impl<P: Puzzle> Rules for Typed<'_, P> {
    fn start<'h>(&self) -> AnyState<'h> where Self: 'h {
        self.exchange.erase_state(self.puzzle().start())
    }
    fn starts<'h>(&self) -> Vec<AnyState<'h>> where Self: 'h {
        self.erase_states(self.puzzle().starts())
    }
    fn successors<'h>(&self, state: &AnyState, emit: &mut dyn FnMut(AnyAction<'h>, AnyState<'h>)) where Self: 'h {
        self.puzzle().successors(&self.exchange.state(state).value, |action, next| {
            emit(self.exchange.erase_action(action), self.exchange.erase_state(next));
        });
    }
    fn is_goal(&self, state: &AnyState) -> bool {
        self.puzzle().is_goal(&self.exchange.state(state).value)
    }
    fn cost(&self, from: &AnyState, action: &AnyAction, to: &AnyState) -> AnyCost {
        let (from, to) = (self.exchange.state(from), self.exchange.state(to));
        AnyCost::of(self.puzzle().cost(&from.value, &self.exchange.action(action).value, &to.value))
    }
    fn heuristic(&self, state: &AnyState) -> AnyCost {
        AnyCost::of(self.puzzle().heuristic(&self.exchange.state(state).value))
    }
    fn numbering(&self) -> Option<Numbering<Number<'_>>> {
        let numbering = self.puzzle().numbering()?;
        let count = numbering.count();
        let number = move |state: &AnyState| numbering.number(&self.exchange.state(state).value);
        Some(Numbering::new(count, Box::new(number) as Number))
    }
    fn may_overestimate(&self) -> bool {
        self.puzzle().may_overestimate()
    }
    fn has_uniform_cost(&self) -> bool {
        self.puzzle().has_uniform_cost()
    }
    fn is_reversible(&self) -> bool {
        self.puzzle().is_reversible()
    }
    fn is_dead_end(&self, state: &AnyState) -> bool {
        self.puzzle().is_dead_end(&self.exchange.state(state).value)
    }
    fn goal_states<'h>(&self) -> Option<Vec<AnyState<'h>>> where Self: 'h {
        Some(self.erase_states(self.puzzle().goal_states()?))
    }
    fn predecessors<'h>(&self, state: &AnyState) -> Option<Vec<Successor<'h>>> where Self: 'h {
        Some(self.erase_moves(self.puzzle().predecessors(&self.exchange.state(state).value)?))
    }
    fn bytes(&self, state: &AnyState) -> usize {
        /// A handle's counts and its link to the exchange, and what the allocator adds.
        const OVERHEAD: usize = 40;
        OVERHEAD + size_of::<P::State>() + self.puzzle().heap_bytes(&self.exchange.state(state).value)
    }
    fn failure(&self) -> Option<String> {
        self.puzzle().failure()
    }
    fn clear_failure(&self) {
        self.puzzle().clear_failure();
    }
    fn allows_look_ahead(&self) -> bool {
        self.puzzle().allows_look_ahead()
    }
    fn step<'h>(&self, state: &AnyState) -> Option<(Successor<'h>, AnyCost)> where Self: 'h {
        let mut state = self.exchange.state(state).value.clone();
        let (action, cost) = self.puzzle().step_in_place(&mut state)?;
        Some(((self.exchange.erase_action(action), self.exchange.erase_state(state)), AnyCost::of(cost)))
    }

    fn describe_instance(&self) -> Option<String> {
        self.puzzle().describe_instance()
    }
    fn published_cost(&self) -> Option<f64> {
        self.puzzle().published_cost()
    }
    fn waypoints(&self, from: &AnyState, to: &AnyState) -> Vec<Pos> {
        self.puzzle().waypoints(&self.exchange.state(from).value, &self.exchange.state(to).value)
    }
    fn spell_out<'h>(&self, from: &AnyState, action: &AnyAction) -> Option<Vec<Successor<'h>>> where Self: 'h {
        let (from, action) = (self.exchange.state(from), self.exchange.action(action));
        Some(self.erase_moves(self.puzzle().spell_out(&from.value, &action.value)?))
    }
    fn answer(&self, goal: &AnyState, cost: AnyCost) -> String {
        self.puzzle().answer(&self.exchange.state(goal).value, P::Cost::from_amount(cost.into()))
    }
    fn notation(&self, states: &[AnyState], actions: &[AnyAction], cost: AnyCost) -> Option<String> {
        let states = states.iter().map(|state| self.exchange.state(state).value.clone()).collect();
        let actions = actions.iter().map(|action| self.exchange.action(action).value.clone()).collect();
        self.puzzle().notation(&Plan::from_parts(states, actions, P::Cost::from_amount(cost.into())))
    }
    fn unsolvable_hint(&self) -> Option<String> {
        self.puzzle().unsolvable_hint()
    }
    fn chance(&self) -> Option<Chance> {
        self.puzzle().chance()
    }
    fn recommended_strategy(&self) -> &'static str {
        self.puzzle().recommended_strategy()
    }
    fn spells_out_moves(&self) -> bool {
        P::SPELLS_OUT_MOVES
    }
    fn cost_type(&self) -> &'static str {
        type_name::<P::Cost>()
    }
}
