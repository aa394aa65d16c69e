//! A search in progress. Every method that a strategy may call is in this file.

use std::rc::Rc;

use super::best::Best;
use super::bounds::BoundsTracker;
use super::dominance::Dominance;
use super::kit::queues::OpenList;
use super::kit::shortening::shorten;
use super::observed::Observation;
use super::parallel::Threads;
use super::parallel::branches::{self, DepthFirst};
use super::tree::Tree;
use super::{
    Alternation, Child, Depths, Ending, Event, FIRST_CAPACITY, Frontier, Limits, Meter, Node,
    NodeId, NodeTable, Order, Path, Queue, Reached, Seen, Stop, TableMemory, Unfinished,
};
use crate::model::{Cost, Fault, SearchProblem, distinct, estimate, goals_to_search_from};

/// The sign that a run is over. A strategy passes it on with `?`; the run knows the reason.
///
/// [`Strategy`](super::Strategy) has an example.
#[derive(Debug)]
pub struct Halt(pub(super) ());

/// A search in progress, as its strategy sees it.
///
/// [`Strategy`](super::Strategy) has an example.
pub struct Run<'a, P: SearchProblem> {
    pub(crate) problem: &'a P,
    pub(super) starts: Vec<P::State>,
    pub(super) policy: Policy,

    // What has been found.
    pub(crate) tree: Tree<P>,
    pub(super) best: Best<P>,
    /// Set if the problem has `canonical` or `resources`, and this search can use them.
    pub(super) dominance: Option<Box<Dominance<P>>>,

    // What may end the search, and what has ended it.
    pub(super) meter: Meter,
    pub(crate) table_memory: Rc<TableMemory>,
    pub(super) bounds: Option<BoundsTracker>,
    pub(super) halted: Option<Unfinished>,

    pub(crate) observation: Observation<'a, P>,
    pub(super) threads: Threads<'a, P>,
}

/// The short cuts that a run may take.
#[derive(Clone, Copy)]
pub(super) struct Policy {
    pub(super) skips_dead_ends: bool,
    /// Whether successors may be generated before their turn, in batches.
    pub(super) looks_ahead: bool,
}

/// # Making a frontier
impl<'a, P: SearchProblem> Run<'a, P> {
    /// Stores the starts, in a new [`Queue`].
    pub fn queue(&mut self) -> Result<Queue<P, impl Fn(&P::State) -> usize + use<'a, P>>, Halt> {
        Queue::new(self, self.problem.numbering())
    }

    /// Stores the starts, in a new [`Frontier`] whose f is that of `order`.
    pub fn frontier(
        &mut self,
        order: Order,
    ) -> Result<Frontier<P, impl Fn(&P::State) -> usize + use<'a, P>>, Halt> {
        self.observation.order = order;
        let starts = self.starts()?;
        Ok(Frontier::new(self, self.reached(&starts), &starts, order))
    }

    /// As [`frontier`](Self::frontier), but with the goals. To expand one of its nodes is to
    /// generate the states one move before it.
    pub fn frontier_from_goals(
        &mut self,
        order: Order,
    ) -> Result<Frontier<P, impl Fn(&P::State) -> usize + use<'a, P>>, Halt> {
        self.observation.order = order;
        let goals = self.goals()?;
        Ok(Frontier::new(self, self.reached(&goals), &goals, order))
    }

    /// Stores the starts, in a new [`Alternation`] among these `queues`.
    pub fn alternation(
        &mut self,
        queues: Vec<Box<dyn OpenList>>,
    ) -> Result<Alternation<P, impl Fn(&P::State) -> usize + use<'a, P>>, Halt> {
        if queues.is_empty() {
            return Err(self.fail(Fault::BadSetting("an alternation needs a queue".into())));
        }
        Alternation::new(self, self.problem.numbering(), queues)
    }

    /// A new [`Reached`], in which `roots` are open.
    pub fn reached(
        &self,
        roots: &[Node<P::Cost>],
    ) -> Reached<P, impl Fn(&P::State) -> usize + use<'a, P>> {
        Reached::new(self, self.problem.numbering(), roots)
    }

    /// Forgets every node, and stores the starts in a new [`Path`].
    pub fn path(&mut self) -> Result<Path<P>, Halt> {
        self.ignore_dominance();
        Path::new(self)
    }

    /// New [`Depths`], with no state met. The problem needs a numbering.
    pub fn depths(&mut self) -> Result<Depths<impl Fn(&P::State) -> usize + use<'a, P>>, Halt> {
        self.ignore_dominance();
        Depths::new(self, self.problem.numbering())
    }

    /// Stores the start states, and returns the nodes to put on the frontier.
    pub fn starts(&mut self) -> Result<Vec<Node<P::Cost>>, Halt> {
        let mut nodes = Vec::with_capacity(FIRST_CAPACITY);
        for index in 0..self.starts.len() {
            if !(self.policy.skips_dead_ends && self.problem.is_dead_end(&self.starts[index])) {
                nodes.push(self.seed(self.starts[index].clone())?);
            }
        }
        Ok(nodes)
    }

    /// A set that holds the states stored so far.
    pub fn seen(&self) -> Seen<'a, P, impl Fn(&P::State) -> usize + use<'a, P>> {
        let mut seen = Seen::new(self.problem, self.problem.numbering(), self.table_memory.clone());
        for state in &self.tree.states {
            seen.insert(state);
        }
        seen
    }
}

