use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;

use itertools::Itertools;

use statewise::model::{Cost, Fault, SearchProblem};
use statewise::search::{
    Ending, Guarantee, Halt, Node, Order, Priority, Profile, Run, Strategy, StrategyInfo,
};

use super::expand;

/// Beam search: breadth-first, but only the states with the lowest heuristic survive each layer.
///
/// Pick it when nothing else fits in memory. It may miss every plan; it then reports that it gave
/// up, not that there is none. Its memory grows with width × depth.
///
/// ```
/// use statewise::prelude::*;
///
/// let problem = FnProblem::new(0_u32, |&n| [((), n + 1), ((), n + 4)], |&n| n == 9)
///     .with_heuristic(|&n| n.abs_diff(9));
/// assert_eq!(Search::new(&problem).run(Beam::new(1)).plan().unwrap().states(), [0, 4, 8, 9]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Beam {
    width: usize,
}

impl Beam {
    /// A beam that keeps `width` states of each layer: at least one, and 100 by default.
    pub fn new(width: usize) -> Self {
        Self { width }
    }
}

impl Default for Beam {
    fn default() -> Self {
        Self::new(100)
    }
}

impl StrategyInfo for Beam {
    fn name(&self) -> &'static str {
        "beam"
    }

    fn profile(&self) -> Profile {
        let mut profile = Profile::new(Guarantee::Nothing, Order::OldestFirst);
        profile.width = Some(self.width);
        profile.incomplete().informed().keeping("width × depth")
    }
}

/// A child's estimate, and then its age.
type Rank<C> = (Priority<C>, usize);
type Best<C> = BinaryHeap<(Rank<C>, Node<C>)>;

/// Takes out the worst of the `best`, if it is worse than `rank`.
fn pop_if_worse<C: Cost>(best: &mut Best<C>, rank: Rank<C>) -> Option<Node<C>> {
    best.peek_mut().filter(|worst| rank < worst.0).map(|worst| PeekMut::pop(worst).1)
}

fn oldest_first<C: Cost>(best: Best<C>) -> Vec<Node<C>> {
    best.into_iter().sorted_unstable_by_key(|&((_, age), _)| age).map(|(_, node)| node).collect()
}

impl<P: SearchProblem> Strategy<P> for Beam {
    fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
        if self.width == 0 {
            return Err(run.fail(Fault::BadSetting("a beam's width must be at least 1".into())));
        }
        let mut layer = run.starts()?;
        let mut seen = run.seen();
        let mut goal = layer.iter().copied().find(|&start| run.is_goal(start));
        let mut has_discarded = false;

        while goal.is_none() && !layer.is_empty() {
            // The best children so far, by estimate and then by age. The worst is on top.
            let (mut best, mut age) = (BinaryHeap::new(), 0);
            for node in layer {
                expand(run, node, &mut |mut child| {
                    if goal.is_some() || seen.contains(child.state()) {
                        return;
                    }
                    if child.is_goal() {
                        goal = Some(child.keep());
                        return;
                    }
                    age += 1;
                    let (rank, is_full) = ((Priority(child.h()), age), best.len() == self.width);
                    has_discarded |= is_full;
                    if !is_full {
                        seen.insert(child.state());
                        best.push((rank, child.keep()));
                    } else if let Some(worst) = pop_if_worse(&mut best, rank) {
                        seen.insert(child.state());
                        let (node, forgotten) = child.displace(worst);
                        seen.remove(&forgotten);
                        best.push((rank, node));
                    } else {
                        child.turn_away();
                    }
                })?;
                if goal.is_some() {
                    break;
                }
            }
            layer = oldest_first(best);
        }
        Ok(match goal {
            Some(goal) => Ending::Goal(goal),
            None if has_discarded => Ending::GaveUp,
            None => Ending::Exhausted,
        })
    }
}
