//! A space with its corridors merged: a place with only two neighbours leaves no choice.

use itertools::Itertools;

use super::explored_graph::{ExploredGraph, ROOT, Road};
use crate::model::Cost;

/// From one junction to another.
#[derive(Clone, Copy)]
pub(super) struct Corridor<C> {
    pub(super) to: usize,
    /// `None` if it overflows.
    pub(super) cost: Option<C>,
    pub(super) first_road: usize,
}

pub(super) struct Junctions<C> {
    /// The corridors from each. The root is the first.
    pub(super) corridors: Vec<Vec<Corridor<C>>>,
    pub(super) is_goal: Vec<bool>,
    /// By place.
    numbers: Vec<Option<u32>>,
}

impl<C: Cost> Junctions<C> {
    /// Only the places that have a cost `left` are of use.
    pub(super) fn new(atlas: &ExploredGraph<C>, left: &[Option<C>]) -> Self {
        let is_of_use = |road: &&Road<C>| road.from != road.to && left[road.to as usize].is_some();
        let mut is_junction = atlas.places.iter().map(|place| place.is_goal).collect_vec();
        is_junction[ROOT] = true;
        let mut neighbours = vec![[None; 2]; atlas.places.len()];
        for &Road { from, to, .. } in atlas.roads.iter().filter(is_of_use) {
            for (place, other) in [(from as usize, to), (to as usize, from)] {
                match neighbours[place]
                    .iter_mut()
                    .find(|slot| slot.is_none_or(|known| known == other))
                {
                    Some(slot) => *slot = Some(other),
                    None => is_junction[place] = true,
                }
            }
        }
        let places = is_junction.into_iter().positions(|is_junction| is_junction).collect_vec();
        let is_goal = places.iter().map(|&place| atlas.places[place].is_goal).collect();
        let mut junctions =
            Self { corridors: Vec::new(), is_goal, numbers: vec![None; left.len()] };
        places.iter().zip(0..).for_each(|(&place, number)| junctions.numbers[place] = Some(number));

        for place in places {
            let corridor = |first_road| {
                let (mut cost, mut end) = (Some(C::ZERO), place);
                for road in junctions.follow(atlas, left, first_road) {
                    (cost, end) = (
                        cost.and_then(|cost| cost.plus(atlas.roads[road].cost)),
                        atlas.end_of(road),
                    );
                }
                Some(Corridor {
                    to: junctions.numbers[end].filter(|_| end != place)? as usize,
                    cost,
                    first_road,
                })
            };
            let roads = atlas.roads_from(place).filter(|&road| is_of_use(&&atlas.roads[road]));
            let corridors = roads.filter_map(corridor).collect();
            junctions.corridors.push(corridors);
        }
        junctions
    }

    /// The roads from `first` to the next junction, or to where there is no way on.
    pub(super) fn follow(
        &self,
        atlas: &ExploredGraph<C>,
        left: &[Option<C>],
        first: usize,
    ) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(first), |&road| {
            let (behind, here) = (atlas.roads[road].from as usize, atlas.end_of(road));
            let goes_on = |&road: &usize| {
                let to = atlas.end_of(road);
                to != behind && to != here && left[to].is_some()
            };
            let onward =
                atlas.roads_from(here).take_while(|_| self.numbers[here].is_none()).filter(goes_on);
            onward.max_by_key(|&road| atlas.roads[road].cost.rank(0))
        })
    }
}
