/// A different number for each state, all below a known count.
///
/// Searches that know the numbering keep a bit or an array slot for each state and do no hashing.
/// Unused numbers are fine; they only cost room.
///
/// ```
/// use statewise::model::Numbering;
///
/// // Two jugs that hold up to 3 and up to 5 litres.
/// let jugs = Numbering::new(4, |&(small, _): &(usize, usize)| small).and(6, |&(_, big)| big);
/// assert_eq!(jugs.count(), 24);
/// assert_eq!(jugs.number(&(3, 5)), 23);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Numbering<F> {
    count: usize,
    number: F,
}

impl<F> Numbering<F> {
    /// A numbering whose numbers are all below `count`.
    pub fn new<S>(count: usize, number: F) -> Self
    where
        F: Fn(&S) -> usize,
    {
        Self { count, number }
    }

    /// Adds another part of the state, which takes values below `count`.
    pub fn and<S>(self, count: usize, part: impl Fn(&S) -> usize) -> Numbering<impl Fn(&S) -> usize>
    where
        F: Fn(&S) -> usize,
    {
        let whole = self.count.saturating_mul(count);
        Numbering::new(whole, move |state: &S| match part(state) {
            value if value < count => self.number(state).wrapping_mul(count).wrapping_add(value),
            // Out of range as a whole, rather than some other state's number.
            _ => usize::MAX,
        })
    }

    /// How many numbers there are; `usize::MAX` if too many to count.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The number of `state`.
    #[inline]
    pub fn number<S>(&self, state: &S) -> usize
    where
        F: Fn(&S) -> usize,
    {
        (self.number)(state)
    }
}
