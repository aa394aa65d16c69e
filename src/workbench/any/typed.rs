//! All that is compiled for each puzzle: its methods, forwarded, and the searches that must run at
//! full speed.

use std::any::type_name;
use std::sync::Arc;

use super::{AnyAction, AnyPuzzle, AnyState};
use crate::analysis::Layers;
use crate::grid::{Picture, Pos};
use crate::model::{Amount, CostInternals, Fault, Numbering, Plan, Progress};
use crate::puzzle::{Chance, Letter, PageRules, SharedPuzzle};
use crate::search::{Limits, Observer, Report, Strategy};
use crate::strategies;
use crate::workbench::{Request, StrategyCard};

pub(crate) type Successor = (AnyAction, AnyState);
pub(crate) type OwnStrategy<P> = Arc<dyn Strategy<P> + Send + Sync>;
type Number<'a> = Box<dyn Fn(&AnyState) -> usize + 'a>;

/// Makes [`Rules`], and its one implementation, from a list of methods.
macro_rules! rules {
    (|$this:ident, $puzzle:ident| $(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty $body:block)*) => {
        /// See [`SearchProblem`](crate::model::SearchProblem) and [`Puzzle`](crate::puzzle::Puzzle).
        pub(crate) trait Rules: Send + Sync {
            $(fn $name(&self, $($argument: $type),*) -> $result;)*
        }

        #[allow(unused_variables)]
        impl<P: SharedPuzzle> Rules for Typed<P> {
            $(fn $name(&self, $($argument: $type),*) -> $result {
                let ($this, $puzzle) = (self, &self.puzzle);
                $body
            })*
        }
    };
}

pub(super) struct Typed<P> {
    pub(super) puzzle: P,
    pub(super) own_strategies: Vec<OwnStrategy<P>>,
}

rules! { |this, puzzle|
    fn start() -> AnyState { AnyState::new(puzzle.start()) }
    fn starts() -> Vec<AnyState> { erase_states::<P>(puzzle.starts()) }
    fn successors(state: &AnyState, emit: &mut dyn FnMut(AnyAction, AnyState)) -> () {
        puzzle.successors(state.get(), |action, next| emit(AnyAction::new(action), AnyState::new(next)));
    }
    fn is_goal(state: &AnyState) -> bool { puzzle.is_goal(state.get()) }
    fn cost(from: &AnyState, action: &AnyAction, to: &AnyState) -> Amount {
        puzzle.cost(from.get(), action.get(), to.get()).into()
    }
    fn heuristic(state: &AnyState) -> Amount { puzzle.heuristic(state.get()).into() }
    fn facts(state: &AnyState, emit: &mut dyn FnMut(u64)) -> () { puzzle.facts(state.get(), emit); }
    fn progress(state: &AnyState) -> Option<Progress> { puzzle.progress(state.get()) }
    fn long_moves(state: &AnyState) -> Vec<(AnyState, Amount)> {
        puzzle.long_moves(state.get()).into_iter().map(|(to, cost)| (AnyState::new(to), cost.into())).collect()
    }
    fn numbering() -> Option<Numbering<Number<'_>>> {
        let numbering = puzzle.numbering()?;
        let count = numbering.count();
        Some(Numbering::new(count, Box::new(move |state: &AnyState| numbering.number(state.get())) as Number))
    }
    fn may_overestimate() -> bool { puzzle.may_overestimate() }
    fn has_uniform_cost() -> bool { puzzle.has_uniform_cost() }
    fn is_reversible() -> bool { puzzle.is_reversible() }
    fn is_dead_end(state: &AnyState) -> bool { puzzle.is_dead_end(state.get()) }
    fn canonical(state: &AnyState) -> Option<AnyState> { puzzle.canonical(state.get()).map(AnyState::new) }
    fn resources(state: &AnyState) -> Option<(AnyState, Vec<f64>)> {
        puzzle.resources(state.get()).map(|(key, amounts)| (AnyState::new(key), amounts))
    }
    fn at_most(state: &AnyState) -> Option<Amount> { puzzle.at_most(state.get()).map(Into::into) }
    fn goal_states() -> Option<Vec<AnyState>> { puzzle.goal_states().map(erase_states::<P>) }
    fn predecessors(state: &AnyState) -> Option<Vec<Successor>> {
        puzzle.predecessors(state.get()).map(erase_moves::<P>)
    }
    fn bytes(state: &AnyState) -> usize { size_of::<P::State>() + puzzle.heap_bytes(state.get()) }
    fn failure() -> Option<String> { puzzle.failure() }
    fn clear_failure() -> () { puzzle.clear_failure(); }
    fn allows_look_ahead() -> bool { puzzle.allows_look_ahead() }
    fn step_in_place(state: &mut AnyState) -> Option<(AnyAction, Amount)> {
        let (action, cost) = puzzle.step_in_place(state.get_mut())?;
        Some((AnyAction::new(action), cost.into()))
    }

    fn describe_instance() -> Option<String> { puzzle.describe_instance() }
    fn describe_goal() -> Option<String> { puzzle.describe_goal() }
    fn describe_state(state: &AnyState) -> String { puzzle.describe_state(state.get()) }
    fn describe_action(action: &AnyAction) -> String { puzzle.describe_action(action.get()) }
    fn picture(state: &AnyState) -> Option<Picture<'_>> { puzzle.picture(state.get()) }
    fn undecorated(state: &AnyState) -> Option<AnyState> { puzzle.undecorated(state.get()).map(AnyState::new) }
    fn position(state: &AnyState) -> Option<(f64, f64)> { puzzle.position(state.get()) }
    fn waypoints(from: &AnyState, to: &AnyState) -> Vec<Pos> { puzzle.waypoints(from.get(), to.get()) }
    fn spells_out_moves() -> bool { P::SPELLS_OUT_MOVES }
    fn spell_out(from: &AnyState, action: &AnyAction) -> Option<Vec<Successor>> {
        puzzle.spell_out(from.get(), action.get()).map(erase_moves::<P>)
    }
    fn answer(goal: &AnyState, cost: Amount) -> String { puzzle.answer(goal.get(), P::Cost::from_amount(cost)) }
    fn notation(plan: &Plan<AnyPuzzle>) -> Option<String> {
        let actions = plan.actions().iter().map(|action| action.get::<P::Action>().clone());
        let cost = P::Cost::from_amount(plan.cost());
        puzzle.notation(&Plan::from_parts(own_states::<P>(plan.states()), actions.collect(), cost))
    }
    fn read_letter(state: &AnyState, letter: char) -> Option<Letter<AnyState, AnyAction>> {
        Some(match puzzle.read_letter(state.get(), letter)? {
            Letter::Move(action) => Letter::Move(AnyAction::new(action)),
            Letter::Free(state) => Letter::Free(AnyState::new(state)),
        })
    }
    fn page_rules() -> Option<PageRules> { puzzle.page_rules() }
    fn published_cost() -> Option<f64> { puzzle.published_cost() }
    fn unsolvable_hint() -> Option<String> { puzzle.unsolvable_hint() }
    fn chance() -> Option<Chance> { puzzle.chance() }
    fn recommended_strategy() -> &'static str { puzzle.recommended_strategy() }
    fn cost_type() -> &'static str { type_name::<P::Cost>() }

    fn strategies(request: &Request) -> Vec<StrategyCard> {
        this.all(request).iter().map(|strategy| StrategyCard::new(strategy)).collect()
    }
    fn obstacle(strategy: usize) -> Option<Fault> { this.all(&Request::default())[strategy].obstacle(puzzle) }
    fn search(strategy: usize, request: &Request, from: Option<&[AnyState]>, observer: Option<&mut Observer<AnyPuzzle>>) -> Report<AnyPuzzle> {
        this.run(&*this.all(request)[strategy], request, from, observer)
    }
    fn count_layers(limits: &Limits) -> Layers { this.count(limits) }
}

