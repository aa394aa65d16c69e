//! A part of a space, as numbers, so that what searches it is compiled once for each cost type.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use itertools::Itertools;

use super::cheapest_graph::Way;
use crate::model::Cost;
use crate::search::Halt;

/// The place before all the starts. Any other is a stored node's id, plus one.
pub(super) const ROOT: usize = 0;

pub(super) struct ExploredGraph<C> {
    pub(super) places: Vec<Place<C>>,
    pub(super) roads: Vec<Road<C>>,
}

pub(super) struct Place<C> {
    pub(super) h: C,
    pub(super) is_goal: bool,
    /// `None` until it is charted. A goal has no roads, since a plan ends there.
    pub(super) roads: Option<Range<u32>>,
}

#[derive(Clone, Copy)]
pub(super) struct Road<C> {
    pub(super) from: u32,
    pub(super) to: u32,
    pub(super) cost: C,
}

/// Roads from the root to a goal.
pub(super) type Trip = Vec<usize>;

/// What charts the space, and holds the work to the run's limits.
pub(super) trait GraphBuilder<C> {
    fn atlas(&self) -> &ExploredGraph<C>;
    /// Finds the roads from a place, unless they are known.
    fn chart(&mut self, place: usize) -> Result<(), Halt>;
    /// Counts one expansion, which keeps this many more bytes.
    fn tick(&mut self, bytes: usize) -> Result<(), Halt>;
    /// Checks the limits now, before work that is slower than an expansion.
    fn look(&mut self) -> Result<(), Halt>;
    /// See [`Run::add`](crate::search::Run::add).
    fn add(&mut self, a: C, b: C) -> Option<C>;
    fn overflow(&mut self) -> Halt;
}

impl<C: Cost> ExploredGraph<C> {
    pub(super) fn roads_from(&self, place: usize) -> Range<usize> {
        self.places[place]
            .roads
            .as_ref()
            .map_or(0..0, |roads| roads.start as usize..roads.end as usize)
    }

    pub(super) fn end_of(&self, road: usize) -> usize {
        self.roads[road].to as usize
    }

    /// The trip by node ids, with each road's rank among those that join the same two places.
    pub(super) fn way(&self, trip: &[usize]) -> Way {
        let step = |&index: &usize| {
            let Road { from, to, cost } = self.roads[index];
            let is_before = |&other: &usize| {
                self.roads[other].to == to && (self.roads[other].cost, other) < (cost, index)
            };
            let choice = if from as usize == ROOT {
                0
            } else {
                self.roads_from(from as usize).filter(is_before).count()
            };
            (to as usize - 1, choice)
        };
        trip.iter().map(step).collect()
    }
}

/// For each place, the cheapest cost to a goal over the roads that are charted.
pub(super) fn costs_to_a_goal<C: Cost>(
    scout: &mut dyn GraphBuilder<C>,
) -> Result<Vec<Option<C>>, Halt> {
    let ExploredGraph { places, roads } = scout.atlas();
    // For each place, a linked list of the roads into it.
    let mut newest = vec![u32::MAX; places.len()];
    let link =
        |(road, index): (&Road<C>, u32)| std::mem::replace(&mut newest[road.to as usize], index);
    let older = roads.iter().zip(0..).map(link).collect_vec();
    let mut costs = places.iter().map(|place| place.is_goal.then_some(C::ZERO)).collect_vec();
    let goals = costs.iter().positions(Option::is_some);
    let mut queue: BinaryHeap<_> = goals.map(|goal| Reverse(C::ZERO.rank(goal as u64))).collect();
    while let Some(Reverse(rank)) = queue.pop() {
        let place = C::tie(rank) as usize;
        let Some(cost) = costs[place].filter(|cost| cost.rank(place as u64) == rank) else {
            continue;
        };
        scout.tick(0)?;
        let mut index = newest[place] as usize;
        while let Some(road) = scout.atlas().roads.get(index) {
            let through = cost.plus_or_largest(road.cost);
            if costs[road.from as usize].is_none_or(|known| through < known) {
                costs[road.from as usize] = Some(through);
                queue.push(Reverse(through.rank(road.from.into())));
            }
            index = older[index] as usize;
        }
    }
    Ok(costs)
}
