//! A maze where turning costs: a forklift pays 1 to drive a cell, and 5 for a quarter turn. It
//! starts on `S` facing east, and may reach `G` facing any way.
//!
//! `cargo run --example forklift -- solve --example --all`

use statewise::prelude::*;

struct Depot {
    map: Grid<char>,
    start: Pos,
    goal: Pos,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Move {
    Drive,
    Left,
    Right,
}

impl SearchProblem for Depot {
    type State = Pose;
    type Action = Move;
    type Cost = u32;

    fn start(&self) -> Pose {
        Pose::new(self.start, Dir::East)
    }

    fn successors(&self, &pose: &Pose, mut emit: impl FnMut(Move, Pose)) {
        if self.map.get(pose.ahead()).is_some_and(|tile| tile != '#') {
            emit(Move::Drive, pose.shift(pose.facing()));
        }
        emit(Move::Left, pose.turn_to(pose.facing().left()));
        emit(Move::Right, pose.turn_to(pose.facing().right()));
    }

    fn is_goal(&self, pose: &Pose) -> bool {
        pose.at() == self.goal
    }

    fn cost(&self, _: &Pose, action: &Move, _: &Pose) -> u32 {
        if *action == Move::Drive { 1 } else { 5 }
    }

    fn heuristic(&self, pose: &Pose) -> u32 {
        pose.at().manhattan(self.goal)
    }
}

impl Puzzle for Depot {
    const NAME: &str = "forklift";
    const EXAMPLES: &[Example] =
        &[Example::new("aisles", "S......#\n.#.#.#.#\n.#.#.#..\n#......G")];

    fn read(input: &Input) -> Result<Self, InputError> {
        let mut reader = Reader::strict(input);
        let map = reader.grid(|tile| ".#SG".contains(tile).then_some(tile))?;
        let start = reader.find_one(&map, 'S', "start `S`")?;
        Ok(Self { start, goal: reader.find_one(&map, 'G', "goal `G`")?, map })
    }

    fn picture(&self, pose: &Pose) -> Option<Picture<'_>> {
        let depot = Picture::of(&self.map, |tile| Look::wall_if(tile == '#'));
        let forklift = Look::new(Role::Agent, pose.facing().arrow(), "forklift");
        Some(depot.with(self.goal, Look::GOAL).with(pose.at(), forklift))
    }
}

fn main() -> std::process::ExitCode {
    statewise::cli::run::<Depot>()
}