impl<P: SharedPuzzle> Typed<P> {
    #[inline(never)]
    fn all(&self, request: &Request) -> Vec<Box<dyn Strategy<P> + '_>> {
        let mut all: Vec<Box<dyn Strategy<P>>> =
            strategies::textbook(request.weighted, request.beam);
        for own in &self.own_strategies {
            all.retain(|other| other.name() != own.name());
            all.push(Box::new(&**own));
        }
        all
    }

    fn run(
        &self,
        strategy: &dyn Strategy<P>,
        request: &Request,
        from: Option<&[AnyState]>,
        observer: Option<&mut Observer<AnyPuzzle>>,
    ) -> Report<AnyPuzzle> {
        let mut search = request.configure(&self.puzzle);
        search.starts = from.map(own_states::<P>);
        if let Some(observer) = observer {
            let erase_state = |state: &P::State| AnyState::new(state.clone());
            let erase_action = |action: &P::Action| AnyAction::new(action.clone());
            search =
                search.observe(move |event| event.convert(erase_state, erase_action, observer));
        }
        search.run(strategy).convert(erase_states::<P>, AnyAction::new)
    }

    #[cfg_attr(not(feature = "parallel"), allow(unused_variables, clippy::unused_self))]
    fn count(&self, limits: &Limits) -> Layers {
        #[cfg(feature = "parallel")]
        return crate::analysis::count_layers(&self.puzzle, limits);
        #[cfg(not(feature = "parallel"))]
        Layers::default()
    }
}

#[inline(never)]
fn erase_states<P: SharedPuzzle>(states: Vec<P::State>) -> Vec<AnyState> {
    states.into_iter().map(AnyState::new).collect()
}

#[inline(never)]
fn erase_moves<P: SharedPuzzle>(moves: Vec<(P::Action, P::State)>) -> Vec<Successor> {
    moves.into_iter().map(|(action, to)| (AnyAction::new(action), AnyState::new(to))).collect()
}

#[inline(never)]
fn own_states<P: SharedPuzzle>(states: &[AnyState]) -> Vec<P::State> {
    states.iter().map(|state| state.get::<P::State>().clone()).collect()
}
