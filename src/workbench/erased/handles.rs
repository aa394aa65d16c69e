//! States and actions of any type, behind handles.
//!
//! A state need not be `'static`, so `Any` cannot give its type back. Each handle instead knows
//! the [`Exchange`] that made it, and puts itself there when its value is wanted.

use std::any::Any;
use std::cell::Cell;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use crate::puzzle::Puzzle;
use crate::workbench::State;
use crate::workbench::state::{Holder, States};

/// It compares, hashes and prints by the state's own code, so that `check` finds faults in those.
#[derive(Clone)]
pub(crate) struct AnyState<'a>(Rc<dyn StateHandle + 'a>);

#[derive(Clone)]
pub(crate) struct AnyAction<'a>(Rc<dyn ActionHandle + 'a>);

/// Turns one puzzle's states and actions into handles, and back.
pub(crate) struct Exchange<'a, P: Puzzle> {
    pub(crate) puzzle: &'a P,
    state: Cell<Option<Rc<HeldState<'a, P>>>>,
    action: Cell<Option<Rc<HeldAction<'a, P>>>>,
}

pub(crate) struct HeldState<'a, P: Puzzle> {
    pub(crate) value: P::State,
    exchange: Rc<Exchange<'a, P>>,
}

pub(crate) struct HeldAction<'a, P: Puzzle> {
    pub(crate) value: P::Action,
    exchange: Rc<Exchange<'a, P>>,
}

const FOREIGN: &str = "a workbench is only ever given its own handles";

impl<'a, P: Puzzle> Exchange<'a, P> {
    pub(crate) fn new(puzzle: &'a P) -> Rc<Self> {
        Rc::new(Self { puzzle, state: Cell::new(None), action: Cell::new(None) })
    }

    #[inline(never)]
    pub(crate) fn erase_state(self: &Rc<Self>, value: P::State) -> AnyState<'a> {
        AnyState(Rc::new(HeldState { value, exchange: self.clone() }))
    }

    #[inline(never)]
    pub(crate) fn erase_action(self: &Rc<Self>, value: P::Action) -> AnyAction<'a> {
        AnyAction(Rc::new(HeldAction { value, exchange: self.clone() }))
    }

    #[inline(never)]
    pub(crate) fn state(&self, handle: &AnyState) -> Rc<HeldState<'a, P>> {
        handle.0.clone().hand_in();
        self.state.take().expect(FOREIGN)
    }

    #[inline(never)]
    pub(crate) fn action(&self, handle: &AnyAction) -> Rc<HeldAction<'a, P>> {
        handle.0.clone().hand_in();
        self.action.take().expect(FOREIGN)
    }
}

trait StateHandle: States {
    fn hand_in(self: Rc<Self>);
    fn equals(&self, other: &AnyState) -> bool;
    fn hash_into(&self, hasher: &mut dyn Hasher);
    fn as_debug(&self) -> &dyn fmt::Debug;
}

impl<P: Puzzle> StateHandle for HeldState<'_, P> {
    fn hand_in(self: Rc<Self>) {
        self.exchange.clone().state.set(Some(self));
    }

    fn equals(&self, other: &AnyState) -> bool {
        self.value == self.exchange.state(other).value
    }

    fn hash_into(&self, mut hasher: &mut dyn Hasher) {
        self.value.hash(&mut hasher);
    }

    fn as_debug(&self) -> &dyn fmt::Debug {
        &self.value
    }
}

impl<P: Puzzle> Holder for HeldState<'_, P> {
    type Puzzle = P;

    fn get(&self, _: usize) -> (&P, &P::State) {
        (self.exchange.puzzle, &self.value)
    }
}

trait ActionHandle {
    fn hand_in(self: Rc<Self>);
    fn equals(&self, other: &AnyAction) -> bool;
    fn as_debug(&self) -> &dyn fmt::Debug;
    fn describe(&self) -> String;
    fn export(&self) -> Box<dyn Any>;
}

impl<P: Puzzle> ActionHandle for HeldAction<'_, P> {
    fn hand_in(self: Rc<Self>) {
        self.exchange.clone().action.set(Some(self));
    }

    fn equals(&self, other: &AnyAction) -> bool {
        self.value == self.exchange.action(other).value
    }

    fn as_debug(&self) -> &dyn fmt::Debug {
        &self.value
    }

    fn describe(&self) -> String {
        self.exchange.puzzle.describe_action(&self.value)
    }

    fn export(&self) -> Box<dyn Any> {
        self.exchange.puzzle.export_action(&self.value)
    }
}

impl AnyState<'_> {
    pub(crate) fn view(&self) -> State<'_> {
        State::new(&*self.0, 0)
    }
}

impl AnyAction<'_> {
    pub(crate) fn describe(&self) -> String {
        self.0.describe()
    }

    pub(crate) fn export(&self) -> Box<dyn Any> {
        self.0.export()
    }
}

impl PartialEq for AnyState<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

impl Eq for AnyState<'_> {}

impl Hash for AnyState<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash_into(hasher);
    }
}

impl fmt::Debug for AnyState<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_debug().fmt(f)
    }
}

impl PartialEq for AnyAction<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

impl fmt::Debug for AnyAction<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_debug().fmt(f)
    }
}
