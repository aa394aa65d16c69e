use super::tree::Tree;
use super::{Fate, Node, NodeId, StateIndex};
use crate::model::{SearchProblem, estimate};

/// A successor on offer to a strategy, which may [`keep`](Self::keep) it or let it go.
///
/// [`Strategy`](super::Strategy) has an example.
pub struct Child<'r, P: SearchProblem> {
    pub(super) problem: &'r P,
    pub(super) tree: &'r mut Tree<P>,
    pub(super) parent: NodeId,
    pub(super) state: P::State,
    pub(super) g: P::Cost,
    pub(super) h: Option<P::Cost>,
    /// Where to say what became of the child, if an observer wants to know.
    pub(super) outcome: Option<&'r mut ChildOutcome<P>>,
}

/// What a strategy did with a child.
pub(super) struct ChildOutcome<P: SearchProblem> {
    pub(super) node: Option<NodeId>,
    pub(super) fate: Fate,
    pub(super) priority: Option<P::Cost>,
    pub(super) displaced: Option<Displaced<P>>,
}

impl<P: SearchProblem> ChildOutcome<P> {
    pub(super) fn blank() -> Self {
        Self { node: None, fate: Fate::Skipped, priority: None, displaced: None }
    }
}

/// A node that gave up its place, with its state and its parent.
type Displaced<P> = (Node<<P as SearchProblem>::Cost>, <P as SearchProblem>::State, Option<NodeId>);

impl<'r, P: SearchProblem> Child<'r, P> {
    #[inline]
    pub(super) fn new(
        problem: &'r P,
        tree: &'r mut Tree<P>,
        parent: NodeId,
        state: P::State,
        g: P::Cost,
    ) -> Self {
        Self { problem, tree, parent, state, g, h: None, outcome: None }
    }

    /// The successor itself.
    #[inline]
    pub fn state(&self) -> &P::State {
        &self.state
    }

    /// The cost of reaching it through the node being expanded.
    #[inline]
    pub fn g(&self) -> P::Cost {
        self.g
    }

    /// Whether it is a goal.
    #[inline]
    pub fn is_goal(&self) -> bool {
        self.problem.is_goal(&self.state)
    }

    /// The problem's estimate of its cost to a goal.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn h(&mut self) -> P::Cost {
        *self.h.get_or_insert_with(|| estimate(self.problem, &self.state))
    }

    /// Stores the child in the search tree, and returns the node to put on the frontier.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn keep(self) -> Node<P::Cost> {
        let id = self.tree.add(self.problem, self.state, Some(self.parent));
        if let Some(h) = self.h {
            self.tree.note_estimate(id, h);
        }
        if let Some(outcome) = self.outcome {
            (outcome.node, outcome.fate) = (Some(id), Fate::Kept);
        }
        Node { id, g: self.g }
    }

    /// Lets the child go because its `f` lies beyond a bound. The run keeps the
    /// [lowest](super::Run::lowest_cut_off).
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn cut_off(self, f: P::Cost) {
        self.tree.note_cut_off(f);
        if let Some(outcome) = self.outcome {
            (outcome.fate, outcome.priority) = (Fate::CutOff, Some(f));
        }
    }

    /// Lets the child go for want of room, though it may lead to a goal.
    #[inline]
    pub fn turn_away(self) {
        if let Some(outcome) = self.outcome {
            outcome.fate = Fate::Dropped;
        }
    }

    /// Stores the child in the place of `loser`, a node of the frontier, which is forgotten.
    /// It returns the new node and the old state.
    pub fn displace(self, loser: Node<P::Cost>) -> (Node<P::Cost>, P::State) {
        let old = self.tree.replace(self.problem, loser.id, self.state);
        if let Some(h) = self.h {
            self.tree.note_estimate(loser.id, h);
        }
        if let Some(outcome) = self.outcome {
            (outcome.node, outcome.fate) = (Some(loser.id), Fate::Kept);
            outcome.displaced = Some((loser, old.clone(), self.tree.parent(loser.id)));
        }
        self.tree.set_parent(loser.id, self.parent);
        (Node { id: loser.id, g: self.g }, old)
    }

    /// Makes this the way to reach `known`, a stored node with the same state.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn reroute(self, known: NodeId, fate: Fate) -> Node<P::Cost> {
        self.tree.set_parent(known, self.parent);
        self.tree.reopened += u64::from(fate == Fate::Reopened);
        if let Some(outcome) = self.outcome {
            (outcome.node, outcome.fate) = (Some(known), fate);
        }
        Node { id: known, g: self.g }
    }

    /// The child, and the node that holds its state already. If there is none, it must be kept.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn look_up<const KEEPS_IDS: bool>(
        self,
        table: &mut StateIndex<impl Fn(&P::State) -> usize, KEEPS_IDS>,
    ) -> (Self, Option<NodeId>) {
        // Lending only the state lets the rest of the child stay in registers.
        let (state, stored) = (self.state, &self.tree.states);
        let known = table.find_or_record(&state, None, NodeId::at(stored.len()), stored);
        (Self { state, ..self }, known)
    }
}
