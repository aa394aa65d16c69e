use itertools::Itertools;
use statewise::prelude::*;
use statewise::puzzle::{Instance, ModelVisitor};

use super::map::Tile;
use super::{Jump, Maze, MazeByJumps, moving_ai, text};

const FORMATS: [&str; 5] = ["auto", "text", "spaced", "pacman", "scenario"];

impl Puzzle for Maze {
    const NAME: &str = "maze";
    const IS_HEURISTIC_PROVED: bool = true;
    const ABOUT: &str = "Cross a maze to its goal, at the lowest cost";
    const OPTIONS: &[Setting] = &[
        Setting::flag("diagonal", "Allow diagonal steps in a text maze, at √2 times the cost"),
        Setting::flag("jumps", "Jump from corner to corner, on even ground with diagonals"),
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
        Example::new("ford", include_str!("examples/ford.txt")),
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

    fn choose_model<V: ModelVisitor>(input: &Input, visitor: V) -> V::Output {
        if input.flag("jumps") { visitor.visit::<MazeByJumps>() } else { visitor.visit::<Self>() }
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
            Tile::Ground(entry_cost) => {
                Look::numbered(Role::Terrain, entry_cost.into(), "cost to enter")
            }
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

impl Puzzle for MazeByJumps {
    const NAME: &str = Maze::NAME;
    const IS_HEURISTIC_PROVED: bool = true;
    const SPELLS_OUT_MOVES: bool = true;

    fn read(input: &Input) -> Result<Self, InputError> {
        input.only(Self::read_all(input)?)
    }

    fn read_all(input: &Input) -> Result<Vec<Self>, InputError> {
        Self::read_each(input)?.into_iter().map(Instance::build).collect()
    }

    fn read_each(input: &Input) -> Result<Vec<Instance<'_, Self>>, InputError> {
        let by_jumps = |maze: Maze| {
            let cause = if !maze.map.has_diagonals {
                "`--jumps` needs `--diagonal`"
            } else if maze.map.is_all_alike {
                return Ok(Self(maze));
            } else if maze.map.tiles.get(maze.start) == Some(Tile::Water) {
                "`--jumps` cannot start on water, because a step from water to ground cannot be undone"
            } else if maze.map.has_even_ground {
                // From the ground, water is as closed as a wall.
                return Ok(Self(maze));
            } else {
                "`--jumps` needs ground that is all of one cost"
            };
            Err(input.error_at(1, cause))
        };
        let mazes = Maze::read_each(input)?.into_iter();
        Ok(mazes.map(|maze| Instance::new(move || by_jumps(maze.build()?))).collect())
    }

    fn describe_instance(&self) -> Option<String> {
        Some(self.0.describe_instance()? + ", by jumps")
    }

    fn published_cost(&self) -> Option<f64> {
        self.0.published
    }

    fn picture(&self, pose: &Pose) -> Option<Picture<'_>> {
        self.0.picture(&pose.at())
    }

    /// The way that a cell was entered only prunes the jumps from it, and is no heading.
    fn describe_state(&self, pose: &Pose) -> String {
        pose.at().to_string()
    }

    fn waypoints(&self, from: &Pose, to: &Pose) -> Vec<Pos> {
        let step = |at: &mut Pos, dir| {
            *at = at.step(dir);
            Some(*at)
        };
        let cells = Jump::between(from.at(), to.at()).steps().scan(from.at(), step);
        cells.take_while(|&at| at != to.at()).collect()
    }

    fn describe_action(&self, jump: &Jump) -> String {
        let leg =
            |(steps, dir)| if steps == 1 { format!("{dir}") } else { format!("{steps} {dir}") };
        jump.steps().dedup_with_count().map(leg).join(" and ")
    }

    fn spell_out(&self, from: &Pose, jump: &Jump) -> Option<Vec<(Jump, Pose)>> {
        let mut at = from.at();
        let step = |dir| {
            at = at.step(dir);
            (Jump::of_one(dir), self.landing(at, from.facing()))
        };
        Some(jump.steps().map(step).collect())
    }

    fn recommended_strategy(&self) -> &'static str {
        "astar"
    }
}
