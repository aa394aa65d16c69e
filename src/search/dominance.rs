//! Skipping a state that is no better than another which the search has reached.
//!
//! A strategy's own table knows only equal states. This one knows those that the problem says are
//! the same puzzle, or that have more of each resource. The run asks it about every successor.

use std::rc::Rc;

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::{Guarantee, Node, NodeId, TableMemory};
use crate::model::{Cost, SearchProblem, Standing, has_as_much, standings};

pub(super) struct Dominance<P: SearchProblem> {
    /// What a way to a state is judged by. With neither, the first way is as good as any.
    by_cost: bool,
    by_moves: bool,
    /// For each claim, and each key: the nodes of which none is worse than another.
    rivals: [HashMap<P::State, Rivals<P::Cost>>; 2],
    /// By node id.
    arrivals: Vec<Arrival>,
    /// How many nodes have been added. A beam may give one id to several states in turn.
    added: u32,
    table_memory: Rc<TableMemory>,
    bytes: usize,
}

type Rivals<C> = SmallVec<[Rival<C>; 1]>;

struct Rival<C> {
    node: NodeId,
    serial: u32,
    way: Way<C>,
    amounts: Box<[f64]>,
}

#[derive(Clone, Copy)]
struct Way<C> {
    g: C,
    moves: u32,
}

#[derive(Clone, Copy, Default)]
struct Arrival {
    serial: u32,
    moves: u32,
    is_outdone: bool,
}

/// A state that the strategy has not yet kept.
pub(super) struct Candidate<P: SearchProblem> {
    standings: [Option<Standing<P::State>>; 2],
    way: Way<P::Cost>,
}

impl<P: SearchProblem> Dominance<P> {
    /// `None` if the problem makes neither claim.
    pub(super) fn new(
        problem: &P,
        starts: &[P::State],
        promise: Guarantee,
        table_memory: &Rc<TableMemory>,
    ) -> Option<Box<Self>> {
        let is_claimed = |start| standings(problem, start).iter().any(Option::is_some);
        starts.iter().any(is_claimed).then(|| {
            Box::new(Self {
                by_cost: !matches!(promise, Guarantee::FewestSteps | Guarantee::Nothing),
                by_moves: promise == Guarantee::FewestSteps,
                rivals: Default::default(),
                arrivals: Vec::new(),
                added: 0,
                table_memory: table_memory.clone(),
                bytes: 0,
            })
        })
    }

    /// For a search that must stay within bounds on both.
    pub(super) fn judge_by_cost_and_moves(&mut self) {
        (self.by_cost, self.by_moves) = (true, true);
    }

    pub(super) fn clear(&mut self) {
        (self.rivals, self.arrivals) = Default::default();
        self.table_memory.resize(std::mem::take(&mut self.bytes), 0);
    }

    pub(super) fn candidate(
        &self,
        problem: &P,
        parent: Option<NodeId>,
        state: &P::State,
        g: P::Cost,
    ) -> Candidate<P> {
        let moves =
            parent.and_then(|id| self.arrivals.get(id.index())).map_or(0, |it| it.moves + 1);
        Candidate { standings: standings(problem, state), way: Way { g, moves } }
    }

    /// Whether some other state is no worse, and was no harder to reach. An equal one is left to
    /// the strategy.
    pub(super) fn outdoes(
        &self,
        new: &Candidate<P>,
        state: &P::State,
        stored: &[P::State],
    ) -> bool {
        new.standings.iter().zip(&self.rivals).any(|(standing, rivals)| {
            let Some(Standing { key, amounts }) = standing else { return false };
            rivals.get(key).into_iter().flatten().any(|rival| {
                is_no_harder(self.measures(), rival.way, new.way)
                    && has_as_much(&rival.amounts, amounts)
                    && stored.get(rival.node.index()).is_some_and(|other| other != state)
            })
        })
    }

    /// Takes note that `node` holds the candidate, and marks the nodes that it outdoes.
    pub(super) fn add(
        &mut self,
        problem: &P,
        new: Candidate<P>,
        node: NodeId,
        stored: &[P::State],
    ) {
        let (Candidate { standings, way }, measures) = (new, self.measures());
        self.added = self.added.wrapping_add(1);
        let (serial, mut bytes) = (self.added, size_of::<Arrival>());
        for (standing, rivals) in standings.into_iter().zip(&mut self.rivals) {
            let Some(Standing { key, amounts }) = standing else { continue };
            // A hash table is half empty at worst.
            bytes += 2 * size_of::<(P::State, Rivals<P::Cost>)>() + problem.heap_bytes(&key);
            bytes += size_of_val(&amounts[..]);
            let rivals = rivals.entry(key).or_default();
            rivals.retain(|old| {
                let is_worse =
                    is_no_harder(measures, way, old.way) && has_as_much(&amounts, &old.amounts);
                let arrival = &mut self.arrivals[old.node.index()];
                arrival.is_outdone |= is_worse
                    && arrival.serial == old.serial
                    && stored.get(old.node.index()) != stored.get(node.index());
                !is_worse
            });
            rivals.push(Rival { node, serial, way, amounts: amounts.into() });
        }
        self.arrivals.resize(self.arrivals.len().max(node.index() + 1), Arrival::default());
        self.arrivals[node.index()] = Arrival { serial, moves: way.moves, is_outdone: false };
        self.table_memory.resize(0, bytes);
        self.bytes += bytes;
    }

    /// Whether a better state was reached while `node` waited.
    pub(super) fn has_outdone(&self, node: Node<P::Cost>) -> bool {
        self.arrivals.get(node.id.index()).is_some_and(|arrival| arrival.is_outdone)
    }

    fn measures(&self) -> (bool, bool) {
        (self.by_cost, self.by_moves)
    }
}

fn is_no_harder<C: Cost>((by_cost, by_moves): (bool, bool), this: Way<C>, that: Way<C>) -> bool {
    !(by_cost && that.g.is_below(this.g) || by_moves && that.moves < this.moves)
}
