//! Bounds on a plan's cost and on its moves, under any strategy.
//!
//! The run cuts off whatever lies beyond them. But a strategy that keeps only the first or the
//! cheapest way to a state may so lose the one way that fits, and a second search settles that.

use std::collections::VecDeque;

use super::{Ending, Event, Guarantee, Halt, Node, NodeId, Order, Run, Unfinished};
use crate::model::{Amount, Cost, Fault, SearchProblem, estimate};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bounds {
    pub(crate) cost: Option<Amount>,
    pub(crate) depth: Option<usize>,
}

impl Bounds {
    pub(crate) fn is_set(self) -> bool {
        self.cost.is_some() || self.depth.is_some()
    }

    pub(crate) fn allow<C: Cost>(self, cost: C, moves: usize) -> bool {
        self.allow_cost(cost) && self.depth.is_none_or(|most| moves <= most)
    }

    pub(crate) fn allow_cost<C: Cost>(self, cost: C) -> bool {
        self.cost.is_none_or(|most| match (cost.whole(), most.as_whole()) {
            (Some(cost), Some(most)) => cost <= most,
            _ => cost.as_f64() * (1.0 - Into::<Amount>::into(cost).tolerance()) <= most.as_f64(),
        })
    }
}

/// The bounds of one run, and what they have cut off.
#[allow(clippy::struct_excessive_bools)]
pub(super) struct BoundsTracker {
    bounds: Bounds,
    /// Whether the strategy's own promise rests on an admissible heuristic.
    trusts_heuristic: bool,
    /// By node id.
    depths: Vec<u32>,
    has_cut_by_cost: bool,
    has_cut_by_depth: bool,
    /// Where all moves are free, the cheapest way to a state need not be the shortest.
    has_seen_a_free_move: bool,
}

impl BoundsTracker {
    pub(super) fn new(bounds: Bounds, promise: Guarantee) -> Option<Self> {
        bounds.is_set().then(|| Self {
            bounds,
            trusts_heuristic: promise == Guarantee::CheapestIfAdmissible,
            depths: Vec::new(),
            has_cut_by_cost: false,
            has_cut_by_depth: false,
            has_seen_a_free_move: false,
        })
    }

    pub(super) fn place(&mut self, node: NodeId, parent: Option<NodeId>) {
        let depth = parent.map_or(0, |parent| self.depths[parent.index()] + 1);
        self.depths.resize(self.depths.len().max(node.index() + 1), 0);
        self.depths[node.index()] = depth;
    }

    pub(super) fn forget_first(&mut self, count: usize) {
        self.depths.drain(..count);
    }

    /// Whether a plan of this cost and this many moves fits.
    fn admits<C: Cost>(&mut self, cost: C, moves: usize) -> bool {
        let (is_too_expensive, is_too_deep) =
            (!self.bounds.allow_cost(cost), !self.bounds.allow(C::ZERO, moves));
        self.has_cut_by_cost |= is_too_expensive;
        self.has_cut_by_depth |= is_too_deep && !is_too_expensive;
        !is_too_expensive && !is_too_deep
    }
}

