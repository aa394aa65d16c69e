//! One search, two strategies: depth-first within a bound, which is raised until a goal fits.

use super::path::Path;
use crate::model::{Cost, SearchProblem, estimate};
use crate::search::{Child, Ending, Guarantee, Halt, Order, Profile, Run, Strategy, StrategyInfo};

/// `f` measures a child at a given depth; a round follows only the children within `bound`.
fn deepen<P: SearchProblem, B: Cost>(
    run: &mut Run<'_, P>,
    mut bound: B,
    f: impl Fn(&mut Child<'_, P>, usize) -> B,
) -> Result<Ending<P>, Halt> {
    loop {
        run.restart(bound.as_f64())?;
        let mut nodes = run.starts()?;
        if let Some(&goal) = nodes.iter().find(|&&start| run.is_goal(start)) {
            return Ok(Ending::Goal(goal));
        }
        let mut path = Path::new(nodes.len());
        let (mut lowest_beyond, mut is_cut_off) = (B::LARGEST, false);

        while let Some(id) = path.advance() {
            let (node, depth) = (nodes[id.index()], path.depth());
            nodes.truncate(path.needed());
            run.forget_from(path.needed());
            if run.is_goal(node) {
                return Ok(Ending::Goal(node));
            }
            let Some(hash) = path.hash_if_new(run.state(node), run.stored()) else {
                run.discard(node)?;
                continue;
            };
            let parent = path.parent(run.stored()).cloned();
            run.expand_where(
                node,
                |state| Some(state) != parent.as_ref(),
                #[inline(always)]
                |mut child| {
                    let f = f(&mut child, depth + 1);
                    if bound.blurred() < f.blurred() {
                        is_cut_off = true;
                        lowest_beyond = if f < lowest_beyond { f } else { lowest_beyond };
                    } else {
                        // So that a stopped `Iddfs`, too, can offer its most promising state.
                        child.h();
                        nodes.push(child.keep());
                    }
                },
            )?;
            if nodes.len() > path.needed() {
                path.descend(id, hash, nodes.len());
            }
        }
        if !is_cut_off {
            return Ok(Ending::Exhausted);
        }
        bound = lowest_beyond;
    }
}

/// Iterative deepening: depth-first search to depth 1, then 2, then 3, and so on.
///
/// Pick it when the space is like a tree and too large to store. It finds a plan with the fewest
/// steps and keeps only one path, so it meets a state again for each different way to it.
///
/// ```
/// use statewise::prelude::*;
///
/// let tree = FnProblem::new(1_u32, |&n| [((), 2 * n), ((), 2 * n + 1)], |&n| n == 1000);
/// let report = Search::new(&tree).run(Iddfs);
/// assert_eq!(report.plan().unwrap().len(), 9);
/// assert!(report.stats().stored < 20);
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Iddfs;

/// IDA*: iterative deepening on f = g + h.
///
/// Pick it when A* runs out of memory and there are few ways to each state. With an admissible
/// heuristic it finds a cheapest plan. It keeps only one path.
///
/// ```
/// use statewise::prelude::*;
///
/// let line = FnProblem::new(0_i32, |&n| [((), n - 1), ((), n + 1)], |&n| n == 50)
///     .with_heuristic(|&n| n.abs_diff(50));
/// assert_eq!(Search::new(&line).run(IdaStar).plan().unwrap().cost(), 50);
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct IdaStar;

impl StrategyInfo for Iddfs {
    fn name(&self) -> &'static str {
        "iddfs"
    }

    fn profile(&self) -> Profile {
        Profile { memory: "one path", ..Profile::new(Guarantee::FewestSteps, Order::NewestFirst) }
    }
}

impl StrategyInfo for IdaStar {
    fn name(&self) -> &'static str {
        "idastar"
    }

    fn profile(&self) -> Profile {
        Profile {
            guarantee: Guarantee::CheapestIfAdmissible,
            uses_heuristic: true,
            ..Iddfs.profile()
        }
    }
}

impl<P: SearchProblem> Strategy<P> for Iddfs {
    fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
        let problem = run.problem();
        // A state that is no goal needs one more step, so there is no point expanding the last.
        deepen(run, 1, |child, depth| depth + usize::from(!problem.is_goal(child.state())))
    }
}

impl<P: SearchProblem> Strategy<P> for IdaStar {
    fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
        let estimates = run.start_states().iter().map(|start| estimate(run.problem(), start));
        let lowest = estimates.reduce(|a, b| if b < a { b } else { a }).unwrap_or(P::Cost::ZERO);
        deepen(run, lowest, |child, _| child.g().plus_or_largest(child.h()))
    }
}
