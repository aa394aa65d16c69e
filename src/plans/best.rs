//! The k cheapest plans that repeat no state: Yen's algorithm, on as much of the space as it needs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::{HashMap, HashSet};

use super::explored_graph::{GraphBuilder, ROOT, Trip, costs_to_a_goal};
use crate::model::Cost;
use crate::search::{Halt, Priority};

/// Charts the space in A*'s order, until no plan through what is left could be among the best.
pub(super) fn search<C: Cost>(
    scout: &mut dyn GraphBuilder<C>,
    count: usize,
) -> Result<Vec<Trip>, Halt> {
    let mut survey = Survey::new();
    survey.go_on(scout, &|_, survey| !survey.has_met_a_goal)?;
    loop {
        let best = yen(scout, count)?;
        let worst = best.last().filter(|_| best.len() == count).map(|&(cost, _)| cost);
        let could_matter = |f: C| worst.is_none_or(|worst| f.is_below(worst));
        if count == 0 || !survey.lowest_f().is_some_and(could_matter) {
            return Ok(best.into_iter().map(|(_, trip)| trip).collect());
        }
        let enough = 2 * survey.expanded;
        survey.go_on(scout, &|f, survey| could_matter(f) && survey.expanded <= enough)?;
    }
}

/// An A* search that can be taken up again.
struct Survey<C> {
    frontier: BinaryHeap<Reverse<Waiting<C>>>,
    costs: Vec<Option<C>>,
    expanded: usize,
    has_met_a_goal: bool,
}

/// Its f, its g so that the deeper of equals comes first, and its place.
type Waiting<C> = (Priority<C>, Reverse<Priority<C>>, usize);

fn waiting<C: Cost>(g: C, h: C, place: usize) -> Reverse<Waiting<C>> {
    Reverse((Priority(g.plus_or_largest(h)), Reverse(Priority(g)), place))
}

impl<C: Cost> Survey<C> {
    fn new() -> Self {
        let frontier = BinaryHeap::from([waiting(C::ZERO, C::ZERO, ROOT)]);
        Self { frontier, costs: vec![Some(C::ZERO)], expanded: 0, has_met_a_goal: false }
    }

    fn lowest_f(&self) -> Option<C> {
        self.frontier.peek().map(|Reverse((Priority(f), ..))| *f)
    }

    fn go_on(
        &mut self,
        scout: &mut dyn GraphBuilder<C>,
        wants: &dyn Fn(C, &Self) -> bool,
    ) -> Result<(), Halt> {
        while self.lowest_f().is_some_and(|f| wants(f, self))
            && let Some(Reverse((_, Reverse(Priority(g)), place))) = self.frontier.pop()
        {
            if self.costs[place] != Some(g) {
                continue;
            }
            scout.chart(place)?;
            self.expanded += 1;
            self.has_met_a_goal |= scout.atlas().places[place].is_goal;
            self.costs.resize(scout.atlas().places.len(), None);
            for road in scout.atlas().roads_from(place) {
                let (to, step) = (scout.atlas().end_of(road), scout.atlas().roads[road].cost);
                let Some(g) = scout.add(g, step) else { continue };
                if self.costs[to].is_none_or(|known| g.is_below(known)) {
                    self.costs[to] = Some(g);
                    self.frontier.push(waiting(g, scout.atlas().places[to].h, to));
                }
            }
        }
        Ok(())
    }
}

/// The plans that keep to the first roads of one already found, and then take none of some roads.
struct Branch<C> {
    trunk: usize,
    shared: usize,
    banned: Vec<usize>,
    /// The cost of the shared roads.
    g: C,
    /// The cheapest of them. It is looked for only when its turn may have come.
    cheapest: Option<Trip>,
}

