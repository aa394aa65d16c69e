//! Why a level cannot go into a game.

use super::graph::MOST_STATES;
use crate::input::{InputError, counted};
use crate::search::Stop;
use crate::workbench::Crash;

/// Why [`Game::add_level`](super::Game::add_level) refused a level. It prints with the level's name.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, view::Game, workbench::*};
/// let maze = Maze::read(&Input::new("hall", "S#G"))?;
/// let error = Game::new().add_level(&Workbench::new(maze), "Level 3", &Limits::new());
/// assert_eq!(error.unwrap_err().to_string(), "Level 3 has no solution, so nobody could win it");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// The level has more states than a page holds.
    #[error(
        "{level} is too large for a game page: it has at least {}, and the limit for a level is {}",
        states_in_words(*states),
        states_in_words(MOST_STATES)
    )]
    TooLarge {
        /// The level's name.
        level: String,
        /// It has at least this many states.
        states: usize,
    },
    /// No goal can be reached from the level's start.
    #[error("{level} has no solution, so nobody could win it")]
    Unsolvable {
        /// The level's name.
        level: String,
    },
    /// One of the caller's limits ended the work.
    #[error("{level} was not fully explored: {stop}")]
    Stopped {
        /// The level's name.
        level: String,
        /// Which limit it was.
        stop: Stop,
    },
    /// The level cannot be read.
    #[error(transparent)]
    Unreadable(#[from] InputError),
    /// The puzzle's own code failed.
    #[error("in {level}, {crash}")]
    Crashed {
        /// The level's name.
        level: String,
        /// What went wrong, and where.
        crash: Box<Crash>,
    },
}

fn states_in_words(count: usize) -> String {
    counted(count as u64, ["state", "states"])
}

/// A [`GameError`] that does not yet have the level's name.
pub(super) enum Refusal {
    TooLarge,
    Unsolvable,
    Stopped(Stop),
    Crashed(Box<Crash>),
}

impl Refusal {
    pub(super) fn of_level(self, name: &str) -> GameError {
        let level = name.to_owned();
        match self {
            Self::TooLarge => GameError::TooLarge { level, states: MOST_STATES + 1 },
            Self::Unsolvable => GameError::Unsolvable { level },
            Self::Stopped(stop) => GameError::Stopped { level, stop },
            Self::Crashed(crash) => GameError::Crashed { level, crash },
        }
    }
}

impl From<Stop> for Refusal {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl From<Crash> for Refusal {
    fn from(crash: Crash) -> Self {
        Self::Crashed(Box::new(crash))
    }
}
