//! The two-cell robot with a mistake in it, for lesson 3: its state is an *ordered* pair of cells.
//! Every answer is right, but it searches each placing twice.
//!
//! `cargo run --example ordered_robot -- check --example`

use statewise::prelude::*;

struct Board {
    walls: Grid<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Move {
    Shift(Dir),
    FirstSwings(Dir),
    SecondSwings(Dir),
}

impl SearchProblem for Board {
    type State = [Pos; 2];
    type Action = Move;
    type Cost = u32;

    fn start(&self) -> [Pos; 2] {
        [Pos::new(0, 0), Pos::new(0, 1)]
    }

    fn successors(&self, &[first, second]: &[Pos; 2], mut emit: impl FnMut(Move, [Pos; 2])) {
        for dir in Dir::ALL {
            let shifted = [first.step(dir), second.step(dir)];
            if !shifted.iter().all(|&cell| self.walls.is(cell, false)) {
                continue;
            }
            emit(Move::Shift(dir), shifted);
            // Room to shift sideways is room to turn that way.
            if !shifted.contains(&first) && !shifted.contains(&second) {
                emit(Move::SecondSwings(dir), [first, first.step(dir)]);
                emit(Move::FirstSwings(dir), [second.step(dir), second]);
            }
        }
    }

    fn is_goal(&self, cells: &[Pos; 2]) -> bool {
        cells.contains(&self.walls.bottom_right())
    }
}

impl Puzzle for Board {
    const NAME: &str = "ordered-robot";
    const EXAMPLES: &[Example] = &[Example::new("corner", "000\n000\n100")];

    fn read(input: &Input) -> Result<Self, InputError> {
        let mut reader = Reader::strict(input);
        let board = Self { walls: reader.walls()? };
        if !board.start().iter().all(|&cell| board.walls.is(cell, false)) {
            return Err(reader.error_at(Pos::ORIGIN, "the first two cells must be 0"));
        }
        Ok(board)
    }

    fn picture(&self, &[first, second]: &[Pos; 2]) -> Option<Picture<'_>> {
        let board = Picture::of(&self.walls, Look::wall_if);
        let board = board.with(self.walls.bottom_right(), Look::GOAL);
        Some(board.with_piece(first, second, Look::new(Role::Agent, 'R', "robot")))
    }
}

fn main() -> std::process::ExitCode {
    statewise::cli::run::<Board>()
}
