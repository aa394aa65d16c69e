use std::hash::BuildHasher;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use hashbrown::{DefaultHashBuilder, HashMap};

use crate::model::{Fault, SearchProblem};
use crate::search::threads::lock;

/// Enough that two threads seldom want the same one.
const SHARDS: usize = 64;

/// The states met so far, for many threads at once: a bit each if they are numbered, or else
/// hash tables from a state to its depth.
pub(super) struct SharedSeen<'a, P: SearchProblem> {
    problem: &'a P,
    bits: Option<Vec<AtomicU64>>,
    shards: [Mutex<HashMap<P::State, u32>>; SHARDS],
    hasher: DefaultHashBuilder,
    hashed: AtomicUsize,
}

impl<'a, P: SearchProblem> SharedSeen<'a, P> {
    pub(super) fn new(problem: &'a P, max_array_bytes: usize) -> Self {
        let count = problem.numbering().map(|numbering| numbering.count());
        let words =
            count.filter(|count| count / 8 <= max_array_bytes).map(|count| count.div_ceil(64));
        Self {
            problem,
            bits: words.map(|words| (0..words).map(|_| AtomicU64::new(0)).collect()),
            shards: std::array::from_fn(|_| Mutex::default()),
            hasher: DefaultHashBuilder::default(),
            hashed: AtomicUsize::new(0),
        }
    }

    /// Records `states`, which are at `depth`, and returns those that are new.
    pub(super) fn keep_new(
        &self,
        mut states: Vec<P::State>,
        depth: usize,
    ) -> Result<Vec<P::State>, Fault> {
        let (Some(bits), Some(numbering)) = (&self.bits, self.problem.numbering()) else {
            states.retain(|state| {
                let mut shard = lock(&self.shards[self.hasher.hash_one(state) as usize % SHARDS]);
                !shard.contains_key(state) && shard.insert(state.clone(), depth as u32).is_none()
            });
            self.hashed.fetch_add(states.len(), Relaxed);
            return Ok(states);
        };
        let numbers: Vec<_> = states.iter().map(|state| numbering.number(state)).collect();
        if let Some(stray) = numbers.iter().position(|&number| number >= numbering.count()) {
            return Err(Fault::out_of_range(&states[stray], numbering.count()));
        }
        // Reading every word before writing any lets the processor fetch many at once.
        let words: Vec<_> = numbers.iter().map(|number| bits[number / 64].load(Relaxed)).collect();
        let mut is_new = numbers.iter().zip(words).map(|(number, word)| {
            let bit = 1 << (number % 64);
            word & bit == 0 && bits[number / 64].fetch_or(bit, Relaxed) & bit == 0
        });
        states.retain(|_| is_new.next() == Some(true));
        Ok(states)
    }

    /// In a reversible problem, no move into the layer at `depth` can lead more than two layers
    /// back, so the older ones are forgotten.
    pub(super) fn begin_layer(&self, depth: usize) {
        if self.bits.is_none() && self.problem.is_reversible() {
            let forget = |shard: &Mutex<HashMap<_, u32>>| {
                let mut shard = lock(shard);
                shard.retain(|_, &mut met_at| (depth as u32).wrapping_sub(met_at) <= 2);
                shard.len()
            };
            self.hashed.store(self.shards.iter().map(forget).sum(), Relaxed);
        }
    }

    pub(super) fn hashed_states(&self) -> usize {
        self.hashed.load(Relaxed)
    }

    /// The bytes held besides the states themselves. A hash table is about half empty.
    pub(super) fn overhead(&self) -> usize {
        let bits = self.bits.as_ref().map_or(0, |bits| size_of_val(bits.as_slice()));
        bits + self.hashed_states() * (size_of::<P::State>() + 2 * size_of::<u32>())
    }
}
