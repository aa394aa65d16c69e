use statewise::model::{Fault, SearchProblem};
use statewise::search::{
    Depths, Ending, Guarantee, Halt, Order, Profile, Run, Strategy, StrategyInfo,
};

/// Korf's two-bit breadth-first search: it keeps no tree, but only each state's depth modulo three.
///
/// Pick it when [`Bfs`](super::Bfs) is too large or too slow. It finds a plan with the fewest
/// steps, in two bits for each number. The problem needs a
/// [`numbering`](SearchProblem::numbering) and [`is_reversible`](SearchProblem::is_reversible).
/// Stopped at a limit, it has no partial plan.
///
/// ```
/// use statewise::{prelude::*, problems::maze::Maze, strategies::TwoBitBfs};
///
/// let maze = Maze::read(&Input::new("bend", "S#G\n..."))?;
/// assert_eq!(Search::new(&maze).run(TwoBitBfs).plan().unwrap().len(), 4);
/// # Ok::<(), InputError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct TwoBitBfs;

impl StrategyInfo for TwoBitBfs {
    fn name(&self) -> &'static str {
        "two-bit-bfs"
    }

    fn profile(&self) -> Profile {
        Profile::new(Guarantee::FewestSteps, Order::OldestFirst).keeping("two bits a state")
    }
}

impl<P: SearchProblem> Strategy<P> for TwoBitBfs {
    fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
        if let Some(obstacle) = self.obstacle(run.problem()) {
            return Err(run.fail(obstacle));
        }
        let (mut depths, mut depth) = (run.depths()?, 0);
        let (mut layer, mut next_layer) = (run.starts()?, Vec::new());
        layer.retain(|&start| depths.insert(run.state(start), 0));

        while !layer.is_empty() {
            if let Some(&goal) = layer.iter().find(|&&node| run.is_goal(node)) {
                let path = walk_back(run.problem(), &depths, run.state(goal), depth);
                return path.map(Ending::Path).map_err(|fault| run.fail(fault));
            }
            depth += 1;
            for node in layer.drain(..) {
                run.expand(
                    node,
                    #[cfg_attr(not(debug_assertions), inline(always))]
                    |child| {
                        if depths.insert(child.state(), depth) {
                            next_layer.push(child.keep());
                        }
                    },
                )?;
            }
            std::mem::swap(&mut layer, &mut next_layer);
            run.forget_older(&mut layer);
        }
        Ok(Ending::Exhausted)
    }

    fn obstacle(&self, problem: &P) -> Option<Fault> {
        let lacking = match (problem.numbering().is_some(), problem.is_reversible()) {
            (true, true) => return None,
            (true, false) => "`is_reversible`",
            (false, true) => "`numbering`",
            (false, false) => "`numbering` and `is_reversible`",
        };
        Some(Fault::missing("keeping two bits a state", lacking))
    }
}

/// Every move can be undone, so a neighbour is at most one deeper or shallower. Three marks are
/// then enough to tell which is the way back.
fn walk_back<P: SearchProblem>(
    problem: &P,
    depths: &Depths<impl Fn(&P::State) -> usize>,
    goal: &P::State,
    goal_depth: usize,
) -> Result<Vec<P::State>, Fault> {
    let mut path = vec![goal.clone()];
    for depth in (0..goal_depth).rev() {
        let mut before = None;
        problem.successors(&path[path.len() - 1], |_, neighbour| {
            if before.is_none() && depths.may_be_at(&neighbour, depth) {
                before = Some(neighbour);
            }
        });
        let is_false = || Fault::BrokenPlan("a move cannot be undone, as was claimed".into());
        path.push(before.ok_or_else(is_false)?);
    }
    path.reverse();
    Ok(path)
}
