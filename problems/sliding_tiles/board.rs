use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{BitXor, Shl, Shr};

use super::{Frame, Slide};

/// An integer that holds a whole board: `u64` or `u128`.
pub trait Word: sealed::Bits {}

impl Word for u64 {}
impl Word for u128 {}

mod sealed {
    use super::{BitXor, Hash, Shl, Shr};

    pub trait Bits:
        Copy
        + Eq
        + Hash
        + Send
        + Sync
        + From<u8>
        + Into<u128>
        + BitXor<Output = Self>
        + Shl<usize, Output = Self>
        + Shr<usize, Output = Self>
    {
        const PER_TILE: usize;
        const MOST_CELLS: usize;
    }

    impl Bits for u64 {
        const PER_TILE: usize = 4;
        const MOST_CELLS: usize = 16;
    }

    impl Bits for u128 {
        const PER_TILE: usize = 5;
        const MOST_CELLS: usize = 25;
    }
}

/// The tile in each cell, packed into one integer.
#[derive(Clone, Copy)]
pub struct Board<W> {
    tiles: W,
    // These follow from `tiles`. They are stored because a move can update them cheaply.
    blank: u16,
    pub(super) parity: u16,
    manhattan: u32,
}

impl<W: Word> Board<W> {
    pub(super) fn new(tiles: &[u8], frame: &Frame) -> Self {
        let mut board =
            Self { tiles: W::from(0), blank: 0, parity: frame.parity(tiles), manhattan: 0 };
        for (cell, &tile) in tiles.iter().enumerate() {
            board.tiles = board.tiles ^ W::from(tile) << (cell * W::PER_TILE);
            board.manhattan += u32::from(frame.distance_home(tile, cell));
            board.blank = if tile == 0 { cell as u16 } else { board.blank };
        }
        board
    }

    /// The tile in a cell, counted in reading order; 0 for the blank, and past the last cell.
    #[inline(always)]
    pub fn tile(&self, cell: usize) -> u8 {
        if cell < W::MOST_CELLS { self.tile_within(cell) } else { 0 }
    }

    #[inline(always)]
    fn tile_within(&self, cell: usize) -> u8 {
        (self.tiles >> (cell * W::PER_TILE)).into() as u8 & ((1 << W::PER_TILE) - 1)
    }

    #[inline(always)]
    pub(super) fn blank(&self) -> usize {
        self.blank.into()
    }

    #[inline(always)]
    pub(super) fn manhattan(&self) -> u32 {
        self.manhattan
    }

    #[inline(always)]
    pub(super) fn after(&self, slide: &Slide) -> Self {
        let (cell, tile) = (slide.from.into(), self.tile_within(slide.from.into()));
        let placed_in = |cell: usize| W::from(tile) << (cell * W::PER_TILE);
        Self {
            tiles: self.tiles ^ placed_in(cell) ^ placed_in(self.blank()),
            blank: slide.from.into(),
            parity: self.parity,
            manhattan: self.manhattan.wrapping_add_signed(slide.change_in_distance(tile).into()),
        }
    }

    /// This board's place among all orders of at most 16 `cells`, in dictionary order.
    #[inline]
    pub(super) fn rank(&self, cells: usize) -> usize {
        // Digit t is how many tiles below t are still unplaced.
        let mut smaller: u64 = 0xFEDC_BA98_7654_3210;
        (0..cells - 1).fold(0, |rank, cell| {
            let digit = 4 * (self.tile(cell) % 16);
            let skipped = (smaller >> digit) as usize % 16;
            smaller = smaller.wrapping_sub(0x1111_1111_1111_1110 << digit);
            rank * (cells - cell) + skipped
        })
    }
}

impl<W: Word> PartialEq for Board<W> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.tiles == other.tiles
    }
}

impl<W: Word> Eq for Board<W> {}

impl<W: Word> Hash for Board<W> {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.tiles.hash(hasher);
    }
}

impl<W: Word> fmt::Debug for Board<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = (0..W::MOST_CELLS).filter(|&cell| self.tile(cell) != 0 || cell == self.blank());
        f.debug_list().entries(cells.map(|cell| self.tile(cell))).finish()
    }
}
