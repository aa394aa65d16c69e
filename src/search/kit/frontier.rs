use fixedbitset::FixedBitSet;
use itertools::Itertools;

use super::Reached;
use super::bucket_queue::BucketQueue;
use crate::model::{Cost, CostInternals, SearchProblem};
use crate::search::batch::Batch;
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
    open: OpenList<P, F>,
    /// A spare list for the children of one node.
    children: Vec<(P::State, P::Cost)>,
    /// The children of the nodes that are likely to be next, and a spare list for those nodes.
    batch: Batch<P::State, P::Cost>,
    coming: Vec<Node<P::Cost>>,
}

/// The open nodes in order, and the cheapest known way to every node.
struct OpenList<P: SearchProblem, F> {
    order: Order,
    /// The closed nodes that have been reached more cheaply, if they are not reopened at once.
    put_off: Option<Vec<NodeId>>,
    /// The nodes that were closed at the last reordering, each of which may be reopened once.
    may_reopen: FixedBitSet,
    /// A node whose cost improves is pushed again, and its old entry is skipped when it surfaces.
    queue: BucketQueue<P::Cost>,
    reached: Reached<P, F>,
}

impl<P: SearchProblem, F: Fn(&P::State) -> usize> Frontier<P, F> {
    pub(in crate::search) fn new(
        run: &Run<'_, P>,
        reached: Reached<P, F>,
        roots: &[Node<P::Cost>],
        order: Order,
    ) -> Self {
        let open = OpenList {
            order,
            put_off: None,
            may_reopen: FixedBitSet::new(),
            queue: BucketQueue::new(),
            reached,
        };
        let mut frontier =
            Self { open, children: Vec::new(), batch: Batch::new(), coming: Vec::new() };
        for &root in roots {
            frontier.open.enqueue(run, root);
        }
        frontier
    }

    /// What f is, now.
    pub fn order(&self) -> Order {
        self.open.order
    }

    /// The nodes that wait, in no order.
    pub fn iter(&self) -> impl Iterator<Item = Node<P::Cost>> {
        let reached = &self.open.reached;
        let open = reached.is_open.iter().positions(|&is_open| is_open);
        open.map(|index| reached.node(NodeId::at(index)))
    }

