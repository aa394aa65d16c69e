use std::fmt;

/// Says that a puzzle has made a random choice. It prints as a caveat on an answer.
///
/// ```
/// let chance = statewise::puzzle::Chance { seed: 7, is_seed_given: true };
/// assert_eq!(chance.to_string(), "the game makes random choices, so this holds for seed 7 alone");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    /// The seed that the choices came from.
    pub seed: u64,
    /// Whether the user asked about this seed. If not, they asked about the level whatever the
    /// choices, so no plan is called the cheapest and the level is never called unsolvable.
    pub is_seed_given: bool,
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the game makes random choices, so this holds for seed {} alone", self.seed)
    }
}
