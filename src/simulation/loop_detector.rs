use crate::model::Cost;

/// Brent's method: finds a loop by remembering one state, and replacing it at doubling intervals.
pub(super) struct LoopDetector<S, C> {
    checkpoint: Option<S>,
    /// The moves made since, and their cost.
    since_checkpoint: (u64, C),
    patience: u64,
}

impl<S: Clone + Eq, C: Cost> LoopDetector<S, C> {
    pub(super) fn new() -> Self {
        Self { checkpoint: None, since_checkpoint: (0, C::ZERO), patience: 1 }
    }

    /// Takes the next state of the walk, and returns the length and the cost of the loop once there is one.
    #[inline]
    pub(super) fn observe(&mut self, state: &S, step: C) -> Option<(u64, C)> {
        self.since_checkpoint =
            (self.since_checkpoint.0 + 1, self.since_checkpoint.1.plus_or_largest(step));
        if self.checkpoint.as_ref() == Some(state) {
            return Some(self.since_checkpoint);
        }
        if self.since_checkpoint.0 == self.patience {
            self.checkpoint = Some(state.clone());
            self.since_checkpoint = (0, C::ZERO);
            self.patience *= 2;
        }
        None
    }
}