fn yen<C: Cost>(scout: &mut dyn GraphBuilder<C>, count: usize) -> Result<Vec<(C, Trip)>, Halt> {
    let left = costs_to_a_goal(scout)?;
    let mut found: Vec<(C, Trip)> = Vec::new();
    let mut branches =
        vec![Branch { trunk: 0, shared: 0, banned: Vec::new(), g: C::ZERO, cheapest: None }];
    // Among equals, a branch that is worked out goes first.
    let mut queue = BinaryHeap::from([(Reverse(Priority(C::ZERO)), true, 0)]);
    while found.len() < count
        && let Some((Reverse(Priority(cost)), _, index)) = queue.pop()
    {
        let branch = &mut branches[index];
        let Some(trip) = branch.cheapest.take() else {
            let trunk = found.get(branch.trunk).map_or(&[][..], |(_, trip)| &trip[..branch.shared]);
            if let Some((cost, trip)) = complete(scout, &left, trunk, branch)? {
                branch.cheapest = Some(trip);
                queue.push((Reverse(Priority(cost)), true, index));
            }
            continue;
        };
        let (first, mut g, mut banned) =
            (branch.shared, branch.g, std::mem::take(&mut branch.banned));
        scout.tick(trip.len() * BYTES_A_MOVE)?;
        let atlas = scout.atlas();
        for (shared, &taken) in trip.iter().enumerate().skip(first) {
            banned.push(taken);
            let others = atlas
                .roads_from(atlas.roads[taken].from as usize)
                .filter(|road| !banned.contains(road));
            let onward = |road: usize| {
                Some(atlas.roads[road].cost.plus_or_largest(left[atlas.end_of(road)]?))
            };
            let least =
                others.filter_map(onward).map(|cost| Priority(g.plus_or_largest(cost))).min();
            let banned = std::mem::take(&mut banned);
            if let Some(least) = least {
                queue.push((Reverse(least), false, branches.len()));
                branches.push(Branch { trunk: found.len(), shared, banned, g, cheapest: None });
            }
            g = g.plus_or_largest(atlas.roads[taken].cost);
        }
        found.push((cost, trip));
    }
    Ok(found)
}

/// For each move of a plan: its branch, and its part of the plan that is handed over.
const BYTES_A_MOVE: usize = 200;

/// A* from the end of `trunk`, guided by the costs that are `left` where nothing is banned.
fn complete<C: Cost>(
    scout: &mut dyn GraphBuilder<C>,
    left: &[Option<C>],
    trunk: &[usize],
    branch: &Branch<C>,
) -> Result<Option<(C, Trip)>, Halt> {
    let mut closed: HashSet<_> =
        trunk.iter().map(|&road| scout.atlas().roads[road].from as usize).collect();
    let fork = trunk.last().map_or(ROOT, |&road| scout.atlas().end_of(road));
    let mut frontier = BinaryHeap::from([waiting(branch.g, C::ZERO, fork)]);
    let mut arrivals: HashMap<usize, (C, usize)> = HashMap::new();
    while let Some(Reverse((_, Reverse(Priority(g)), place))) = frontier.pop() {
        if !closed.insert(place) {
            continue;
        }
        scout.tick(0)?;
        let (atlas, g) = (scout.atlas(), arrivals.get(&place).map_or(g, |&(g, _)| g));
        if atlas.places[place].is_goal {
            let into = |place: usize| arrivals.get(&place).map(|&(_, road)| road);
            let back =
                std::iter::successors(into(place), |&road| into(atlas.roads[road].from as usize));
            let back: Vec<_> = back.collect();
            return Ok(Some((g, trunk.iter().chain(back.iter().rev()).copied().collect())));
        }
        for road in atlas.roads_from(place).filter(|road| !branch.banned.contains(road)) {
            let (to, step) = (scout.atlas().end_of(road), scout.atlas().roads[road].cost);
            if let Some(h) = left[to].filter(|_| !closed.contains(&to))
                && let Some(g) = scout.add(g, step)
                && arrivals.get(&to).is_none_or(|&(known, _)| g < known)
            {
                arrivals.insert(to, (g, road));
                frontier.push(waiting(g, h, to));
            }
        }
    }
    Ok(None)
}
