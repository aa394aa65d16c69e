use statewise::model::{Cost, SearchProblem};
use statewise::search::{
    Ending, Guarantee, Halt, Order, Priority, Profile, Run, Strategy, StrategyInfo,
};

use super::weighted::improve;

/// Anytime A* (ARA*): weighted A* for a quick plan, and then ever lighter weights for better ones.
///
/// Pick it when time is short, and you cannot say how short. Left alone, it finds a cheapest plan
/// if the heuristic is admissible. Stopped, it gives its best so far, and how far from the cheapest
/// that can be. It keeps every state that it meets.
///
/// ```
/// use statewise::{prelude::*, search::Guarantee, strategies::AnytimeAStar};
///
/// let problem = FnProblem::new(0_u32, |&n| [(1, n + 1), (4, n + 4)], |&n| n == 40)
///     .with_cost(|_, &stride, _| if stride == 4 { 5 } else { 1_u32 })
///     .with_heuristic(|&n| 40_u32.saturating_sub(n));
/// let hurried = Search::new(&problem).max_expanded(12).run(AnytimeAStar);
/// assert_eq!(hurried.plan().unwrap().cost(), 50);
/// assert_eq!(hurried.guarantee(), Guarantee::WithinFactor(1.25));
/// assert_eq!(Search::new(&problem).run(AnytimeAStar).plan().unwrap().cost(), 40);
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct AnytimeAStar;

const WEIGHTS: [f64; 5] = [5.0, 3.0, 2.0, 1.5, 1.2];

impl StrategyInfo for AnytimeAStar {
    fn name(&self) -> &'static str {
        "anytime-astar"
    }

    fn profile(&self) -> Profile {
        Profile::new(Guarantee::CheapestIfAdmissible, Order::LowestWeightedSum(WEIGHTS[0]))
    }
}

impl<P: SearchProblem> Strategy<P> for AnytimeAStar {
    fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
        let mut frontier = run.frontier(self.profile().order)?;
        for weight in WEIGHTS {
            if frontier.order() != Order::LowestWeightedSum(weight) {
                frontier.reorder(run, Order::LowestWeightedSum(weight))?;
            }
            frontier.put_off_reopening();
            let weighted = |run: &Run<'_, P>, node| run.h(node).times(weight);
            improve(run, &mut frontier, &|run, node| node.g().plus_estimate(weighted(run, node)))?;

            // Any cheaper plan passes through one of these.
            let waiting = frontier.iter().chain(frontier.put_off());
            match waiting.map(|node| Priority(run.f(node))).min() {
                Some(Priority(floor)) if run.may_improve(floor) => run.rule_out_below(floor),
                _ => return Ok(Ending::Exhausted),
            }
        }
        frontier.reorder(run, Order::LowestSum)?;
        improve(run, &mut frontier, &|run, node| run.f(node))?;
        Ok(Ending::Exhausted)
    }
}
