use itertools::Itertools;
use statewise::prelude::*;

use super::{Jam, RushHour, SIDE, Slide};

impl Puzzle for RushHour {
    const NAME: &str = "rush-hour";
    const ABOUT: &str = "Slide cars and lorries until the red car can leave";
    const EXAMPLES: &[Example] = &[Example::new("jam", include_str!("examples/jam.txt"))];

    fn read(input: &Input) -> Result<Self, InputError> {
        input.only(Self::read_all(input)?)
    }

    fn read_all(input: &Input) -> Result<Vec<Self>, InputError> {
        super::reader::read_boards(input)
    }

    fn picture(&self, jam: &Jam) -> Option<Picture<'_>> {
        let exit = self.vehicles[0].cell(SIDE - 1);
        let board =
            Picture::of(&self.walls, Look::wall_if).with(exit, Look::new(Role::Goal, '>', "exit"));
        Some(self.placed(jam).fold(board, |picture, (vehicle, at)| {
            let look = match vehicle.letter {
                'A' => Look::new(Role::Agent, 'A', "red car"),
                letter => Look::new(Role::Block, letter, "vehicle"),
            };
            picture.with_piece(vehicle.cell(at), vehicle.cell(at + vehicle.length - 1), look)
        }))
    }

    /// Each vehicle, and how far along its lane it is.
    fn describe_state(&self, jam: &Jam) -> String {
        self.placed(jam).map(|(vehicle, at)| format!("{}{at}", vehicle.letter)).join(" ")
    }

    fn describe_action(&self, Slide { vehicle, dir, distance }: &Slide) -> String {
        format!("{vehicle} {} {distance}", dir.on_screen())
    }
}
