//! The 64-bit words of a bitboard, and steps between the cells in them.

use std::ops::{Deref, DerefMut};

/// The cells that are next to `bits`, in the same word.
#[inline]
pub(super) fn beside(bits: u64, width: u32) -> u64 {
    bits << 1 | bits >> 1 | bits.unbounded_shl(width) | bits.unbounded_shr(width)
}

/// The cells of one word that are next to a cell of another word. A row has under 128 cells.
#[inline]
pub(super) fn beside_other_words(words: &[u64], word: usize, width: u32) -> u64 {
    let get = |offset: isize| words.get(word.wrapping_add_signed(offset)).copied().unwrap_or(0);
    let up_and_down = if width <= 64 {
        get(-1) >> (64 - width) | get(1) << (64 - width)
    } else {
        let (near, far) = (width - 64, 128 - width);
        get(-1) << near | get(-2) >> far | get(1) >> near | get(2) << far
    };
    get(-1) >> 63 | get(1) << 63 | up_and_down
}

/// Spreads through the open cells of one word.
#[inline]
pub(super) fn flood_word(mut reached: u64, open: u64, width: u32) -> u64 {
    loop {
        // A carry runs along a whole row of open cells at once.
        reached |= (open.wrapping_add(reached) ^ open) & open;
        let fresh = beside(reached, width) & open & !reached;
        if fresh == 0 {
            return reached;
        }
        reached |= fresh;
    }
}

/// Most levels fit in a few words, which are copied and combined with no loop and no allocation.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Words {
    Few([u64; FEW]),
    Many(Box<[u64]>),
}

const FEW: usize = 6;

impl Words {
    #[inline]
    pub(super) fn zeros(count: usize) -> Self {
        if count <= FEW { Self::Few([0; FEW]) } else { Self::Many(vec![0; count].into()) }
    }
}

impl Deref for Words {
    type Target = [u64];

    #[inline]
    fn deref(&self) -> &[u64] {
        match self {
            Self::Few(words) => words,
            Self::Many(words) => words,
        }
    }
}

impl DerefMut for Words {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u64] {
        match self {
            Self::Few(words) => words,
            Self::Many(words) => words,
        }
    }
}
