use std::rc::Rc;

use fixedbitset::FixedBitSet;

use super::observed::Observer;
use super::tree::Tree;
use super::{
    Child, Event, Footprint, Limits, Meter, Node, NodeId, NodeTable, Seen, Stop, Unfinished,
};
use crate::model::{Cost, Fault, SearchProblem};

/// The sign that a run is over. A strategy passes it on with `?`; the run knows the reason.
///
/// [`Strategy`](super::Strategy) has an example.
#[derive(Debug)]
pub struct Halt(pub(super) ());

/// A search in progress, as its strategy sees it.
///
/// [`Strategy`](super::Strategy) has an example.
pub struct Run<'a, P: SearchProblem> {
    pub(super) problem: &'a P,
    pub(super) starts: Vec<P::State>,
    pub(super) tree: Tree<P>,
    pub(super) meter: Meter,
    pub(super) footprint: Rc<Footprint>,
    pub(super) max_states: usize,
    pub(super) halted: Option<Unfinished>,
    pub(super) has_overflowed: bool,
    pub(super) skips_dead_ends: bool,
    /// The nodes that were reached from a goal.
    pub(super) backward: FixedBitSet,
    pub(super) observer: Option<&'a mut Observer<'a, P>>,
    /// Whether the search goes on when its observer has seen enough.
    pub(super) outlives_observer: bool,
    /// Counted only for the observer.
    pub(super) frontier: usize,
}

impl<'a, P: SearchProblem> Run<'a, P> {
    pub(crate) fn new(problem: &'a P, starts: Vec<P::State>, limits: &Limits) -> Self {
        let meter = Meter::new(limits);
        Self {
            problem,
            starts,
            tree: Tree::new(),
            max_states: meter.max_states(),
            meter,
            footprint: Footprint::new(limits),
            halted: None,
            has_overflowed: false,
            skips_dead_ends: true,
            backward: FixedBitSet::new(),
            observer: None,
            outlives_observer: false,
            frontier: 0,
        }
    }

