use itertools::Itertools;
use statewise::prelude::*;

/// Tables have this many rows, a power of two, so that a lookup needs no bounds check.
const SLOTS: usize = 32;

/// The shape of the puzzle, and where each tile belongs. Cells are counted in reading order.
pub(super) struct Frame {
    pub(super) height: usize,
    pub(super) width: usize,
    /// The tile that belongs in each cell.
    pub(super) goal: Vec<u8>,
    homes: [Pos; SLOTS],
    /// By the blank's cell.
    slides: [Vec<Slide>; SLOTS],
    /// By tile, and then by cell.
    distances: [[u8; SLOTS]; SLOTS],
}

/// A tile's move into the blank.
pub(super) struct Slide {
    /// The way that the blank goes.
    pub(super) dir: Dir,
    /// The cell that the tile leaves.
    pub(super) from: u8,
    /// By tile, what the move adds to its distance from home.
    changes: [i8; SLOTS],
}

impl Slide {
    #[inline(always)]
    pub(super) fn change_in_distance(&self, tile: u8) -> i8 {
        self.changes[usize::from(tile) % SLOTS]
    }
}

impl Frame {
    pub(super) fn new(height: usize, width: usize, goal: Vec<u8>) -> Self {
        let grid = Grid::from_fn(height, width, |_| ());
        let places = grid.iter().map(|(at, ())| at).collect_vec();

        let (mut homes, mut distances) = ([Pos::ORIGIN; SLOTS], [[0; SLOTS]; SLOTS]);
        for (&at, &tile) in places.iter().zip(&goal) {
            homes[usize::from(tile)] = at;
            for (distance, from) in distances[usize::from(tile)].iter_mut().zip(&places) {
                *distance = if tile == 0 { 0 } else { from.manhattan(at) as u8 };
            }
        }

        let mut slides = [const { Vec::new() }; SLOTS];
        for (blank, &at) in places.iter().enumerate() {
            let slide = |(dir, beside, ())| {
                let from = grid.index(beside);
                let changes = distances.map(|by_cell| by_cell[blank] as i8 - by_cell[from] as i8);
                Slide { dir, from: from as u8, changes }
            };
            // In reading order, as Korf tried them, so that counts of states compare with his.
            slides[blank].extend(grid.neighbours(at).map(slide).sorted_by_key(|slide| slide.from));
        }
        Self { height, width, goal, homes, slides, distances }
    }

    #[inline]
    pub(super) fn cells(&self) -> usize {
        self.goal.len()
    }

    pub(super) fn place(&self, cell: usize) -> Pos {
        self.home(self.goal[cell])
    }

    #[inline]
    pub(super) fn home(&self, tile: u8) -> Pos {
        self.homes[usize::from(tile) % SLOTS]
    }

    #[inline(always)]
    pub(super) fn slides_into(&self, blank: usize) -> &[Slide] {
        &self.slides[blank % SLOTS]
    }

    /// How far `tile` is from home when it is in `cell`; zero for the blank.
    #[inline(always)]
    pub(super) fn distance_home(&self, tile: u8, cell: usize) -> u8 {
        self.distances[usize::from(tile) % SLOTS][cell % SLOTS]
    }

    /// A sideways move keeps the tiles' reading order. An upright one carries a tile past
    /// `width - 1` others. So the pairs out of order, with the blank's row, fix a parity.
    pub(super) fn parity(&self, tiles: &[u8]) -> u16 {
        let numbered = tiles.iter().filter(|&&tile| tile != 0).collect_vec();
        let swapped_pairs = numbered.iter().array_combinations().filter(|[a, b]| a > b).count();
        let blank = tiles.iter().position(|&tile| tile == 0).unwrap_or(0);
        (swapped_pairs + blank / self.width * (self.width - 1)) as u16 % 2
    }

    /// The cell in which the blank belongs.
    pub(super) fn blanks_home(&self) -> usize {
        self.goal.iter().position(|&tile| tile == 0).unwrap_or(0)
    }
}
