//! The search strategies. Any of them runs on any problem: `Search::new(&problem).run(AStar)`.
//!
//! | Strategy | Its plan | Memory | Pick it when |
//! |---|---|---|---|
//! | [`Bfs`] | fewest steps | every state | all moves cost the same |
//! | [`Dfs`] | any | every state | any plan will do |
//! | [`Iddfs`] | fewest steps | one path | the space is a tree too large to store |
//! | [`Dijkstra`] | cheapest | every state | costs differ, and there is no heuristic |
//! | [`AStar`] | cheapest | every state | there is an admissible heuristic |
//! | [`WeightedAStar`] | within a factor | every state | A* is too slow |
//! | [`Greedy`] | any | every state | speed matters and cost does not |
//! | [`IdaStar`] | cheapest | one path | A* runs out of memory |
//! | [`Beam`] | any, or none | width × depth | nothing else fits |
//! | [`Bidirectional`] | cheapest | every state | the goals are known, and the space fans out |
//! | [`TwoBitBfs`] | fewest steps | two bits a state | states are numbered, and moves can be undone |
//! | [`AnytimeAStar`] | cheapest, or its best so far | every state | time is short |
//! | [`BranchAndBound`] | cheapest, or its best so far | every state | plans are plentiful, as tours are |
//! | [`Novelty`] | any | every state | the space is too large, and there is no heuristic |
//! | [`Portfolio`] | any, shortened | every state | the space is too large for an exact search |

mod anytime;
mod beam;
mod best_first;
mod bfs;
mod bidirectional;
mod branch_and_bound;
mod deepening;
mod dfs;
mod novelty;
mod portfolio;
mod two_bit_bfs;
mod weighted;

pub use anytime::AnytimeAStar;
pub use beam::Beam;
pub use best_first::{AStar, Dijkstra, Greedy};
pub use bfs::Bfs;
pub use bidirectional::Bidirectional;
pub use branch_and_bound::BranchAndBound;
pub use deepening::{IdaStar, Iddfs};
pub use dfs::Dfs;
pub use novelty::Novelty;
pub use portfolio::Portfolio;
pub use two_bit_bfs::TwoBitBfs;
pub use weighted::WeightedAStar;

use statewise::model::SearchProblem;
use statewise::search::{Child, Halt, Node, Run, Strategy};

/// [`Run::expand`], compiled once for all the strategies that can afford a call for each child.
#[inline(never)]
fn expand<P: SearchProblem>(
    run: &mut Run<'_, P>,
    node: Node<P::Cost>,
    visit: &mut dyn FnMut(Child<'_, P>),
) -> Result<(), Halt> {
    run.expand(node, visit)
}

/// Every strategy, with its default settings.
///
/// ```
/// use statewise::prelude::*;
///
/// let problem = FnProblem::new(0, |&n| [((), (n + 3) % 7)], |&n| n == 2);
/// let named = statewise::strategies::all().into_iter().find(|s| s.name() == "idastar");
/// assert_eq!(Search::new(&problem).run(named.unwrap()).plan().unwrap().len(), 3);
/// ```
pub fn all<P: SearchProblem>() -> Vec<Box<dyn Strategy<P>>> {
    let mut all = textbook(WeightedAStar::default(), Beam::default());
    all.extend(by_novelty());
    all
}

pub(crate) fn by_novelty<P: SearchProblem>() -> [Box<dyn Strategy<P>>; 2] {
    [Box::new(Novelty), Box::new(Portfolio)]
}

pub(crate) fn textbook<P: SearchProblem>(
    weighted: WeightedAStar,
    beam: Beam,
) -> Vec<Box<dyn Strategy<P>>> {
    vec![
        Box::new(Bfs),
        Box::new(Dfs),
        Box::new(Iddfs),
        Box::new(Dijkstra),
        Box::new(AStar),
        Box::new(weighted),
        Box::new(Greedy),
        Box::new(IdaStar),
        Box::new(beam),
        Box::new(Bidirectional),
        Box::new(TwoBitBfs),
        Box::new(AnytimeAStar),
        Box::new(BranchAndBound),
    ]
}
