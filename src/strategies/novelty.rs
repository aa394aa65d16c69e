use statewise::model::SearchProblem;
use statewise::search::queues::RareFacts;
use statewise::search::{Ending, Guarantee, Halt, Order, Profile, Run, Strategy, StrategyInfo};

/// Novelty search: expands first the state that has the rarest [fact](SearchProblem::facts).
///
/// Pick it when the space is too large for an exact search, even with no heuristic. It tries
/// unlike states before many that are nearly the same. It prunes nothing, so it is complete. It
/// keeps every state that it meets, and its plan may be long.
///
/// ```
/// use statewise::{prelude::*, strategies::Novelty};
///
/// let turn = |dial: usize, mut lock: [u8; 6]| {
///     lock[dial] = (lock[dial] + 1) % 10;
///     (dial, lock)
/// };
/// let lock = FnProblem::new([0; 6], |&at| (0..6).map(move |dial| turn(dial, at)), |at| at[5] == 9);
/// let [novelty, bfs] = [Search::new(&lock).run(Novelty), Search::new(&lock).run(Bfs)];
/// assert!(10 * novelty.stats().expanded < bfs.stats().expanded);
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Novelty;

impl StrategyInfo for Novelty {
    fn name(&self) -> &'static str {
        "novelty"
    }

    fn profile(&self) -> Profile {
        Profile::new(Guarantee::Nothing, Order::Own)
    }
}

impl<P: SearchProblem> Strategy<P> for Novelty {
    fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
        let frontier = run.alternation(vec![Box::new(RareFacts::default())])?;
        Ok(frontier.find_a_plan(run)?.map_or(Ending::Exhausted, Ending::Path))
    }
}