/// # Looking at a node
impl<'a, P: SearchProblem> Run<'a, P> {
    /// The problem being searched.
    #[inline]
    pub fn problem(&self) -> &'a P {
        self.problem
    }

    /// The state that a node holds.
    #[inline]
    pub fn state(&self, node: Node<P::Cost>) -> &P::State {
        &self.tree.states[node.id.index()]
    }

    /// Whether a node holds a goal.
    #[inline]
    pub fn is_goal(&self, node: Node<P::Cost>) -> bool {
        self.tree.current.set(node.id);
        self.problem.is_goal(self.state(node))
    }

    /// The problem's estimate of the cost from a node to a goal.
    #[inline]
    pub fn h(&self, node: Node<P::Cost>) -> P::Cost {
        estimate(self.problem, self.state(node))
    }

    /// A node's g + h, which no plan through it undercuts if the heuristic is admissible.
    #[inline]
    pub fn f(&self, node: Node<P::Cost>) -> P::Cost {
        node.g.plus_estimate(self.h(node))
    }

    /// The lowest estimate of any start, which no plan undercuts if the heuristic is admissible.
    pub fn h_at_start(&self) -> P::Cost {
        let estimates = self.starts.iter().map(|start| estimate(self.problem, start));
        let lowest = estimates.reduce(|a, b| if b < a { b } else { a });
        lowest.map_or(P::Cost::ZERO, |h| P::Cost::ZERO.plus_estimate(h))
    }

    /// The states from a start to a node; or from a goal, if it was reached backwards.
    pub fn path_to(&self, node: Node<P::Cost>) -> Vec<P::State> {
        self.tree.path_to(node.id)
    }

    /// The sum, if it fits. If not, the run will no longer claim that there is no plan.
    pub fn add(&mut self, a: P::Cost, b: P::Cost) -> Option<P::Cost> {
        self.tree.has_overflowed |= a.plus(b).is_none();
        a.plus(b)
    }
}

/// # Taking a step
impl<P: SearchProblem> Run<'_, P> {
    /// Offers `visit` each successor of `node`, but for dead ends and those whose cost overflows.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn expand(
        &mut self,
        node: Node<P::Cost>,
        visit: impl FnMut(Child<'_, P>),
    ) -> Result<(), Halt> {
        self.expand_where(node, |_| true, visit)
    }

    /// Tells the observer that `node` has left the frontier and will not be expanded.
    pub fn discard(&mut self, node: Node<P::Cost>) -> Result<(), Halt> {
        self.observation.note_removal();
        self.announce(node, |visit| Event::Discarded(visit))
    }

    /// Ends the run, because the strategy cannot work as asked.
    pub fn fail(&mut self, fault: Fault) -> Halt {
        self.halt(fault)
    }

    /// Does `search`, which must walk one [`Path`] and record no plan. If the
    /// search is [in parallel](crate::search::Search::in_parallel) and has been long, every
    /// thread does it, and each takes its own branches. The ending and the counts are the same.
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
    ///     run.on_every_thread(&|run| {
    ///         let mut path = run.path()?;
    ///         while let Some(node) = path.pop(run)? {
    ///             if run.is_goal(node) {
    ///                 return Ok(Ending::Goal(node));
    ///             }
    ///             path.expand(run, node, |_| None)?;
    ///         }
    ///         Ok(Ending::Exhausted)
    ///     })
    /// }
    /// # }
    /// # let problem = FnProblem::new(0, |&n| [((), n + 1)], |&n| n == 7);
    /// # assert_eq!(Search::new(&problem).run(Mine).plan().unwrap().len(), 7);
    /// ```
    pub fn on_every_thread(&mut self, search: &DepthFirst<'_, P>) -> Result<Ending<P>, Halt> {
        match branches::run_on_threads(self, search) {
            Some(parts) => branches::gather(self, parts),
            None => search(self),
        }
    }
}

