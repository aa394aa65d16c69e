use statewise::model::{Cost, SearchProblem};
use statewise::search::{
    Ending, Frontier, Guarantee, Halt, Node, Order, Profile, Run, Strategy, StrategyInfo,
};

use super::expand;

/// Dijkstra's algorithm from both ends at once, until the two halves meet.
///
/// Pick it when the space fans out quickly and there is no good heuristic: each half goes only
/// half as deep. It finds a cheapest plan, and keeps every state that it meets. The problem needs
/// [`goal_states`](SearchProblem::goal_states), and either
/// [`predecessors`](SearchProblem::predecessors) or [`is_reversible`](SearchProblem::is_reversible).
///
/// ```
/// use statewise::prelude::*;
///
/// struct Dial;
///
/// impl SearchProblem for Dial {
///     type State = u8;
///     type Action = i8;
///     type Cost = u32;
/// #   fn start(&self) -> u8 { 0 }
/// #   fn successors(&self, &n: &u8, mut emit: impl FnMut(i8, u8)) {
/// #       emit(1, n.wrapping_add(1));
/// #       emit(-1, n.wrapping_sub(1));
/// #   }
/// #   fn is_goal(&self, &n: &u8) -> bool { n == 250 }
///     // ... the three required methods, and then:
///     fn goal_states(&self) -> Option<Vec<u8>> {
///         Some(vec![250])
///     }
///     fn is_reversible(&self) -> bool {
///         true
///     }
/// }
///
/// assert_eq!(Search::new(&Dial).run(Bidirectional).plan().unwrap().actions(), [-1; 6]);
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Bidirectional;

impl StrategyInfo for Bidirectional {
    fn name(&self) -> &'static str {
        "bidirectional"
    }

    fn profile(&self) -> Profile {
        Profile::new(Guarantee::Cheapest, Order::LowestG).backward()
    }
}

impl<P: SearchProblem> Strategy<P> for Bidirectional {
    fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
        let mut forward = run.frontier(Order::LowestG)?;
        let mut backward = run.frontier_from_goals(Order::LowestG)?;
        let mut best = Meeting(None);
        let mut reached = Vec::new();
        for start in forward.iter() {
            best.consider(run, Some(start), backward.find(run, run.state(start)));
        }

        while let (Some(ahead), Some(behind)) = (forward.peek(), backward.peek()) {
            // Any plan not yet found passes through both frontiers.
            if best.costs_at_most(ahead.g().plus_or_largest(behind.g())) {
                break;
            }
            if ahead < behind {
                advance(run, &mut forward, &mut reached)?;
                for node in reached.drain(..) {
                    best.consider(run, Some(node), backward.find(run, run.state(node)));
                }
            } else {
                advance(run, &mut backward, &mut reached)?;
                for node in reached.drain(..) {
                    best.consider(run, forward.find(run, run.state(node)), Some(node));
                }
            }
        }

        let Some((_, ahead, behind)) = best.0 else { return Ok(Ending::Exhausted) };
        let mut path = run.path_to(ahead);
        path.extend(run.path_to(behind).into_iter().rev().skip(1));
        Ok(Ending::Path(path))
    }
}

/// Expands the best node of one `half`, and adds to `reached` the nodes that join its frontier.
#[inline(never)]
fn advance<P: SearchProblem>(
    run: &mut Run<'_, P>,
    half: &mut Frontier<P, impl Fn(&P::State) -> usize>,
    reached: &mut Vec<Node<P::Cost>>,
) -> Result<(), Halt> {
    let Some(node) = half.pop(run) else { return Ok(()) };
    expand(run, node, &mut |child| reached.extend(half.offer(child)))
}

/// The cheapest place where the halves have met: the cost, and the state's node in each half.
struct Meeting<C>(Option<(C, Node<C>, Node<C>)>);

impl<C: Cost> Meeting<C> {
    fn costs_at_most(&self, bound: C) -> bool {
        self.0.is_some_and(|(cost, ..)| cost <= bound)
    }

    fn consider<P>(&mut self, run: &mut Run<'_, P>, ahead: Option<Node<C>>, behind: Option<Node<C>>)
    where
        P: SearchProblem<Cost = C>,
    {
        let (Some(ahead), Some(behind)) = (ahead, behind) else { return };
        if let Some(cost) = run.add(ahead.g(), behind.g()).filter(|&cost| !self.costs_at_most(cost))
        {
            self.0 = Some((cost, ahead, behind));
        }
    }
}
