//! Break one wall (Baekjoon 2206): from the top left to the bottom right, through at most one wall.
//!
//! `cargo run --example break_one_wall -- solve --example`

use statewise::prelude::*;

struct Site {
    walls: Grid<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Walker {
    at: Pos,
    has_hammer: bool,
}

impl SearchProblem for Site {
    type State = Walker;
    type Action = Dir;
    type Cost = u32;

    fn start(&self) -> Walker {
        Walker { at: Pos::ORIGIN, has_hammer: true }
    }

    fn successors(&self, &Walker { at, has_hammer }: &Walker, mut emit: impl FnMut(Dir, Walker)) {
        for (dir, to, is_wall) in self.walls.neighbours(at) {
            if !is_wall || has_hammer {
                emit(dir, Walker { at: to, has_hammer: has_hammer && !is_wall });
            }
        }
    }

    fn is_goal(&self, walker: &Walker) -> bool {
        walker.at == self.walls.bottom_right()
    }

    fn has_uniform_cost(&self) -> bool {
        true
    }

    fn numbering(&self) -> Option<Numbering<impl Fn(&Walker) -> usize>> {
        let by_cell = self.walls.numbering(|walker: &Walker| walker.at);
        Some(by_cell.and(2, |walker| walker.has_hammer.into()))
    }
}

impl Puzzle for Site {
    const NAME: &str = "break-one-wall";
    const EXAMPLES: &[Example] = &[Example::new("yard", "4 5\n00010\n11010\n00010\n01100")];

    fn read(input: &Input) -> Result<Self, InputError> {
        let mut reader = Reader::strict(input);
        reader.size()?;
        let walls = reader.walls()?;
        if walls.is(Pos::ORIGIN, true) {
            return Err(reader.error_at(Pos::ORIGIN, "the walker starts on a wall"));
        }
        Ok(Self { walls })
    }

    fn picture(&self, walker: &Walker) -> Option<Picture<'_>> {
        let (symbol, name) =
            if walker.has_hammer { ('H', "with hammer") } else { ('@', "without") };
        let site = Picture::of(&self.walls, Look::wall_if);
        let site = site.with(self.walls.bottom_right(), Look::GOAL);
        Some(site.with(walker.at, Look::new(Role::Agent, symbol, name)))
    }

    /// The judge counts cells, not moves.
    fn answer(&self, _goal: &Walker, moves: u32) -> String {
        (moves + 1).to_string()
    }
}

fn main() -> std::process::ExitCode {
    statewise::cli::run::<Site>()
}