/// # Keeping the best plan so far
impl<P: SearchProblem> Run<'_, P> {
    /// Keeps the plan to `goal`, which has left the frontier, if it is the cheapest so far. However
    /// the search then ends, even at a limit, its report has that plan or a better one.
    ///
    /// ```
    /// # use statewise::{prelude::*, search::*};
    /// # use statewise::model::Cost;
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
    ///             run.record(node)?;
    ///         } else {
    ///             path.expand(run, node, |child| Some(child.g()).filter(|g| g.as_f64() > 7.0))?;
    ///         }
    ///     }
    ///     Ok(Ending::GaveUp)
    /// }
    /// # }
    /// # let problem = FnProblem::new(0, |&n| [((), n + 1), ((), n + 3)], |&n| n == 7);
    /// # assert_eq!(Search::new(&problem).run(Mine).plan().unwrap().len(), 3);
    /// ```
    pub fn record(&mut self, goal: Node<P::Cost>) -> Result<(), Halt> {
        if self.best_cost().is_some_and(|best| best <= goal.g) {
            return self.discard(goal);
        }
        let path = self.path_to(goal);
        if !self.is_within_bounds(goal.g, path.len() - 1) {
            return self.discard(goal);
        }
        self.best.plan = Some((goal.g, path));
        self.observation.note_removal();
        self.announce(goal, |visit| Event::Recorded(visit))
    }

    /// The states of a plan that costs no more than the one through `path`, found by searching
    /// near it. If a limit ends that work, the report has the best plan so far.
    pub fn shorten(&mut self, path: Vec<P::State>) -> Result<Vec<P::State>, Halt> {
        // A cheaper plan might have too many moves.
        if self.bounds.is_some() { Ok(path) } else { shorten(self, path) }
    }

    /// Whether a plan of this cost would beat the best [recorded](Self::record).
    #[inline]
    pub fn may_improve(&self, cost: P::Cost) -> bool {
        self.best_cost().is_none_or(|best| cost.is_below(best))
    }

    /// The cost of the best plan [recorded](Self::record).
    #[inline]
    pub fn best_cost(&self) -> Option<P::Cost> {
        self.best.plan.as_ref().map(|&(cost, _)| cost)
    }

    /// Says that, if the heuristic is admissible, no plan is cheaper than both `floor` and the best
    /// recorded. A stopped search can then say how far from the cheapest its plan may be.
    #[inline]
    pub fn rule_out_below(&mut self, floor: P::Cost) {
        if self.best.floor < floor {
            self.best.floor = floor;
        }
    }
}

/// # Forgetting nodes
impl<P: SearchProblem> Run<'_, P> {
    /// Forgets every node, to search again. The observer is told of the new `bound`.
    pub fn restart(&mut self, bound: f64) -> Result<(), Halt> {
        self.forget_from(0);
        self.tree.backward.clear();
        self.dominance.iter_mut().for_each(|dominance| dominance.clear());
        (self.observation.frontier, self.tree.lowest_cut_off) = (0, None);
        self.notify(&Event::Restarted(bound))
    }

    /// The lowest f that [`Path::expand`] has cut off since the last restart.
    pub fn lowest_cut_off(&self) -> Option<P::Cost> {
        self.tree.lowest_cut_off
    }

    /// Forgets every node that is older than all of `nodes`, and the ways to those. No plan can
    /// then be read off the tree, so the strategy must end with a [path](Ending::Path).
    ///
    /// [`Depths`] has an example.
    pub fn forget_older(&mut self, nodes: &mut [Node<P::Cost>]) {
        self.ignore_dominance();
        let count = nodes.iter().map(|node| node.id.0).min().unwrap_or(0);
        self.meter.stats.stored = self.meter.stats.stored.max(self.tree.len());
        self.tree.drop_oldest(self.problem, count as usize);
        if let Some(tracker) = &mut self.bounds {
            tracker.forget_first(count as usize);
        }
        for node in nodes {
            node.id.0 -= count;
        }
    }
}

// The rest is for the crate's own use.
impl<'a, P: SearchProblem> Run<'a, P> {
    pub(crate) fn new(problem: &'a P, starts: Vec<P::State>, limits: &Limits) -> Self {
        // Where a panic cannot be caught, looking ahead could end the program.
        let looks_ahead = cfg!(panic = "unwind") && problem.allows_look_ahead();
        Self {
            problem,
            starts,
            policy: Policy { skips_dead_ends: true, looks_ahead },
            tree: Tree::new(),
            best: Best::none(),
            dominance: None,
            meter: Meter::new(limits),
            table_memory: TableMemory::new(limits),
            bounds: None,
            halted: None,
            observation: Observation::none(),
            threads: Threads::one(),
        }
    }

