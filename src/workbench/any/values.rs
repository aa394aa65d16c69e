//! States and actions of any type.

use std::any::Any;
use std::fmt::{self, Debug};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// A state of any puzzle. It compares, hashes and prints by the state's own code, so `check` finds
/// faults in those. [`AnyPuzzle`](super::AnyPuzzle) has an example.
#[derive(Clone)]
pub struct AnyState(Arc<dyn Hashed>);

/// An action of any puzzle. [`AnyPuzzle`](super::AnyPuzzle) has an example.
#[derive(Clone)]
pub struct AnyAction(Arc<dyn Value>);

trait Value: Any + Debug + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + Debug + Send + Sync + PartialEq> Value for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

trait Hashed: Value {
    fn hash_into(&self, hasher: &mut dyn Hasher);
}

impl<T: Value + Hash> Hashed for T {
    fn hash_into(&self, mut hasher: &mut dyn Hasher) {
        self.hash(&mut hasher);
    }
}

const FOREIGN: &str = "a puzzle is given only states and actions of its own type";

impl AnyState {
    #[inline(never)]
    pub(super) fn new(state: impl Any + Debug + Send + Sync + Eq + Hash) -> Self {
        Self(Arc::new(state))
    }

    /// The state itself, if it is a `T`.
    pub fn downcast<T: Any>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    #[inline(never)]
    pub(super) fn get<T: Any>(&self) -> &T {
        self.downcast().expect(FOREIGN)
    }

    /// It is copied first, if it is shared.
    pub(super) fn get_mut<T: Any + Debug + Send + Sync + Eq + Hash + Clone>(&mut self) -> &mut T {
        if Arc::strong_count(&self.0) > 1 {
            *self = Self::new(self.get::<T>().clone());
        }
        Arc::get_mut(&mut self.0).and_then(|it| (it as &mut dyn Any).downcast_mut()).expect(FOREIGN)
    }
}

impl AnyAction {
    #[inline(never)]
    pub(super) fn new(action: impl Any + Debug + Send + Sync + PartialEq) -> Self {
        Self(Arc::new(action))
    }

    /// The action itself, if it is a `T`.
    pub fn downcast<T: Any>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    #[inline(never)]
    pub(super) fn get<T: Any>(&self) -> &T {
        self.downcast().expect(FOREIGN)
    }
}

impl PartialEq for AnyState {
    fn eq(&self, other: &Self) -> bool {
        (*self.0).equals(&*other.0)
    }
}

impl Eq for AnyState {}

impl Hash for AnyState {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (*self.0).hash_into(hasher);
    }
}

impl Debug for AnyState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl PartialEq for AnyAction {
    fn eq(&self, other: &Self) -> bool {
        (*self.0).equals(&*other.0)
    }
}

impl Debug for AnyAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
