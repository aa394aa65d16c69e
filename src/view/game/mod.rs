//! The game page: one HTML file on which anyone can play a puzzle's levels.
//!
//! The page holds no rules, but each level's state graph. It draws with the replay page's code.

mod agent_places;
mod error;
mod graph;
mod level;
mod targets;

use flate2::Compression;
use itertools::Itertools;

use super::page::embed::{self, scripts};
use super::text::markup;
use crate::analysis::fingerprint;
use crate::search::Limits;
use crate::workbench::Workbench;
use error::Refusal;

pub use error::GameError;

/// Each module, after those that it imports.
const SCRIPTS: &str = scripts!(
    "../../page/script/dom" "../../page/script/words" "../../page/script/paint"
    "../../page/script/ground" "../../page/script/swatch" "../../page/script/theme"
    "../../page/script/unpack"
    "geometry" "level" "motion" "directions" "options" "walking" "attempt" "progress" "phrases"
    "board" "controls" "keyboard" "pointer" "dialogs" "confetti" "screen" "main"
);

/// A web page on which people play levels of a puzzle. It opens offline.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, view::Game, workbench::*};
/// let mut game = Game::new();
/// for (name, board) in [("Level 1", "S.G"), ("Level 2", "S..\n.#G")] {
///     let maze = Maze::read(&Input::new(name, board))?;
///     game.add_level(&Workbench::new(maze), name, &Limits::new())?;
/// }
/// assert!(game.into_html("Two mazes").contains("<title>Two mazes"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Game {
    /// Each as JSON.
    levels: Vec<String>,
}

impl Game {
    /// A game with no levels yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Explores a level, within the `limits`, and adds it under a name such as "Level 3".
    ///
    /// The level must have a solution, and at most 500,000 states. If it has several starts, the
    /// player begins at the one nearest to a goal. After an error, the game is as it was.
    pub fn add_level(
        &mut self,
        bench: &Workbench,
        name: &str,
        limits: &Limits,
    ) -> Result<(), GameError> {
        let level = bench.guard(|| level::level_json(bench, name, limits));
        let level = level.unwrap_or_else(|crash| Err(Refusal::from(crash)));
        self.levels.push(level.map_err(|refusal| refusal.of_level(name))?);
        Ok(())
    }

    /// The whole page, as one file.
    pub fn into_html(self, title: &str) -> String {
        // Saved progress is kept under this, so another game never reads it.
        let id = fingerprint(&(title, &self.levels));
        let data = format!(r#"{{"id":"{id:016x}","levels":[{}]}}"#, self.levels.iter().format(","));
        format!(
            include_str!("game.html"),
            title = markup(title),
            theme = embed::theme(),
            styles = include_str!("game.css"),
            data = embed::packed(&data, Compression::default()),
            scripts = embed::without_imports(SCRIPTS),
        )
    }
}
