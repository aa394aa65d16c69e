//! One search, two strategies: depth-first within a bound, which is raised until a goal fits.

use statewise::model::{Cost, SearchProblem};
use statewise::search::{
    Child, Ending, Guarantee, Halt, Order, Priority, Profile, Run, Strategy, StrategyInfo,
};

/// How far one round of the search goes.
#[derive(Clone, Copy)]
enum Bound<C> {
    Depth(usize),
    F(C),
}

impl<C: Cost> Bound<C> {
    /// The f of a child at `depth`, if it lies beyond the bound.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn cuts_off<P>(self, child: &mut Child<'_, P>, depth: usize) -> Option<C>
    where
        P: SearchProblem<Cost = C>,
    {
        match self {
            // At the limit only a goal is of use, since any other state needs one more step.
            Self::Depth(limit) => (depth == limit && !child.is_goal()).then(|| child.g()),
            Self::F(bound) => {
                let f = child.g().plus_estimate(child.h());
                (Priority(f) > Priority(bound)).then_some(f)
            }
        }
    }
}

/// Follows every child that lies within `bound`.
#[inline(never)]
fn depth_first<P: SearchProblem>(
    run: &mut Run<'_, P>,
    bound: Bound<P::Cost>,
) -> Result<Ending<P>, Halt> {
    let mut path = run.path()?;
    if let Some(start) = path.iter().find(|&start| run.is_goal(start)) {
        return Ok(Ending::Goal(start));
    }
    while let Some(node) = path.pop(run)? {
        if run.is_goal(node) {
            return Ok(Ending::Goal(node));
        }
        let depth = path.depth() + 1;
        path.expand(run, node, move |child| bound.cuts_off(child, depth))?;
    }
    Ok(Ending::Exhausted)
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
        Profile::new(Guarantee::FewestSteps, Order::NewestFirst).keeping("one path")
    }
}

impl StrategyInfo for IdaStar {
    fn name(&self) -> &'static str {
        "idastar"
    }

    fn profile(&self) -> Profile {
        let profile = Profile::new(Guarantee::CheapestIfAdmissible, Order::NewestFirst);
        profile.informed().keeping("one path")
    }
}

impl<P: SearchProblem> Strategy<P> for Iddfs {
    fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
        let mut limit = 1;
        loop {
            run.restart(limit as f64)?;
            let ending = run.on_every_thread(&|run| depth_first(run, Bound::Depth(limit)))?;
            match (ending, run.lowest_cut_off()) {
                (Ending::Exhausted, Some(_)) => limit += 1,
                (ending, _) => return Ok(ending),
            }
        }
    }
}

impl<P: SearchProblem> Strategy<P> for IdaStar {
    fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
        let mut bound = run.h_at_start();
        loop {
            run.rule_out_below(bound);
            run.restart(bound.as_f64())?;
            let ending = run.on_every_thread(&|run| depth_first(run, Bound::F(bound)))?;
            match (ending, run.lowest_cut_off()) {
                (Ending::Exhausted, Some(f)) => bound = f,
                (ending, _) => return Ok(ending),
            }
        }
    }
}
