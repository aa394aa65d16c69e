//! The dearest plan that repeats no state.

use std::iter::successors;

use itertools::Itertools;

use super::corridors::{Corridor, Junctions};
use super::explored_graph::{ExploredGraph, GraphBuilder, ROOT, Trip, costs_to_a_goal};
use crate::model::Cost;
use crate::search::Halt;

/// Keeps the dearest trip so far in `best`, so that it outlives a halt.
pub(super) fn search<C: Cost>(
    scout: &mut dyn GraphBuilder<C>,
    best: &mut Option<Trip>,
) -> Result<(), Halt> {
    let charted = chart_everything(scout);
    *best = deepest_trip(scout.atlas());
    charted?;
    if best.is_none() {
        return Ok(());
    }
    let left = costs_to_a_goal(scout)?;
    let junctions = Junctions::new(scout.atlas(), &left);
    let mut dearest = None;
    let searched = match topological_order(&junctions) {
        Some(order) => in_one_pass(scout, &junctions, &order, &mut dearest),
        None => by_trying_all(scout, &junctions, &mut dearest),
    };
    let atlas = scout.atlas();
    let cost = |trip: &Trip| {
        trip.iter().fold(C::ZERO, |sum, &road| sum.plus_or_largest(atlas.roads[road].cost))
    };
    let spell = |(_, firsts): Dearest<C>| {
        firsts.into_iter().flat_map(|first| junctions.follow(atlas, &left, first)).collect()
    };
    *best = best.take().into_iter().chain(dearest.map(spell)).max_by_key(|trip| cost(trip).rank(0));
    searched
}

/// A cost, and the first road of each corridor.
type Dearest<C> = (C, Vec<usize>);

fn chart_everything<C: Cost>(scout: &mut dyn GraphBuilder<C>) -> Result<(), Halt> {
    let mut place = ROOT;
    while place < scout.atlas().places.len() {
        scout.chart(place)?;
        place += 1;
    }
    Ok(())
}

/// The way by which the last goal was first reached.
fn deepest_trip<C: Cost>(atlas: &ExploredGraph<C>) -> Option<Trip> {
    let mut arrivals = vec![None; atlas.places.len()];
    for (index, road) in atlas.roads.iter().enumerate().rev() {
        if let Some(arrival) = arrivals.get_mut(road.to as usize) {
            *arrival = Some(index);
        }
    }
    let goal = atlas.places.iter().rposition(|place| place.is_goal)?;
    let mut trip =
        successors(arrivals[goal], |&road| arrivals[atlas.roads[road].from as usize]).collect_vec();
    trip.reverse();
    Some(trip)
}

/// `None` if there is a cycle.
fn topological_order<C>(junctions: &Junctions<C>) -> Option<Vec<usize>> {
    let mut unheard = vec![0; junctions.corridors.len()];
    junctions.corridors.iter().flatten().for_each(|corridor| unheard[corridor.to] += 1);
    let (mut order, mut done) = (unheard.iter().positions(|&count| count == 0).collect_vec(), 0);
    while let Some(&junction) = order.get(done) {
        for corridor in &junctions.corridors[junction] {
            unheard[corridor.to] -= 1;
            order.extend((unheard[corridor.to] == 0).then_some(corridor.to));
        }
        done += 1;
    }
    (done == unheard.len()).then_some(order)
}

fn through<C: Cost>(
    scout: &mut dyn GraphBuilder<C>,
    corridor: Corridor<C>,
    more: C,
) -> Result<C, Halt> {
    corridor.cost.and_then(|cost| cost.plus(more)).ok_or_else(|| scout.overflow())
}

