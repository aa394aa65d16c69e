use statewise::model::SearchProblem;
use statewise::search::{Ending, Guarantee, Halt, Order, Profile, Run, Strategy, StrategyInfo};

use super::expand;

/// Depth-first search: follows the first successor as far as it goes, then backs up.
///
/// Pick it when any plan will do; its plans can be very long. It remembers every state that it
/// expands, so it always ends in a finite space, but it can follow an endless branch for ever.
///
/// ```
/// use statewise::prelude::*;
///
/// let problem = FnProblem::new(0, |&n| [("step", n + 1), ("stay", n)], |&n| n == 6);
/// assert_eq!(Search::new(&problem).run(Dfs).plan().unwrap().len(), 6);
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Dfs;

impl StrategyInfo for Dfs {
    fn name(&self) -> &'static str {
        "dfs"
    }

    fn profile(&self) -> Profile {
        Profile::new(Guarantee::Nothing, Order::NewestFirst)
    }
}

impl<P: SearchProblem> Strategy<P> for Dfs {
    fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
        let mut expanded = run.seen();
        let mut stack = run.starts()?;
        stack.reverse();

        while let Some(node) = stack.pop() {
            // A deeper branch may have come to this state while it waited.
            if !expanded.insert(run.state(node)) {
                run.discard(node)?;
                continue;
            }
            if run.is_goal(node) {
                return Ok(Ending::Goal(node));
            }
            let older = stack.len();
            expand(run, node, &mut |child| {
                if !expanded.contains(child.state()) {
                    stack.push(child.keep());
                }
            })?;
            // The first successor belongs on top.
            stack[older..].reverse();
        }
        Ok(Ending::Exhausted)
    }
}
