//! Charting a problem's space for an [`ExploredGraph`], as part of a run.

use super::explored_graph::{ExploredGraph, GraphBuilder, Place, ROOT, Road};
use crate::model::{Cost, Fault, Plan, SearchProblem};
use crate::search::{Child, Ending, Halt, Node, NodeId, Run};

/// Stores a child, unless its state is known, and gives its place with the cost of the move.
type Placer<'r, P> = dyn FnMut(Child<'_, P>) -> (NodeId, <P as SearchProblem>::Cost) + 'r;

pub(super) struct Explorer<'r, 'a, P: SearchProblem> {
    run: &'r mut Run<'a, P>,
    atlas: ExploredGraph<P::Cost>,
    place: Box<Placer<'r, P>>,
    is_informed: bool,
}

impl<'r, 'a, P: SearchProblem> Explorer<'r, 'a, P> {
    pub(super) fn new(run: &'r mut Run<'a, P>, is_informed: bool) -> Result<Self, Halt> {
        // An observer would be told of costs that count from each parent.
        run.observer = None;
        let starts = run.starts()?.len() as u32;
        let mut table = run.node_table();
        let place = Box::new(move |child: Child<'_, P>| {
            let (cost, (child, known)) = (child.g(), child.look_up(&mut table));
            (known.unwrap_or_else(|| child.keep().id), cost)
        });
        let root = Place { h: P::Cost::ZERO, is_goal: false, roads: Some(0..starts) };
        let roads =
            (1..=starts).map(|to| Road { from: ROOT as u32, to, cost: P::Cost::ZERO }).collect();
        let mut explorer =
            Self { run, atlas: ExploredGraph { places: vec![root], roads }, place, is_informed };
        explorer.add_places();
        Ok(explorer)
    }

    pub(super) fn plan(&mut self, trip: &[usize]) -> Result<Plan<P>, Halt> {
        let (way, states) = (self.atlas.way(trip), &self.run.tree.states);
        let mut steps = way[1..].iter().map(|&(node, choice)| (&states[node], choice));
        let plan = Plan::by_choices(self.run.problem, &states[way[0].0], &mut steps);
        plan.map_err(|fault| self.run.halt(fault))
    }

    fn add_places(&mut self) {
        for index in self.atlas.places.len() - 1..self.run.tree.len() {
            let node = Node { id: NodeId::at(index), g: P::Cost::ZERO };
            let is_goal = self.run.is_goal(node);
            let h = if self.is_informed { self.run.h(node) } else { P::Cost::ZERO };
            self.atlas.places.push(Place { h, is_goal, roads: is_goal.then_some(0..0) });
        }
    }
}

impl<P: SearchProblem> GraphBuilder<P::Cost> for Explorer<'_, '_, P> {
    fn atlas(&self) -> &ExploredGraph<P::Cost> {
        &self.atlas
    }

    fn chart(&mut self, place: usize) -> Result<(), Halt> {
        /// With what the searches of the atlas keep for each.
        const BYTES_A_ROAD: usize = 40;

        if self.atlas.places[place].roads.is_some() {
            return Ok(());
        }
        let (roads, node) =
            (&mut self.atlas.roads, Node { id: NodeId::at(place - 1), g: P::Cost::ZERO });
        let first = roads.len();
        self.run.expand_dyn(node, &mut |child| {
            let (to, cost) = (self.place)(child);
            roads.push(Road { from: place as u32, to: to.0 + 1, cost });
        })?;
        self.run.footprint.resize(0, BYTES_A_ROAD * (roads.len() - first + 1));
        self.atlas.places[place].roads = Some(first as u32..roads.len() as u32);
        self.add_places();
        Ok(())
    }

    fn tick(&mut self, bytes: usize) -> Result<(), Halt> {
        self.run.footprint.resize(0, bytes);
        self.run.begin_expansion(Node { id: self.run.current.get(), g: P::Cost::ZERO })
    }

    fn look(&mut self) -> Result<(), Halt> {
        self.run.checkpoint()
    }

    fn add(&mut self, a: P::Cost, b: P::Cost) -> Option<P::Cost> {
        self.run.add(a, b)
    }

    fn overflow(&mut self) -> Halt {
        self.run.halt(Fault::overflow::<P::Cost>())
    }
}

pub(super) fn ending<P: SearchProblem>(plan: Option<&Plan<P>>) -> Ending<P> {
    plan.map_or(Ending::Exhausted, |plan| Ending::Path(plan.states().to_vec()))
}