impl<P: SearchProblem> Run<'_, P> {
    pub(super) fn is_within_bounds(&mut self, cost: P::Cost, moves: usize) -> bool {
        self.bounds.as_mut().is_none_or(|tracker| tracker.admits(cost, moves))
    }

    /// Whether a plan could take this step from `parent` to `state`, and stay within the bounds.
    pub(super) fn may_step(
        &mut self,
        parent: Node<P::Cost>,
        state: &P::State,
        step: P::Cost,
    ) -> bool {
        let Some(tracker) = &mut self.bounds else { return true };
        let is_informed =
            tracker.trusts_heuristic && !self.tree.backward.contains(parent.id.index());
        let h = if is_informed { estimate(self.problem, state) } else { P::Cost::ZERO };
        tracker.has_seen_a_free_move |= step == P::Cost::ZERO;
        let is_countable = self.problem.has_uniform_cost() && !tracker.has_seen_a_free_move;
        let moves_left = if is_countable { (h.as_f64() / step.as_f64()) as usize } else { 0 };
        let depth = tracker.depths[parent.id.index()] as usize + 1;
        let cost = parent.g.plus_or_largest(step).plus_estimate(h);
        tracker.admits(cost, depth.saturating_add(moves_left))
    }

    /// What a strategy's ending and its `promise` come to, given what the bounds cut off.
    pub(super) fn apply_bounds(
        &mut self,
        ending: Result<Ending<P>, Halt>,
        promise: Guarantee,
    ) -> Result<(Ending<P>, Guarantee), Halt> {
        let Some(tracker) = &self.bounds else { return Ok((ending?, promise)) };
        let has_cut = tracker.has_cut_by_cost || tracker.has_cut_by_depth;
        let Ok((ending, fits)) = ending.and_then(|ending| self.drop_plan_beyond_bounds(ending))
        else {
            // A cut makes a move one-way, and a strategy may have relied on undoing it.
            let is_broken = |why: &mut _| matches!(why, Unfinished::Fault(Fault::BrokenPlan(_)));
            self.halted.take_if(|why| has_cut && is_broken(why)).ok_or(Halt(()))?;
            return self.search_within_bounds();
        };
        let Some(tracker) = self.bounds.as_ref().filter(|_| !matches!(ending, Ending::GaveUp))
        else {
            return Ok((ending, promise));
        };

        // Cutting by the very measure that the strategy keeps least of loses nothing.
        let is_uniform = self.problem.has_uniform_cost() && !tracker.has_seen_a_free_move;
        let (by_cost, by_depth) = (promise.is_optimal(), promise == Guarantee::FewestSteps);
        let has_lost_nothing = (!tracker.has_cut_by_cost || by_cost || by_depth && is_uniform)
            && (!tracker.has_cut_by_depth || by_depth || by_cost && is_uniform);
        if has_lost_nothing {
            return Ok((ending, promise));
        }
        if fits && !by_cost {
            return Ok((ending, Guarantee::Nothing));
        }
        self.search_within_bounds()
    }

    /// The ending, less a plan that lies beyond the bounds; and whether there is a plan that fits.
    fn drop_plan_beyond_bounds(&mut self, ending: Ending<P>) -> Result<(Ending<P>, bool), Halt> {
        let path = match &ending {
            Ending::Goal(goal) => Some(self.path_to(*goal)),
            Ending::Path(path) => Some(path.clone()),
            Ending::Exhausted => self.best.plan.as_ref().map(|(_, path)| path.clone()),
            Ending::GaveUp => return Ok((ending, false)),
        };
        let plan = path.map(|path| self.plan_through(path)).transpose();
        let plan = plan.map_err(|fault| self.halt(fault))?;
        let fits = plan.is_some_and(|plan| self.is_within_bounds(plan.cost(), plan.len()));
        Ok((if fits { ending } else { Ending::Exhausted }, fits))
    }

    /// Breadth first, but a state is taken up again whenever a longer way to it is cheaper.
    fn search_within_bounds(&mut self) -> Result<(Ending<P>, Guarantee), Halt> {
        let bounds = self.bounds.as_ref().map(|tracker| tracker.bounds).unwrap_or_default();
        self.restart(
            bounds
                .depth
                .map(|depth| depth as f64)
                .or(bounds.cost.map(Amount::as_f64))
                .unwrap_or(0.0),
        )?;
        self.dominance.iter_mut().for_each(|dominance| dominance.judge_by_cost_and_moves());
        self.notify(&Event::SecondSearch)?;
        self.announce_order(Order::OldestFirst, &[])?;
        let mut queue = VecDeque::from(self.starts()?);
        let (mut firsts, mut cheapest) = (self.node_table(), vec![P::Cost::ZERO; queue.len()]);
        while let Some(node) = queue.pop_front() {
            if !self.may_improve(node.g) {
                self.discard(node)?;
            } else if self.is_goal(node) {
                self.record(node)?;
            } else {
                self.begin_expansion(node)?;
                self.expand_step_by_step(node, &|_| true, &mut |child| {
                    let (g, (child, first)) = (child.g(), child.look_up(&mut firsts));
                    if first.is_none_or(|first| g.is_below(cheapest[first.index()])) {
                        cheapest.push(g);
                        let kept = child.keep();
                        cheapest[first.unwrap_or(kept.id).index()] = g;
                        queue.push_back(kept);
                    }
                })?;
            }
        }
        Ok((Ending::Exhausted, Guarantee::CheapestWithinBounds))
    }
}
