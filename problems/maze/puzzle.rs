use statewise::prelude::*;
use statewise::puzzle::Instance;

use super::map::Tile;
use super::{Maze, moving_ai, text};

const FORMATS: [&str; 5] = ["auto", "text", "spaced", "pacman", "scenario"];

impl Puzzle for Maze {
    const NAME: &str = "maze";
    const ABOUT: &str = "The cheapest way across a text maze, or Moving AI benchmark queries";
    const OPTIONS: &[Setting] = &[
        Setting::flag("diagonal", "Allow diagonal steps in a text maze, at √2 times the cost"),
        Setting::choice(
            "digits",
            &text::DIGITS,
            "Whether digits are costs, or 0 is floor and 1 a wall",
        ),
        Setting::choice("format", &FORMATS, "The kind of file; by default, its name or text tells"),
    ];
    const EXAMPLES: &[Example] = &[
        Example::new("marsh", include_str!("examples/marsh.txt")),
        Example::new("tiny", include_str!("examples/tiny.txt")),
        Example::new("yard", include_str!("examples/yard.map.scen"))
            .with_files(&[("yard.map", include_str!("examples/yard.map"))]),
    ];

    fn read(input: &Input) -> Result<Self, InputError> {
        input.only(Self::read_all(input)?)
    }

    fn read_all(input: &Input) -> Result<Vec<Self>, InputError> {
        Self::read_each(input)?.into_iter().map(Instance::build).collect()
    }

    fn read_each(input: &Input) -> Result<Vec<Instance<'_, Self>>, InputError> {
        let has_header = |keyword| moving_ai::has_header(input, keyword);
        let is_pacman =
            input.filled_lines().last().is_some_and(|row| row.text().trim().starts_with("%%"));
        let format = match (input.choice("format", &FORMATS)?, input.extension().as_deref()) {
            ("auto", _) if has_header("height") && has_header("width") => {
                return Err(input
                    .error_at(1, "a Moving AI map has no start or goal; give its `.scen` file"));
            }
            ("auto", extension) if extension == Some("scen") || has_header("version") => "scenario",
            ("auto", extension) if extension == Some("lay") || is_pacman => "pacman",
            (format, _) => format,
        };
        match format {
            "scenario" => moving_ai::read_scenario(input),
            "pacman" => Ok(vec![Instance::new(|| text::read_pacman(input))]),
            _ => Ok(vec![Instance::new(move || text::read(input, format))]),
        }
    }

    fn describe_instance(&self) -> Option<String> {
        let (height, width) = (self.map.tiles.height(), self.map.tiles.width());
        let diagonals = if self.map.has_diagonals { ", with diagonals" } else { "" };
        Some(format!("{height}×{width} cells, from {} to {}{diagonals}", self.start, self.goal))
    }

    fn published_cost(&self) -> Option<f64> {
        self.published
    }

    fn picture(&self, &at: &Pos) -> Option<Picture<'_>> {
        let board = Picture::of(&self.map.tiles, |tile| match tile {
            Tile::Wall => Look::WALL,
            Tile::Ground(1) => Look::FLOOR,
            Tile::Ground(toll) => Look::numbered(Role::Terrain, toll.into(), "cost to enter"),
            Tile::Water => Look::new(Role::Terrain, '~', "water"),
        });
        Some(board.with(self.goal, Look::GOAL).with(at, Look::new(Role::Agent, '@', "walker")))
    }

    fn describe_action(&self, dir: &Dir8) -> String {
        dir.to_string()
    }

    fn recommended_strategy(&self) -> &'static str {
        "astar"
    }
}
