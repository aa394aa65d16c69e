use std::collections::VecDeque;

use fixedbitset::FixedBitSet;

use super::guide::{Facts, Guide};
use super::long_moves::fill_in;
use super::queues::{Entry, OpenList};
use crate::model::{Cost, Numbering, SearchProblem};
use crate::search::parallel::round::{self, Successors};
use crate::search::{Halt, Node, NodeId, Run, StateSet};

/// A node that has been taken, and its successors if a thread has made them already.
type Prepared<P> = (Taken<P>, Option<Successors<P>>);

/// A frontier that takes turns among several [queues](super::queues), over one table of states.
/// Every new state joins all the queues, and is expanded once, by whichever gives it first.
///
/// ```
/// # use statewise::{prelude::*, search::*, search::queues::*};
/// # struct Mine;
/// # impl StrategyInfo for Mine {
/// #     fn name(&self) -> &str { "mine" }
/// #     fn profile(&self) -> Profile { Profile::new(Guarantee::Nothing, Order::Own) }
/// # }
/// # impl<P: SearchProblem> Strategy<P> for Mine {
/// fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
///     let queues: Vec<Box<dyn OpenList>> = vec![
///         Box::new(RareFacts::default()),
///         Box::new(Lowest::new("it is the cheapest to reach", |entry| entry.g)),
///     ];
///     let plan = run.alternation(queues)?.find_a_plan(run)?;
///     Ok(plan.map_or(Ending::Exhausted, Ending::Path))
/// }
/// # }
/// # let problem = FnProblem::new(0, |&n| [((), n + 1), ((), n + 3)], |&n| n == 7);
/// # assert!(Search::new(&problem).run(Mine).plan().is_some());
/// ```
pub struct Alternation<P: SearchProblem, F> {
    queues: Vec<Box<dyn OpenList>>,
    /// The index of the queue whose turn was the last.
    turn: usize,
    seen: StateSet<F>,
    guide: Guide,
    /// By node id: g, and the stage.
    known: Vec<(P::Cost, u32)>,
    is_taken: FixedBitSet,
    /// The nodes that have been taken, and whose successors other threads have made.
    prepared: VecDeque<Prepared<P>>,
    /// What the queues held when that was last counted.
    bytes: usize,
}

/// A node, and why its queue chose it.
type Taken<P> = (Node<<P as SearchProblem>::Cost>, &'static str);

impl<P: SearchProblem, F: Fn(&P::State) -> usize> Alternation<P, F> {
    pub(in crate::search) fn new(
        run: &mut Run<'_, P>,
        numbering: Option<Numbering<F>>,
        queues: Vec<Box<dyn OpenList>>,
    ) -> Result<Self, Halt> {
        let starts = run.starts()?;
        let mut frontier = Self {
            turn: queues.len().saturating_sub(1),
            queues,
            seen: StateSet::new(numbering, run.table_memory.clone()),
            guide: Guide::new(run.problem, &run.tree.states),
            known: Vec::new(),
            is_taken: FixedBitSet::new(),
            prepared: VecDeque::new(),
            bytes: 0,
        };
        for &start in &starts {
            frontier.seen.find_or_record(run.state(start), None, start.id, &run.tree.states);
        }
        frontier.add(run, None, &starts);
        Ok(frontier)
    }

    /// Expands states until it meets a goal, and gives the states on the way there.
    pub fn find_a_plan(mut self, run: &mut Run<'_, P>) -> Result<Option<Vec<P::State>>, Halt> {
        let start = |index| Node { id: NodeId::at(index), g: P::Cost::ZERO };
        let mut new: Vec<_> = (0..self.known.len()).map(start).collect();
        loop {
            if let Some(&goal) = new.iter().find(|&&node| run.is_goal(node)) {
                let (path, bytes) = (run.path_to(goal), self.bytes);
                drop(self);
                run.table_memory.resize(bytes, 0);
                return fill_in(run, path).map(Some);
            }
            let Some(((node, reason), successors)) = self.next(run) else { return Ok(None) };
            new.clear();
            run.expand_far(node, reason, successors, &mut |child| {
                if let (child, None) = child.look_up(&mut self.seen) {
                    new.push(child.keep());
                }
            })?;
            self.add(run, Some(node), &new);
        }
    }

    /// The next node to expand, and its successors if another thread has made them.
    fn next(&mut self, run: &mut Run<'_, P>) -> Option<Prepared<P>> {
        if self.prepared.is_empty() {
            let Some(size) = round::size(run) else { return Some((self.pop()?, None)) };
            let taken: Vec<_> = (0..size).map_while(|_| self.pop()).collect();
            let ids: Vec<_> = taken.iter().map(|(node, _)| node.id).collect();
            self.prepared.extend(taken.into_iter().zip(round::generate(run, &ids)));
        }
        self.prepared.pop_front()
    }

    /// Every queue has every state, so when one is empty, all states have been taken.
    fn pop(&mut self) -> Option<Taken<P>> {
        self.turn = (self.turn + 1).checked_rem(self.queues.len())?;
        loop {
            let (id, reason) = self.queues[self.turn].pop()?;
            let &(g, _) = self.known.get(id as usize)?;
            if !self.is_taken.put(id as usize) {
                return Some((Node { id: NodeId(id), g }, reason));
            }
        }
    }

    /// Puts the newest `nodes` of the tree on every queue.
    fn add(&mut self, run: &Run<'_, P>, parent: Option<Node<P::Cost>>, nodes: &[Node<P::Cost>]) {
        let (problem, parent) = (run.problem, parent.filter(|_| !nodes.is_empty()));
        let before =
            parent.map(|it| (Facts::of(problem, run.state(it)), self.known[it.id.index()].1));
        let (mut facts, mut changed) = (Facts::default(), Vec::new());
        for &node in nodes {
            facts.read(problem, run.state(node));
            let progress = self.guide.progress(problem, run.state(node), &facts);
            changed.clear();
            match &before {
                Some((before, stage)) if *stage == progress.stage => {
                    changed.extend(facts.not_in(before));
                }
                _ => changed.extend(&facts.0),
            }
            let (id, g) = (node.id.0, node.g.as_f64());
            let entry = Entry { id, g, progress, facts: &facts.0, changed: &changed };
            for queue in &mut self.queues {
                queue.push(&entry);
            }
            self.known.push((node.g, progress.stage));
        }
        self.is_taken.grow(self.known.len());
        let queued: usize = self.queues.iter().map(|queue| queue.bytes()).sum();
        let bytes = queued + size_of_val(&self.known[..]);
        run.table_memory.resize(std::mem::replace(&mut self.bytes, bytes), bytes);
    }
}
