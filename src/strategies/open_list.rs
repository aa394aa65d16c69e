use super::priority_queue::PriorityQueue;
use crate::model::{Cost, SearchProblem, estimate};
use crate::search::{Child, FIRST_CAPACITY, Fate, Node, NodeId, NodeTable, Order, Run};

/// The frontier of a best-first search, and the cheapest known way to each state met.
pub(crate) struct OpenList<C: Cost, F> {
    order: Order,
    /// A node whose cost improves is pushed again, and its old entry is skipped when it surfaces.
    queue: PriorityQueue<C>,
    table: NodeTable<F>,
    /// By node id.
    costs: Vec<C>,
    is_open: Vec<bool>,
}

impl<C: Cost, F> OpenList<C, F> {
    /// A frontier that holds `roots`, and finds states through `table`.
    pub(crate) fn new<P>(
        run: &Run<'_, P>,
        table: NodeTable<F>,
        roots: &[Node<C>],
        order: Order,
    ) -> Self
    where
        P: SearchProblem<Cost = C>,
        F: Fn(&P::State) -> usize,
    {
        let (costs, is_open) =
            (Vec::with_capacity(FIRST_CAPACITY), Vec::with_capacity(FIRST_CAPACITY));
        let mut open = Self { order, queue: PriorityQueue::new(), table, costs, is_open };
        for &root in roots {
            let state = run.state(root);
            open.table.find_or_record(state, root.id, run.stored());
            open.add(root, order.f(root.g, || estimate(run.problem(), state)));
        }
        open
    }

    /// Takes the best node off the frontier.
    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<Node<C>> {
        let id = Order::node_of::<C>(self.pop_rank()?);
        self.is_open[id.index()] = false;
        Some(self.node(id))
    }

    /// The node that [`pop`](Self::pop) would take.
    pub(super) fn peek(&mut self) -> Option<Node<C>> {
        let rank = self.pop_rank()?;
        self.queue.push(rank);
        Some(self.node(Order::node_of::<C>(rank)))
    }

    #[inline(always)]
    fn pop_rank(&mut self) -> Option<C::Rank> {
        self.queue.pop(|rank| self.is_open[Order::node_of::<C>(rank).index()])
    }

    /// Puts `child` on the frontier if it is new or reached more cheaply than before.
    #[inline(always)]
    pub(crate) fn offer<P>(&mut self, child: Child<'_, P>) -> Option<Node<C>>
    where
        P: SearchProblem<Cost = C>,
        F: Fn(&P::State) -> usize,
    {
        let (child, known) = child.look_up(&mut self.table);
        if known.is_some_and(|id| !self.is_a_saving(child.g(), id)) {
            return None;
        }
        self.accept(child, known)
    }

    /// Any saving counts while a node waits, or small ones would add up along a plan. Only more
    /// than rounding is worth expanding it again.
    #[inline(always)]
    fn is_a_saving(&self, g: C, id: NodeId) -> bool {
        let known = self.costs[id.index()];
        g < known && (self.is_open[id.index()] || g.is_below(known))
    }

    #[inline(always)]
    fn accept<P: SearchProblem<Cost = C>>(
        &mut self,
        mut child: Child<'_, P>,
        known: Option<NodeId>,
    ) -> Option<Node<C>> {
        // An order that ignores g gains nothing from a cheaper way.
        if known.is_some() && self.order == Order::LowestH {
            return None;
        }
        let f = self.order.f(child.g(), || child.h());
        let Some(id) = known else {
            let node = child.keep();
            self.add(node, f);
            return Some(node);
        };
        let was_open = std::mem::replace(&mut self.is_open[id.index()], true);
        let node = child.reroute(id, if was_open { Fate::Improved } else { Fate::Reopened });
        self.costs[id.index()] = node.g;
        self.queue.push(self.order.rank(f, node.g, id));
        Some(node)
    }

    #[inline(always)]
    fn add(&mut self, node: Node<C>, f: C) {
        // In a bidirectional search, the other half's nodes leave gaps.
        while self.costs.len() < node.id.index() {
            self.costs.push(C::ZERO);
            self.is_open.push(false);
        }
        self.costs.push(node.g);
        self.is_open.push(true);
        self.queue.push(self.order.rank(f, node.g, node.id));
    }

    /// The node that holds `state`, whether it is open or expanded.
    pub(super) fn find<S: Eq + std::hash::Hash>(&self, state: &S, stored: &[S]) -> Option<Node<C>>
    where
        F: Fn(&S) -> usize,
    {
        self.table.find(state, stored).map(|id| self.node(id))
    }

    #[inline]
    fn node(&self, id: NodeId) -> Node<C> {
        Node { id, g: self.costs[id.index()] }
    }

    /// The cheapest known cost of each node, by id.
    pub(crate) fn into_costs(self) -> Vec<C> {
        self.costs
    }
}
