use statewise::prelude::*;

use super::map::Tile;
use super::{Maze, moving_ai, text};

impl Puzzle for Maze {
    const NAME: &str = "maze";
    const ABOUT: &str = "The cheapest way across a text maze, or Moving AI benchmark queries";
    const OPTIONS: &[Setting] =
        &[Setting::flag("diagonal", "Allow diagonal steps in a text maze, at √2 times the cost")];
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
        if moving_ai::has_header(input, "height") && moving_ai::has_header(input, "width") {
            Err(input.error_at(1, "a Moving AI map has no start or goal; give its `.scen` file"))
        } else if moving_ai::has_header(input, "version") {
            moving_ai::read_scenario(input)
        } else {
            Ok(vec![text::read(input)?])
        }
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
