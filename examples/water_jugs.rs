//! Water jugs: with two jugs and a tap, measure out an exact amount.
//!
//! It has only the three required methods and a reader, and still works under every command:
//! `cargo run --example water_jugs -- solve --example`

use statewise::prelude::*;

struct Jugs {
    sizes: [u32; 2],
    wanted: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Move {
    Fill(usize),
    Empty(usize),
    PourFrom(usize),
}

impl SearchProblem for Jugs {
    /// The litres in each jug.
    type State = [u32; 2];
    type Action = Move;
    type Cost = u32;

    fn start(&self) -> [u32; 2] {
        [0, 0]
    }

    fn successors(&self, &litres: &[u32; 2], mut emit: impl FnMut(Move, [u32; 2])) {
        for (jug, other) in [(0, 1), (1, 0)] {
            let mut leave = |action, in_jug, in_other| {
                let next = if jug == 0 { [in_jug, in_other] } else { [in_other, in_jug] };
                if next != litres {
                    emit(action, next);
                }
            };
            let poured = litres[jug].min(self.sizes[other] - litres[other]);
            leave(Move::Fill(jug), self.sizes[jug], litres[other]);
            leave(Move::Empty(jug), 0, litres[other]);
            leave(Move::PourFrom(jug), litres[jug] - poured, litres[other] + poured);
        }
    }

    fn is_goal(&self, litres: &[u32; 2]) -> bool {
        litres.contains(&self.wanted)
    }
}

impl Puzzle for Jugs {
    const NAME: &str = "water-jugs";
    const EXAMPLES: &[Example] = &[Example::new("classic", "3 5 4")];

    fn read(input: &Input) -> Result<Self, InputError> {
        let mut reader = Reader::strict(input);
        let [first, second, wanted] = reader.numbers("two sizes and an amount")?;
        reader.end()?;
        Ok(Self { sizes: [first, second], wanted })
    }
}

fn main() -> std::process::ExitCode {
    statewise::cli::run::<Jugs>()
}
