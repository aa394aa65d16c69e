#![doc = include_str!("README.md")]

mod edits;
mod lines;
mod puzzle;
mod reader;

use statewise::prelude::*;

const SIDE: u8 = 6;
/// Each covers at least two of the 36 cells.
const MOST_VEHICLES: usize = 18;

/// A car park. The [module](self) has an example.
#[derive(Clone, Debug)]
pub struct RushHour {
    /// The red car comes first.
    vehicles: Vec<Vehicle>,
    walls: Grid<bool>,
    /// The same, as a bit for each cell.
    wall_cells: u64,
    start: Jam,
}

/// How far along its lane each vehicle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Jam([u8; MOST_VEHICLES]);

/// One vehicle slides any distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    /// Its letter.
    pub vehicle: char,
    /// Which way it goes.
    pub dir: Dir,
    /// How many cells.
    pub distance: u8,
}

#[derive(Clone, Copy, Debug)]
struct Vehicle {
    letter: char,
    length: u8,
    /// East or south.
    forward: Dir,
    /// The row or the column that it never leaves.
    lane: u8,
}

impl Vehicle {
    /// The cell of its lane that is this far along.
    fn cell(self, along: u8) -> Pos {
        let (row, col) =
            if self.forward == Dir::East { (self.lane, along) } else { (along, self.lane) };
        Pos::new(row.into(), col.into())
    }

    fn cells(self, offset: u8) -> u64 {
        /// The bits of the top row, and of the left column.
        const ROW: u64 = 0b11_1111;
        const COLUMN: u64 = 0x4104_1041;

        let (line, stride) = if self.forward == Dir::East { (ROW, 1) } else { (COLUMN, SIDE) };
        (line >> (stride * (SIDE - self.length))) * bit(self.cell(offset))
    }
}

fn bit(cell: Pos) -> u64 {
    1 << (cell.row() * i32::from(SIDE) + cell.col())
}

impl RushHour {
    fn placed(&self, jam: &Jam) -> impl Iterator<Item = (Vehicle, u8)> + Clone {
        self.vehicles.iter().copied().zip(jam.0)
    }
}

impl SearchProblem for RushHour {
    type State = Jam;
    type Action = Slide;
    type Cost = u32;

    fn start(&self) -> Jam {
        self.start
    }

    fn successors(&self, jam: &Jam, mut emit: impl FnMut(Slide, Jam)) {
        let taken =
            self.wall_cells + self.placed(jam).map(|(vehicle, at)| vehicle.cells(at)).sum::<u64>();
        for (index, (vehicle, at)) in self.placed(jam).enumerate() {
            let is_free = |&along: &u8| taken & bit(vehicle.cell(along)) == 0;
            let mut slide = |dir, to: u8| {
                let mut next = *jam;
                next.0[index] = to;
                emit(Slide { vehicle: vehicle.letter, dir, distance: at.abs_diff(to) }, next);
            };
            for tail in (0..at).rev().take_while(is_free) {
                slide(vehicle.forward.opposite(), tail);
            }
            for nose in (at + vehicle.length..SIDE).take_while(is_free) {
                slide(vehicle.forward, nose + 1 - vehicle.length);
            }
        }
    }

    fn is_goal(&self, jam: &Jam) -> bool {
        jam.0[0] + self.vehicles[0].length == SIDE
    }

    /// The red car must move, and so must each vehicle in its way.
    fn heuristic(&self, jam: &Jam) -> u32 {
        let red = self.vehicles[0];
        let way_out: u64 = (jam.0[0] + red.length..SIDE).map(|along| bit(red.cell(along))).sum();
        let in_the_way = self.placed(jam).filter(|&(vehicle, at)| vehicle.cells(at) & way_out != 0);
        in_the_way.count() as u32 + u32::from(way_out != 0)
    }

    fn has_uniform_cost(&self) -> bool {
        true
    }

    fn is_reversible(&self) -> bool {
        true
    }
}
