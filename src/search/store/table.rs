use std::hash::{BuildHasher, Hash};
use std::hint::black_box;
use std::mem::take;

use rustc_hash::FxBuildHasher;

/// What a [`Table`] files a state under. It is the same in every run.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn hash_of(state: &impl Hash) -> u32 {
    /// 2⁶⁴ over the golden ratio. It carries every bit of a hash up to the top.
    const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
    (FxBuildHasher.hash_one(state).wrapping_mul(SPREAD) >> 32) as u32
}

const FIRST_HOMES: usize = 256;
/// A table with fewer homes stays in the cache. It is kept emptier, which costs little room.
const SMALL: usize = 1 << 16;

/// A hash table of ids, whose states stay in the caller's list.
///
/// A slot holds a hash and an id, and lies at its home or just after. Homes rise with the hash, so
/// growing streams through memory and touches no state. Unlike a library's table, it can
/// [`fetch`](Self::fetch) many slots at once.
#[derive(Default)]
pub(crate) struct Table {
    /// A slot for each home, and a tail for those that overflow the last. Zero is an empty one.
    slots: Vec<u64>,
    homes: usize,
    len: usize,
    capacity: usize,
}

impl Table {
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    pub(crate) fn bytes(&self) -> usize {
        self.homes * size_of::<u64>()
    }

    /// Whether it should [`grow`](Self::grow) before it takes another id.
    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        self.len >= self.capacity
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = usize> {
        self.slots.iter().filter(|&&slot| slot != 0).map(|&slot| id_in(slot))
    }

    /// The id that is filed under `hash` and `holds` the state.
    #[inline]
    pub(crate) fn find(&self, hash: u32, holds: impl Fn(usize) -> bool) -> Option<usize> {
        self.probe(hash, holds).ok()
    }

    /// As [`find`](Self::find), but if there is no such id, it is `new` from now on.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn find_or_insert(
        &mut self,
        hash: u32,
        new: usize,
        holds: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let found = self.probe(hash, holds);
        if let Err(vacancy) = found {
            self.fill(vacancy, u64::from(hash) << 32 | (new as u64 + 1));
            self.len += 1;
        }
        found.ok()
    }

    /// Reads the home of each hash in one tight loop, so that their cache misses overlap.
    #[inline]
    pub(crate) fn fetch(&self, hashes: impl Iterator<Item = u32>) {
        black_box(hashes.fold(0, |sum, hash| sum ^ self.slots.get(self.home(hash)).unwrap_or(&0)));
    }

    /// Takes out the `id` that is filed under `hash`.
    pub(crate) fn remove(&mut self, hash: u32, id: usize) {
        let home = self.home(hash);
        let cluster = self.slots.iter().skip(home).take_while(|&&slot| slot != 0).count();
        self.len -= 1;
        for index in home..home + cluster {
            let slot = take(&mut self.slots[index]);
            if id_in(slot) != id {
                self.place(slot);
            }
        }
    }

    /// Takes out every id below `oldest`.
    pub(crate) fn forget_below(&mut self, oldest: usize) {
        // With no branch, since the processor cannot predict which slots stay.
        self.len = 0;
        for index in 0..self.slots.len() {
            let slot = self.slots[index];
            self.slots[self.len] = slot;
            self.len += usize::from(slot as u32 as usize > oldest);
        }
        let kept = self.slots[..self.len].to_vec();
        self.slots.fill(0);
        for slot in kept {
            self.place(slot);
        }
    }

    /// Grows in place. Going from the top down, each slot moves up into what is done.
    pub(crate) fn grow(&mut self) {
        const TAIL: usize = 16;
        const CHUNK: usize = 64;

        let old = self.slots.len();
        self.homes = match self.homes {
            0 => FIRST_HOMES,
            // Clearing a few pages costs a short search less than moving its slots twice.
            FIRST_HOMES => 16 * FIRST_HOMES,
            few @ ..SMALL => 4 * few,
            many => 2 * many,
        };
        self.capacity = self.homes / if self.homes < SMALL { 4 } else { 2 };
        self.slots.reserve_exact(self.homes.saturating_sub(old) + TAIL);
        self.slots.resize(self.homes.max(old), 0);
        let (mut deferred, mut filled) = (Vec::new(), [0; CHUNK]);
        for start in (0..old).step_by(CHUNK).rev() {
            // With no branch, since the processor cannot predict which slots are filled.
            let mut count = 0;
            for slot in &mut self.slots[start..old.min(start + CHUNK)] {
                filled[count % CHUNK] = *slot;
                count += usize::from(take(slot) != 0);
            }
            for &slot in &filled[..count] {
                if self.home(hash_in(slot)) < start {
                    deferred.push(slot);
                } else {
                    self.place(slot);
                }
            }
        }
        for slot in deferred {
            self.place(slot);
        }
    }

    #[inline]
    fn home(&self, hash: u32) -> usize {
        ((u64::from(hash) * (self.homes as u64 / 2)) >> 31) as usize
    }

    /// The id, or else the empty slot where it would go.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn probe(&self, hash: u32, holds: impl Fn(usize) -> bool) -> Result<usize, usize> {
        let mut index = self.home(hash);
        while let Some(&slot @ 1..) = self.slots.get(index) {
            if hash_in(slot) == hash && holds(id_in(slot)) {
                return Ok(id_in(slot));
            }
            index += 1;
        }
        Err(index)
    }

    #[inline]
    fn place(&mut self, slot: u64) {
        if let Err(vacancy) = self.probe(hash_in(slot), |_| false) {
            self.fill(vacancy, slot);
        }
    }

    #[inline]
    fn fill(&mut self, vacancy: usize, slot: u64) {
        match self.slots.get_mut(vacancy) {
            Some(empty) => *empty = slot,
            None => self.slots.push(slot),
        }
    }
}

#[inline]
fn hash_in(slot: u64) -> u32 {
    (slot >> 32) as u32
}

#[inline]
fn id_in(slot: u64) -> usize {
    slot as u32 as usize - 1
}
