//! The k cheapest plans that repeat no state: Yen's algorithm, on as much of the space as it needs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::{HashMap, HashSet};

use super::explored_graph::{GraphBuilder, ROOT, Route, costs_to_a_goal};
use crate::model::Cost;
use crate::search::{Halt, Priority};

/// Explores the space in A*'s order, until no plan through what is left could be among the best.
pub(super) fn search<C: Cost>(
    builder: &mut dyn GraphBuilder<C>,
    count: usize,
) -> Result<Vec<Route>, Halt> {
    let mut astar = ResumableAStar::new();
    astar.resume(builder, &|_, astar| !astar.has_reached_a_goal)?;
    loop {
        let best = yen(builder, count)?;
        let worst = best.last().filter(|_| best.len() == count).map(|&(cost, _)| cost);
        let could_matter = |f: C| worst.is_none_or(|worst| f.is_below(worst));
        if count == 0 || !astar.lowest_f().is_some_and(could_matter) {
            return Ok(best.into_iter().map(|(_, route)| route).collect());
        }
        let enough = 2 * astar.expanded;
        astar.resume(builder, &|f, astar| could_matter(f) && astar.expanded <= enough)?;
    }
}

/// An A* search that can be taken up again.
struct ResumableAStar<C> {
    frontier: BinaryHeap<Reverse<Waiting<C>>>,
    costs: Vec<Option<C>>,
    expanded: usize,
    has_reached_a_goal: bool,
}

/// Its f, its g so that the deeper of equals comes first, and its vertex.
type Waiting<C> = (Priority<C>, Reverse<Priority<C>>, usize);

fn waiting<C: Cost>(g: C, h: C, vertex: usize) -> Reverse<Waiting<C>> {
    Reverse((Priority(g.plus_or_largest(h)), Reverse(Priority(g)), vertex))
}

impl<C: Cost> ResumableAStar<C> {
    fn new() -> Self {
        let frontier = BinaryHeap::from([waiting(C::ZERO, C::ZERO, ROOT)]);
        Self { frontier, costs: vec![Some(C::ZERO)], expanded: 0, has_reached_a_goal: false }
    }

    fn lowest_f(&self) -> Option<C> {
        self.frontier.peek().map(|Reverse((Priority(f), ..))| *f)
    }

    fn resume(
        &mut self,
        builder: &mut dyn GraphBuilder<C>,
        wants: &dyn Fn(C, &Self) -> bool,
    ) -> Result<(), Halt> {
        while self.lowest_f().is_some_and(|f| wants(f, self))
            && let Some(Reverse((_, Reverse(Priority(g)), vertex))) = self.frontier.pop()
        {
            if self.costs[vertex] != Some(g) {
                continue;
            }
            builder.expand(vertex)?;
            self.expanded += 1;
            self.has_reached_a_goal |= builder.graph().vertices[vertex].is_goal;
            self.costs.resize(builder.graph().vertices.len(), None);
            for edge in builder.graph().edges_from(vertex) {
                let (to, step) = (builder.graph().end_of(edge), builder.graph().edges[edge].cost);
                let Some(g) = builder.add(g, step) else { continue };
                if self.costs[to].is_none_or(|known| g.is_below(known)) {
                    self.costs[to] = Some(g);
                    self.frontier.push(waiting(g, builder.graph().vertices[to].h, to));
                }
            }
        }
        Ok(())
    }
}

/// The plans that keep to the first edges of one already found, and then take none of some edges.
struct Deviation<C> {
    base: usize,
    shared: usize,
    banned: Vec<usize>,
    /// The cost of the shared edges.
    g: C,
    /// The cheapest of them. It is looked for only when its turn may have come.
    cheapest: Option<Route>,
}

