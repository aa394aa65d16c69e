use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::DefaultHashBuilder;

use crate::model::SearchProblem;
use crate::search::{Child, Halt, Node, NodeId, Run};

/// The frontier of a depth-first search that keeps only the path that it is on, and the branches
/// off it. It never goes round a loop, but meets a state again for each other way to it.
///
/// ```
/// # use statewise::{prelude::*, search::*};
/// # struct Mine;
/// # impl StrategyInfo for Mine {
/// #     fn name(&self) -> &str { "mine" }
/// #     fn profile(&self) -> Profile { Profile::new(Guarantee::Nothing, Order::NewestFirst) }
/// # }
/// # impl<P: SearchProblem> Strategy<P> for Mine {
/// fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
///     let mut path = run.path()?;
///     while let Some(node) = path.pop(run)? {
///         if run.is_goal(node) {
///             return Ok(Ending::Goal(node));
///         }
///         let is_deep = path.depth() == 3;
///         path.expand(run, node, |child| is_deep.then(|| child.g()))?;
///     }
///     Ok(Ending::GaveUp)
/// }
/// # }
/// # let problem = FnProblem::new(0, |&n| [((), n + 1), ((), n + 3)], |&n| n == 7);
/// # assert_eq!(Search::new(&problem).run(Mine).plan().unwrap().len(), 3);
/// ```
pub struct Path<P: SearchProblem> {
    /// By id.
    nodes: Vec<Node<P::Cost>>,
    steps: Vec<Step>,
    /// The ids of the last step's children that are still to be tried.
    untried: Range<u32>,
    /// For each hash bucket, the newest step in it. Steps come and go in stack order, so backing
    /// up is one write; a general hash set would cost more than the expansion itself.
    newest: Vec<u32>,
    hasher: DefaultHashBuilder,
    /// Of the node being tried.
    hash: u32,
}

struct Step {
    node: NodeId,
    /// Its later siblings are the nodes between it and this one.
    siblings_end: u32,
    hash: u32,
    /// The step before this one in the same bucket.
    older: u32,
}

const NO_STEP: u32 = u32::MAX;

impl<P: SearchProblem> Path<P> {
    pub(in crate::search) fn new(run: &mut Run<'_, P>) -> Result<Self, Halt> {
        run.forget_from(0);
        let (nodes, newest) = (run.starts()?, vec![NO_STEP; 1 << 10]);
        let (untried, hasher) = (0..nodes.len() as u32, DefaultHashBuilder::default());
        Ok(Self { nodes, steps: Vec::new(), untried, newest, hasher, hash: 0 })
    }

    /// The nodes that wait at the deepest level, the next first.
    pub fn iter(&self) -> impl Iterator<Item = Node<P::Cost>> {
        self.untried.clone().map(|id| self.nodes[id as usize])
    }

    /// Takes the next node to try. What it backs out of on the way is forgotten.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn pop(&mut self, run: &mut Run<'_, P>) -> Result<Option<Node<P::Cost>>, Halt> {
        while let Some(id) = self.advance() {
            let (node, needed) = (self.nodes[id.index()], self.untried.end as usize);
            self.nodes.truncate(needed);
            run.forget_from(needed);
            let depth = self.steps.len();
            if run.threads.branches.is_near_the_top(depth)
                && !run.threads.branches.takes(depth, run.meter.stats)
            {
                continue;
            }
            if !self.passes_through(run.state(node), &run.tree.states) {
                return Ok(Some(node));
            }
            run.discard(node)?;
        }
        Ok(None)
    }

    /// The number of moves to the node that was last taken.
    #[inline]
    pub fn depth(&self) -> usize {
        self.steps.len()
    }

    /// Puts the successors of `node`, the one last taken, on the frontier. One that `beyond` gives
    /// an f to is cut off, and the move back to the parent is not generated.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn expand(
        &mut self,
        run: &mut Run<'_, P>,
        node: Node<P::Cost>,
        mut beyond: impl FnMut(&mut Child<'_, P>) -> Option<P::Cost>,
    ) -> Result<(), Halt> {
        let parent = self.steps.last().map(|step| run.tree.states[step.node.index()].clone());
        let (parent, nodes) = (parent.as_ref(), &mut self.nodes);
        run.expand_where(
            node,
            move |state| Some(state) != parent,
            #[cfg_attr(not(debug_assertions), inline(always))]
            move |mut child| {
                if let Some(f) = beyond(&mut child) {
                    child.cut_off(f);
                } else {
                    // So that a stopped search can offer its most promising state, once forgotten.
                    child.h();
                    nodes.push(child.keep());
                }
            },
        )?;
        if self.nodes.len() > self.untried.end as usize {
            self.descend(node.id);
        }
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance(&mut self) -> Option<NodeId> {
        while self.untried.is_empty() {
            let step = self.steps.pop()?;
            *self.bucket(step.hash) = step.older;
            self.untried = step.node.0 + 1..step.siblings_end;
        }
        self.untried.next().map(NodeId)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn passes_through(&mut self, state: &P::State, stored: &[P::State]) -> bool {
        self.hash = self.hasher.hash_one(state) as u32;
        let mut index = *self.bucket(self.hash);
        while let Some(step) = self.steps.get(index as usize) {
            if step.hash == self.hash && stored[step.node.index()] == *state {
                return true;
            }
            index = step.older;
        }
        false
    }

    /// Steps into `node`, whose children are the newest nodes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn descend(&mut self, node: NodeId) {
        if self.steps.len() == self.newest.len() {
            self.add_buckets();
        }
        self.push(node, self.untried.end, self.hash);
        self.untried = self.untried.end..self.nodes.len() as u32;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push(&mut self, node: NodeId, siblings_end: u32, hash: u32) {
        let index = self.steps.len() as u32;
        let older = std::mem::replace(self.bucket(hash), index);
        self.steps.push(Step { node, siblings_end, hash, older });
    }

    #[inline]
    fn bucket(&mut self, hash: u32) -> &mut u32 {
        let mask = self.newest.len() - 1;
        &mut self.newest[hash as usize & mask]
    }

    #[cold]
    fn add_buckets(&mut self) {
        self.newest = vec![NO_STEP; self.newest.len() * 4];
        for step in std::mem::take(&mut self.steps) {
            self.push(step.node, step.siblings_end, step.hash);
        }
    }
}
