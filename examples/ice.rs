//! The puzzle that `docs/tutorial.md` builds: on ice, a skater slides until something stops her.
//!
//! `cargo run --example ice -- solve --example`

use statewise::prelude::*;

struct Rink {
    rocks: Grid<bool>,
    start: Pos,
    goal: Pos,
}

impl SearchProblem for Rink {
    type State = Pos;
    type Action = Dir;
    type Cost = u32;

    fn start(&self) -> Pos {
        self.start
    }

    fn successors(&self, &from: &Pos, mut emit: impl FnMut(Dir, Pos)) {
        for dir in Dir::ALL {
            let mut to = from;
            while self.rocks.is(to.step(dir), false) {
                to = to.step(dir);
            }
            if to != from {
                emit(dir, to);
            }
        }
    }

    fn is_goal(&self, &at: &Pos) -> bool {
        at == self.goal
    }

    fn heuristic(&self, at: &Pos) -> u32 {
        u32::from(at.row() != self.goal.row()) + u32::from(at.col() != self.goal.col())
    }
}

impl Puzzle for Rink {
    const NAME: &str = "ice";
    const EXAMPLES: &[Example] =
        &[Example::new("pond", "S...#.\n......\n#....#\n...#..\n.G....\n.#....")];

    fn read(input: &Input) -> Result<Self, InputError> {
        let mut reader = Reader::strict(input);
        let map = reader.grid(|symbol| ".#SG".contains(symbol).then_some(symbol))?;
        Ok(Self {
            rocks: map.map(|symbol| symbol == '#'),
            start: reader.find_one(&map, 'S', "start `S`")?,
            goal: reader.find_one(&map, 'G', "goal `G`")?,
        })
    }

    fn picture(&self, &at: &Pos) -> Option<Picture<'_>> {
        let rink = Picture::of(&self.rocks, Look::wall_if).with(self.goal, Look::GOAL);
        Some(rink.with(at, Look::new(Role::Agent, '@', "skater")))
    }
}

fn main() -> std::process::ExitCode {
    statewise::cli::run::<Rink>()
}

#[test]
fn the_model_is_sound() -> Result<(), Box<dyn std::error::Error>> {
    let rink = Rink::read(&Rink::EXAMPLES[0].input())?;
    statewise::analysis::Check::puzzle(&rink).run().into_result()?;
    Ok(())
}
