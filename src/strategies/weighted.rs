use statewise::model::{Cost, Fault, SearchProblem};
use statewise::search::{
    Ending, Frontier, Guarantee, Halt, Node, Order, Profile, Run, Strategy, StrategyInfo,
};

use super::AStar;

/// Weighted A*: f = g + weight × h.
///
/// Pick it when A* is too slow. With an admissible heuristic, its plan costs at most `weight`
/// times the cheapest. It keeps every state that it meets. It reopens none until it has a plan,
/// and then only as many as it takes to be sure of that bound.
///
/// ```
/// use statewise::prelude::*;
///
/// let problem = FnProblem::new(0_u32, |&n| [((), n + 1), ((), n + 3)], |&n| n == 12)
///     .with_heuristic(|&n| n.abs_diff(12) / 3);
/// assert!(Search::new(&problem).run(WeightedAStar::new(1.5)).plan().unwrap().cost() <= 6);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct WeightedAStar {
    weight: f64,
}

impl WeightedAStar {
    /// Weighted A* with a finite `weight` of at least 1; the default is 2.
    pub fn new(weight: f64) -> Self {
        Self { weight }
    }
}

impl Default for WeightedAStar {
    fn default() -> Self {
        Self::new(2.0)
    }
}

impl StrategyInfo for WeightedAStar {
    fn name(&self) -> &'static str {
        "weighted-astar"
    }

    fn profile(&self) -> Profile {
        if self.weight <= 1.0 {
            return AStar.profile();
        }
        Profile::new(Guarantee::WithinFactor(self.weight), Order::LowestWeightedSum(self.weight))
    }
}

impl<P: SearchProblem> Strategy<P> for WeightedAStar {
    fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
        if !(1.0..f64::INFINITY).contains(&self.weight) {
            let cause = format!("a weight must be finite and at least 1, not {}", self.weight);
            return Err(run.fail(Fault::BadSetting(cause)));
        }
        let mut frontier = run.frontier(self.profile().order)?;
        frontier.put_off_reopening();
        improve(run, &mut frontier, &|run, node| run.f(node))?;

        // A way that was put off may lead to a plan so much cheaper that the bound would not hold.
        let weighted = |run: &Run<'_, P>, node| run.f(node).times(self.weight);
        if frontier.put_off().any(|node| run.may_improve(weighted(run, node))) {
            frontier.reorder(run, Order::LowestSum)?;
            improve(run, &mut frontier, &weighted)?;
        }
        Ok(Ending::Exhausted)
    }
}

type LowerBound<'a, P> =
    dyn Fn(&Run<'_, P>, Node<<P as SearchProblem>::Cost>) -> <P as SearchProblem>::Cost + 'a;

/// Searches on until it records a plan, or the next node's `lower_bound` cannot beat the best.
#[inline(never)]
pub(super) fn improve<P: SearchProblem>(
    run: &mut Run<'_, P>,
    frontier: &mut Frontier<P, impl Fn(&P::State) -> usize>,
    lower_bound: &LowerBound<'_, P>,
) -> Result<(), Halt> {
    while let Some(node) = frontier.peek() {
        if run.best_cost().is_some() {
            if frontier.order() == Order::LowestSum {
                run.rule_out_below(run.f(node));
            }
            if !run.may_improve(lower_bound(run, node)) {
                break;
            }
        }
        frontier.pop(run);
        if run.is_goal(node) {
            return run.record(node);
        }
        frontier.expand(run, node)?;
    }
    Ok(())
}
