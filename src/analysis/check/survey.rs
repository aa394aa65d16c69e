//! Choosing the states to examine: all, if they fit; or else those where faults tend to be.
//!
//! Each is reached from a start by real moves, so whatever it shows is a proof.

use std::collections::VecDeque;

use fixedbitset::FixedBitSet;
use itertools::Itertools;
use petgraph::graph::NodeIndex;

use super::budget::Budget;
use crate::analysis::{StateGraph, explore};
use crate::model::{Cost, SearchProblem, estimate};
use crate::search::{Limits, Meter, Search, Stop, Strategy};
use crate::strategies::{AStar, Bfs, Bidirectional, Greedy};

/// The shares of the memory for the states near the start, for the whole graph, and for a search.
const NEAR_MEMORY: f64 = 0.25;
const GRAPH_MEMORY: f64 = 0.4;
pub(super) const SEARCH_MEMORY: f64 = 0.2;

/// The graph, and its nodes in the order in which to examine them.
pub(super) fn survey<'a, P: SearchProblem>(
    problem: &'a P,
    budget: &Budget,
) -> (StateGraph<'a, P>, Vec<NodeIndex>) {
    budget.allow(0.2);
    let limits = budget.limits(NEAR_MEMORY);
    let mut space = explore(problem, &limits);
    if space.stop == Some(Stop::MaxStates) {
        // Half of them are to be spent further off.
        let half = Limits { states: limits.states.map(|states| states.div_ceil(2)), ..limits };
        space = explore(problem, &half);
    }
    let mut survey = Survey { space, budget, focus: Vec::new() };
    if !matches!(survey.space.stop, None | Some(Stop::Cancelled | Stop::ModelFailed)) {
        survey.look_further();
    }
    survey.into_order()
}

struct Survey<'a, 'b, P: SearchProblem> {
    space: StateGraph<'a, P>,
    budget: &'b Budget,
    /// The nodes on plans, and those near them.
    focus: Vec<NodeIndex>,
}