fn yen<C: Cost>(builder: &mut dyn GraphBuilder<C>, count: usize) -> Result<Vec<(C, Route)>, Halt> {
    let left = costs_to_a_goal(builder)?;
    let mut found: Vec<(C, Route)> = Vec::new();
    let mut deviations =
        vec![Deviation { base: 0, shared: 0, banned: Vec::new(), g: C::ZERO, cheapest: None }];
    // Among equals, a deviation that is worked out goes first.
    let mut queue = BinaryHeap::from([(Reverse(Priority(C::ZERO)), true, 0)]);
    while found.len() < count
        && let Some((Reverse(Priority(cost)), _, index)) = queue.pop()
    {
        let deviation = &mut deviations[index];
        let Some(route) = deviation.cheapest.take() else {
            let base =
                found.get(deviation.base).map_or(&[][..], |(_, route)| &route[..deviation.shared]);
            if let Some((cost, route)) = complete(builder, &left, base, deviation)? {
                deviation.cheapest = Some(route);
                queue.push((Reverse(Priority(cost)), true, index));
            }
            continue;
        };
        let (first, mut g, mut banned) =
            (deviation.shared, deviation.g, std::mem::take(&mut deviation.banned));
        builder.count_expansion(route.len() * BYTES_PER_MOVE)?;
        let graph = builder.graph();
        for (shared, &taken) in route.iter().enumerate().skip(first) {
            banned.push(taken);
            let others = graph
                .edges_from(graph.edges[taken].from as usize)
                .filter(|edge| !banned.contains(edge));
            let onward = |edge: usize| {
                Some(graph.edges[edge].cost.plus_or_largest(left[graph.end_of(edge)]?))
            };
            let least =
                others.filter_map(onward).map(|cost| Priority(g.plus_or_largest(cost))).min();
            let banned = std::mem::take(&mut banned);
            if let Some(least) = least {
                queue.push((Reverse(least), false, deviations.len()));
                deviations.push(Deviation { base: found.len(), shared, banned, g, cheapest: None });
            }
            g = g.plus_or_largest(graph.edges[taken].cost);
        }
        found.push((cost, route));
    }
    Ok(found)
}

/// For each move of a plan: its deviation, and its part of the plan that is handed over.
const BYTES_PER_MOVE: usize = 200;

/// A* from the end of `base`, guided by the costs that are `left` where nothing is banned.
fn complete<C: Cost>(
    builder: &mut dyn GraphBuilder<C>,
    left: &[Option<C>],
    base: &[usize],
    deviation: &Deviation<C>,
) -> Result<Option<(C, Route)>, Halt> {
    let mut closed: HashSet<_> =
        base.iter().map(|&edge| builder.graph().edges[edge].from as usize).collect();
    let fork = base.last().map_or(ROOT, |&edge| builder.graph().end_of(edge));
    let mut frontier = BinaryHeap::from([waiting(deviation.g, C::ZERO, fork)]);
    let mut incoming: HashMap<usize, (C, usize)> = HashMap::new();
    while let Some(Reverse((_, Reverse(Priority(g)), vertex))) = frontier.pop() {
        if !closed.insert(vertex) {
            continue;
        }
        builder.count_expansion(0)?;
        let (graph, g) = (builder.graph(), incoming.get(&vertex).map_or(g, |&(g, _)| g));
        if graph.vertices[vertex].is_goal {
            let into = |vertex: usize| incoming.get(&vertex).map(|&(_, edge)| edge);
            let back =
                std::iter::successors(into(vertex), |&edge| into(graph.edges[edge].from as usize));
            let back: Vec<_> = back.collect();
            return Ok(Some((g, base.iter().chain(back.iter().rev()).copied().collect())));
        }
        for edge in graph.edges_from(vertex).filter(|edge| !deviation.banned.contains(edge)) {
            let (to, step) = (builder.graph().end_of(edge), builder.graph().edges[edge].cost);
            if let Some(h) = left[to].filter(|_| !closed.contains(&to))
                && let Some(g) = builder.add(g, step)
                && incoming.get(&to).is_none_or(|&(known, _)| g < known)
            {
                incoming.insert(to, (g, edge));
                frontier.push(waiting(g, h, to));
            }
        }
    }
    Ok(None)
}
