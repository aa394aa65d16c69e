use std::fmt;
use std::time::Duration;

use super::{AnyAction, AnyPuzzle, State};
use crate::analysis::StateGraph;
use crate::model::{Fault, moves_past_goals};
use crate::puzzle::list_moves;
use crate::search::{Limits, Meter};

/// A fault in a puzzle's code, and where it showed. It prints as a report for people.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// # let maze = Maze::read(&Input::new("hall", "S..\n.#G"))?;
/// let crash = Workbench::new(maze).guard(|| panic!("oops")).unwrap_err();
/// assert_eq!(crash.to_string(), "the code panicked: oops");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crash {
    /// What went wrong.
    pub fault: Fault,
    /// The state that was being worked on, drawn, if that is known.
    pub state: Option<String>,
    /// The moves from the start to that state.
    pub moves: Vec<String>,
}

impl Crash {
    /// The code that draws the state, or names the moves, may be the very code that panics.
    pub(super) fn at<'a>(
        fault: Fault,
        state: State,
        moves: impl IntoIterator<Item = &'a AnyAction>,
    ) -> Self {
        let mut crash = Self::from(fault);
        let _ = Fault::catch(&mut || crash.state = Some(state.drawn()))
            .or_else(|_| Fault::catch(&mut || crash.state = Some(state.to_string())));
        let mut names = moves.into_iter().map(|action| state.puzzle.name(action));
        let _ = Fault::catch(&mut || crash.moves = names.by_ref().collect());
        crash
    }

    /// The lines that show where, each after a line break.
    pub(crate) fn site(&self) -> String {
        let Some(state) = &self.state else { return String::new() };
        let moves = match &self.moves[..] {
            [] => String::new(),
            moves => format!("\n  reached by: {}", list_moves(moves.iter().cloned())),
        };
        format!(
            "\n  in this state, or a move from it:\n    {}{moves}",
            state.replace('\n', "\n    ")
        )
    }
}

impl From<Fault> for Crash {
    fn from(fault: Fault) -> Self {
        Self { fault, state: None, moves: Vec::new() }
    }
}

impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.fault, self.site())
    }
}

impl std::error::Error for Crash {}

/// The nearest state in which the puzzle's code panics, if one is soon found.
pub(super) fn probe(problem: &AnyPuzzle) -> Option<Crash> {
    let limits = Limits::new().max_memory(16_000_000).max_time(Duration::from_millis(400));
    let mut space = StateGraph::new(problem);
    // A panic here leaves the space as far as it had grown.
    let _ = Fault::catch(&mut || _ = space.grow(&mut Meter::new(&limits)));
    space.graph().node_indices().find_map(|node| {
        let state = space.state(node.index());
        let mut ask_everything = || {
            _ = (state.is_goal(), state.estimate(), state.picture(), state.to_string());
            for (action, ..) in moves_past_goals(problem, &space.graph()[node]) {
                problem.name(&action);
            }
        };
        let fault = Fault::catch(&mut ask_everything).err()?;
        Some(Crash::at(fault, state, space.moves_to(node)))
    })
}
