//! The one board on which a thread tries all its moves.
//!
//! Edits are logged. The log is either undone, or committed to the short list of changes that a
//! search stores. To go to another state, only the slots in which the two lists differ are edited.

use std::mem::{replace, swap, take};
use std::sync::Arc;

use super::super::compile::game::NOTHING;
use super::super::read::objects::ObjectId;
use super::super::read::rules::Motion;
use super::cell_sets::CellSets;
use super::level::{Change, Level, Slot};

pub struct Board {
    pub level: Arc<Level>,
    pub planes: CellSets,
    /// Counts the edits that changed something.
    pub edits: u64,
    /// Every slot that has a motion, and perhaps others, and perhaps twice.
    pub moving: Vec<Slot>,
    objects: Vec<ObjectId>,
    motions: Vec<Motion>,
    /// The board as it was last committed, in order of slot.
    committed: Vec<Change>,
    /// Each slot that has been edited since then, once, with what it held.
    log: Vec<Change>,
    is_logged: Vec<bool>,
    /// Saves an allocation.
    spare: Vec<Change>,
}

impl Board {
    pub fn new(level: Arc<Level>) -> Self {
        let (slots, table) = (level.start.len(), &level.game.planes);
        let mut planes = CellSets::new(table.len(), level.cells());
        for (slot, &object) in level.start.iter().enumerate() {
            planes.transfer(level.cell_and_layer(slot).0, &[], table.of_object(object));
        }
        Self {
            planes,
            edits: 0,
            moving: Vec::new(),
            objects: level.start.clone(),
            motions: vec![Motion::Stationary; slots],
            committed: Vec::new(),
            log: Vec::new(),
            is_logged: vec![false; slots],
            spare: Vec::new(),
            level,
        }
    }

    #[inline]
    pub fn object(&self, slot: Slot) -> ObjectId {
        self.objects[slot]
    }

    #[inline]
    pub fn is_free(&self, slot: Slot) -> bool {
        self.objects[slot] == NOTHING
    }

    #[inline]
    pub fn motion(&self, slot: Slot) -> Motion {
        self.motions[slot]
    }

    #[inline(always)]
    pub fn put(&mut self, slot: Slot, object: ObjectId) {
        let old = self.objects[slot];
        if old != object {
            if !replace(&mut self.is_logged[slot], true) {
                self.log.push(Change::new(slot, old));
            }
            self.put_unlogged(slot, object);
            self.edits += 1;
        }
    }

    #[inline(always)]
    fn put_unlogged(&mut self, slot: Slot, object: ObjectId) {
        let (old, table) = (replace(&mut self.objects[slot], object), &self.level.game.planes);
        let (cell, _) = self.level.cell_and_layer(slot);
        self.planes.transfer(cell, table.of_object(old), table.of_object(object));
    }

    #[inline(always)]
    pub fn set_motion(&mut self, slot: Slot, motion: Motion) {
        let old = replace(&mut self.motions[slot], motion);
        if old != motion {
            let ((cell, layer), table) = (self.level.cell_and_layer(slot), &self.level.game.planes);
            self.planes.transfer(cell, table.of_motion(layer, old), table.of_motion(layer, motion));
            if old == Motion::Stationary {
                self.moving.push(slot);
            }
            self.edits += 1;
        }
    }

    /// Forgets the slots that have stopped, and puts the rest in order.
    pub fn sort_moving(&mut self) {
        self.moving.retain(|&slot| self.motions[slot] != Motion::Stationary);
        self.moving.sort_unstable();
        self.moving.dedup();
    }

    pub fn committed(&self) -> &[Change] {
        &self.committed
    }

    /// Goes back to the board as it was last committed.
    pub fn undo(&mut self) {
        while let Some(change) = self.log.pop() {
            self.is_logged[change.slot()] = false;
            self.put_unlogged(change.slot(), change.object());
        }
    }

    /// Whether the board has changed since it was last committed.
    pub fn commit(&mut self) -> bool {
        self.log.retain(|old| {
            self.is_logged[old.slot()] = false;
            self.objects[old.slot()] != old.object()
        });
        if self.log.is_empty() {
            return false;
        }
        self.log.sort_unstable();
        self.spare.clear();
        let mut earlier = self.committed.iter().copied().peekable();
        for slot in self.log.drain(..).map(Change::slot) {
            while let Some(change) = earlier.next_if(|change| change.slot() < slot) {
                self.spare.push(change);
            }
            earlier.next_if(|change| change.slot() == slot);
            if self.objects[slot] != self.level.start[slot] {
                self.spare.push(Change::new(slot, self.objects[slot]));
            }
        }
        self.spare.extend(earlier);
        swap(&mut self.committed, &mut self.spare);
        true
    }

    /// Becomes the board with these changes. There must be no edits to commit.
    pub fn load(&mut self, changes: &[Change]) {
        let mut committed = take(&mut self.committed);
        let mut wanted = changes.iter().copied().peekable();
        for &old in &committed {
            while let Some(new) = wanted.next_if(|new| new.slot() < old.slot()) {
                self.put_unlogged(new.slot(), new.object());
            }
            if wanted.next_if_eq(&old).is_none() {
                self.put_unlogged(old.slot(), self.level.start[old.slot()]);
            }
        }
        for new in wanted {
            self.put_unlogged(new.slot(), new.object());
        }
        changes.clone_into(&mut committed);
        self.committed = committed;
    }
}
