//! A level between two moves, packed so that a search can store many.
//!
//! It lists how the board differs from the level's start. Each change is one number, of seven bits
//! to a byte: the cells since the change before it, and what the slot now holds. Most take one byte.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::compile::game::NOTHING;
use super::read::objects::{Layer, ObjectId};
use super::run::level::{Change, Level};

/// A level between two moves. [`PuzzleScript::objects_at`](super::PuzzleScript::objects_at) says
/// what is where. Two positions are equal if they differ only in decoration.
#[derive(Clone)]
pub struct Position(Bytes);

/// First comes the *key*: whether the level is won, and the changes that affect play. The changes
/// to decoration follow. Each of the two may end with a zero and its part of the checkpoint.
#[derive(Clone)]
enum Bytes {
    Short { key_len: u8, len: u8, bytes: [u8; SHORT] },
    Long { key_len: u32, bytes: Box<[u8]> },
}

/// So many bytes fit in the room that a long position takes anyway.
const SHORT: usize = 21;

/// A position as the engine needs it. Each list is in order of slot.
#[derive(Clone, Default, PartialEq)]
pub struct Unpacked {
    pub changes: Vec<Change>,
    /// The board that `restart` goes back to, unless that is the level's first.
    pub checkpoint: Option<Vec<Change>>,
}

impl Position {
    /// `bytes` is a spare list.
    pub(super) fn pack(
        level: &Level,
        (changes, checkpoint): (&[Change], Option<&[Change]>),
        is_won: bool,
        bytes: &mut Vec<u8>,
    ) -> Self {
        bytes.clear();
        bytes.push(is_won.into());
        let mut add_part = |is_decoration| {
            write(level, part(level, changes, is_decoration), bytes);
            let first = || part(level, &level.first_checkpoint, is_decoration);
            let differs = |changes: &&[_]| !part(level, changes, is_decoration).eq(first());
            if let Some(checkpoint) = checkpoint.filter(differs) {
                bytes.push(0);
                write(level, part(level, checkpoint, is_decoration), bytes);
            }
            bytes.len()
        };
        let key_len = add_part(false);
        if level.game.decoration.exists() {
            add_part(true);
        }
        Self::new(bytes, key_len)
    }

    fn new(all: &[u8], key_len: usize) -> Self {
        let mut bytes = [0; SHORT];
        let Some(room) = bytes.get_mut(..all.len()) else {
            return Self(Bytes::Long { key_len: key_len as u32, bytes: all.into() });
        };
        room.copy_from_slice(all);
        Self(Bytes::Short { key_len: key_len as u8, len: all.len() as u8, bytes })
    }

    pub(super) fn unpack(&self, level: &Level, into: &mut Unpacked) {
        into.changes.clear();
        into.changes.extend(self.changes(level));
        if level.game.decoration.exists() {
            into.changes.sort_unstable();
        }
        let checkpoints = self.parts().map(|(_, checkpoint)| checkpoint);
        into.checkpoint = checkpoints.iter().any(Option::is_some).then(|| {
            let mut all = Vec::new();
            for (bytes, is_decoration) in checkpoints.into_iter().zip([false, true]) {
                match bytes {
                    Some(bytes) => all.extend(read(level, bytes)),
                    None => all.extend(part(level, &level.first_checkpoint, is_decoration)),
                }
            }
            all.sort_unstable();
            all
        });
    }

    /// How the board differs from the level's start, in no order.
    #[inline]
    pub(super) fn changes(&self, level: &Level) -> impl Iterator<Item = Change> {
        let [(of_play, _), (of_decoration, _)] = self.parts();
        read(level, of_play).chain(read(level, of_decoration))
    }

    #[inline]
    pub(super) fn is_won(&self) -> bool {
        self.key()[0] == 1
    }

    pub(super) fn is_past_a_checkpoint(&self) -> bool {
        self.parts()[0].1.is_some()
    }

    /// The same, with its decoration as it was at the start.
    pub(super) fn undecorated(&self) -> Self {
        Self::new(self.key(), self.key().len())
    }

    pub(super) fn heap_bytes(&self) -> usize {
        if let Bytes::Long { bytes, .. } = &self.0 { bytes.len() } else { 0 }
    }

    /// The key, and the decoration.
    #[inline]
    fn split(&self) -> (&[u8], &[u8]) {
        match &self.0 {
            Bytes::Short { key_len, len, bytes } => {
                bytes[..(*len).into()].split_at((*key_len).into())
            }
            Bytes::Long { key_len, bytes } => bytes.split_at(*key_len as usize),
        }
    }

    #[inline]
    fn key(&self) -> &[u8] {
        self.split().0
    }

    /// For play and then for decoration: the board, and perhaps the checkpoint.
    #[inline]
    fn parts(&self) -> [(&[u8], Option<&[u8]>); 2] {
        let (key, decoration) = self.split();
        [&key[1..], decoration].map(|bytes| match bytes.iter().position(|&byte| byte == 0) {
            Some(zero) => (&bytes[..zero], Some(&bytes[zero + 1..])),
            None => (bytes, None),
        })
    }
}

#[inline]
fn part(level: &Level, changes: &[Change], is_decoration: bool) -> impl Iterator<Item = Change> {
    let layer = |change: &Change| level.cell_and_layer(change.slot()).1;
    changes.iter().copied().filter(move |it| level.game.decoration.is(layer(it)) == is_decoration)
}

/// The bits that say what a slot holds: an object's number, or past those, an empty layer's.
/// They count from one, so that no byte is zero.
#[inline]
fn content_bits(level: &Level) -> u32 {
    (level.game.legend.objects.len() + level.game.legend.layers).ilog2() + 1
}

#[inline]
fn write(level: &Level, changes: impl Iterator<Item = Change>, bytes: &mut Vec<u8>) {
    let (objects, bits, mut previous) = (level.game.legend.objects.len(), content_bits(level), 0);
    for change in changes {
        let (cell, layer) = level.cell_and_layer(change.slot());
        let content = match change.object() {
            NOTHING => objects + usize::from(layer),
            object => object.into(),
        };
        let gap = cell - std::mem::replace(&mut previous, cell);
        let mut number = (gap as u64) << bits | (content as u64 + 1);
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
}

#[inline]
fn read(level: &Level, bytes: &[u8]) -> impl Iterator<Item = Change> {
    let (legend, bits, mut cell) = (&level.game.legend, content_bits(level), 0);
    bytes.split_inclusive(|&byte| byte < 0x80).map(move |bytes| {
        let number = bytes.iter().rfold(0, |high, &byte| high << 7 | u64::from(byte & 0x7f));
        cell += (number >> bits) as usize;
        let content = (number & ((1 << bits) - 1)) as usize - 1;
        let (layer, object) = match content.checked_sub(legend.objects.len()) {
            Some(layer) => (layer as Layer, NOTHING),
            None => (legend.layer(content as ObjectId), content as ObjectId),
        };
        Change::new(level.slot(cell, layer), object)
    })
}

impl PartialEq for Position {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Position {}

impl Hash for Position {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(self.key());
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (key, decoration) = self.split();
        write!(f, "Position({key:?}, {decoration:?})")
    }
}
