use statewise::prelude::*;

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
        let problem = Self { walls: reader.walls()? };
        let cause = match problem.start().cells().map(|cell| problem.walls.get(cell)) {
            [Some(false), Some(false)] => return Ok(problem),
            [_, None] => "the robot starts off the map: it needs a board at least 2 wide",
            _ => "the robot starts on a wall: the first two cells must be 0",
        };
        Err(reader.error_at(Pos::ORIGIN, cause))
    }

    fn picture(&self, robot: &Robot) -> Option<Picture<'_>> {
        let [near, far] = robot.cells();
        let board =
            Picture::of(&self.walls, Look::wall_if).with(self.walls.bottom_right(), Look::GOAL);
        Some(board.with_piece(near, far, Look::new(Role::Agent, 'R', "robot")))
    }

    fn describe_action(&self, action: &Move) -> String {
        match action {
            Move::Shift(dir) => format!("shift {dir}"),
            Move::Turn { about, to } => format!("turn {to} about the {about} end"),
        }
    }
}
