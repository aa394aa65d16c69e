/// Brent's method: finds a loop by remembering one state, and replacing it at doubling intervals.
pub(super) struct LoopDetector<S> {
    landmark: Option<S>,
    since_landmark: u64,
    patience: u64,
}

impl<S: Clone + Eq> LoopDetector<S> {
    pub(super) fn new() -> Self {
        Self { landmark: None, since_landmark: 0, patience: 1 }
    }

    /// Takes the next state of the walk, and returns the length of the loop once there is one.
    #[inline]
    pub(super) fn pass(&mut self, state: &S) -> Option<u64> {
        self.since_landmark += 1;
        if self.landmark.as_ref() == Some(state) {
            return Some(self.since_landmark);
        }
        if self.since_landmark == self.patience {
            self.landmark = Some(state.clone());
            self.since_landmark = 0;
            self.patience *= 2;
        }
        None
    }
}
