use std::mem::swap;

use crate::model::SearchProblem;
use crate::search::{Ending, Guarantee, Halt, Order, Profile, Run, Strategy, StrategyInfo};

/// Breadth-first search: every state one move away, then every state two moves away, and so on.
///
/// Pick it when all moves cost the same. It finds a plan with the fewest steps, and keeps every
/// state that it meets.
///
/// ```
/// use statewise::prelude::*;
///
/// let problem = FnProblem::new(0, |&n| [("step", n + 1), ("leap", n + 3)], |&n| n == 6);
/// assert_eq!(Search::new(&problem).run(Bfs).plan().unwrap().actions(), ["leap", "leap"]);
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Bfs;

impl StrategyInfo for Bfs {
    fn name(&self) -> &'static str {
        "bfs"
    }

    fn profile(&self) -> Profile {
        Profile::new(Guarantee::FewestSteps, Order::OldestFirst)
    }
}

impl<P: SearchProblem> Strategy<P> for Bfs {
    fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
        let problem = run.problem();
        let (mut layer, mut next_layer) = (run.starts()?, Vec::new());
        let mut seen = run.seen();
        let mut goal = layer.iter().copied().find(|&start| run.is_goal(start));

        while let (None, Some(first)) = (goal, layer.first().copied()) {
            for &node in &layer {
                run.expand(
                    node,
                    #[inline(always)]
                    |child| {
                        if seen.insert(child.state()) {
                            let is_goal = problem.is_goal(child.state());
                            let child = child.keep();
                            next_layer.push(child);
                            if is_goal {
                                goal.get_or_insert(child);
                            }
                        }
                    },
                )?;
                if goal.is_some() {
                    break;
                }
            }
            if problem.is_reversible() {
                // No move from the next layer can lead further back than this one.
                seen.keep_at_least(&run.stored()[first.id.index()..]);
            }
            layer.clear();
            swap(&mut layer, &mut next_layer);
        }
        Ok(goal.map_or(Ending::Exhausted, Ending::Goal))
    }
}
