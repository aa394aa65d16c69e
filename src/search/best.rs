//! The best plan so far, for strategies that go on after they have found one.

use super::Guarantee;
use crate::model::{Cost, SearchProblem};

pub(super) struct Best<P: SearchProblem> {
    pub(super) plan: Option<(P::Cost, Vec<P::State>)>,
    /// No plan costs less.
    pub(super) floor: P::Cost,
}

impl<P: SearchProblem> Best<P> {
    pub(super) fn none() -> Self {
        Self { plan: None, floor: P::Cost::ZERO }
    }

    /// What is known of a plan of this cost, if the search could not finish.
    pub(super) fn guarantee(&self, cost: P::Cost) -> Guarantee {
        let factor = (cost.as_f64() / self.floor.as_f64() * 1000.0).ceil() / 1000.0;
        match factor {
            _ if !self.floor.is_below(cost) => Guarantee::CheapestIfAdmissible,
            f64::INFINITY => Guarantee::Nothing,
            _ => Guarantee::WithinFactor(factor),
        }
    }
}
