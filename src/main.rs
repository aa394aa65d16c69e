//! The `statewise` program: the bundled problems, under every command.

use std::process::ExitCode;

use statewise::cli::Cli;
use statewise::problems::{graph, maze, rush_hour, sliding_tiles, sokoban, two_cell_robot, vacuum};

fn main() -> ExitCode {
    Cli::new()
        .puzzle::<vacuum::Vacuum>()
        .puzzle::<two_cell_robot::TwoCellRobot>()
        .puzzle::<maze::Maze>()
        .puzzle::<sliding_tiles::SlidingTiles>()
        .puzzle::<graph::EdgeList>()
        .puzzle::<sokoban::Sokoban>()
        .puzzle::<rush_hour::RushHour>()
        .version(env!("CARGO_PKG_VERSION"))
        .run()
}
