//! Building a problem's [`ExploredGraph`], as part of a run.

use super::explored_graph::{Edge, ExploredGraph, GraphBuilder, ROOT, Vertex};
use crate::model::{Cost, Fault, Plan, SearchProblem};
use crate::search::{Child, Ending, Halt, Node, NodeId, Run};

/// Stores a child, unless its state is known, and gives its vertex with the cost of the move.
type StoreChild<'r, P> = dyn FnMut(Child<'_, P>) -> (NodeId, <P as SearchProblem>::Cost) + 'r;

pub(super) struct RunGraphBuilder<'r, 'a, P: SearchProblem> {
    run: &'r mut Run<'a, P>,
    graph: ExploredGraph<P::Cost>,
    store: Box<StoreChild<'r, P>>,
    is_informed: bool,
}

impl<'r, 'a, P: SearchProblem> RunGraphBuilder<'r, 'a, P> {
    pub(super) fn new(run: &'r mut Run<'a, P>, is_informed: bool) -> Result<Self, Halt> {
        // An observer would be told of costs that count from each parent.
        run.observation.observer = None;
        let starts = run.starts()?.len() as u32;
        let mut table = run.node_table();
        let store = Box::new(move |child: Child<'_, P>| {
            let (cost, (child, known)) = (child.g(), child.look_up(&mut table));
            (known.unwrap_or_else(|| child.keep().id), cost)
        });
        let root = Vertex { h: P::Cost::ZERO, is_goal: false, edges: Some(0..starts) };
        let edges =
            (1..=starts).map(|to| Edge { from: ROOT as u32, to, cost: P::Cost::ZERO }).collect();
        let mut builder =
            Self { run, graph: ExploredGraph { vertices: vec![root], edges }, store, is_informed };
        builder.add_vertices();
        Ok(builder)
    }

    pub(super) fn plan(&mut self, route: &[usize]) -> Result<Plan<P>, Halt> {
        let (way, states) = (self.graph.way(route), &self.run.tree.states);
        let mut steps = way[1..].iter().map(|&(node, choice)| (&states[node], choice));
        let plan = Plan::by_choices(self.run.problem, &states[way[0].0], &mut steps);
        plan.map_err(|fault| self.run.halt(fault))
    }

    fn add_vertices(&mut self) {
        for index in self.graph.vertices.len() - 1..self.run.tree.len() {
            let node = Node { id: NodeId::at(index), g: P::Cost::ZERO };
            let is_goal = self.run.is_goal(node);
            let h = if self.is_informed { self.run.h(node) } else { P::Cost::ZERO };
            self.graph.vertices.push(Vertex { h, is_goal, edges: is_goal.then_some(0..0) });
        }
    }
}

impl<P: SearchProblem> GraphBuilder<P::Cost> for RunGraphBuilder<'_, '_, P> {
    fn graph(&self) -> &ExploredGraph<P::Cost> {
        &self.graph
    }

    fn expand(&mut self, vertex: usize) -> Result<(), Halt> {
        /// With what the searches of the graph keep for each.
        const BYTES_PER_EDGE: usize = 40;

        if self.graph.vertices[vertex].edges.is_some() {
            return Ok(());
        }
        let (edges, node) =
            (&mut self.graph.edges, Node { id: NodeId::at(vertex - 1), g: P::Cost::ZERO });
        let first = edges.len();
        self.run.expand(node, |child| {
            let (to, cost) = (self.store)(child);
            edges.push(Edge { from: vertex as u32, to: to.0 + 1, cost });
        })?;
        self.run.table_memory.resize(0, BYTES_PER_EDGE * (edges.len() - first + 1));
        self.graph.vertices[vertex].edges = Some(first as u32..edges.len() as u32);
        self.add_vertices();
        Ok(())
    }

    fn at_most(&self, vertex: usize) -> Option<P::Cost> {
        let node = vertex.checked_sub(1).filter(|_| !self.graph.vertices[vertex].is_goal)?;
        let state = &self.run.tree.states[node];
        self.run.problem.at_most(state).filter(|most| most.is_valid())
    }

    fn count_expansion(&mut self, bytes: usize) -> Result<(), Halt> {
        self.run.table_memory.resize(0, bytes);
        self.run.begin_expansion(Node { id: self.run.tree.current.get(), g: P::Cost::ZERO })
    }

    fn check_limits(&mut self) -> Result<(), Halt> {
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