impl<'a, P: SearchProblem> Survey<'a, '_, P> {
    fn look_further(&mut self) {
        let mut plans = Vec::new();
        for strategy in [&Greedy as &dyn Strategy<P>, &AStar, &Bidirectional, &Bfs] {
            let ends_well = |plan: &&Vec<NodeIndex>| {
                self.space.problem.is_goal(&self.space.graph()[plan[plan.len() - 1]])
            };
            if plans.iter().filter(ends_well).count() < 2
                && strategy.obstacle(self.space.problem).is_none()
            {
                plans.extend(self.follow_a_plan(strategy, None));
            }
        }
        self.walk_at_random();
        let ends = plans.iter().flat_map(|plan| plan.iter().rev().take(8)).copied();
        self.spread(ends.chain(self.space.goals()).collect());
        self.spread(plans.concat());
        for suspect in self.suspects() {
            let plan = self.follow_a_plan(&Greedy, Some(suspect));
            self.focus
                .splice(..0, self.space.graph().neighbors_directed(suspect, petgraph::Incoming));
            self.focus.extend(plan.into_iter().flatten());
        }
    }

    /// A meter for a part that takes this share of the time left, and of the room left for states.
    fn meter(&self, time: f64, room: f64) -> Meter {
        self.budget.allow(time);
        let (mut limits, held) =
            (self.budget.limits(GRAPH_MEMORY), self.space.graph().node_count());
        limits.states =
            limits.states.map(|most| held + (most.saturating_sub(held) as f64 * room) as usize);
        Meter::new(&limits)
    }

    /// Searches from a node or from the starts, and takes the plan into the graph.
    fn follow_a_plan(
        &mut self,
        strategy: &dyn Strategy<P>,
        from: Option<NodeIndex>,
    ) -> Option<Vec<NodeIndex>> {
        self.budget.allow(0.07);
        let mut search = Search::new(self.space.problem).limits(self.budget.limits(SEARCH_MEMORY));
        search.starts = from.map(|node| vec![self.space.graph()[node].clone()]);
        // The way to a fault, or to the most promising state, is worth following too.
        let plan = search.run(strategy).plan?;
        let mut meter = self.meter(0.1, 0.5);
        let mut take = |state| {
            self.space.find(state).filter(|&node| self.space.expand(node, &mut meter).is_ok())
        };
        plan.states().iter().map(&mut take).collect()
    }

    fn walk_at_random(&mut self) {
        const STEPS: usize = 5000;
        const MOST_WALKS: usize = 100;

        let (mut meter, mut random) = (self.meter(0.04, 0.3), fastrand::Rng::with_seed(0));
        for _ in 0..MOST_WALKS {
            let mut node = NodeIndex::new(random.usize(..self.space.graph().node_count()));
            for _ in 0..STEPS {
                if self.space.expand(node, &mut meter).is_err() {
                    return;
                }
                let next = self.space.graph().neighbors(node).collect_vec();
                let unknown =
                    next.iter().filter(|&&next| !self.space.is_expanded(next)).collect_vec();
                match random.choice(unknown).or_else(|| random.choice(&next)) {
                    Some(&next) => node = next,
                    None => break,
                }
            }
        }
    }

    /// Breadth first from `nodes`.
    fn spread(&mut self, nodes: Vec<NodeIndex>) {
        const MOST: usize = 100_000;

        let (mut meter, mut queue, mut seen) =
            (self.meter(0.04, 0.5), VecDeque::from(nodes), FixedBitSet::new());
        let enough = self.focus.len() + MOST.max(queue.len());
        while let Some(node) = queue.pop_front().filter(|_| self.focus.len() < enough) {
            if !seen.contains(node.index()) {
                seen.grow_and_insert(node.index());
                if self.space.expand(node, &mut meter).is_err() {
                    return;
                }
                self.focus.push(node);
                queue.extend(self.space.graph().neighbors(node));
            }
        }
    }

    /// Where a plan would prove a fault: past the move over which the estimate falls furthest
    /// beyond its cost, and past one that leaves a claimed dead end.
    fn suspects(&self) -> Vec<NodeIndex> {
        self.budget.allow(0.05);
        let (problem, graph) = (self.space.problem, self.space.graph());
        let (mut steepest, mut revived) = (None, None);
        let edges = self.space.edges();
        for edge in edges
            .iter()
            .rev()
            .interleave(edges)
            .take(edges.len())
            .take_while(|_| self.budget.stop().is_none())
        {
            let (from, to) = (&graph[edge.source()], &graph[edge.target()]);
            if problem.is_dead_end(to) {
                continue;
            }
            revived = revived.or(problem.is_dead_end(from).then(|| edge.target()));
            let (h, after) = (
                estimate(problem, from),
                problem.cost(from, &edge.weight, to).plus_or_largest(estimate(problem, to)),
            );
            let fall = h.as_f64() - after.as_f64();
            if after.is_below(h) && steepest.is_none_or(|(most, _)| fall > most) {
                steepest = Some((fall, edge.target()));
            }
        }
        steepest.map(|(_, node)| node).into_iter().chain(revived).collect()
    }

    /// The nearest first. But a large graph may not be finished, so its focus takes turns with
    /// stretches of the rest, picked at random.
    fn into_order(mut self) -> (StateGraph<'a, P>, Vec<NodeIndex>) {
        const SMALL: usize = 20_000;

        let count = self.space.graph().node_count();
        if count > SMALL && self.space.stop.is_none() {
            self.spread(self.space.goals().collect());
        }
        let order = mix(count, if count > SMALL { 2000 } else { count }, &self.focus);
        (self.space, order)
    }
}

fn mix(count: usize, nearest: usize, focus: &[NodeIndex]) -> Vec<NodeIndex> {
    const STRETCH: usize = 128;

    let mut stretches = (nearest..count).step_by(STRETCH).collect_vec();
    fastrand::Rng::with_seed(0).shuffle(&mut stretches);
    let rest = stretches.into_iter().flat_map(|first| first..count.min(first + STRETCH));
    let mut is_taken = FixedBitSet::with_capacity(count);
    let order = (0..nearest).chain(focus.iter().map(|node| node.index()).interleave(rest));
    order.filter(|&node| !is_taken.put(node)).map(NodeIndex::new).collect()
}
