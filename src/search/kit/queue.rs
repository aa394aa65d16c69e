use std::mem::swap;

use crate::model::SearchProblem;
use crate::search::{Halt, Node, Run, Seen};

/// A frontier that is first in, first out, and that no state joins twice.
///
/// ```
/// # use statewise::{prelude::*, search::*};
/// # struct Mine;
/// # impl StrategyInfo for Mine {
/// #     fn name(&self) -> &str { "mine" }
/// #     fn profile(&self) -> Profile { Profile::new(Guarantee::Nothing, Order::OldestFirst) }
/// # }
/// # impl<P: SearchProblem> Strategy<P> for Mine {
/// fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
///     let mut frontier = run.queue()?;
///     while let Some(node) = frontier.pop(run) {
///         if run.is_goal(node) {
///             return Ok(Ending::Goal(node));
///         }
///         _ = frontier.expand(run, node)?;
///     }
///     Ok(Ending::Exhausted)
/// }
/// # }
/// # let problem = FnProblem::new(0, |&n| [((), n + 1), ((), n + 3)], |&n| n == 7);
/// # assert_eq!(Search::new(&problem).run(Mine).plan().unwrap().len(), 3);
/// ```
pub struct Queue<'a, P: SearchProblem, F> {
    seen: Seen<'a, P, F>,
    /// The nodes at one depth, of which the first few have been `taken`.
    layer: Vec<Node<P::Cost>>,
    taken: usize,
    next_layer: Vec<Node<P::Cost>>,
}

impl<'a, P: SearchProblem> Run<'a, P> {
    /// Stores the starts, in a new [`Queue`].
    #[inline(always)]
    pub fn queue(
        &mut self,
    ) -> Result<Queue<'a, P, impl Fn(&P::State) -> usize + use<'a, P>>, Halt> {
        let layer = self.starts()?;
        Ok(Queue { seen: self.seen(), layer, taken: 0, next_layer: Vec::new() })
    }
}

impl<P: SearchProblem, F: Fn(&P::State) -> usize> Queue<'_, P, F> {
    /// The nodes that wait, the oldest first.
    pub fn iter(&self) -> impl Iterator<Item = Node<P::Cost>> {
        self.layer[self.taken..].iter().chain(&self.next_layer).copied()
    }

    /// Takes the oldest node off the frontier.
    #[inline(always)]
    pub fn pop(&mut self, run: &mut Run<'_, P>) -> Option<Node<P::Cost>> {
        if self.taken == self.layer.len() {
            self.begin_layer(run);
        }
        let node = *self.layer.get(self.taken)?;
        self.taken += 1;
        Some(node)
    }

    /// Puts the successors of `node` that are new on the frontier, and returns them.
    #[inline(always)]
    pub fn expand<'q>(
        &'q mut self,
        run: &mut Run<'_, P>,
        node: Node<P::Cost>,
    ) -> Result<impl Iterator<Item = Node<P::Cost>> + use<'q, P, F>, Halt> {
        let older = self.next_layer.len();
        run.expand(
            node,
            #[inline(always)]
            |child| {
                if self.seen.insert(child.state()) {
                    self.next_layer.push(child.keep());
                }
            },
        )?;
        Ok(self.next_layer[older..].iter().copied())
    }

    #[inline(always)]
    fn begin_layer(&mut self, run: &Run<'_, P>) {
        if let Some(first) = self.layer.first().filter(|_| run.problem.is_reversible()) {
            // No move from the next layer can lead further back than this one.
            self.seen.keep_at_least(&run.tree.states[first.id.index()..]);
        }
        self.layer.clear();
        self.taken = 0;
        swap(&mut self.layer, &mut self.next_layer);
    }
}
