use crate::input::InputError;

/// One of an input's instances, found but not yet built. One that is bad, or slow to build, then
/// does not hold up the others.
///
/// ```
/// use statewise::{prelude::*, puzzle::Instance};
///
/// let input = Input::new("targets", "7\nseven");
/// let mut each = input.lines().map(|line| Instance::new(move || line.parse(line.text(), "a number")));
/// assert_eq!(each.next().unwrap().build(), Ok(7));
/// assert_eq!(each.next().unwrap().build().unwrap_err().line(), Some(2));
/// ```
pub struct Instance<'a, P>(Stage<'a, P>);

enum Stage<'a, P> {
    Found(Box<dyn FnOnce() -> Result<P, InputError> + 'a>),
    Built(P),
}

impl<'a, P> Instance<'a, P> {
    /// An instance that `build` makes, if it is wanted.
    pub fn new(build: impl FnOnce() -> Result<P, InputError> + 'a) -> Self {
        Self(Stage::Found(Box::new(build)))
    }

    pub(super) fn built(puzzle: P) -> Self {
        Self(Stage::Built(puzzle))
    }

    /// Makes the puzzle, or says what is wrong with it.
    pub fn build(self) -> Result<P, InputError> {
        match self.0 {
            Stage::Found(build) => build(),
            Stage::Built(puzzle) => Ok(puzzle),
        }
    }
}
