use crate::model::{Cost, Numbering, SearchProblem};
use crate::search::{Child, FIRST_CAPACITY, Fate, Node, NodeId, NodeTable, Run};

/// The cheapest known way to each state met, and whether it is *open*: still to be expanded.
///
/// With a list or a heap of your own, it makes a frontier in any order.
///
/// ```
/// # use statewise::{prelude::*, search::*};
/// # use std::{cmp::Reverse, collections::BinaryHeap};
/// # struct Mine;
/// # impl StrategyInfo for Mine {
/// #     fn name(&self) -> &str { "mine" }
/// #     fn profile(&self) -> Profile { Profile::new(Guarantee::Nothing, Order::LowestG) }
/// # }
/// # impl<P: SearchProblem> Strategy<P> for Mine {
/// fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
///     let starts = run.starts()?;
///     let mut reached = run.reached(&starts);
///     let mut heap: BinaryHeap<_> = starts.into_iter().map(Reverse).collect();
///     while let Some(Reverse(node)) = heap.pop() {
///         if !reached.close(node) {
///             continue;
///         }
///         if run.is_goal(node) {
///             return Ok(Ending::Goal(node));
///         }
///         run.expand(node, |child| heap.extend(reached.offer(child).map(Reverse)))?;
///     }
///     Ok(Ending::Exhausted)
/// }
/// # }
/// # let problem = FnProblem::new(0, |&n| [((), n + 1), ((), n + 3)], |&n| n == 7);
/// # assert_eq!(Search::new(&problem).run(Mine).plan().unwrap().len(), 3);
/// ```
pub struct Reached<P: SearchProblem, F> {
    pub(super) table: NodeTable<F>,
    /// By node id.
    pub(super) costs: Vec<P::Cost>,
    pub(super) is_open: Vec<bool>,
}

impl<P: SearchProblem, F: Fn(&P::State) -> usize> Reached<P, F> {
    pub(in crate::search) fn new(
        run: &Run<'_, P>,
        numbering: Option<Numbering<F>>,
        roots: &[Node<P::Cost>],
    ) -> Self {
        let mut reached = Self {
            table: NodeTable::new(numbering, run.table_memory.clone()),
            costs: Vec::with_capacity(FIRST_CAPACITY),
            is_open: Vec::with_capacity(FIRST_CAPACITY),
        };
        for &root in roots {
            reached.table.find_or_record(run.state(root), None, root.id, &run.tree.states);
            reached.add(root);
        }
        reached
    }

    /// Opens `child` and returns its node, if it is new or reached more cheaply than before.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn offer(&mut self, child: Child<'_, P>) -> Option<Node<P::Cost>> {
        let (child, known) = self.look_up(child)?;
        Some(self.open(child, known))
    }

    /// Whether `node` is still to be expanded, and no cheaper way to its state has been found.
    pub fn is_open(&self, node: Node<P::Cost>) -> bool {
        self.is_open.get(node.id.index()) == Some(&true) && self.node(node.id) == node
    }

    /// Marks `node` as expanded. It says whether the node [was open](Self::is_open).
    pub fn close(&mut self, node: Node<P::Cost>) -> bool {
        self.is_open(node) && std::mem::take(&mut self.is_open[node.id.index()])
    }

    /// The node that holds `state`, whether it is open or not.
    pub fn find(&self, run: &Run<'_, P>, state: &P::State) -> Option<Node<P::Cost>> {
        self.table.find(state, &run.tree.states).map(|id| self.node(id))
    }

    /// The child, unless it is no better than a known way; and the node of that way.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn look_up<'r>(
        &mut self,
        child: Child<'r, P>,
    ) -> Option<(Child<'r, P>, Option<NodeId>)> {
        let (child, known) = child.look_up(&mut self.table);
        known.is_none_or(|id| self.is_cheaper(child.g(), id)).then_some((child, known))
    }

    /// Compares the g of a new way to a `known` state with the g of the old way. Dijkstra's
    /// algorithm and A* take the new way only if this is true.
    #[inline]
    pub(super) fn is_cheaper(&self, new_g: P::Cost, known: NodeId) -> bool {
        let old_g = self.costs[known.index()];
        // A closed state is not expanded again for a saving that is only rounding.
        new_g < old_g && (self.is_open[known.index()] || new_g.is_below(old_g))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn open(&mut self, child: Child<'_, P>, known: Option<NodeId>) -> Node<P::Cost> {
        let Some(id) = known else {
            let node = child.keep();
            self.add(node);
            return node;
        };
        let was_open = std::mem::replace(&mut self.is_open[id.index()], true);
        self.costs[id.index()] = child.g();
        child.reroute(id, if was_open { Fate::Improved } else { Fate::Reopened })
    }

    /// Takes note of a cheaper way to a closed node, and leaves it closed.
    pub(super) fn put_off(&mut self, child: Child<'_, P>, id: NodeId) {
        self.costs[id.index()] = child.g();
        child.reroute(id, Fate::PutOff);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add(&mut self, node: Node<P::Cost>) {
        // In a bidirectional search, the other half's nodes leave gaps.
        while self.costs.len() < node.id.index() {
            self.costs.push(P::Cost::ZERO);
            self.is_open.push(false);
        }
        self.costs.push(node.g);
        self.is_open.push(true);
    }

    #[inline]
    pub(super) fn node(&self, id: NodeId) -> Node<P::Cost> {
        Node { id, g: self.costs[id.index()] }
    }
}
