use std::fmt;

/// A set of letters, `a` to `z`, in four bytes. A capital stands for its small letter, so a door
/// `A` asks for the key `a`. Any other symbol is never held.
///
/// ```
/// use statewise::grid::Keys;
///
/// let keys = Keys::new().with('c').with('a');
/// assert!(keys.has('A') && !keys.has('b'));
/// assert_eq!(keys.without('c'), "a.#".chars().collect());
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Keys(u32);

impl Keys {
    /// No keys.
    pub const fn new() -> Self {
        Self(0)
    }

    /// Whether the key for this letter is held.
    #[inline]
    pub const fn has(self, letter: char) -> bool {
        self.0 & bit(letter) != 0
    }

    /// These, and the key for this letter.
    #[inline]
    pub const fn with(self, letter: char) -> Self {
        Self(self.0 | bit(letter))
    }

    /// These, but for the key for this letter.
    #[inline]
    pub const fn without(self, letter: char) -> Self {
        Self(self.0 & !bit(letter))
    }

    /// How many are held.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether none is.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The letters, in order.
    pub fn iter(self) -> impl Iterator<Item = char> {
        ('a'..='z').filter(move |&letter| self.has(letter))
    }

    /// A bit for each key, with `a` the lowest: for a [`Numbering`](crate::model::Numbering).
    #[inline]
    pub const fn bits(self) -> usize {
        self.0 as usize
    }
}

#[inline]
const fn bit(letter: char) -> u32 {
    if letter.is_ascii_alphabetic() { 1 << (letter.to_ascii_lowercase() as u8 - b'a') } else { 0 }
}

impl FromIterator<char> for Keys {
    fn from_iter<I: IntoIterator<Item = char>>(letters: I) -> Self {
        letters.into_iter().fold(Self::new(), Self::with)
    }
}

impl fmt::Debug for Keys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{}}}", self.iter().collect::<String>())
    }
}
