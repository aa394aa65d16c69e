//! Keeps one move from running for ever, or past a search's limits.

use statewise::search::is_overdue;

use super::super::limits;

/// Why a move was given up, in words.
pub struct Abandoned(pub String);

/// The steps between looks at the limits. It is about a millisecond.
const BETWEEN_LOOKS: u64 = 100_000;

pub struct Effort {
    steps: u64,
    next_look: u64,
}

impl Effort {
    pub fn new() -> Self {
        Self { steps: 0, next_look: BETWEEN_LOOKS }
    }

    /// Counts steps that the rule on this line has caused.
    #[inline]
    pub fn spend(&mut self, steps: usize, line: usize) -> Result<(), Abandoned> {
        self.add(steps);
        if self.steps < self.next_look { Ok(()) } else { self.look(line) }
    }

    /// Counts steps that are no one rule's doing.
    #[inline]
    pub fn add(&mut self, steps: usize) {
        self.steps += steps as u64;
    }

    #[cold]
    fn look(&mut self, line: usize) -> Result<(), Abandoned> {
        self.next_look = self.steps + BETWEEN_LOOKS;
        if self.steps > limits::STEPS_IN_A_MOVE {
            return Err(Abandoned(format!(
                "one move takes more than the limit of {} steps, and was last in the rule on line \
                 {line}; use fewer brackets, or let its `again` end sooner",
                limits::STEPS_IN_A_MOVE
            )));
        }
        if is_overdue() {
            return Err(Abandoned(format!("a move was stopped in the rule on line {line}")));
        }
        Ok(())
    }
}
