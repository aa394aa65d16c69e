use statewise::model::SearchProblem;
use statewise::search::{Ending, Guarantee, Halt, Order, Profile, Run, Strategy, StrategyInfo};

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
        let mut frontier = run.queue()?;
        if let Some(start) = frontier.iter().find(|&start| run.is_goal(start)) {
            return Ok(Ending::Goal(start));
        }
        while let Some(node) = frontier.pop(run) {
            for child in frontier.expand(run, node)? {
                if run.is_goal(child) {
                    return Ok(Ending::Goal(child));
                }
            }
        }
        Ok(Ending::Exhausted)
    }
}
