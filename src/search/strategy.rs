use super::{Halt, Node, Profile, Run};
use crate::model::{Fault, SearchProblem, goals_to_search_from};

/// A strategy's name and promises, which do not depend on the problem.
///
/// ```
/// use statewise::prelude::*;
///
/// assert_eq!(AStar.name(), "astar");
/// ```
pub trait StrategyInfo {
    /// The name, as on the command line.
    fn name(&self) -> &str;

    /// What the strategy guarantees.
    fn profile(&self) -> Profile;
}

/// A way to search. It only chooses what to expand and what to keep: the [`Run`] enforces the
/// limits, counts, tells the observer, catches faulty costs and builds the plan.
///
/// ```
/// use statewise::prelude::*;
/// use statewise::search::{Ending, Guarantee, Halt, Order, Profile, Run};
///
/// /// Takes the first new successor, and never looks back.
/// struct Wander;
///
/// impl StrategyInfo for Wander {
///     fn name(&self) -> &str {
///         "wander"
///     }
///     fn profile(&self) -> Profile {
///         let mut profile = Profile::new(Guarantee::Nothing, Order::NewestFirst);
///         profile.is_complete = false;
///         profile
///     }
/// }
///
/// impl<P: SearchProblem> Strategy<P> for Wander {
///     fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
///         let mut next = run.starts()?.pop();
///         let mut seen = run.seen();
///         while let Some(node) = next.take() {
///             if run.is_goal(node) {
///                 return Ok(Ending::Goal(node));
///             }
///             run.expand(node, |child| {
///                 if next.is_none() && seen.insert(child.state()) {
///                     next = Some(child.keep());
///                 }
///             })?;
///         }
///         Ok(Ending::GaveUp)
///     }
/// }
///
/// let problem = FnProblem::new(0, |&n| [((), n + 2), ((), n + 1)], |&n| n == 6);
/// assert_eq!(Search::new(&problem).run(Wander).plan().unwrap().states(), [0, 2, 4, 6]);
/// ```
pub trait Strategy<P: SearchProblem>: StrategyInfo {
    /// Searches until there is an ending, or until `run` says to halt.
    fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt>;

    /// What `problem` lacks, if this strategy cannot run on it. `compare` then leaves it out.
    fn obstacle(&self, problem: &P) -> Option<Fault> {
        self.profile().searches_backward.then(|| goals_to_search_from(problem))?.err()
    }
}

/// How a strategy's search ended. [`Strategy`] has an example.
#[non_exhaustive]
pub enum Ending<P: SearchProblem> {
    /// This node is a goal.
    Goal(Node<P::Cost>),
    /// These states lead from a start to a goal.
    Path(Vec<P::State>),
    /// Every state that could matter was tried: there is no plan, or none that is better than the
    /// one [recorded](Run::record).
    Exhausted,
    /// No goal was found, but some states went untried.
    GaveUp,
}

macro_rules! forward_strategy {
    ($($pointer:ty),*) => {$(
        impl<S: StrategyInfo + ?Sized> StrategyInfo for $pointer {
            fn name(&self) -> &str {
                (**self).name()
            }
            fn profile(&self) -> Profile {
                (**self).profile()
            }
        }

        impl<P: SearchProblem, S: Strategy<P> + ?Sized> Strategy<P> for $pointer {
            fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
                (**self).search(run)
            }
            fn obstacle(&self, problem: &P) -> Option<Fault> {
                (**self).obstacle(problem)
            }
        }
    )*};
}

forward_strategy!(&S, Box<S>);
