//! Questions about more than one plan: all the cheapest, the k best, and the longest.
//!
//! A plan ends at the first goal that it meets, and two moves between the same states make two.

mod best;
mod bounded_longest;
mod builder;
mod cheapest;
mod cheapest_graph;
mod corridors;
mod explored_graph;
mod longest;

pub use cheapest::CheapestPlans;

use std::borrow::Borrow;

use crate::model::{Fault, Plan, SearchProblem};
use crate::search::{Guarantee, Order, Outcome, Profile, Report, Search, Searcher, Unfinished};
use builder::{RunGraphBuilder, ending};

impl<'a, P: SearchProblem> Search<'a, P> {
    /// Finds every cheapest plan by one A* search, without listing them. The heuristic must be
    /// admissible, unless the problem says that it may overestimate. [`CheapestPlans`] has an example.
    pub fn cheapest_plans(&self) -> Result<CheapestPlans<P, &'a P>, Unfinished> {
        let mut plans = CheapestPlans::none(self.problem);
        self.fill_in(&mut plans, !self.problem.may_overestimate()).finished().map(|()| plans)
    }

    /// The `count` cheapest plans that repeat no state, the cheapest first; fewer, if there are no
    /// more. It is Yen's algorithm. It uses the heuristic as [`cheapest_plans`](Self::cheapest_plans) does.
    ///
    /// ```
    /// use statewise::prelude::*;
    ///
    /// let problem = FnProblem::new(1, |&n| [("double", 2 * n), ("add one", n + 1)], |&n| n == 4);
    /// let plans = Search::new(&problem).best_plans(3)?;
    /// assert_eq!(plans.iter().map(Plan::len).collect::<Vec<_>>(), [2, 2, 3]);
    /// # Ok::<(), statewise::search::Unfinished>(())
    /// ```
    pub fn best_plans(&self, count: usize) -> Result<Vec<Plan<P>>, Unfinished> {
        let (report, plans) = self.report_best_plans(count, !self.problem.may_overestimate());
        report.finished().map(|()| plans)
    }

    /// The most expensive plan that repeats no state. Where the space has no cycle, that takes
    /// one pass. Elsewhere it can take for ever; at a limit, the report has the most expensive so
    /// far and a [`stop`](Report::stop). With [`at_most`](SearchProblem::at_most), it need not
    /// visit every state.
    ///
    /// ```
    /// use statewise::prelude::*;
    ///
    /// let clock = FnProblem::new(0, |&n| [((), (n + 1) % 12), ((), (n + 11) % 12)], |&n| n == 3);
    /// assert_eq!(Search::new(&clock).longest().plan().unwrap().len(), 9);
    /// ```
    pub fn longest(&self) -> Report<P> {
        let mut longest = None;
        let mut report = self.ask(Guarantee::Dearest, Order::OldestFirst, &mut |run| {
            let (mut builder, mut way) = (RunGraphBuilder::new(run, false)?, None);
            let searched = longest::search(&mut builder, &mut way);
            longest = way.map(|way| builder.plan(&way)).transpose()?;
            searched.map(|()| ending(longest.as_ref()))
        });
        match (&report.outcome, longest) {
            (Outcome::Solved, plan) => report.plan = plan,
            (Outcome::Stopped(_), plan @ Some(_)) => {
                (report.outcome, report.plan) = (Outcome::Solved, plan);
                report.guarantee = Guarantee::DearestSoFar;
            }
            _ => {}
        }
        report
    }

    pub(crate) fn fill_in(
        &self,
        plans: &mut CheapestPlans<P, impl Borrow<P>>,
        is_informed: bool,
    ) -> Report<P> {
        let (guarantee, order) = cheapest_first(is_informed);
        self.ask(guarantee, order, &mut |run| plans.find(run, order))
    }

    pub(crate) fn report_best_plans(
        &self,
        count: usize,
        is_informed: bool,
    ) -> (Report<P>, Vec<Plan<P>>) {
        let ((guarantee, order), mut plans) = (cheapest_first(is_informed), Vec::new());
        let report = self.ask(guarantee, order, &mut |run| {
            let mut builder = RunGraphBuilder::new(run, is_informed)?;
            for way in best::search(&mut builder, count)? {
                plans.push(builder.plan(&way)?);
            }
            Ok(ending(plans.first()))
        });
        (report, plans)
    }

    fn ask(&self, guarantee: Guarantee, order: Order, search: &mut Searcher<'_, P>) -> Report<P> {
        self.run_as(Profile::new(guarantee, order), &mut |run| {
            if self.bounds.is_set() {
                let cause = "a bound on cost or depth is for a search for one plan";
                return Err(run.fail(Fault::BadSetting(cause.into())));
            }
            run.ignore_dominance();
            search(run)
        })
    }
}

fn cheapest_first(is_informed: bool) -> (Guarantee, Order) {
    if is_informed {
        (Guarantee::CheapestIfAdmissible, Order::LowestSum)
    } else {
        (Guarantee::Cheapest, Order::LowestG)
    }
}
