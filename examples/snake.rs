//! The snake (`LeetCode` 1210): two cells long, it must end flat in the bottom right corner.
//! It shifts right or down, or swings about its tail if that 2×2 square is free.
//!
//! `cargo run --example snake -- solve --example`

use statewise::prelude::*;

struct Garden {
    walls: Grid<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Move {
    Shift(Dir),
    Swing,
}

impl SearchProblem for Garden {
    /// The tail's cell, facing the head.
    type State = Pose;
    type Action = Move;
    type Cost = u32;

    fn start(&self) -> Pose {
        Pose::new(Pos::ORIGIN, Dir::East)
    }

    fn successors(&self, &snake: &Pose, mut emit: impl FnMut(Move, Pose)) {
        let fits = |to: Pose| self.walls.is(to.at(), false) && self.walls.is(to.ahead(), false);
        for dir in [Dir::East, Dir::South] {
            if fits(snake.shift(dir)) {
                emit(Move::Shift(dir), snake.shift(dir));
                // Room to shift sideways is room to swing that way.
                if dir != snake.facing() {
                    emit(Move::Swing, snake.turn_to(dir));
                }
            }
        }
    }

    fn is_goal(&self, snake: &Pose) -> bool {
        snake.facing() == Dir::East && snake.ahead() == self.walls.bottom_right()
    }
}

impl Puzzle for Garden {
    const NAME: &str = "snake";
    const EXAMPLES: &[Example] = &[Example::new("beds", "00001\n11001\n00000\n01000")];

    fn read(input: &Input) -> Result<Self, InputError> {
        let mut reader = Reader::strict(input);
        let walls = reader.walls()?;
        if !walls.is(Pos::ORIGIN, false) || !walls.is(Pos::new(0, 1), false) {
            return Err(reader.error_at(Pos::ORIGIN, "the first two cells must be 0"));
        }
        Ok(Self { walls })
    }

    fn picture(&self, snake: &Pose) -> Option<Picture<'_>> {
        let garden = Picture::of(&self.walls, Look::wall_if);
        let garden = garden.with(self.walls.bottom_right(), Look::GOAL);
        Some(garden.with_piece(snake.at(), snake.ahead(), Look::new(Role::Agent, 'S', "snake")))
    }
}

fn main() -> std::process::ExitCode {
    statewise::cli::run::<Garden>()
}