    /// A table of the nodes stored so far, whose states must all differ.
    pub(crate) fn node_table(&self) -> NodeTable<impl Fn(&P::State) -> usize + use<'a, P>> {
        let mut table = NodeTable::new(self.problem.numbering(), self.table_memory.clone());
        for (index, state) in self.tree.states.iter().enumerate() {
            table.find_or_record(state, None, NodeId::at(index), &self.tree.states);
        }
        table
    }

    /// Stores the goal states, as [`starts`](Self::starts) does the starts.
    fn goals(&mut self) -> Result<Vec<Node<P::Cost>>, Halt> {
        let goals = goals_to_search_from(self.problem).map_err(|fault| self.halt(fault))?;
        self.ignore_dominance();
        let mut nodes = Vec::new();
        for goal in distinct(goals) {
            self.tree.backward.grow_and_insert(self.tree.len());
            nodes.push(self.seed(goal)?);
        }
        Ok(nodes)
    }

    #[inline]
    pub(super) fn is_backward(&self, node: Node<P::Cost>) -> bool {
        self.tree.backward.contains(node.id.index())
    }

    /// Stores a root of the tree.
    fn seed(&mut self, state: P::State) -> Result<Node<P::Cost>, Halt> {
        let node = Node { id: self.tree.add(self.problem, state, None), g: P::Cost::ZERO };
        if let Some(tracker) = &mut self.bounds {
            tracker.place(node.id, None);
        }
        if let Some(dominance) = &mut self.dominance {
            let stored = &self.tree.states;
            let root = dominance.candidate(self.problem, None, &stored[node.id.index()], node.g);
            dominance.add(self.problem, root, node.id, stored);
        }
        self.check_room()?;
        self.observation.frontier += 1;
        self.announce(node, |visit| Event::Seeded(visit))?;
        Ok(node)
    }

    /// Forgets all but the first `len` nodes.
    #[inline]
    pub(crate) fn forget_from(&mut self, len: usize) {
        self.meter.stats.stored = self.meter.stats.stored.max(self.tree.len());
        self.tree.truncate(self.problem, len);
    }

    /// For a run that forgets states, that must meet the very same one, or that counts plans.
    pub(crate) fn ignore_dominance(&mut self) {
        self.dominance.take().iter_mut().for_each(|dominance| dominance.clear());
    }

    /// For a run that maps the space, where being far from a goal is no reason to skip a state.
    pub(crate) fn visit_dead_ends(&mut self) {
        self.policy.skips_dead_ends = false;
    }

    #[cold]
    pub(crate) fn checkpoint(&mut self) -> Result<(), Halt> {
        if let Some(reason) = self.interruption() {
            return Err(self.halt(reason));
        }
        if self.threads.branches.is_needless() {
            return Err(self.halt(Stop::GaveUp));
        }
        self.meter.checkpoint(self.tree.len(), self.bytes()).map_err(|stop| self.halt(stop))?;
        let interlude = self.meter.limits.interlude.as_ref();
        if interlude.is_some_and(|interlude| interlude(self.meter.stats.time).is_break()) {
            return Err(self.halt(Stop::Cancelled));
        }
        Ok(())
    }

    /// For work that is no expansion.
    pub(super) fn check_time_and_memory(&mut self) -> Result<(), Halt> {
        if let Some(reason) = self.interruption() {
            return Err(self.halt(reason));
        }
        self.meter.check_limits(self.tree.len(), self.bytes()).map_err(|stop| self.halt(stop))
    }

    pub(super) fn bytes(&self) -> usize {
        /// What a priority queue spends on a node. A plain list spends less.
        const BYTES_WHILE_WAITING: usize = 32;

        let waiting = self.tree.len().saturating_sub(self.meter.stats.expanded as usize);
        self.tree.bytes() + self.table_memory.bytes() + waiting * BYTES_WHILE_WAITING
    }

    #[inline]
    pub(super) fn check_room(&mut self) -> Result<(), Halt> {
        if self.tree.len() > self.meter.max_states() {
            Err(self.halt(Stop::MaxStates))
        } else {
            Ok(())
        }
    }

    #[cold]
    pub(crate) fn halt(&mut self, reason: impl Into<Unfinished>) -> Halt {
        self.halted.get_or_insert(reason.into());
        // A strategy that ignores the halt meets it again at its next expansion.
        self.meter.interrupt();
        Halt(())
    }
}
