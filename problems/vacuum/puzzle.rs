use statewise::prelude::*;

use super::{Move, Room, Vacuum};

/// A picture is made at every step, so in a larger room it leaves the cleaned cells to the views,
/// which follow the robot.
const LARGEST_ROOM_DRAWN_WHOLE: usize = 64 * 64;

impl Puzzle for Vacuum {
    const NAME: &str = "vacuum";
    const ABOUT: &str = "A robot cleans a room by a fixed rule (Baekjoon 14503)";
    const IS_SIMULATION: bool = true;
    const EXAMPLES: &[Example] = &[
        Example::new("flat", include_str!("examples/flat.txt")),
        Example::new("cupboard", include_str!("examples/cupboard.txt")),
    ];

    fn read(input: &Input) -> Result<Self, InputError> {
        let mut reader = Reader::new(input);
        reader.size()?;
        let [row, col, heading]: [i32; 3] =
            reader.numbers("the robot's row, column and heading")?;
        let Some(&facing) = Dir::ALL.get(heading as usize) else {
            let cause = format!("the heading is {heading}; use 0 north, 1 east, 2 south or 3 west");
            return Err(reader.error(cause));
        };
        let (walls, at) = (reader.walls()?, Pos::new(row, col));
        match walls.get(at) {
            Some(false) => Ok(Self { walls, start: Pose::new(at, facing) }),
            Some(true) => Err(reader.error(format!("the robot starts on a wall, at {at}"))),
            None => Err(reader.error(format!(
                "the robot starts off the map, at ({row}, {col}); cells run from (0, 0) to {}",
                walls.bottom_right()
            ))),
        }
    }

    fn picture(&self, room: &Room) -> Option<Picture<'_>> {
        const DIRTY: Look = Look::new(Role::Floor, '.', "dirty");
        const CLEANED: Look = Look::new(Role::Done, 'o', "cleaned");

        let mut picture =
            Picture::of(&self.walls, |is_wall| if is_wall { Look::WALL } else { DIRTY });
        if self.walls.area() <= LARGEST_ROOM_DRAWN_WHOLE {
            let floor = self.walls.find_all(|is_wall| !is_wall);
            picture = picture.with_each(floor.filter(|&at| !self.is_dirty(room, at)), CLEANED);
        } else {
            picture = picture.leaving(CLEANED);
        }
        let robot = Look::new(Role::Agent, room.robot.facing().arrow(), "robot");
        Some(picture.with(room.robot.at(), robot))
    }

    fn describe_action(&self, action: &Move) -> String {
        match action {
            Move::Clean(dir) => format!("clean {dir}"),
            Move::BackUp => "back up".into(),
        }
    }

    fn answer(&self, room: &Room, _cost: u64) -> String {
        room.cleaned().to_string()
    }
}
