//! A *fact* is a small part of a state, such as "field 3 is 7", as a number.

use std::hash::{BuildHasher, Hash, Hasher};

use rustc_hash::FxBuildHasher;

/// The number that stands for a fact. Equal values give equal numbers, and others almost never do.
///
/// ```
/// use statewise::model::fact;
///
/// assert_ne!(fact(("crate", 17)), fact(("player", 17)));
/// ```
#[inline]
pub fn fact(value: impl Hash) -> u64 {
    mix(0, FxBuildHasher.hash_one(value))
}

/// One well-spread number for two, in that order.
#[inline]
pub(crate) fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a ^ 0x243f_6a88_85a3_08d3) * u128::from(b ^ 0x9e37_79b9_7f4a_7c15);
    (product >> 64) as u64 ^ product as u64
}

/// Emits each value that `state` writes to a hasher, with its place. Each pair of neighbouring
/// small values is a fact too, so that a row and a column make a cell.
pub(crate) fn facts_by_hash(state: &impl Hash, emit: impl FnMut(u64)) {
    state.hash(&mut Recorder { place: 0, previous: None, emit });
}

struct Recorder<F> {
    place: u64,
    previous: Option<u64>,
    emit: F,
}

impl<F: FnMut(u64)> Recorder<F> {
    fn record(&mut self, value: u64) {
        let alone = mix(self.place, value);
        (self.emit)(alone);
        let small = (value <= u16::MAX.into()).then_some(alone);
        if let Some((previous, alone)) = std::mem::replace(&mut self.previous, small).zip(small) {
            (self.emit)(mix(previous, alone));
        }
        self.place += 1;
    }

    /// A large number is likely to be several small ones, packed, so its bytes are facts too.
    fn record_word(&mut self, word: u64, bytes: usize) {
        if word > u16::MAX.into() {
            for (index, &byte) in (1..).zip(&word.to_le_bytes()[..bytes]) {
                (self.emit)(mix(self.place | index << 32, byte.into()));
            }
        }
        self.record(word);
    }
}

impl<F: FnMut(u64)> Hasher for Recorder<F> {
    fn finish(&self) -> u64 {
        self.place
    }

    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.record(byte.into());
        }
    }

    fn write_u16(&mut self, value: u16) {
        self.record(value.into());
    }

    fn write_u32(&mut self, value: u32) {
        self.record_word(value.into(), 4);
    }

    /// A signed number is seldom packed.
    fn write_i32(&mut self, value: i32) {
        self.record(value.cast_unsigned().into());
    }

    fn write_u64(&mut self, value: u64) {
        self.record_word(value, 8);
    }

    fn write_usize(&mut self, value: usize) {
        self.record_word(value as u64, 8);
    }
}