fn in_one_pass<C: Cost>(
    scout: &mut dyn GraphBuilder<C>,
    junctions: &Junctions<C>,
    order: &[usize],
    dearest: &mut Option<Dearest<C>>,
) -> Result<(), Halt> {
    // From each junction, the dearest cost to a goal and the corridor to take.
    let mut onward =
        junctions.is_goal.iter().map(|is_goal| is_goal.then_some((C::ZERO, None))).collect_vec();
    for &junction in order.iter().rev() {
        scout.tick(0)?;
        for &corridor in &junctions.corridors[junction] {
            let Some((rest, _)) = onward[corridor.to] else { continue };
            let cost = through(scout, corridor, rest)?;
            if onward[junction].is_none_or(|(known, _)| known < cost) {
                onward[junction] = Some((cost, Some(corridor)));
            }
        }
    }
    let next = |junction: usize| onward[junction]?.1;
    let firsts =
        successors(next(ROOT), |corridor| next(corridor.to)).map(|corridor| corridor.first_road);
    *dearest = onward[ROOT].map(|(cost, _)| (cost, firsts.collect()));
    Ok(())
}

/// Depth first, but only while what is still within reach could beat the dearest so far.
fn by_trying_all<C: Cost>(
    scout: &mut dyn GraphBuilder<C>,
    junctions: &Junctions<C>,
    dearest: &mut Option<Dearest<C>>,
) -> Result<(), Halt> {
    const LONG_FLOOD: usize = 500;

    let mut reach = Reach::new(junctions);
    // Each junction on the way, the cost so far, and how many of its corridors have been tried.
    let mut stack = vec![(ROOT, C::ZERO, 0)];
    while let Some((junction, g, tried)) = stack.last_mut() {
        let Some(&corridor) = junctions.corridors[*junction].get(*tried) else {
            reach.is_used[*junction] = false;
            stack.pop();
            continue;
        };
        *tried += 1;
        if reach.is_used[corridor.to] {
            continue;
        }
        scout.tick(0)?;
        if junctions.corridors.len() > LONG_FLOOD {
            scout.look()?;
        }
        let Some(most) = reach.most_from(corridor.to) else { continue };
        let g = through(scout, corridor, *g)?;
        if dearest
            .as_ref()
            .is_some_and(|(cost, _)| *cost < C::LARGEST && !cost.is_below(g.plus_or_largest(most)))
        {
            continue;
        }
        if junctions.is_goal[corridor.to] {
            let firsts = stack
                .iter()
                .map(|&(junction, _, tried)| junctions.corridors[junction][tried - 1].first_road);
            *dearest = Some((g, firsts.collect()));
        } else {
            reach.is_used[corridor.to] = true;
            stack.push((corridor.to, g, 0));
        }
    }
    Ok(())
}

/// Floods the junctions that are not on the way.
struct Reach<'j, C> {
    junctions: &'j Junctions<C>,
    is_used: Vec<bool>,
    /// For each junction in the flood, the dearest corridor into it.
    gains: Vec<Option<C>>,
    flood: Vec<usize>,
}

impl<'j, C: Cost> Reach<'j, C> {
    fn new(junctions: &'j Junctions<C>) -> Self {
        let count = junctions.corridors.len();
        Self { junctions, is_used: vec![false; count], gains: vec![None; count], flood: Vec::new() }
    }

    /// No way on from `start` costs more than this; `None` if there is none to a goal.
    fn most_from(&mut self, start: usize) -> Option<C> {
        self.flood.push(start);
        let mut done = 0;
        while let Some(&junction) = self.flood.get(done) {
            for &Corridor { to, cost, .. } in &self.junctions.corridors[junction] {
                if !self.is_used[to] && to != start {
                    let (cost, gain) = (cost.unwrap_or(C::LARGEST), &mut self.gains[to]);
                    self.flood.extend(gain.is_none().then_some(to));
                    *gain = Some(gain.filter(|&known| known > cost).unwrap_or(cost));
                }
            }
            done += 1;
        }
        let (mut sum, mut last) = (C::ZERO, None);
        for junction in self.flood.drain(..) {
            let gain = self.gains[junction].take().unwrap_or(C::ZERO);
            if !self.junctions.is_goal[junction] {
                sum = sum.plus_or_largest(gain);
            } else if last.is_none_or(|last| last < gain) {
                last = Some(gain);
            }
        }
        Some(sum.plus_or_largest(last?))
    }
}
