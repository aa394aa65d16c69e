use statewise::prelude::*;

use super::{Move, Robot, Table, TwoCellRobot};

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
        if walls.width() < 2 {
            return Err(reader.error_at(
                Pos::ORIGIN,
                "the robot starts off the map: it needs a board at least 2 wide",
            ));
        }
        let table = Table::new(&walls);
        if !table.fits(Robot::new(Pos::ORIGIN, Dir::East)) {
            return Err(reader.error_at(
                Pos::ORIGIN,
                "the robot starts on a wall: the first two cells must be 0",
            ));
        }
        let goals = [Dir::West, Dir::North].map(|dir| Robot::new(walls.bottom_right(), dir));
        Ok(Self { table, goals })
    }

    fn picture(&self, robot: &Robot) -> Option<Picture<'_>> {
        let [near, far] = robot.cells();
        let board = self.table.picture().with(self.table.corner(), Look::GOAL);
        Some(board.with_piece(near, far, Look::new(Role::Agent, 'R', "robot")))
    }

    fn describe_action(&self, action: &Move) -> String {
        match action {
            Move::Shift(dir) => format!("shift {dir}"),
            Move::Turn { about, to } => format!("turn {to} about the {about} end"),
        }
    }
}
