//! The most expensive plan that repeats no state.

use std::iter::successors;

use itertools::Itertools;

use super::bounded_longest;
use super::corridors::{Corridor, Junctions};
use super::explored_graph::{ExploredGraph, GraphBuilder, ROOT, Route, costs_to_a_goal};
use crate::model::Cost;
use crate::search::Halt;

/// Keeps the most expensive route so far in `best`, so that it outlives a halt.
pub(super) fn search<C: Cost>(
    builder: &mut dyn GraphBuilder<C>,
    best: &mut Option<Route>,
) -> Result<(), Halt> {
    let is_bounded = (ROOT..builder.graph().vertices.len()).any(|it| builder.at_most(it).is_some());
    if is_bounded && bounded_longest::search(builder, best)? {
        return Ok(());
    }
    let explored = expand_everything(builder);
    keep_the_longer(builder.graph(), best, deepest_route(builder.graph()));
    explored?;
    if best.is_none() {
        return Ok(());
    }
    let left = costs_to_a_goal(builder)?;
    let junctions = Junctions::new(builder.graph(), &left);
    let mut longest = None;
    let searched = match topological_order(&junctions) {
        Some(order) => in_one_pass(builder, &junctions, &order, &mut longest),
        None => by_trying_all(builder, &junctions, &mut longest),
    };
    let graph = builder.graph();
    let spell = |(_, firsts): Longest<C>| {
        firsts.into_iter().flat_map(|first| junctions.follow(graph, &left, first)).collect()
    };
    keep_the_longer(graph, best, longest.map(spell));
    searched
}

fn keep_the_longer<C: Cost>(
    graph: &ExploredGraph<C>,
    best: &mut Option<Route>,
    new: Option<Route>,
) {
    *best = best.take().into_iter().chain(new).max_by_key(|route| graph.cost_of(route).rank(0));
}

/// A cost, and the first edge of each corridor.
type Longest<C> = (C, Vec<usize>);

fn expand_everything<C: Cost>(builder: &mut dyn GraphBuilder<C>) -> Result<(), Halt> {
    let mut vertex = ROOT;
    while vertex < builder.graph().vertices.len() {
        builder.expand(vertex)?;
        vertex += 1;
    }
    Ok(())
}

/// The way by which the last goal was first reached.
fn deepest_route<C: Cost>(graph: &ExploredGraph<C>) -> Option<Route> {
    let mut incoming = vec![None; graph.vertices.len()];
    for (index, edge) in graph.edges.iter().enumerate().rev() {
        if let Some(first_edge) = incoming.get_mut(edge.to as usize) {
            *first_edge = Some(index);
        }
    }
    let goal = graph.vertices.iter().rposition(|vertex| vertex.is_goal)?;
    let mut route =
        successors(incoming[goal], |&edge| incoming[graph.edges[edge].from as usize]).collect_vec();
    route.reverse();
    Some(route)
}

/// `None` if there is a cycle.
fn topological_order<C>(junctions: &Junctions<C>) -> Option<Vec<usize>> {
    let mut pending = vec![0; junctions.corridors.len()];
    junctions.corridors.iter().flatten().for_each(|corridor| pending[corridor.to] += 1);
    let (mut order, mut done) = (pending.iter().positions(|&count| count == 0).collect_vec(), 0);
    while let Some(&junction) = order.get(done) {
        for corridor in &junctions.corridors[junction] {
            pending[corridor.to] -= 1;
            order.extend((pending[corridor.to] == 0).then_some(corridor.to));
        }
        done += 1;
    }
    (done == pending.len()).then_some(order)
}

fn through<C: Cost>(
    builder: &mut dyn GraphBuilder<C>,
    corridor: Corridor<C>,
    more: C,
) -> Result<C, Halt> {
    corridor.cost.and_then(|cost| cost.plus(more)).ok_or_else(|| builder.overflow())
}

fn in_one_pass<C: Cost>(
    builder: &mut dyn GraphBuilder<C>,
    junctions: &Junctions<C>,
    order: &[usize],
    longest: &mut Option<Longest<C>>,
) -> Result<(), Halt> {
    // From each junction, the most expensive cost to a goal and the corridor to take.
    let mut onward =
        junctions.is_goal.iter().map(|is_goal| is_goal.then_some((C::ZERO, None))).collect_vec();
    for &junction in order.iter().rev() {
        builder.count_expansion(0)?;
        for &corridor in &junctions.corridors[junction] {
            let Some((rest, _)) = onward[corridor.to] else { continue };
            let cost = through(builder, corridor, rest)?;
            if onward[junction].is_none_or(|(known, _)| known < cost) {
                onward[junction] = Some((cost, Some(corridor)));
            }
        }
    }
    let next = |junction: usize| onward[junction]?.1;
    let firsts =
        successors(next(ROOT), |corridor| next(corridor.to)).map(|corridor| corridor.first_edge);
    *longest = onward[ROOT].map(|(cost, _)| (cost, firsts.collect()));
    Ok(())
}

/// Depth first, but only while what is still within reach could beat the most expensive so far.
fn by_trying_all<C: Cost>(
    builder: &mut dyn GraphBuilder<C>,
    junctions: &Junctions<C>,
    longest: &mut Option<Longest<C>>,
) -> Result<(), Halt> {
    const LONG_FLOOD: usize = 500;

    let mut flood_fill = FloodFill::new(junctions);
    let claimed = junctions.vertices.iter().map(|&vertex| builder.at_most(vertex)).collect_vec();
    // Each junction on the way, the cost so far, and how many of its corridors have been tried.
    let mut stack = vec![(ROOT, C::ZERO, 0)];
    while let Some((junction, g, tried)) = stack.last_mut() {
        let Some(&corridor) = junctions.corridors[*junction].get(*tried) else {
            flood_fill.is_used[*junction] = false;
            stack.pop();
            continue;
        };
        *tried += 1;
        if flood_fill.is_used[corridor.to] {
            continue;
        }
        builder.count_expansion(0)?;
        if junctions.corridors.len() > LONG_FLOOD {
            builder.check_limits()?;
        }
        let Some(most) = flood_fill.most_from(corridor.to) else { continue };
        let most = claimed[corridor.to].filter(|&claimed| claimed < most).unwrap_or(most);
        let g = through(builder, corridor, *g)?;
        if longest
            .as_ref()
            .is_some_and(|(cost, _)| *cost < C::LARGEST && !cost.is_below(g.plus_or_largest(most)))
        {
            continue;
        }
        if junctions.is_goal[corridor.to] {
            let firsts = stack
                .iter()
                .map(|&(junction, _, tried)| junctions.corridors[junction][tried - 1].first_edge);
            *longest = Some((g, firsts.collect()));
        } else {
            flood_fill.is_used[corridor.to] = true;
            stack.push((corridor.to, g, 0));
        }
    }
    Ok(())
}

/// Floods the junctions that are not on the way.
struct FloodFill<'j, C> {
    junctions: &'j Junctions<C>,
    is_used: Vec<bool>,
    /// For each junction in the flood, the most expensive corridor into it.
    gains: Vec<Option<C>>,
    flood: Vec<usize>,
}

impl<'j, C: Cost> FloodFill<'j, C> {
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
