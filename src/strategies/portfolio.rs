use statewise::model::SearchProblem;
use statewise::search::queues::{EachStage, Lowest, NewPairs, RareFacts};
use statewise::search::{Ending, Guarantee, Halt, Order, Profile, Run, Strategy, StrategyInfo};

/// Several searches in one: it takes turns among queues that are good at different puzzles, and
/// then shortens the plan that it finds.
///
/// Pick it when the space is too large for an exact search. It needs nothing but the rules, and
/// uses a heuristic, [`progress`](SearchProblem::progress) or the goals if the problem has them.
/// It is complete, and keeps every state that it meets. On one thread, its plan is always the same.
///
/// ```
/// use statewise::prelude::*;
///
/// let moves = |&n: &u32| [("double", 2 * n % 1000), ("add one", (n + 1) % 1000)];
/// let problem = FnProblem::new(1, moves, |&n| n == 100);
/// assert_eq!(Search::new(&problem).run(Portfolio).plan().unwrap().len(), 8);
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Portfolio;

impl StrategyInfo for Portfolio {
    fn name(&self) -> &'static str {
        "portfolio"
    }

    fn profile(&self) -> Profile {
        Profile::new(Guarantee::Nothing, Order::Own)
    }
}

impl<P: SearchProblem> Strategy<P> for Portfolio {
    fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
        let frontier = run.alternation(vec![
            Box::new(RareFacts::worth(4.0)),
            Box::new(NewPairs::default()),
            Box::new(Lowest::new("its g plus twice its distance is the lowest", |entry| {
                entry.g + 2.0 * entry.progress.distance
            })),
            Box::new(EachStage::default()),
            Box::new(Lowest::new("it has gone furthest for its distance", |entry| {
                entry.progress.distance - entry.g
            })),
        ])?;
        match frontier.find_a_plan(run)? {
            Some(path) => Ok(Ending::Path(run.shorten(path)?)),
            None => Ok(Ending::Exhausted),
        }
    }
}
