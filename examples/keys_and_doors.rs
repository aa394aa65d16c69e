//! Keys and doors (Baekjoon 1194): walk from `0` to any exit `1`. A key, `a` to `f`, is kept once
//! stepped on, and opens the doors of its capital letter.
//!
//! `cargo run --example keys_and_doors -- solve --example`

use statewise::prelude::*;

struct Dungeon {
    map: Grid<char>,
    entrance: Pos,
}

/// The same cell with other keys is another state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Explorer {
    at: Pos,
    keys: Keys,
}

impl SearchProblem for Dungeon {
    type State = Explorer;
    type Action = Dir;
    type Cost = u32;

    fn start(&self) -> Explorer {
        Explorer { at: self.entrance, keys: Keys::new() }
    }

    fn successors(&self, &Explorer { at, keys }: &Explorer, mut emit: impl FnMut(Dir, Explorer)) {
        for (dir, to, tile) in self.map.neighbours(at) {
            match tile {
                '#' => {}
                'A'..='F' if !keys.has(tile) => {}
                'a'..='f' => emit(dir, Explorer { at: to, keys: keys.with(tile) }),
                _ => emit(dir, Explorer { at: to, keys }),
            }
        }
    }

    fn is_goal(&self, explorer: &Explorer) -> bool {
        self.map.is(explorer.at, '1')
    }
}

impl Puzzle for Dungeon {
    const NAME: &str = "keys-and-doors";
    const EXAMPLES: &[Example] = &[Example::new("cellar", "3 7\na.#b..#\n..0.#A#\n#####B1")];

    fn read(input: &Input) -> Result<Self, InputError> {
        let mut reader = Reader::strict(input);
        reader.size()?;
        let map = reader.grid(|tile| "01#.abcdefABCDEF".contains(tile).then_some(tile))?;
        Ok(Self { entrance: reader.find_one(&map, '0', "entrance `0`")?, map })
    }

    fn picture(&self, &Explorer { at, keys }: &Explorer) -> Option<Picture<'_>> {
        let mut picture = Picture::of(&self.map, |tile| Look::wall_if(tile == '#'));
        for (place, tile) in self.map.iter() {
            let look = match tile {
                '1' => Look::GOAL,
                'a'..='f' if !keys.has(tile) => Look::new(Role::Item, tile, "key"),
                'A'..='F' if !keys.has(tile) => Look::new(Role::Block, tile, "locked door"),
                _ => continue,
            };
            picture = picture.with(place, look);
        }
        Some(picture.with(at, Look::new(Role::Agent, '@', "explorer")))
    }
}

fn main() -> std::process::ExitCode {
    statewise::cli::run::<Dungeon>()
}
