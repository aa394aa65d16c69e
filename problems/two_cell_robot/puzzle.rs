use statewise::prelude::*;

use super::board::{Board, Cell};
use super::{Move, Robot, TwoCellRobot};

impl Puzzle for TwoCellRobot {
    const NAME: &str = "two-cell-robot";
    const ABOUT: &str =
        "A robot of two cells shifts and turns to the far corner (Programmers 60063)";
    const EXAMPLES: &[Example] = &[
        Example::new("sample", include_str!("examples/sample.json")),
        Example::new("warehouse", include_str!("examples/warehouse.txt")),
    ];

    fn read(input: &Input) -> Result<Self, InputError> {
        let mut reader = Reader::new(input);
        let walls = reader.walls()?;
        let goals = [Dir::West, Dir::North].map(|dir| Robot::new(walls.bottom_right(), dir));
        let problem = Self { board: Board::new(&walls), goals };
        let cause = match problem.start().cells().map(|cell| walls.get(cell)) {
            [Some(false), Some(false)] => return Ok(problem),
            [_, None] => "the robot starts off the map: it needs a board at least 2 wide",
            _ => "the robot starts on a wall: the first two cells must be 0",
        };
        Err(reader.error_at(Pos::ORIGIN, cause))
    }

    fn picture(&self, robot: &Robot) -> Option<Picture<'_>> {
        let [near, far] = robot.cells();
        let walls = Picture::of(&self.board.cells, |cell| Look::wall_if(cell == Cell::WALL));
 let board = walls.with(self.board.cells.bottom_right(), Look::GOAL);
        Some(board.with_piece(near, far, Look::new(Role::Agent, 'R', "robot")))
    }

    fn describe_action(&self, action: &Move) -> String {
        match action {
            Move::Shift(dir) => format!("shift {dir}"),
            Move::Turn { about, to } => format!("turn {to} about the {about} end"),
        }
    }
}
