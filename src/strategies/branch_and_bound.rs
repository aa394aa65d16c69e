use statewise::model::SearchProblem;
use statewise::search::{
    Ending, Guarantee, Halt, Order, Priority, Profile, Run, Strategy, StrategyInfo,
};

use super::expand;

/// Branch and bound: depth first, the lowest f first, dropping whatever cannot beat the best plan.
///
/// Pick it when plans are plentiful and about equally long, as tours and packings are. Left alone,
/// it finds a cheapest plan if the heuristic is admissible. Stopped, it gives its best so far, and
/// how far from the cheapest that can be. It keeps every state that it meets, and until it has a
/// plan it can follow an endless branch for ever.
///
/// ```
/// use statewise::{prelude::*, strategies::BranchAndBound};
///
/// let problem = FnProblem::new(0, |&n| [("walk", n + 1), ("taxi", n + 3)], |&n| n >= 3)
///     .with_cost(|_, &action, _| if action == "taxi" { 5 } else { 2 });
/// assert_eq!(Search::new(&problem).run(BranchAndBound).plan().unwrap().actions(), ["taxi"]);
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct BranchAndBound;

impl StrategyInfo for BranchAndBound {
    fn name(&self) -> &'static str {
        "branch-and-bound"
    }

    fn profile(&self) -> Profile {
        Profile::new(Guarantee::CheapestIfAdmissible, Order::NewestThenLowestSum)
    }
}

impl<P: SearchProblem> Strategy<P> for BranchAndBound {
    fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
        let starts = run.starts()?;
        let mut reached = run.reached(&starts);
        let mut stack: Vec<_> =
            starts.iter().rev().map(|&node| (Priority(run.f(node)), node)).collect();
        run.rule_out_below(run.h_at_start());

        while let Some((Priority(f), node)) = stack.pop() {
            if !reached.close(node) {
                continue;
            }
            if !run.may_improve(f) {
                run.discard(node)?;
            } else if run.is_goal(node) {
                run.record(node)?;
                // Any cheaper plan passes through the stack.
                run.rule_out_below(
                    stack.iter().map(|&(f, _)| f).min().map_or(f, |lowest| lowest.0),
                );
            } else {
                let mut children = Vec::new();
                expand(run, node, &mut |child| children.extend(reached.offer(child)))?;
                let older = stack.len();
                stack.extend(children.into_iter().map(|child| (Priority(run.f(child)), child)));
                stack[older..].sort_unstable();
                // The lowest f belongs on top.
                stack[older..].reverse();
            }
        }
        Ok(Ending::Exhausted)
    }
}
