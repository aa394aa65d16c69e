use std::sync::Mutex;

use super::Layers;
use super::shared_seen::SharedSeen;
use crate::model::{SearchProblem, health, is_final, starts_of};
use crate::search::threads::{self, lock};
use crate::search::{Limits, Meter, Stop, Unfinished};

/// A layer is kept in chunks of about this many states. A thread takes one at a time and frees
/// it when done, so one layer shrinks as the next grows.
const CHUNK: usize = 4096;

/// Counts the states at each depth, on rayon's threads, and keeps no plans.
///
/// Besides the frontier it keeps a bit for each state if the problem has a numbering; failing
/// that, three layers if the problem is reversible; failing that, every state.
/// [`Limits::max_states`] bounds the states counted.
///
/// ```
/// use statewise::{analysis::count_layers, prelude::*};
///
/// /// Four switches.
/// struct Panel;
/// # impl SearchProblem for Panel {
/// #     type State = u8;
/// #     type Action = u8;
/// #     type Cost = u32;
/// #     fn start(&self) -> u8 { 0 }
/// #     fn successors(&self, &on: &u8, mut emit: impl FnMut(u8, u8)) {
/// #         (0..4).for_each(|switch| emit(switch, on ^ 1 << switch));
/// #     }
/// #     fn is_goal(&self, &on: &u8) -> bool { on == 0b1111 }
/// # }
///
/// assert_eq!(count_layers(&Panel, &Limits::new()).sizes, [1, 4, 6, 4, 1]);
/// ```
pub fn count_layers<P>(problem: &P, limits: &Limits) -> Layers
where
    P: SearchProblem<State: Send + Sync> + Sync,
{
    let mut layers = Layers::default();
    let counter = Counter {
        problem,
        seen: SharedSeen::new(problem, Meter::max_array_bytes(limits)),
        tally: Mutex::new(Tally { meter: Meter::new(limits), counted: 0, waiting: 0, goals: 0 }),
    };
    layers.unfinished = counter.count(&mut layers).err();
    layers
}

type Layer<P> = Vec<Vec<<P as SearchProblem>::State>>;

struct Counter<'a, P: SearchProblem> {
    problem: &'a P,
    seen: SharedSeen<'a, P>,
    tally: Mutex<Tally>,
}

struct Tally {
    meter: Meter,
    counted: u64,
    /// The states in this layer and the next that are still to be expanded.
    waiting: usize,
    goals: u64,
}

impl<P: SearchProblem<State: Send + Sync> + Sync> Counter<'_, P> {
    fn count(&self, layers: &mut Layers) -> Result<(), Unfinished> {
        let mut layer = vec![self.seen.keep_new(starts_of(self.problem), 0)?];
        let mut tally = lock(&self.tally);
        (tally.counted, tally.waiting) = (layer[0].len() as u64, layer[0].len());
        tally.goals = self.count_goals(&layer[0]);
        drop(tally);
        while !layer.is_empty() {
            layers.goals = lock(&self.tally).goals;
            layers.sizes.push(layer.iter().map(|chunk| chunk.len() as u64).sum());
            layer = self.next_layer(layer, layers.sizes.len())?;
        }
        Ok(())
    }

    fn next_layer(&self, layer: Layer<P>, depth: usize) -> Result<Layer<P>, Unfinished> {
        self.seen.begin_layer(depth);
        let workers = threads::count().min(layer.len());
        let (layer, next) = (Mutex::new(layer), Mutex::new(Ok(Vec::new())));
        threads::each(workers, &|_| {
            let mut chunks = std::iter::from_fn(|| lock(&layer).pop());
            let part = chunks.try_fold(Vec::new(), |part, chunk| self.expand(chunk, depth, part));
            match (&mut *lock(&next), part) {
                (Ok(next), Ok(part)) => next.extend(part),
                (next @ Ok(_), reason) => *next = reason,
                (Err(_), _) => {}
            }
        });
        std::mem::replace(&mut lock(&next), Ok(Vec::new()))
    }

    fn count_goals(&self, chunk: &[P::State]) -> u64 {
        chunk.iter().filter(|state| self.problem.is_goal(state)).count() as u64
    }

    /// Adds the new successors of `chunk` to the chunks of the `next` layer.
    fn expand(
        &self,
        chunk: Vec<P::State>,
        depth: usize,
        mut next: Layer<P>,
    ) -> Result<Layer<P>, Unfinished> {
        /// Small enough for the limits to be checked often, and large enough for that to be cheap.
        const BATCH: usize = 512;

        for batch in chunk.chunks(BATCH) {
            let mut children = Vec::with_capacity(batch.len() * 4);
            for state in batch.iter().filter(|state| !is_final(self.problem, state)) {
                self.problem.successors(state, |_, child| children.push(child));
            }
            let children = self.seen.keep_new(children, depth)?;
            health(self.problem)?;
            self.account(batch, &children, depth)?;
            match next.last_mut() {
                Some(last) if last.len() + children.len() <= CHUNK => last.extend(children),
                _ if children.is_empty() => {}
                _ => next.push(children),
            }
        }
        drop(chunk);
        Ok(next)
    }

    fn account(&self, expanded: &[P::State], new: &[P::State], depth: usize) -> Result<(), Stop> {
        let (goals, new) = (self.count_goals(new), new.len());
        let mut tally = lock(&self.tally);
        tally.goals += goals;
        tally.counted += new as u64;
        tally.waiting = tally.waiting + new - expanded.len();
        tally.meter.stats.expanded += expanded.len() as u64;
        if tally.meter.limits.states.is_some_and(|most| tally.counted > most as u64) {
            return Err(Stop::MaxStates);
        }
        let bytes_each = size_of::<P::State>() + self.problem.heap_bytes(&expanded[0]);
        let stored = tally.waiting + self.seen.hashed_states();
        let bytes = stored * bytes_each + self.seen.overhead() + depth * size_of::<u64>();
        tally.meter.checkpoint(stored, bytes)
    }
}
