use crate::input::InputError;
use crate::search::Stop;
use crate::workbench::Crash;

/// Why a level could not be reviewed, or used as a template.
///
/// ```
/// # use statewise::{levels::*, prelude::*, problems::maze::Maze, workbench::Plugin};
/// let (plugin, input) = (Plugin::of::<Maze>(), Input::new("hall", "S.G"));
/// let error = Levels::read(&plugin, &input)?.review(1, &ReviewRequest::default()).unwrap_err();
/// assert_eq!(error.to_string(), "hall: there is no level 2");
/// # Ok::<(), InputError>(())
/// ```
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// The level cannot be read, or the request does not suit it.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The puzzle's code went wrong.
    #[error(transparent)]
    Crash(#[from] Crash),
}

/// Why a question has no answer. It says nothing of what the answer is.
///
/// ```
/// use statewise::{levels::Undecided, search::Stop};
///
/// assert_eq!(Undecided::from(Stop::MaxTime).to_string(), "the time limit was reached");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Undecided {
    /// A limit was reached.
    #[error(transparent)]
    Stopped(#[from] Stop),
    /// The question cannot be asked of this level, for this reason.
    #[error("{0}")]
    CannotBeAsked(String),
}
