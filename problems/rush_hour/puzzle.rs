use itertools::Itertools;
use statewise::input::counted;
use statewise::prelude::*;
use statewise::puzzle::{Instance, Level};

use super::reader::{read_board, read_level};
use super::{Jam, RushHour, SIDE, Slide};

impl Puzzle for RushHour {
    const NAME: &str = "rush-hour";
    const ABOUT: &str = "Slide cars and lorries until the red car can leave";
    const OPTIONS: &[Setting] = &[
        Setting::value(
            "red",
            "LETTER",
            "The red car [default: A, or X if only that is in the third row]",
        ),
        Setting::flag("all-letters", "Every letter is a vehicle, `o` and `x` too"),
    ];
    const EXAMPLES: &[Example] = &[Example::new("jam", include_str!("examples/jam.txt"))];

    fn read(input: &Input) -> Result<Self, InputError> {
        input.only(Self::read_all(input)?)
    }

    fn read_all(input: &Input) -> Result<Vec<Self>, InputError> {
        Self::read_each(input)?.into_iter().map(Instance::build).collect()
    }

    fn read_each(input: &Input) -> Result<Vec<Instance<'_, Self>>, InputError> {
        let boards = super::lines::boards(input);
        if boards.is_empty() {
            return Err(input.missing("a board"));
        }
        let instance = |board: Result<Vec<_>, _>| Instance::new(move || read_board(input, &board?));
        Ok(boards.into_iter().map(instance).collect())
    }

    fn read_levels(input: &Input) -> Vec<Result<Level, InputError>> {
        super::lines::boards(input).into_iter().map(|board| read_level(input, &board?)).collect()
    }

    fn describe_instance(&self) -> Option<String> {
        let vehicles = counted(self.vehicles.len(), ["vehicle", "vehicles"]);
        Some(format!("{vehicles}, red car {}", self.vehicles[0].letter))
    }

    fn picture(&self, jam: &Jam) -> Option<Picture<'_>> {
        let exit = self.vehicles[0].cell(SIDE - 1);
        let board =
            Picture::of(&self.walls, Look::wall_if).with(exit, Look::new(Role::Goal, '>', "exit"));
        Some(self.placed(jam).fold(board, |picture, (vehicle, at)| {
            let is_red = vehicle.letter == self.vehicles[0].letter;
            let (role, name) =
                if is_red { (Role::Agent, "red car") } else { (Role::Block, "vehicle") };
            let look = Look::new(role, vehicle.letter, name);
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
