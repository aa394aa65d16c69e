//! The game page: one HTML file on which anyone can play a puzzle's levels.
//!
//! The page holds each level's state graph, or its rules. It draws with the replay page's code.

mod agent_places;
mod columns;
mod error;
mod graph;
mod level;
mod targets;

use flate2::Compression;
use itertools::Itertools;

use super::page::embed::{self, scripts};
use super::text::markup;
use crate::analysis::fingerprint;
use crate::levels::Levels;
use crate::puzzle::{Chance, Presentation};
use crate::search::Limits;
use crate::workbench::Workbench;
use error::Refusal;
use level::PageLevel;

pub use error::GameError;

/// Each module, after those that it imports.
const SCRIPTS: &str = scripts!(
    "../../page/script/dom" "../../page/script/words" "../../page/script/paint"
    "../../page/script/ground" "../../page/script/swatch" "../../page/script/theme"
    "../../page/script/unpack"
    "geometry" "level" "graph-level" "rule-level" "motion" "directions" "options" "walking" "attempt"
    "storage" "old-progress" "progress" "phrases"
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
    levels: Vec<PageLevel>,
}

impl Game {
    /// A game with no levels yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Explores a level, within the `limits`, and adds it under a name such as "Level 3".
    ///
    /// The level must have a solution. It may have at most 500,000 states, unless the puzzle has
    /// [rules for a page](crate::puzzle::Puzzle::page_rules). If it has several starts, the player
    /// begins at the one nearest to a goal. After an error, the game is as it was.
    pub fn add_level(
        &mut self,
        bench: &Workbench,
        name: &str,
        limits: &Limits,
    ) -> Result<(), GameError> {
        self.add_presented(bench, name, &Presentation::default(), limits)
    }

    /// The same, for one of an input's levels, with its title and its messages. It asks for the
    /// `limits` once the level is read, and gives the seed if the level makes random choices.
    pub fn add(
        &mut self,
        levels: &Levels,
        index: usize,
        limits: &dyn Fn() -> Limits,
    ) -> Result<Option<Chance>, GameError> {
        let name = format!("Level {}", index + 1);
        let presentation = levels.presentation(index).cloned().unwrap_or_default();
        levels.open(index, |bench| {
            self.add_presented(bench, &name, &presentation, &limits()).map(|()| bench.chance())
        })?
    }

    fn add_presented(
        &mut self,
        bench: &Workbench,
        name: &str,
        presentation: &Presentation,
        limits: &Limits,
    ) -> Result<(), GameError> {
        let level = bench.guard(|| PageLevel::new(bench, name, presentation, limits));
        let level = level.unwrap_or_else(|crash| Err(Refusal::from(crash)));
        self.levels.push(level.map_err(|refusal| refusal.of_level(name))?);
        Ok(())
    }

    /// The whole page, as one file.
    pub fn into_html(self, title: &str) -> String {
        let engine = self.levels.iter().find_map(|level| level.script).unwrap_or_default();
        format!(
            include_str!("game.html"),
            title = markup(title),
            theme = embed::theme(),
            styles = include_str!("game.css"),
            data = embed::packed(&self.data(title), Compression::default()),
            scripts = embed::without_imports(&format!("{engine}{SCRIPTS}")),
        )
    }

    fn data(&self, title: &str) -> String {
        let level = |(index, PageLevel { id, graph, fields, .. }): (usize, &PageLevel)| {
            let twins = self.levels[..index].iter().filter(|other| other.id == *id).count();
            let (graph, fields) = (graph.as_deref().unwrap_or("null"), fields.to_string());
            format!(r#"{{"id":"{id:016x}-{twins}","graph":{graph},{}"#, &fields[1..])
        };
        // Progress is kept under the title and each level's id. Version 1 kept it under all the graphs.
        let graphs = self.levels.iter().filter_map(|level| level.graph.as_ref()).collect_vec();
        let (id, old_id) = (fingerprint(&title), fingerprint(&(title, graphs)));
        let levels = self.levels.iter().enumerate().map(level).format(",");
        format!(r#"{{"id":"{id:016x}","oldId":"{old_id:016x}","levels":[{levels}]}}"#)
    }
}
