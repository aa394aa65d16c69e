//! The part of a level's state graph that a player can reach, and the way to a goal from each state.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use itertools::Itertools;

use super::error::Refusal;
use crate::analysis::StateGraph;
use crate::model::{Cost, Fault};
use crate::search::{Limits, Stop};
use crate::workbench::{AnyPuzzle, Crash, State, Workbench};

/// The most states that are explored for one level, lost ones included.
pub(super) const MOST_STATES: usize = 500_000;

/// How many moves a player may make in a lost level before the page says so. To say it at the first
/// would give the solution away.
const MOVES_WHILE_LOST: u8 = 4;

/// A node is a state's number in the space, and a link is a move's.
pub(super) struct LevelGraph<'a> {
    pub(super) space: StateGraph<'a, AnyPuzzle>,
    /// The nodes that the page holds, breadth first from the start.
    pub(super) kept: Vec<usize>,
    /// The cheapest cost of the level.
    pub(super) best_cost: f64,
    /// By node: the first link of a cheapest way to a goal.
    pub(super) best_links: Vec<Option<usize>>,
    pub(super) is_goal: Vec<bool>,
    /// By node: the links that a player may follow.
    links: Vec<Range<usize>>,
    /// By link.
    pub(super) costs: Vec<f64>,
}

impl<'a> LevelGraph<'a> {
    pub(super) fn new(bench: &'a Workbench, limits: &Limits) -> Result<Self, Refusal> {
        let most_states = limits.states.map_or(MOST_STATES, |states| states.min(MOST_STATES));
        let space = bench.explore(&limits.clone().max_states(most_states))?;
        let mut graph = Self::without_links_past_goals(space);
        let starts = (0..graph.links.len()).take_while(|&node| graph.space.depth(node) == 0);
        let starts = starts.collect_vec();

        // A space may be endless past its goals, and that does not matter here.
        let expanded = graph.space.expanded();
        let is_unexplored = |node: usize| node >= expanded && !graph.is_goal[node];
        match graph.space.stop() {
            None => {}
            Some(Stop::MaxStates) if !graph.reachable(&starts).into_iter().any(is_unexplored) => {}
            Some(Stop::MaxStates) if most_states == MOST_STATES => return Err(Refusal::TooLarge),
            Some(stop) => return Err(stop.into()),
        }

        graph.costs =
            (0..graph.space.links().len()).map(|link| graph.checked_cost(link)).try_collect()?;
        let distances = graph.find_ways_to_goals();
        let start = starts.into_iter().min_by(|&a, &b| distances[a].total_cmp(&distances[b]));
        let no_plan =
            if bench.is_left_to_chance() { Stop::Chance.into() } else { Refusal::Unsolvable };
        let start = start.filter(|&node| distances[node].is_finite()).ok_or(no_plan)?;
        graph.best_cost = distances[start];
        graph.cut_off_lost_states(start, &distances);
        graph.kept = graph.reachable(&[start]);
        Ok(graph)
    }

    pub(super) fn links_from(&self, node: usize) -> Range<usize> {
        self.links[node].clone()
    }

    pub(super) fn target(&self, link: usize) -> usize {
        self.space.link(link).1
    }

    fn without_links_past_goals(space: StateGraph<'a, AnyPuzzle>) -> Self {
        let is_goal = space.states().map(State::is_goal).collect_vec();
        let mut links = vec![0..0; is_goal.len()];
        // The links of one node lie together.
        for (link, (from, _)) in space.links().enumerate().filter(|(_, (from, _))| !is_goal[*from])
        {
            let first = if links[from].is_empty() { link } else { links[from].start };
            links[from] = first..link + 1;
        }
        let best_links = vec![None; is_goal.len()];
        let (kept, costs) = (Vec::new(), Vec::new());
        Self { space, kept, best_cost: 0.0, best_links, is_goal, links, costs }
    }

    fn checked_cost(&self, link: usize) -> Result<f64, Refusal> {
        let cost = self.space.cost(link).as_f64();
        if cost.is_valid() {
            return Ok(cost);
        }
        let (state, action) = (self.space.state(self.space.link(link).0), self.space.action(link));
        let fault = Fault::bad_cost(&format_args!("{state}"), &format_args!("{action}"), cost);
        Err(Crash::from(fault).into())
    }

    /// Breadth first.
    fn reachable(&self, starts: &[usize]) -> Vec<usize> {
        let (mut order, mut is_seen) = (starts.to_vec(), vec![false; self.links.len()]);
        for &start in starts {
            is_seen[start] = true;
        }
        let mut next = 0;
        while let Some(&node) = order.get(next) {
            let targets = self.links_from(node).map(|link| self.target(link));
            order.extend(targets.filter(|&to| !std::mem::replace(&mut is_seen[to], true)));
            next += 1;
        }
        order
    }

    /// Dijkstra's algorithm, backwards from the goals. Returns each node's distance from one.
    fn find_ways_to_goals(&mut self) -> Vec<f64> {
        let mut links_into = vec![Vec::new(); self.links.len()];
        for link in self.links.iter().cloned().flatten() {
            links_into[self.target(link)].push(link as u32);
        }
        let distance_at_first = |&is_goal: &bool| if is_goal { 0.0 } else { f64::INFINITY };
        let mut distances = self.is_goal.iter().map(distance_at_first).collect_vec();
        // Floats that are not negative are in the same order as their bits.
        let goals = self.is_goal.iter().positions(|&is_goal| is_goal);
        let mut frontier: BinaryHeap<_> = goals.map(|node| Reverse((0_u64, node))).collect();
        while let Some(Reverse((bits, node))) = frontier.pop() {
            if bits != distances[node].to_bits() {
                continue;
            }
            for link in links_into[node].iter().map(|&link| link as usize) {
                let (from, distance) =
                    (self.space.link(link).0, distances[node] + self.costs[link]);
                if distance < distances[from] {
                    (distances[from], self.best_links[from]) = (distance, Some(link));
                    frontier.push(Reverse((distance.to_bits(), from)));
                }
            }
        }
        distances
    }

    /// Takes the links away from each node that is too many moves from one that can be won.
    fn cut_off_lost_states(&mut self, start: usize, distances: &[f64]) {
        let mut layer = self.reachable(&[start]);
        layer.retain(|&node| distances[node].is_finite());
        let mut is_seen = distances.iter().map(|distance| distance.is_finite()).collect_vec();
        for _ in 0..MOVES_WHILE_LOST {
            let links = layer.iter().flat_map(|&node| self.links_from(node));
            let targets = links.map(|link| self.target(link));
            layer = targets.filter(|&to| !std::mem::replace(&mut is_seen[to], true)).collect();
        }
        for node in layer {
            self.links[node] = 0..0;
        }
    }
}
