//! A file of several cases: cross each ridge from any cell of its west side to any of its east,
//! never climbing or dropping more than 10 in a step. The answer is the fewest steps, or
//! `IMPOSSIBLE`. The file gives the number of cases, and then the size and the heights of each.
//!
//! `cargo run --example ridge -- solve --example --quiet --exit-zero`

use statewise::prelude::*;

struct Ridge {
    heights: Grid<u32>,
}

impl SearchProblem for Ridge {
    type State = Pos;
    type Action = Dir;
    type Cost = u32;

    fn start(&self) -> Pos {
        Pos::ORIGIN
    }

    fn starts(&self) -> Vec<Pos> {
        (0..self.heights.height() as i32).map(|row| Pos::new(row, 0)).collect()
    }

    fn successors(&self, &at: &Pos, mut emit: impl FnMut(Dir, Pos)) {
        for (dir, to, height) in self.heights.neighbours(at) {
            if height.abs_diff(self.heights[at]) <= 10 {
                emit(dir, to);
            }
        }
    }

    fn is_goal(&self, at: &Pos) -> bool {
        at.col() == self.heights.bottom_right().col()
    }
}

impl Puzzle for Ridge {
    const NAME: &str = "ridge";
    const NO_PLAN: &str = "IMPOSSIBLE";
    const EXAMPLES: &[Example] = &[Example::new(
        "hills",
        "2\n3 3\n5 90 130\n95 100 125\n80 110 150\n2 3\n8 40 45\n30 35 44",
    )];

    fn read(input: &Input) -> Result<Self, InputError> {
        input.only(Self::read_all(input)?)
    }

    fn read_all(input: &Input) -> Result<Vec<Self>, InputError> {
        let (mut reader, mut ridges) = (Reader::strict(input), Vec::new());
        let [cases]: [usize; 1] = reader.numbers("the number of cases")?;
        for _ in 0..cases {
            reader.size()?;
            ridges.push(Self { heights: reader.board_of_numbers()? });
        }
        reader.end().map(|()| ridges)
    }

    fn picture(&self, &at: &Pos) -> Option<Picture<'_>> {
        let ridge =
            Picture::of(&self.heights, |height| Look::numbered(Role::Floor, height, "height"));
        Some(ridge.with(at, Look::new(Role::Agent, '@', "walker")))
    }
}

fn main() -> std::process::ExitCode {
    statewise::cli::run::<Ridge>()
}
