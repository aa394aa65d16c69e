use itertools::Itertools;

use super::Reached;
use super::calendar::Calendar;
use crate::model::{CostInternals, SearchProblem};
use crate::search::{Child, Halt, Node, NodeId, Order, Run};

/// A frontier that gives up its lowest f first; among equals the deeper, and then the older.
///
/// A state that is reached more cheaply moves up, or is reopened if it has been expanded.
///
/// ```
/// # use statewise::{prelude::*, search::*};
/// # struct Mine;
/// # impl StrategyInfo for Mine {
/// #     fn name(&self) -> &str { "mine" }
/// #     fn profile(&self) -> Profile { Profile::new(Guarantee::Nothing, Order::LowestSum) }
/// # }
/// # impl<P: SearchProblem> Strategy<P> for Mine {
/// fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
///     let mut frontier = run.frontier(Order::LowestSum)?;
///     while let Some(node) = frontier.pop(run) {
///         if run.is_goal(node) {
///             return Ok(Ending::Goal(node));
///         }
///         frontier.expand(run, node)?;
///     }
///     Ok(Ending::Exhausted)
/// }
/// # }
/// # let problem = FnProblem::new(0, |&n| [((), n + 1), ((), n + 3)], |&n| n == 7);
/// # assert_eq!(Search::new(&problem).run(Mine).plan().unwrap().len(), 3);
/// ```
pub struct Frontier<P: SearchProblem, F> {
    order: Order,
    /// A node whose cost improves is pushed again, and its old entry is skipped when it surfaces.
    queue: Calendar<P::Cost>,
    reached: Reached<P, F>,
}

impl<'a, P: SearchProblem> Run<'a, P> {
    /// Stores the starts, in a new [`Frontier`] whose f is that of `order`.
    #[inline(always)]
    pub fn frontier(
        &mut self,
        order: Order,
    ) -> Result<Frontier<P, impl Fn(&P::State) -> usize + use<'a, P>>, Halt> {
        self.order = order;
        let starts = self.starts()?;
        Ok(Frontier::new(self, self.reached(&starts), &starts, order))
    }

    /// As [`frontier`](Self::frontier), but with the goals. To expand one of its nodes is to
    /// generate the states one move before it.
    pub fn frontier_from_goals(
        &mut self,
        order: Order,
    ) -> Result<Frontier<P, impl Fn(&P::State) -> usize + use<'a, P>>, Halt> {
        self.order = order;
        let goals = self.goals()?;
        Ok(Frontier::new(self, self.reached(&goals), &goals, order))
    }
}

impl<P: SearchProblem, F: Fn(&P::State) -> usize> Frontier<P, F> {
    #[inline(always)]
    fn new(
        run: &Run<'_, P>,
        reached: Reached<P, F>,
        roots: &[Node<P::Cost>],
        order: Order,
    ) -> Self {
        let mut queue = Calendar::new();
        for &root in roots {
            queue.push(order.rank(order.f(root.g, || run.h(root)), root.g, root.id));
        }
        Self { order, queue, reached }
    }

    /// The nodes that wait, in no order.
    pub fn iter(&self) -> impl Iterator<Item = Node<P::Cost>> {
        let open = self.reached.is_open.iter().positions(|&is_open| is_open);
        open.map(|index| self.reached.node(NodeId::at(index)))
    }

    /// Takes the best node off the frontier.
    #[inline(always)]
    pub fn pop(&mut self, _run: &mut Run<'_, P>) -> Option<Node<P::Cost>> {
        let id = Order::node_of::<P::Cost>(self.pop_rank()?);
        self.reached.is_open[id.index()] = false;
        Some(self.reached.node(id))
    }

    /// The node that [`pop`](Self::pop) would take.
    pub fn peek(&mut self) -> Option<Node<P::Cost>> {
        let rank = self.pop_rank()?;
        self.queue.push(rank);
        Some(self.reached.node(Order::node_of::<P::Cost>(rank)))
    }

    /// [Offers](Self::offer) the frontier each successor of `node`.
    #[inline(always)]
    pub fn expand(&mut self, run: &mut Run<'_, P>, node: Node<P::Cost>) -> Result<(), Halt> {
        run.expand(
            node,
            #[inline(always)]
            |child| _ = self.offer(child),
        )
    }

    /// Puts `child` on the frontier, if it is new or reached more cheaply than before.
    #[inline(always)]
    pub fn offer(&mut self, child: Child<'_, P>) -> Option<Node<P::Cost>> {
        let (mut child, known) = self.reached.admit(child)?;
        // An order that ignores g gains nothing from a cheaper way.
        if known.is_some() && self.order == Order::LowestH {
            return None;
        }
        let f = self.order.f(child.g(), || child.h());
        let node = self.reached.open(child, known);
        self.queue.push(self.order.rank(f, node.g, node.id));
        Some(node)
    }

    /// The node that holds `state`, whether it waits or has been expanded.
    pub fn find(&self, run: &Run<'_, P>, state: &P::State) -> Option<Node<P::Cost>> {
        self.reached.find(run, state)
    }

    /// The cheapest known cost of each node, by id.
    pub(crate) fn into_costs(self) -> Vec<P::Cost> {
        self.reached.costs
    }

    #[inline(always)]
    fn pop_rank(&mut self) -> Option<<P::Cost as CostInternals>::Rank> {
        self.queue.pop(|rank| self.reached.is_open[Order::node_of::<P::Cost>(rank).index()])
    }
}
