/// What one letter of a puzzle's [notation](super::Puzzle::read_letter) does in a state.
///
/// ```
/// use statewise::{prelude::*, problems::sokoban::Sokoban, puzzle::Letter};
///
/// let level = Sokoban::read(&Input::new("one", "######\n#@ $.#\n######"))?;
/// assert!(matches!(level.read_letter(&level.start(), 'r'), Some(Letter::Free(_))));
/// assert!(level.read_letter(&level.start(), '?').is_none());
/// # Ok::<(), InputError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Letter<S, A> {
    /// It makes this move, if that is legal.
    Move(A),
    /// It leads to an equal state with no move, as a step does when only pushes count.
    Free(S),
}
