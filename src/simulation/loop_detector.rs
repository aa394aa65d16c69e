use crate::model::Cost;

/// Brent's method: finds a loop by remembering one state, and replacing it at doubling intervals.
pub(super) struct LoopDetector<S, C> {
    landmark: Option<S>,
    /// The moves made since, and their cost.
    since_landmark: (u64, C),
    patience: u64,
}

impl<S: Clone + Eq, C: Cost> LoopDetector<S, C> {
    pub(super) fn new() -> Self {
        Self { landmark: None, since_landmark: (0, C::ZERO), patience: 1 }
    }

    /// Takes the next state of the walk, and returns the length and the cost of the loop once there is one.
    #[inline]
    pub(super) fn pass(&mut self, state: &S, step: C) -> Option<(u64, C)> {
        self.since_landmark =
            (self.since_landmark.0 + 1, self.since_landmark.1.plus_or_largest(step));
        if self.landmark.as_ref() == Some(state) {
            return Some(self.since_landmark);
        }
        if self.since_landmark.0 == self.patience {
            self.landmark = Some(state.clone());
            self.since_landmark = (0, C::ZERO);
            self.patience *= 2;
        }
        None
    }
}
