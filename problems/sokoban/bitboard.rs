//! A set of cells with a bit for each, so that one operation deals with 64 cells.

use statewise::prelude::*;

use super::words::{Words, beside, beside_other_words, flood_word};

/// Some cells of a level. The bits are in reading order, so a step is a shift. A step off one row
/// would land on the next, but walls surround the floor, so no step from the floor does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Bitboard {
    words: Words,
    width: u32,
}

impl Bitboard {
    pub(super) fn empty(height: usize, width: usize) -> Self {
        Self { words: Words::zeros((height * width).div_ceil(64)), width: width as u32 }
    }

    /// A set of other cells of the same level.
    #[inline]
    pub(super) fn of(&self, cells: impl IntoIterator<Item = Pos>) -> Self {
        let mut set = Self { words: Words::zeros(self.words.len()), width: self.width };
        cells.into_iter().for_each(|at| set.insert(at));
        set
    }

    #[inline]
    pub(super) fn contains(&self, at: Pos) -> bool {
        let (word, bit) = self.place(at);
        self.words.get(word).is_some_and(|word| word & bit != 0)
    }

    #[inline]
    pub(super) fn insert(&mut self, at: Pos) {
        let (word, bit) = self.place(at);
        self.words[word] |= bit;
    }

    #[inline]
    pub(super) fn with(&self, at: Pos) -> Self {
        let mut set = self.clone();
        set.insert(at);
        set
    }

    #[inline]
    pub(super) fn without(&self, at: Pos) -> Self {
        let (mut set, (word, bit)) = (self.clone(), self.place(at));
        set.words[word] &= !bit;
        set
    }

    #[inline]
    pub(super) fn and(&self, other: &Self) -> Self {
        self.combined(other, |ours, theirs| ours & theirs)
    }

    #[inline]
    pub(super) fn or(&self, other: &Self) -> Self {
        self.combined(other, |ours, theirs| ours | theirs)
    }

    #[inline]
    pub(super) fn minus(&self, other: &Self) -> Self {
        self.combined(other, |ours, theirs| ours & !theirs)
    }

    #[inline]
    pub(super) fn is_within(&self, other: &Self) -> bool {
        self.words.iter().zip(other.words.iter()).all(|(ours, theirs)| ours & !theirs == 0)
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    pub(super) fn len(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    /// The memory that its bits take.
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.words)
    }

    /// The first cell in reading order.
    #[inline]
    pub(super) fn first(&self) -> Option<Pos> {
        let word = self.words.iter().position(|&bits| bits != 0)?;
        Some(self.lowest(word, self.words[word]))
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Pos> {
        self.words.iter().enumerate().flat_map(move |(word, &(mut bits))| {
            std::iter::from_fn(move || {
                let at = (bits != 0).then(|| self.lowest(word, bits))?;
                bits &= bits - 1;
                Some(at)
            })
        })
    }

    /// The cells whose neighbour in a direction is in this set.
    #[inline(always)]
    pub(super) fn behind(&self, dir: Dir) -> Self {
        let next = Pos::ORIGIN + dir;
        let shift = (next.row() * self.width as i32 + next.col()) as isize;
        let mut set = self.clone();
        let get = |word: isize| self.words.get(word as usize).copied().unwrap_or(0);
        for (word, bits) in (shift >> 6..).zip(set.words.iter_mut()) {
            *bits = get(word) >> (shift & 63) | get(word + 1) << 1 << (63 - (shift & 63));
        }
        set
    }

    /// Whether taking a cell out might split its room, as far as the 8 cells round it show.
    #[inline]
    pub(super) fn may_split_at(&self, at: Pos) -> bool {
        let ends_an_arc = |(side, next): (Dir, Dir)| {
            self.contains(at + side)
                && !(self.contains(at + side + next) && self.contains(at + next))
        };
        (0..4).filter(|&it| ends_an_arc((Dir::ALL[it], Dir::ALL[(it + 1) % 4]))).count() > 1
    }

    /// These cells and their neighbours.
    pub(super) fn grown(&self) -> Self {
        let mut set = self.clone();
        for (word, bits) in set.words.iter_mut().enumerate() {
            *bits |= beside(*bits, self.width) | beside_other_words(&self.words, word, self.width);
        }
        set
    }

    /// The cells of this set that are joined to `from`.
    pub(super) fn flood(&self, from: Pos) -> Self {
        let mut set = self.of([]);
        let (open, reached) = (&self.words[..], &mut set.words[..]);
        let (mut word, mut fresh) = self.place(from);
        let (words_in_a_step, mut last) = (self.width.div_ceil(64) as usize, word);
        while word <= last {
            if fresh == 0 {
                word += 1;
            } else {
                reached[word] |= flood_word(fresh, open[word], self.width);
                last = last.max(word + words_in_a_step).min(open.len() - 1);
                word = word.saturating_sub(words_in_a_step);
            }
            fresh = open.get(word).map_or(0, |open| {
                beside_other_words(reached, word, self.width) & open & !reached[word]
            });
        }
        set
    }

    /// The parts of this set that are not joined to each other.
    pub(super) fn rooms(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let room = self.flood(self.first()?);
            self = self.minus(&room);
            Some(room)
        })
    }

    /// The first of some cells of a word.
    #[inline]
    fn lowest(&self, word: usize, bits: u64) -> Pos {
        let index = 64 * word as u32 + bits.trailing_zeros();
        Pos::new((index / self.width) as i32, (index % self.width) as i32)
    }

    #[inline]
    fn place(&self, at: Pos) -> (usize, u64) {
        let index = (at.row() * self.width as i32 + at.col()) as usize;
        (index / 64, 1 << (index % 64))
    }

    #[inline(always)]
    fn combined(&self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        let words = match (&self.words, &other.words) {
            (Words::Few(ours), Words::Few(theirs)) => {
                Words::Few(std::array::from_fn(|word| combine(ours[word], theirs[word])))
            }
            (ours, theirs) => {
                Words::Many(ours.iter().zip(theirs.iter()).map(|(&a, &b)| combine(a, b)).collect())
            }
        };
        Self { words, width: self.width }
    }
}
