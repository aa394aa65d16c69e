//! The moves that lie on some cheapest plan, between numbered states.

use std::collections::VecDeque;

use fixedbitset::FixedBitSet;
use itertools::Itertools;
use num_bigint::BigUint;

use crate::model::{Cost, Plan, SearchProblem};
use crate::search::{Node, NodeId};

const NONE: u32 = u32::MAX;

/// A move that was, when it was made, as cheap a way to its state as any known.
pub(super) struct IncomingMove<C> {
    pub(super) from: Node<C>,
    pub(super) to: NodeId,
    pub(super) g: C,
}

/// States are numbered from the goals backwards.
#[derive(Clone, Default)]
pub(crate) struct CheapestPlanGraph {
    goals: usize,
    is_start: FixedBitSet,
    /// For each state in turn, where each move into it comes from; and where its part of that ends.
    sources: Vec<u32>,
    ends: Vec<usize>,
}

/// States from a start to a goal, each with which of the moves into it was taken.
pub(super) type Way = Vec<(usize, usize)>;

impl CheapestPlanGraph {
    /// The graph, and the node that each of its states is. The first nodes are the `starts`.
    pub(super) fn new<C: Cost>(
        costs: &[C],
        incoming: Vec<IncomingMove<C>>,
        starts: usize,
        goals: &[NodeId],
    ) -> (Self, Vec<usize>) {
        // For each node, a linked list of the moves into it that are still the cheapest.
        let (mut newest, mut links) = (vec![NONE; costs.len()], Vec::with_capacity(incoming.len()));
        for IncomingMove { from, to, g } in incoming {
            if from.g == costs[from.id.index()] && g.is_about(costs[to.index()]) {
                let older = std::mem::replace(&mut newest[to.index()], links.len() as u32);
                links.push((from.id.index(), older));
            }
        }

        let mut nodes = goals.iter().map(|goal| goal.index()).unique().collect_vec();
        let (mut graph, mut numbers) =
            (Self { goals: nodes.len(), ..Self::default() }, vec![NONE; costs.len()]);
        nodes.iter().zip(0..).for_each(|(&goal, number)| numbers[goal] = number);
        while let Some(&node) = nodes.get(graph.ends.len()) {
            let mut link = newest[node];
            while let Some(&(from, older)) = links.get(link as usize) {
                if numbers[from] == NONE {
                    numbers[from] = nodes.len() as u32;
                    nodes.push(from);
                }
                graph.sources.push(numbers[from]);
                link = older;
            }
            graph.ends.push(graph.sources.len());
        }
        graph.is_start = nodes.iter().positions(|&node| node < starts).collect();
        (graph, nodes)
    }

    /// The number of states.
    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn starts(&self) -> impl Iterator<Item = usize> {
        self.is_start.ones()
    }

    /// The number of goals, which are the first states.
    pub(crate) fn goals(&self) -> usize {
        self.goals
    }

    /// Where each move into `state` comes from.
    pub(crate) fn sources_of(&self, state: usize) -> &[u32] {
        &self.sources[state.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[state]]
    }

    /// A state is counted once all its successors have been. That never happens on a loop.
    pub(crate) fn count(&self) -> Option<BigUint> {
        let (mut pending, mut ways) =
            (vec![0_u32; self.ends.len()], vec![BigUint::ZERO; self.ends.len()]);
        self.sources.iter().for_each(|&from| pending[from as usize] += 1);
        ways[..self.goals].fill(1_u8.into());
        let (mut ready, mut total) = ((0..self.goals).collect::<VecDeque<_>>(), BigUint::ZERO);
        while let Some(state) = ready.pop_front() {
            let onward = std::mem::take(&mut ways[state]);
            for from in self.sources_of(state).iter().map(|&from| from as usize) {
                ways[from] += &onward;
                pending[from] -= 1;
                ready.extend((pending[from] == 0).then_some(from));
            }
            if self.is_start.contains(state) {
                total += onward;
            }
        }
        pending.iter().all(|&count| count == 0).then_some(total)
    }

    /// The plans through `states`, which are this graph's, that repeat no state.
    pub(crate) fn plans<P: SearchProblem>(
        &self,
        problem: &P,
        states: &[P::State],
    ) -> impl Iterator<Item = Plan<P>> {
        self.ways().map_while(|way| {
            let mut steps = way[1..].iter().map(|&(node, choice)| (&states[node], choice));
            Plan::by_choices(problem, &states[way[0].0], &mut steps).ok()
        })
    }

    /// Depth first from each goal, and never round a loop.
    pub(super) fn ways(&self) -> impl Iterator<Item = Way> {
        // Each state on the way back, and how many of the moves into it have been tried.
        let (mut goals, mut stack) = (0..self.goals, Vec::<(usize, usize)>::new());
        let mut is_on_the_way = FixedBitSet::with_capacity(self.ends.len());
        std::iter::from_fn(move || {
            loop {
                let next = match stack.last_mut() {
                    None => goals.next()?,
                    Some((state, tried)) if *tried == self.sources_of(*state).len() => {
                        is_on_the_way.remove(*state);
                        stack.pop();
                        continue;
                    }
                    Some((state, tried)) => {
                        *tried += 1;
                        self.sources_of(*state)[*tried - 1] as usize
                    }
                };
                if !is_on_the_way.put(next) {
                    stack.push((next, 0));
                    if self.is_start.contains(next) {
                        return Some(stack.iter().rev().map(|&step| self.choice(step)).collect());
                    }
                }
            }
        })
    }

    fn choice(&self, (state, tried): (usize, usize)) -> (usize, usize) {
        let Some((taken, earlier)) = self.sources_of(state)[..tried].split_last() else {
            return (state, 0);
        };
        (state, earlier.iter().filter(|&from| from == taken).count())
    }
}
