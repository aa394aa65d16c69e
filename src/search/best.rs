//! The best plan so far, for strategies that go on after they have found one.

use super::{Event, Guarantee, Halt, Node, Run};
use crate::model::{Cost, SearchProblem};

pub(super) struct Best<P: SearchProblem> {
    pub(super) plan: Option<(P::Cost, Vec<P::State>)>,
    /// No plan costs less.
    floor: P::Cost,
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

impl<P: SearchProblem> Run<'_, P> {
    /// Keeps the plan to `goal`, which has left the frontier, if it is the cheapest so far. However
    /// the search then ends, even at a limit, its report has that plan or a better one.
    ///
    /// ```
    /// # use statewise::{prelude::*, search::*};
    /// # use statewise::model::Cost;
    /// # struct Mine;
    /// # impl StrategyInfo for Mine {
    /// #     fn name(&self) -> &str { "mine" }
    /// #     fn profile(&self) -> Profile { Profile::new(Guarantee::Nothing, Order::NewestFirst) }
    /// # }
    /// # impl<P: SearchProblem> Strategy<P> for Mine {
    /// fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
    ///     let mut path = run.path()?;
    ///     while let Some(node) = path.pop(run)? {
    ///         if run.is_goal(node) {
    ///             run.record(node)?;
    ///         } else {
    ///             path.expand(run, node, |child| Some(child.g()).filter(|g| g.as_f64() > 7.0))?;
    ///         }
    ///     }
    ///     Ok(Ending::GaveUp)
    /// }
    /// # }
    /// # let problem = FnProblem::new(0, |&n| [((), n + 1), ((), n + 3)], |&n| n == 7);
    /// # assert_eq!(Search::new(&problem).run(Mine).plan().unwrap().len(), 3);
    /// ```
    pub fn record(&mut self, goal: Node<P::Cost>) -> Result<(), Halt> {
        if self.best_cost().is_some_and(|best| best <= goal.g) {
            return self.discard(goal);
        }
        let path = self.path_to(goal);
        if !self.is_within_bounds(goal.g, path.len() - 1) {
            return self.discard(goal);
        }
        self.best.plan = Some((goal.g, path));
        self.observation.note_removal();
        self.announce(goal, |visit| Event::Recorded(visit))
    }

    /// Whether a plan of this cost would beat the best [recorded](Self::record).
    #[inline]
    pub fn may_improve(&self, cost: P::Cost) -> bool {
        self.best_cost().is_none_or(|best| cost.is_below(best))
    }

    /// The cost of the best plan [recorded](Self::record).
    #[inline]
    pub fn best_cost(&self) -> Option<P::Cost> {
        self.best.plan.as_ref().map(|&(cost, _)| cost)
    }

    /// Says that, if the heuristic is admissible, no plan is cheaper than both `floor` and the best
    /// recorded. A stopped search can then say how far from the cheapest its plan may be.
    #[inline]
    pub fn rule_out_below(&mut self, floor: P::Cost) {
        if self.best.floor < floor {
            self.best.floor = floor;
        }
    }
}
