//! One search, three strategies: they differ only in the f that orders the frontier.

use statewise::model::SearchProblem;
use statewise::search::{
    Ending, Guarantee, Halt, Node, Order, Profile, Run, Strategy, StrategyInfo,
};

/// Always expands the frontier's lowest f. A goal counts only when it is the lowest, because a
/// cheaper way to it may still be waiting.
#[inline(never)]
fn best_first<P: SearchProblem>(run: &mut Run<'_, P>, order: Order) -> Result<Ending<P>, Halt> {
    let mut frontier = run.frontier(order)?;
    while let Some(node) = frontier.pop(run) {
        if run.is_goal(node) {
            return Ok(Ending::Goal(node));
        }
        // A successor joins the frontier if it is new, or if its new g is below its old g.
        // That comparison is `Reached::is_cheaper`, in `src/search/kit/reached.rs`.
        frontier.expand(run, node).inspect_err(|_| note_what_is_proved(run, node, order))?;
    }
    Ok(Ending::Exhausted)
}

/// For a search that is stopped at `node`: no plan costs less than the lowest f on the frontier.
#[cold]
fn note_what_is_proved<P: SearchProblem>(run: &mut Run<'_, P>, node: Node<P::Cost>, order: Order) {
    match order {
        Order::LowestG => run.rule_out_below(node.g()),
        Order::LowestSum => run.rule_out_below(run.f(node)),
        _ => {}
    }
}

/// Dijkstra's algorithm, or uniform-cost search: f = g.
///
/// Pick it when costs differ and there is no heuristic. It finds a cheapest plan, and keeps every
/// state that it meets.
///
/// ```
/// use statewise::prelude::*;
///
/// let problem = FnProblem::new(0, |&n| [("walk", n + 1), ("taxi", n + 2)], |&n| n == 2)
///     .with_cost(|_, &action, _| if action == "taxi" { 9 } else { 2 });
/// assert_eq!(Search::new(&problem).run(Dijkstra).plan().unwrap().actions(), ["walk", "walk"]);
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Dijkstra;

/// A*: f = g + h.
///
/// Pick it when there is an admissible heuristic. It then finds a cheapest plan, even if the
/// heuristic is inconsistent. It keeps every state that it meets. Ties go to the deeper state.
///
/// ```
/// use statewise::prelude::*;
///
/// let line = FnProblem::new(0_i32, |&n| [((), n - 1), ((), n + 1)], |&n| n == 50)
///     .with_heuristic(|&n| n.abs_diff(50));
/// assert_eq!(Search::new(&line).run(AStar).stats().expanded, 50);
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct AStar;

/// Greedy best-first search: f = h.
///
/// Pick it when a quick plan matters more than a cheap one. It keeps every state that it meets,
/// and the first way to each.
///
/// ```
/// use statewise::prelude::*;
///
/// let problem = FnProblem::new(0_u32, |&n| [((), n + 1), ((), n + 5)], |&n| n == 11)
///     .with_heuristic(|&n| n.abs_diff(11));
/// assert_eq!(Search::new(&problem).run(Greedy).plan().unwrap().states(), [0, 5, 10, 11]);
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Greedy;

impl StrategyInfo for Dijkstra {
    fn name(&self) -> &'static str {
        "dijkstra"
    }

    fn profile(&self) -> Profile {
        Profile::new(Guarantee::Cheapest, Order::LowestG)
    }
}

impl StrategyInfo for AStar {
    fn name(&self) -> &'static str {
        "astar"
    }

    fn profile(&self) -> Profile {
        Profile::new(Guarantee::CheapestIfAdmissible, Order::LowestSum)
    }
}

impl StrategyInfo for Greedy {
    fn name(&self) -> &'static str {
        "greedy"
    }

    fn profile(&self) -> Profile {
        Profile::new(Guarantee::Nothing, Order::LowestH)
    }
}

impl<P: SearchProblem> Strategy<P> for Dijkstra {
    fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
        best_first(run, self.profile().order)
    }
}

impl<P: SearchProblem> Strategy<P> for AStar {
    fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
        best_first(run, self.profile().order)
    }
}

impl<P: SearchProblem> Strategy<P> for Greedy {
    fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
        best_first(run, self.profile().order)
    }
}
