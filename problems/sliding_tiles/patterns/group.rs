//! The abstract problem: a few tiles on a board where all the others move for free.

use statewise::prelude::*;

use super::Frame;

pub(super) struct Group<'a> {
    frame: &'a Frame,
    homes: &'a [usize],
    bits_per_cell: usize,
    /// Sets of cells, a bit for each: all of them, and all but the first or the last column.
    all: u32,
    not_first: u32,
    not_last: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Placement {
    /// The cell of each of the group's tiles, packed.
    pub(super) tiles: u32,
    /// The cells that the blank can get to for free, a bit for each.
    pub(super) open: u32,
}

impl<'a> Group<'a> {
    pub(super) fn new(frame: &'a Frame, homes: &'a [usize], bits_per_cell: usize) -> Self {
        let all = (1 << frame.cells()) - 1;
        let first: u32 = (0..frame.height).map(|row| 1 << (row * frame.width)).sum();
        let (not_first, not_last) = (all & !first, all & !(first << (frame.width - 1)));
        Self { frame, homes, bits_per_cell, all, not_first, not_last }
    }

    /// For a progress bar: the tiles wall the blank into one or two regions, as a rule.
    pub(super) fn rough_size(&self) -> u64 {
        (0..self.homes.len()).map(|placed| (self.frame.cells() - placed) as u64).product::<u64>()
            * 2
    }

    fn cell_of(&self, placement: Placement, tile: usize) -> usize {
        (placement.tiles as usize >> (tile * self.bits_per_cell)) % (1 << self.bits_per_cell)
    }

    /// The cells that the blank can get to from `cell`, without entering `taken`.
    fn region(&self, cell: usize, taken: u32) -> u32 {
        let (mut region, width) = (1 << cell, self.frame.width);
        loop {
            let sideways = region << 1 & self.not_first | region >> 1 & self.not_last;
            let grown = (region | sideways | region << width | region >> width) & self.all & !taken;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }
}

impl SearchProblem for Group<'_> {
    type State = Placement;
    type Action = ();
    type Cost = u8;

    fn start(&self) -> Placement {
        let tiles =
            self.homes.iter().rfold(0, |packed, &home| packed << self.bits_per_cell | home as u32);
        let blank = self.frame.blanks_home();
        Placement { tiles, open: self.region(blank, self.homes.iter().map(|home| 1 << home).sum()) }
    }

    #[inline]
    fn successors(&self, &placement: &Placement, mut emit: impl FnMut((), Placement)) {
        let taken: u32 = (0..self.homes.len()).map(|tile| 1 << self.cell_of(placement, tile)).sum();
        for tile in 0..self.homes.len() {
            let from = self.cell_of(placement, tile);
            for to in self.frame.slides_into(from).iter().map(|slide| slide.from) {
                if placement.open & 1 << to != 0 {
                    let tiles = placement.tiles
                        ^ (from as u32 ^ u32::from(to)) << (tile * self.bits_per_cell);
                    emit(
                        (),
                        Placement { tiles, open: self.region(from, taken ^ 1 << from ^ 1 << to) },
                    );
                }
            }
        }
    }

    fn is_goal(&self, placement: &Placement) -> bool {
        *placement == self.start()
    }

    fn goal_states(&self) -> Option<Vec<Placement>> {
        Some(vec![self.start()])
    }

    fn is_reversible(&self) -> bool {
        true
    }

    fn numbering(&self) -> Option<Numbering<impl Fn(&Placement) -> usize>> {
        let placings = 1 << (self.homes.len() * self.bits_per_cell);
        let by_region = Numbering::new(self.frame.cells(), |placement: &Placement| {
            placement.open.trailing_zeros() as usize
        });
        Some(by_region.and(placings, |placement| placement.tiles as usize))
    }
}