    /// Takes the best node off the frontier.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn pop(&mut self, _run: &mut Run<'_, P>) -> Option<Node<P::Cost>> {
        let id = Order::node_of::<P::Cost>(self.open.pop_rank()?);
        self.open.reached.is_open[id.index()] = false;
        Some(self.open.reached.node(id))
    }

    /// The node that [`pop`](Self::pop) would take.
    pub fn peek(&mut self) -> Option<Node<P::Cost>> {
        let rank = self.open.pop_rank()?;
        self.open.queue.put_back(rank);
        Some(self.open.reached.node(Order::node_of::<P::Cost>(rank)))
    }

    /// [Offers](Self::offer) the frontier each successor of `node`.
    #[inline(never)] // Every strategy that has a frontier shares this one copy.
    pub fn expand(&mut self, run: &mut Run<'_, P>, node: Node<P::Cost>) -> Result<(), Halt> {
        self.expand_noting(run, node, |_, _| {})
    }

    /// The same, and will `tell` of each successor's node and g, unless a known way is cheaper.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn expand_noting(
        &mut self,
        run: &mut Run<'_, P>,
        node: Node<P::Cost>,
        mut tell: impl FnMut(NodeId, P::Cost),
    ) -> Result<(), Halt> {
        let mut is_wanted = move |reached: &Reached<P, F>, known: Option<NodeId>, new, g| {
            if known.is_none_or(|id| !reached.costs[id.index()].is_below(g)) {
                tell(known.unwrap_or(new), g);
            }
            known.is_none_or(|id| reached.is_cheaper(g, id))
        };
        let is_hashed = !self.open.reached.table.is_numbered();
        if is_hashed && self.batch.top() != Some(node) && run.may_look_ahead(node) {
            self.look_ahead(run, node);
        }
        if self.batch.top() != Some(node) {
            let open = &mut self.open;
            return run.expand_through(
                is_hashed.then_some(&mut self.children),
                node,
                #[cfg_attr(not(debug_assertions), inline(always))]
                move |child| {
                    let (child, known) = child.look_up(&mut open.reached.table);
                    let new = NodeId::at(child.tree.len());
                    if is_wanted(&open.reached, known, new, child.g) {
                        open.insert(child, known);
                    }
                },
            );
        }
        self.batch.expand(
            run,
            node,
            &mut self.open,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |OpenList { reached, .. }, &(ref state, g, hash), stored| {
                let new = NodeId::at(stored.len());
                let known = reached.table.find_or_record(state, Some(hash), new, stored);
                is_wanted(reached, known, new, g).then_some(known)
            },
            #[cfg_attr(not(debug_assertions), inline(always))]
            |open, child, known| _ = open.insert(child, known),
        )
    }

    /// Puts `child` on the frontier, if it is new or reached more cheaply than before.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn offer(&mut self, child: Child<'_, P>) -> Option<Node<P::Cost>> {
        let (child, known) = self.open.reached.look_up(child)?;
        self.open.insert(child, known)
    }

    /// The node that holds `state`, whether it waits or has been expanded.
    pub fn find(&self, run: &Run<'_, P>, state: &P::State) -> Option<Node<P::Cost>> {
        self.open.reached.find(run, state)
    }

    /// Until the next [`reorder`](Self::reorder), expands no state twice. A cheaper way to one
    /// that was expanded since the last is noted, and its reopening is [put off](Self::put_off).
    pub fn put_off_reopening(&mut self) {
        self.open.put_off.get_or_insert_default();
    }

    /// The nodes whose reopening has been put off. One may be listed twice.
    pub fn put_off(&self) -> impl Iterator<Item = Node<P::Cost>> {
        self.open.put_off.iter().flatten().map(|&id| self.open.reached.node(id))
    }

    /// Reopens all that was [put off](Self::put_off), and sorts the frontier by another f.
    pub fn reorder(&mut self, run: &mut Run<'_, P>, order: Order) -> Result<(), Halt> {
        for id in self.open.put_off.take().unwrap_or_default() {
            let was_open = std::mem::replace(&mut self.open.reached.is_open[id.index()], true);
            run.tree.reopened += u64::from(!was_open);
        }
        self.open.may_reopen =
            self.open.reached.is_open.iter().positions(|is_open| !is_open).collect();
        let nodes = self.iter().collect_vec();
        (self.open.order, self.open.queue) = (order, BucketQueue::new());
        self.batch = Batch::new();
        for &node in &nodes {
            self.open.enqueue(run, node);
        }
        run.announce_order(order, &nodes)
    }

    /// The cheapest known cost of each node, by id.
    pub(crate) fn into_costs(self) -> Vec<P::Cost> {
        self.open.reached.costs
    }

    /// Puts the children of `node` on top of the batch; in an empty one, over those of the nodes
    /// that are likely to follow it.
    #[inline(never)]
    fn look_ahead(&mut self, run: &mut Run<'_, P>, node: Node<P::Cost>) {
        let OpenList { reached, queue, .. } = &self.open;
        while self.batch.top().is_some_and(|top| top != node && !reached.is_open(top)) {
            self.batch.drop_top();
        }
        if let Some(top) = self.batch.top() {
            if top != node {
                self.batch.look_ahead(run, &[node]);
            }
            return;
        }
        let upcoming = queue.upcoming().take(run.batch_size() - 1).map(Order::node_of::<P::Cost>);
        self.coming.clear();
        self.coming.push(node);
        self.coming.extend(upcoming.map(|id| reached.node(id)));
        self.batch.look_ahead(run, &self.coming);
        reached.table.table.fetch(self.batch.hashes());
    }
}

impl<P: SearchProblem, F: Fn(&P::State) -> usize> OpenList<P, F> {
    /// `child` is new, or a cheaper way to the `known` node.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn insert(&mut self, mut child: Child<'_, P>, known: Option<NodeId>) -> Option<Node<P::Cost>> {
        if let Some(id) = known {
            // An order that ignores g gains nothing from a cheaper way.
            if self.order == Order::LowestH {
                return None;
            }
            if self.may_reopen.contains(id.index()) {
                self.may_reopen.remove(id.index());
            } else if let Some(later) =
                self.put_off.as_mut().filter(|_| !self.reached.is_open[id.index()])
            {
                later.push(id);
                self.reached.put_off(child, id);
                return None;
            }
        }
        let f = self.order.f(child.g(), || child.h());
        let node = self.reached.open(child, known);
        self.queue.push(self.order.rank(f, node.g, node.id));
        Some(node)
    }

    #[inline(never)]
    fn enqueue(&mut self, run: &Run<'_, P>, node: Node<P::Cost>) {
        let f = self.order.f(node.g, || run.h(node));
        self.queue.push(self.order.rank(f, node.g, node.id));
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pop_rank(&mut self) -> Option<<P::Cost as CostInternals>::Rank> {
        self.queue.pop(&self.reached.is_open)
    }
}
