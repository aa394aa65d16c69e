//! What a game page needs of a puzzle, besides its states and its moves.

use crate::grid::Look;

/// The words round a level, and how much of it is in view. [`Level::presented`](super::Level::presented)
/// has an example.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "view", derive(serde::Serialize))]
pub struct Presentation {
    /// What the whole game is called.
    pub game: Option<String>,
    /// Who made it.
    pub author: Option<String>,
    /// What this level is called.
    pub title: Option<String>,
    /// The messages to show as the level begins.
    pub before: Vec<String>,
    /// Those to show when it is won.
    pub after: Vec<String>,
    /// The part of the board that is shown, if not all of it is.
    pub window: Option<Window>,
}

/// A height and a width, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "view", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Window {
    /// The board is cut into screens of this size, and the agent's is shown.
    Screens(usize, usize),
    /// So much is shown round the agent.
    Following(usize, usize),
}

/// A level's rules in a form that a page can run, so that it can be played however large it is.
///
/// The `script` defines the class `Engine`, as `problems/puzzlescript/page/engine.js` does.
///
/// ```
/// use statewise::{prelude::*, problems::puzzlescript::PuzzleScript};
///
/// let level = PuzzleScript::read_all(&PuzzleScript::EXAMPLES[0].input())?.remove(0);
/// assert!(level.page_rules().unwrap().script.contains("class Engine"));
/// # Ok::<(), InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct PageRules {
    /// JavaScript, which is the same for every level.
    pub script: &'static str,
    /// What the engine is made from: numbers in nested lists, as JSON.
    pub data: String,
    /// The looks that the engine's marks refer to.
    pub looks: Vec<Look>,
    /// The messages that its moves refer to.
    pub messages: Vec<String>,
    /// Whether there is anything to win. A game with no goal is just to play with.
    pub has_a_goal: bool,
    /// Whether each move has the same result there as here.
    pub is_exact: bool,
    /// Whether it shows something that the states do not hold, such as decoration.
    pub shows_more: bool,
}
