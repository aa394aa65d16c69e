//! `PushWorld` (Kansky and others, 2023): the agent `A` pushes rigid objects, which push others.
//! The cells marked `M0` are one object, and must end on those marked `G0`. An object with no goal
//! is a tool or an obstacle. `W` is a wall, `AW` stops only the agent, and `+` joins two in a cell.
//!
//! `cargo run --example pushworld -- solve --example doorway --strategy portfolio`

use std::collections::BTreeMap;

use statewise::prelude::*;

/// A board, and the objects on it. The first object is the agent.
pub struct PushWorld {
    board: Grid<Tile>,
    objects: Vec<Object>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tile {
    Floor,
    AgentWall,
    Wall,
}

/// An object's place is its first cell, and its shape is measured from there.
struct Object {
    shape: Vec<(i32, i32)>,
    start: Pos,
    goal: Option<Pos>,
    look: Look,
}

const AGENT: usize = 0;

impl Object {
    fn cells(&self, place: Pos) -> impl Iterator<Item = Pos> {
        self.shape.iter().map(move |&offset| place + offset)
    }
}

impl PushWorld {
    /// Where everything is after the agent's step, or `None` if anything would hit a wall.
    fn step(&self, places: &[Pos], dir: Dir) -> Option<Vec<Pos>> {
        let (mut next, mut pushers) = (places.to_vec(), vec![AGENT]);
        next[AGENT] = places[AGENT] + dir;
        while let Some(pusher) = pushers.pop() {
            for cell in self.objects[pusher].cells(next[pusher]) {
                let tile = self.board.get(cell)?;
                if tile == Tile::Wall || (tile == Tile::AgentWall && pusher == AGENT) {
                    return None;
                }
                for (other, object) in self.objects.iter().enumerate() {
                    let has_moved = next[other] != places[other];
                    if !has_moved && object.shape.contains(&(cell - places[other])) {
                        next[other] = places[other] + dir;
                        pushers.push(other);
                    }
                }
            }
        }
        Some(next)
    }
}

impl SearchProblem for PushWorld {
    /// The place of each object.
    type State = Vec<Pos>;
    type Action = Dir;
    type Cost = u32;

    fn start(&self) -> Vec<Pos> {
        self.objects.iter().map(|object| object.start).collect()
    }

    fn successors(&self, places: &Vec<Pos>, mut emit: impl FnMut(Dir, Vec<Pos>)) {
        for dir in Dir::ALL {
            if let Some(next) = self.step(places, dir) {
                emit(dir, next);
            }
        }
    }

    fn is_goal(&self, places: &Vec<Pos>) -> bool {
        self.heuristic(places) == 0
    }

    /// The greatest distance to a goal. The sum could be too high, as one step can move two objects.
    fn heuristic(&self, places: &Vec<Pos>) -> u32 {
        let distance = |(object, &place): (&Object, _)| Some(object.goal?.manhattan(place));
        self.objects.iter().zip(places).filter_map(distance).max().unwrap_or(0)
    }
}

impl Puzzle for PushWorld {
    const NAME: &str = "pushworld";
    const EXAMPLES: &[Example] = &[
        Example::new("pole", ". . . . AW AW AW\nA M1 M1 . M0 AW G0\n. . . . AW AW AW"),
        Example::new("doorway", include_str!("doorway.pwp")),
    ];

    fn read(input: &Input) -> Result<Self, InputError> {
        let (board, marks) = read_cells(input)?;
        let shape = |cells: &[Pos]| cells.iter().map(|&cell| cell - cells[0]).collect::<Vec<_>>();
        let object =
            |cells: &[Pos], goal, look| Object { shape: shape(cells), start: cells[0], goal, look };
        let agent = marks.get(&('A', 0)).ok_or_else(|| input.error("there is no agent `A`"))?;
        let mut objects = vec![object(agent, None, Look::new(Role::Agent, 'A', "agent"))];
        for (&(letter, number), cells) in &marks {
            if letter == 'M' {
                let goal = marks.get(&('G', number)).map(|goal| goal[0]);
                objects.push(object(cells, goal, Look::numbered(Role::Block, number, "object")));
            } else if letter == 'G'
                && marks.get(&('M', number)).is_none_or(|own| shape(own) != shape(cells))
            {
                return Err(input.error(format!("`G{number}` needs an `M{number}` of its shape")));
            }
        }
        Ok(Self { board, objects })
    }

    fn picture(&self, places: &Vec<Pos>) -> Option<Picture<'_>> {
        let mut picture = Picture::of(&self.board, |tile| match tile {
            Tile::Floor => Look::FLOOR,
            Tile::Wall => Look::WALL,
            Tile::AgentWall => Look::new(Role::Terrain, '~', "wall for the agent"),
        });
        let goals = self.objects.iter().filter_map(|object| Some(object.cells(object.goal?)));
        picture = picture.with_each(goals.flatten(), Look::GOAL);
        for (object, &place) in self.objects.iter().zip(places) {
            picture = picture.with_each(object.cells(place), object.look);
        }
        Some(picture)
    }
}

/// The cells that have each mark, such as `('M', 0)`, in reading order.
type Marks = BTreeMap<(char, u32), Vec<Pos>>;

fn read_cells(input: &Input) -> Result<(Grid<Tile>, Marks), InputError> {
    let (mut rows, mut marks) = (Vec::<Vec<Tile>>::new(), Marks::new());
    for (line, row) in input.filled_lines().zip(0..) {
        let mut tiles = vec![Tile::Floor; line.fields().count()];
        for ((cell, tile), col) in line.fields().zip(&mut tiles).zip(0..) {
            let mut mark = |key| marks.entry(key).or_default().push(Pos::new(row, col));
            for name in cell.to_uppercase().split('+') {
                let number = name.get(1..).and_then(|digits| digits.parse().ok());
                match (name, name.chars().next(), number) {
                    (".", ..) => {}
                    ("W", ..) => *tile = Tile::Wall,
                    ("AW", ..) => *tile = Tile::AgentWall.max(*tile),
                    ("A", ..) => mark(('A', 0)),
                    (_, Some(letter @ ('M' | 'G')), Some(number)) => mark((letter, number)),
                    _ => {
                        return Err(
                            line.error("a cell must be like `.`, `W`, `AW`, `A`, `M0` or `G0`")
                        );
                    }
                }
            }
        }
        if rows.first().is_some_and(|first| first.len() != tiles.len()) {
            return Err(line.error("this row is not as long as the first"));
        }
        rows.push(tiles);
    }
    Ok((Grid::from_rows(rows).map_err(|error| input.error(error))?, marks))
}

fn main() -> std::process::ExitCode {
    statewise::cli::run::<PushWorld>()
}
