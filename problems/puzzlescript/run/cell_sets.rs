//! The cells of each plane, as bits.

use super::super::compile::planes::{Plane, Presence};
use super::level::Cell;

pub struct CellSets {
    /// The planes, one after another. Spare words follow, so that a read may run past the last.
    bits: Vec<u64>,
    /// The words in one plane.
    pub words: usize,
    /// The number of cells in each plane.
    sizes: Vec<u32>,
}

impl CellSets {
    pub fn new(planes: usize, cells: usize) -> Self {
        let words = cells.div_ceil(64);
        Self { bits: vec![0; (planes + 1) * words + 1], words, sizes: vec![0; planes] }
    }

    /// Takes a cell out of the planes `from`, and puts it in the planes `to`.
    #[inline(always)]
    pub fn transfer(&mut self, cell: Cell, from: &[Plane], to: &[Plane]) {
        let (word, bit) = (cell / 64, 1 << (cell % 64));
        for &plane in from {
            self.bits[plane * self.words + word] ^= bit;
            self.sizes[plane] -= 1;
        }
        for &plane in to {
            self.bits[plane * self.words + word] ^= bit;
            self.sizes[plane] += 1;
        }
    }

    #[inline]
    pub fn none_is_empty(&self, planes: &[Plane]) -> bool {
        planes.iter().all(|&plane| self.sizes[plane] > 0)
    }

    #[inline]
    pub fn contains(&self, plane: Plane, cell: Cell) -> bool {
        self.bits[plane * self.words + cell / 64] >> (cell % 64) & 1 == 1
    }

    /// A bit for each of the 64 cells from `first` on. Bits past the board's end mean nothing.
    #[inline]
    pub fn window(&self, plane: Plane, first: Cell) -> u64 {
        let index = plane * self.words + first / 64;
        let pair = u128::from(self.bits[index + 1]) << 64 | u128::from(self.bits[index]);
        (pair >> (first % 64)) as u64
    }

    /// One word of the cells in which some objects are present.
    #[inline]
    pub fn word(&self, presence: &Presence, word: usize) -> u64 {
        let words = presence.planes.iter().map(|&(_, plane)| self.bits[plane * self.words + word]);
        if presence.needs_all { words.fold(!0, |a, b| a & b) } else { words.fold(0, |a, b| a | b) }
    }

    /// The cells of a set, given each of its words.
    #[inline]
    pub fn cells(&self, word: impl Fn(usize) -> u64) -> impl Iterator<Item = Cell> {
        (0..self.words).flat_map(move |index| cells_in(word(index), 64 * index))
    }
}

/// The cells whose bits are set, where the lowest bit is the cell `first`.
#[inline]
pub fn cells_in(mut bits: u64, first: Cell) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let cell = (bits != 0).then(|| first + bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(cell)
    })
}
