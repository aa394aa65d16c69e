use std::rc::Rc;

use crate::model::{Fault, Numbering, SearchProblem};
use crate::search::{Halt, Meter, Run, Stop, TableMemory};

/// Two bits for each numbered state: none if it has not been met, or else its depth modulo three.
///
/// ```
/// # use statewise::{prelude::*, search::*, problems::maze::Maze};
/// # struct Mine;
/// # impl StrategyInfo for Mine {
/// #     fn name(&self) -> &str { "mine" }
/// #     fn profile(&self) -> Profile { Profile::new(Guarantee::Nothing, Order::OldestFirst) }
/// # }
/// # impl<P: SearchProblem> Strategy<P> for Mine {
/// fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
///     let (mut depths, mut starts) = (run.depths()?, run.starts()?);
///     run.forget_older(&mut starts);
///     let start = run.state(starts[0]);
///     assert!(depths.insert(start, 0) && !depths.insert(start, 1));
///     assert!(depths.may_be_at(start, 3) && !depths.may_be_at(start, 4));
///     Ok(Ending::GaveUp)
/// }
/// # }
/// # Search::new(&Maze::read(&Input::new("corridor", "S.G")).unwrap()).run(Mine);
/// ```
pub struct Depths<F> {
    numbering: Numbering<F>,
    words: Vec<u64>,
    table_memory: Rc<TableMemory>,
}

impl<F> Depths<F> {
    pub(in crate::search) fn new<P: SearchProblem>(
        run: &mut Run<'_, P>,
        numbering: Option<Numbering<F>>,
    ) -> Result<Self, Halt>
    where
        F: Fn(&P::State) -> usize,
    {
        let missing = Fault::missing("keeping two bits a state", "`numbering`");
        let numbering = numbering.ok_or_else(|| run.halt(missing))?;
        let bytes = numbering.count() / 4;
        if bytes > 2 * Meter::max_array_bytes(&run.meter.limits) {
            return Err(run.halt(Stop::MaxMemory));
        }
        run.table_memory.resize(0, bytes);
        let words = vec![0; numbering.count().div_ceil(32)];
        Ok(Self { numbering, words, table_memory: run.table_memory.clone() })
    }

    /// Records that `state` is at `depth`, if it is new, and says whether it is.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn insert<S: Clone + std::fmt::Debug>(&mut self, state: &S, depth: usize) -> bool
    where
        F: Fn(&S) -> usize,
    {
        let (number, count) = (self.numbering.number(state), self.numbering.count());
        let shift = 2 * number as u32;
        match self.words.get_mut(number / 32) {
            Some(word) if word.rotate_right(shift) & 3 != 0 => false,
            Some(word) if number < count => {
                *word |= mark(depth).rotate_left(shift);
                true
            }
            _ => {
                // A copy lets the caller keep its own in registers.
                self.table_memory.report_out_of_range(&state.clone(), count);
                false
            }
        }
    }

    /// Whether `state` has been met, at `depth` or a multiple of three from it.
    pub fn may_be_at<S>(&self, state: &S, depth: usize) -> bool
    where
        F: Fn(&S) -> usize,
    {
        let number = self.numbering.number(state);
        let word = self.words.get(number / 32).unwrap_or(&0);
        word.rotate_right(2 * number as u32) & 3 == mark(depth)
    }
}

#[inline]
fn mark(depth: usize) -> u64 {
    depth as u64 % 3 + 1
}
