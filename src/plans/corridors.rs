//! A space with its corridors merged: a vertex with only two neighbours leaves no choice.

use itertools::Itertools;

use super::explored_graph::{Edge, ExploredGraph, ROOT};
use crate::model::Cost;

/// From one junction to another.
#[derive(Clone, Copy)]
pub(super) struct Corridor<C> {
    pub(super) to: usize,
    /// `None` if it overflows.
    pub(super) cost: Option<C>,
    pub(super) first_edge: usize,
}

pub(super) struct Junctions<C> {
    /// The corridors from each. The root is the first.
    pub(super) corridors: Vec<Vec<Corridor<C>>>,
    pub(super) is_goal: Vec<bool>,
    pub(super) vertices: Vec<usize>,
    /// By vertex.
    numbers: Vec<Option<u32>>,
}

impl<C: Cost> Junctions<C> {
    /// Only the vertices that have a cost `left` are of use.
    pub(super) fn new(graph: &ExploredGraph<C>, left: &[Option<C>]) -> Self {
        let is_of_use = |edge: &&Edge<C>| edge.from != edge.to && left[edge.to as usize].is_some();
        let mut is_junction = graph.vertices.iter().map(|vertex| vertex.is_goal).collect_vec();
        is_junction[ROOT] = true;
        let mut neighbours = vec![[None; 2]; graph.vertices.len()];
        for &Edge { from, to, .. } in graph.edges.iter().filter(is_of_use) {
            for (vertex, other) in [(from as usize, to), (to as usize, from)] {
                match neighbours[vertex]
                    .iter_mut()
                    .find(|slot| slot.is_none_or(|known| known == other))
                {
                    Some(slot) => *slot = Some(other),
                    None => is_junction[vertex] = true,
                }
            }
        }
        let vertices = is_junction.into_iter().positions(|is_junction| is_junction).collect_vec();
        let is_goal = vertices.iter().map(|&vertex| graph.vertices[vertex].is_goal).collect();
        let mut numbers = vec![None; left.len()];
        vertices.iter().zip(0..).for_each(|(&vertex, number)| numbers[vertex] = Some(number));
        let mut junctions =
            Self { corridors: Vec::new(), is_goal, vertices: vertices.clone(), numbers };

        for vertex in vertices {
            let corridor = |first_edge| {
                let (mut cost, mut end) = (Some(C::ZERO), vertex);
                for edge in junctions.follow(graph, left, first_edge) {
                    (cost, end) = (
                        cost.and_then(|cost| cost.plus(graph.edges[edge].cost)),
                        graph.end_of(edge),
                    );
                }
                Some(Corridor {
                    to: junctions.numbers[end].filter(|_| end != vertex)? as usize,
                    cost,
                    first_edge,
                })
            };
            let edges = graph.edges_from(vertex).filter(|&edge| is_of_use(&&graph.edges[edge]));
            let corridors = edges.filter_map(corridor).collect();
            junctions.corridors.push(corridors);
        }
        junctions
    }

    /// The edges from `first` to the next junction, or to where there is no way on.
    pub(super) fn follow(
        &self,
        graph: &ExploredGraph<C>,
        left: &[Option<C>],
        first: usize,
    ) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(first), |&edge| {
            let (behind, here) = (graph.edges[edge].from as usize, graph.end_of(edge));
            let goes_on = |&edge: &usize| {
                let to = graph.end_of(edge);
                to != behind && to != here && left[to].is_some()
            };
            let onward =
                graph.edges_from(here).take_while(|_| self.numbers[here].is_none()).filter(goes_on);
            onward.max_by_key(|&edge| graph.edges[edge].cost.rank(0))
        })
    }
}
