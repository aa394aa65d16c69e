use std::borrow::Borrow;

use num_bigint::BigUint;

use super::cheapest_graph::{CheapestPlanGraph, IncomingMove};
use crate::model::{Cost, Plan, SearchProblem};
use crate::search::{Ending, Halt, Node, Order, Run};

/// Every cheapest plan of a problem, from [`Search::cheapest_plans`](crate::search::Search::cheapest_plans).
///
/// ```
/// use statewise::prelude::*;
///
/// let steps = |&(x, y): &(u8, u8)| [("right", (x + 1, y)), ("down", (x, y + 1))];
/// let field = FnProblem::new((0, 0), steps, |&at| at == (3, 2));
/// let all = Search::new(&field).cheapest_plans()?;
/// assert_eq!((all.cost(), all.count(), all.states().len()), (Some(5), Some(10_u8.into()), 12));
/// assert_eq!(all.iter().filter(|plan| plan.actions()[0] == "down").count(), 4);
/// # Ok::<(), statewise::search::Unfinished>(())
/// ```
pub struct CheapestPlans<P: SearchProblem, Holder> {
    /// A reference to the problem, or the problem itself.
    problem: Holder,
    cost: Option<P::Cost>,
    /// By their numbers in the graph.
    states: Vec<P::State>,
    pub(crate) graph: CheapestPlanGraph,
}

impl<P: SearchProblem, Holder: Borrow<P>> CheapestPlans<P, Holder> {
    /// What each costs; `None` if there is no plan.
    pub fn cost(&self) -> Option<P::Cost> {
        self.cost
    }

    /// How many there are; `None` if a loop of free moves makes them endless.
    pub fn count(&self) -> Option<BigUint> {
        self.graph.count()
    }

    /// The states that lie on any of them, once each.
    pub fn states(&self) -> &[P::State] {
        &self.states
    }

    /// Those that repeat no state, each made when it is asked for.
    pub fn iter(&self) -> impl Iterator<Item = Plan<P>> {
        self.graph.plans(self.problem.borrow(), &self.states)
    }

    pub(crate) fn none(problem: Holder) -> Self {
        Self { problem, cost: None, states: Vec::new(), graph: CheapestPlanGraph::default() }
    }

    /// A*, but it goes on until f passes the cost of a plan, and notes every way that may be a best.
    pub(super) fn find(&mut self, run: &mut Run<'_, P>, order: Order) -> Result<Ending<P>, Halt> {
        let mut frontier = run.frontier(order)?;
        let (starts, mut incoming, mut goals) = (run.tree.len(), Vec::new(), Vec::new());
        let mut best: Option<Node<P::Cost>> = None;
        while let Some(node) = frontier.pop(run) {
            if best.is_some_and(|best| best.g.is_below(order.f(node.g, || run.h(node)))) {
                break;
            }
            if run.is_goal(node) {
                best = best.into_iter().chain([node]).min();
                goals.push(node.id);
                continue;
            }
            let known = incoming.len();
            frontier.expand_noting(run, node, |to, g| {
                incoming.push(IncomingMove { from: node, to, g });
            })?;
            run.table_memory.resize(0, 2 * size_of_val(&incoming[known..]));
        }
        let Some(best) = best else { return Ok(Ending::Exhausted) };
        let costs = frontier.into_costs();
        goals.retain(|goal| costs[goal.index()].is_about(best.g));
        let (graph, nodes) = CheapestPlanGraph::new(&costs, incoming, starts, &goals);
        self.states = nodes.into_iter().map(|node| run.tree.states[node].clone()).collect();
        (self.cost, self.graph) = (Some(best.g), graph);
        Ok(Ending::Goal(best))
    }
}
