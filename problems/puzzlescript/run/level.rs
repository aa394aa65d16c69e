//! What never changes while a level is played.

use std::sync::Arc;

use statewise::prelude::*;

use super::super::compile::game::{Game, NOTHING};
use super::super::read::levels::Drawing;
use super::super::read::objects::{Layer, ObjectId};

/// A cell's number. Cells are counted column by column, which is the order in which things move.
pub type Cell = usize;

/// The number of one layer of one cell, which holds at most one object.
pub type Slot = usize;

/// A slot that does not hold what it did at the level's start, and what it holds now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Change(u32);

impl Change {
    const OBJECT_BITS: u32 = NOTHING.count_ones();

    pub fn new(slot: Slot, object: ObjectId) -> Self {
        Self((slot as u32) << Self::OBJECT_BITS | u32::from(object))
    }

    pub fn slot(self) -> Slot {
        (self.0 >> Self::OBJECT_BITS) as Slot
    }

    pub fn object(self) -> ObjectId {
        self.0 as ObjectId & NOTHING
    }
}

#[derive(Clone)]
pub struct Level {
    pub game: Arc<Game>,
    pub height: usize,
    pub width: usize,
    pub seed: u64,
    /// By slot. A board is stored as its changes from this, so walls cost nothing.
    pub start: Vec<ObjectId>,
    /// The board that `restart` goes back to before any move has made a `checkpoint`.
    pub first_checkpoint: Vec<Change>,
    /// By cell. Looking these up is quicker than dividing.
    positions: Vec<Pos>,
    /// The bits of a slot's number that give its layer.
    layer_bits: u32,
}

impl Level {
    pub fn new(game: Arc<Game>, drawing: &Drawing, seed: u64) -> Self {
        let &Drawing { height, width, .. } = drawing;
        let position = |cell| Pos::new((cell % height) as i32, (cell / height) as i32);
        let positions = (0..height * width).map(position).collect();
        let layer_bits = game.legend.layers.next_power_of_two().ilog2();
        let start = vec![NOTHING; (height * width) << layer_bits];
        let first_checkpoint = Vec::new();
        let mut level =
            Self { game, height, width, seed, start, first_checkpoint, positions, layer_bits };
        for cell in 0..level.cells() {
            for &object in drawing.cells[cell % height * width + cell / height] {
                let slot = level.slot(cell, level.game.legend.layer(object));
                level.start[slot] = object;
            }
        }
        level.fill_background();
        level
    }

    /// A cell with no background gets the first one that the level has.
    fn fill_background(&mut self) {
        let legend = &self.game.legend;
        let layer = legend.layer(legend.background);
        let slots: Vec<_> = (0..self.cells()).map(|cell| self.slot(cell, layer)).collect();
        let first = slots.iter().map(|&slot| self.start[slot]).find(|&object| object != NOTHING);
        for slot in slots {
            if self.start[slot] == NOTHING {
                self.start[slot] = first.unwrap_or(legend.background);
            }
        }
    }

    pub fn cells(&self) -> usize {
        self.positions.len()
    }

    #[inline]
    pub fn slot(&self, cell: Cell, layer: Layer) -> Slot {
        cell << self.layer_bits | usize::from(layer)
    }

    #[inline]
    pub fn cell_and_layer(&self, slot: Slot) -> (Cell, Layer) {
        (slot >> self.layer_bits, (slot & ((1 << self.layer_bits) - 1)) as Layer)
    }

    #[inline]
    pub fn position(&self, cell: Cell) -> Pos {
        self.positions[cell]
    }

    #[inline]
    pub fn cell_at(&self, at: Pos) -> Option<Cell> {
        let (row, col) = (at.row() as usize, at.col() as usize);
        (row < self.height && col < self.width).then(|| col * self.height + row)
    }

    /// What each slot holds after these changes.
    pub fn after(&self, changes: impl IntoIterator<Item = Change>) -> Vec<ObjectId> {
        let mut objects = self.start.clone();
        for change in changes {
            objects[change.slot()] = change.object();
        }
        objects
    }

    /// The changes that lead to a board, given what each of its slots holds.
    pub fn changes_to(&self, objects: &[ObjectId]) -> Vec<Change> {
        let changed =
            objects.iter().enumerate().filter(|&(slot, &object)| object != self.start[slot]);
        changed.map(|(slot, &object)| Change::new(slot, object)).collect()
    }

    /// The objects in a cell, from the bottom up, given what each slot holds.
    pub fn stack<'a>(
        &self,
        objects: &'a [ObjectId],
        cell: Cell,
    ) -> impl Iterator<Item = ObjectId> + use<'a> {
        let slots = &objects[self.slot(cell, 0)..self.slot(cell + 1, 0)];
        slots.iter().copied().filter(|&object| object != NOTHING)
    }
}