    /// The problem being searched.
    #[inline]
    pub fn problem(&self) -> &'a P {
        self.problem
    }

    /// Stores the start states, and returns the nodes to put on the frontier.
    pub fn starts(&mut self) -> Result<Vec<Node<P::Cost>>, Halt> {
        let mut starts = self.starts.clone();
        starts.retain(|start| !(self.skips_dead_ends && self.problem.is_dead_end(start)));
        starts.into_iter().map(|start| self.seed(start)).collect()
    }

    /// A set that holds the states stored so far.
    #[inline(always)]
    pub fn seen(&self) -> Seen<'a, P, impl Fn(&P::State) -> usize + use<'a, P>> {
        let mut seen = Seen::new(self.problem, self.problem.numbering(), self.footprint.clone());
        for state in &self.tree.states {
            seen.insert(state);
        }
        seen
    }

    /// The state that a node holds.
    #[inline]
    pub fn state(&self, node: Node<P::Cost>) -> &P::State {
        &self.tree.states[node.id.index()]
    }

    /// Whether a node holds a goal.
    #[inline]
    pub fn is_goal(&self, node: Node<P::Cost>) -> bool {
        self.problem.is_goal(self.state(node))
    }

    /// Offers `visit` each successor of `node`, but for dead ends and those whose cost overflows.
    #[inline(always)]
    pub fn expand(
        &mut self,
        node: Node<P::Cost>,
        visit: impl FnMut(Child<'_, P>),
    ) -> Result<(), Halt> {
        self.expand_where(node, |_| true, visit)
    }

    /// As [`expand`](Self::expand), but a successor that is not `wanted` is never generated.
    #[inline(always)]
    pub(crate) fn expand_where(
        &mut self,
        node: Node<P::Cost>,
        wanted: impl Fn(&P::State) -> bool,
        mut visit: impl FnMut(Child<'_, P>),
    ) -> Result<(), Halt> {
        self.count_expansion()?;
        if self.observer.is_some() || self.meter.is_wary() {
            return self.expand_observed(node, &wanted, visit);
        }
        let (problem, state) = (self.problem, self.state(node).clone());
        let (mut generated, mut fault) = (0, None);
        let (tree, has_overflowed) = (&mut self.tree, &mut self.has_overflowed);
        problem.successors(
            &state,
            #[inline(always)]
            |action, next| {
                if !wanted(&next) {
                    return;
                }
                generated += 1;
                let step = problem.cost(&state, &action, &next);
                if !step.is_valid() {
                    fault = Some(Box::new(Fault::bad_cost(&state, &action, step)));
                } else if problem.is_dead_end(&next) && self.skips_dead_ends {
                } else if let Some(g) = node.g.plus(step) {
                    let parent = node.id;
                    visit(Child { problem, tree, parent, state: next, g, h: None, receipt: None });
                } else {
                    *has_overflowed = true;
                }
            },
        );
        self.meter.stats.generated += generated;
        match fault {
            Some(fault) => Err(self.halt(*fault)),
            None => self.check_room(),
        }
    }

    /// Tells the observer that `node` has left the frontier and will not be expanded.
    pub fn discard(&mut self, node: Node<P::Cost>) -> Result<(), Halt> {
        self.frontier = self.frontier.saturating_sub(1);
        self.announce(node, |visit| Event::Discarded(visit))
    }

    /// Ends the run, because the strategy cannot work as asked.
    pub fn fail(&mut self, fault: Fault) -> Halt {
        self.halt(fault)
    }

    /// Stores a root of the tree.
    pub(super) fn seed(&mut self, state: P::State) -> Result<Node<P::Cost>, Halt> {
        let node = Node { id: self.tree.add(self.problem, state, None), g: P::Cost::ZERO };
        self.check_room()?;
        self.frontier += 1;
        self.announce(node, |visit| Event::Seeded(visit))?;
        Ok(node)
    }

    /// Forgets every node, to search again within `bound`.
    pub(crate) fn restart(&mut self, bound: f64) -> Result<(), Halt> {
        self.forget_from(0);
        self.frontier = 0;
        let flow = self.observer.as_mut().map(|observer| observer(&Event::Restarted(bound)));
        self.obey(flow)
    }

    /// Forgets all but the first `len` nodes.
    #[inline]
    pub(crate) fn forget_from(&mut self, len: usize) {
        self.meter.stats.stored = self.meter.stats.stored.max(self.tree.len());
        self.tree.truncate(self.problem, len);
    }

    /// Every stored state, by node id.
    #[inline]
    pub(crate) fn stored(&self) -> &[P::State] {
        &self.tree.states
    }

    /// The states from a root of the tree to a node.
    pub(crate) fn path_to(&self, id: NodeId) -> Vec<P::State> {
        self.tree.path_to(id)
    }

    /// An empty table from states to their nodes.
    pub(crate) fn node_table(&self) -> NodeTable<impl Fn(&P::State) -> usize + use<'a, P>> {
        NodeTable::new(self.problem.numbering(), self.footprint.clone())
    }

    /// The starts, before any is stored.
    pub(crate) fn start_states(&self) -> &[P::State] {
        &self.starts
    }

    /// Records that a plan was passed over because its cost does not fit the cost type.
    pub(crate) fn note_overflow(&mut self) {
        self.has_overflowed = true;
    }

    /// For a run that maps the space, where being far from a goal is no reason to skip a state.
    pub(crate) fn visit_dead_ends(&mut self) {
        self.skips_dead_ends = false;
    }

    #[inline(always)]
    pub(super) fn count_expansion(&mut self) -> Result<(), Halt> {
        if self.meter.is_due() {
            self.checkpoint()?;
        }
        self.meter.stats.expanded += 1;
        Ok(())
    }

    #[cold]
    fn checkpoint(&mut self) -> Result<(), Halt> {
        if let Some(reason) = self.interruption() {
            return Err(self.halt(reason));
        }
        self.meter.checkpoint(self.tree.len(), self.bytes()).map_err(|stop| self.halt(stop))
    }

    pub(super) fn bytes(&self) -> usize {
        /// What a priority queue spends on a node. A plain list spends less.
        const BYTES_WHILE_WAITING: usize = 32;

        let waiting = self.tree.len().saturating_sub(self.meter.stats.expanded as usize);
        self.tree.bytes() + self.footprint.bytes() + waiting * BYTES_WHILE_WAITING
    }

    #[inline(always)]
    pub(super) fn check_room(&mut self) -> Result<(), Halt> {
        if self.tree.len() > self.max_states { Err(self.halt(Stop::MaxStates)) } else { Ok(()) }
    }

    #[cold]
    pub(super) fn halt(&mut self, reason: impl Into<Unfinished>) -> Halt {
        self.halted.get_or_insert(reason.into());
        // A strategy that ignores the halt meets it again at its next expansion.
        self.meter.interrupt();
        Halt(())
    }
}
