#![doc = include_str!("README.md")]

mod puzzle;

use std::fmt;

use fixedbitset::FixedBitSet;
use statewise::prelude::*;

/// A room, and where the robot begins. The [module](self) has an example.
#[derive(Clone, Debug)]
pub struct Vacuum {
    walls: Grid<bool>,
    start: Pose,
}

/// The robot and what it has cleaned.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Room {
    // The small fields come first, so that unequal rooms are told apart without reading the set.
    robot: Pose,
    cleaned_count: usize,
    cleaned: FixedBitSet,
}

/// What the robot does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Turn to face this way, step forward and clean.
    Clean(Dir),
    /// Step back, facing the same way.
    BackUp,
}

impl Vacuum {
    /// The whole of the robot's program. `None` is the halt.
    fn next_move(&self, room: &Room) -> Option<Move> {
        let mut facing = room.robot.facing();
        for _ in 0..4 {
            facing = facing.left();
            if self.is_dirty(room, room.robot.at().step(facing)) {
                return Some(Move::Clean(facing));
            }
        }
        self.is_floor(room.robot.at().step(facing.opposite())).then_some(Move::BackUp)
    }

    fn make(&self, action: Move, room: &mut Room) {
        match action {
            Move::BackUp => room.robot = room.robot.shift(room.robot.facing().opposite()),
            Move::Clean(dir) => {
                room.robot = room.robot.turn_to(dir).shift(dir);
                self.clean(room);
            }
        }
    }

    fn clean(&self, room: &mut Room) {
        room.cleaned.grow_and_insert(self.walls.index(room.robot.at()));
        room.cleaned_count += 1;
    }

    fn is_floor(&self, at: Pos) -> bool {
        self.walls.is(at, false)
    }

    fn is_dirty(&self, room: &Room, at: Pos) -> bool {
        self.is_floor(at) && !room.cleaned.contains(self.walls.index(at))
    }
}

impl SearchProblem for Vacuum {
    type State = Room;
    type Action = Move;
    type Cost = u64;

    fn start(&self) -> Room {
        let cleaned = FixedBitSet::with_capacity(self.walls.area());
        let mut room = Room { robot: self.start, cleaned_count: 0, cleaned };
        self.clean(&mut room);
        room
    }

    fn successors(&self, room: &Room, mut emit: impl FnMut(Move, Room)) {
        let mut next = room.clone();
        if let Some((action, _)) = self.step_in_place(&mut next) {
            emit(action, next);
        }
    }

    fn is_goal(&self, room: &Room) -> bool {
        self.next_move(room).is_none()
    }

    fn step_in_place(&self, room: &mut Room) -> Option<(Move, u64)> {
        let action = self.next_move(room)?;
        self.make(action, room);
        Some((action, 1))
    }

    fn has_uniform_cost(&self) -> bool {
        true
    }

    fn heap_bytes(&self, room: &Room) -> usize {
        size_of_val(room.cleaned.as_slice())
    }
}

impl Room {
    /// Where the robot is, and which way it faces.
    pub fn robot(&self) -> Pose {
        self.robot
    }

    /// How many cells it has cleaned.
    pub fn cleaned(&self) -> usize {
        self.cleaned_count
    }
}

impl fmt::Debug for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}, {} cleaned", self.robot, self.cleaned_count)
    }
}
