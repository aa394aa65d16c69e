//! The model that counts pushes, in which walking is free.

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use statewise::model::{Progress, fact};
use statewise::prelude::*;

use super::bitboard::Bitboard;
use super::corral::Corrals;
use super::level::Level;
use super::packing::PackingOrder;

/// A level, to be solved in the fewest pushes. The [module](super) has an example.
#[derive(Clone, Debug)]
pub struct Sokoban {
    pub(super) level: Level,
    /// Found when a search first asks for progress.
    pub(super) order: OnceLock<PackingOrder>,
    corrals: Corrals,
}

/// The boxes, and the part of the floor that the player is in.
#[derive(Clone, Debug)]
pub struct Warehouse {
    pub(super) boxes: CellSet,
    /// The first cell, in reading order, that the player can walk to.
    region: Pos,
    /// Only for pictures: any cell of the region would do, so `Eq` and `Hash` skip it.
    pub(super) player: Pos,
}

/// Walk to a box, and push it one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Push {
    /// Where the box was.
    pub from: Pos,
    /// Which way it goes.
    pub dir: Dir,
}

impl Sokoban {
    pub(super) fn new(level: Level) -> Self {
        Self { level, order: OnceLock::new(), corrals: Corrals::default() }
    }
}

impl Warehouse {
    /// `reach` is where the player can walk.
    pub(super) fn new(boxes: CellSet, player: Pos, reach: &Bitboard) -> Self {
        Self { boxes, region: reach.first().unwrap_or(player), player }
    }
}

impl SearchProblem for Sokoban {
    type State = Warehouse;
    type Action = Push;
    type Cost = u32;

    fn start(&self) -> Warehouse {
        let Level { boxes, player, .. } = &self.level;
        Warehouse::new(boxes.clone(), *player, &self.level.free(boxes).flood(*player))
    }

    fn successors(
        &self,
        Warehouse { boxes, region, .. }: &Warehouse,
        mut emit: impl FnMut(Push, Warehouse),
    ) {
        let free = self.level.free(boxes);
        let reach = free.flood(*region);
        for from in boxes.iter() {
            for dir in Dir::ALL {
                let (behind, to) = (from.step(dir.opposite()), from.step(dir));
                if reach.contains(behind) && free.contains(to) {
                    let reach = free.with(from).without(to).flood(from);
                    let next = Warehouse::new(boxes.without(from).with(to), from, &reach);
                    emit(Push { from, dir }, next);
                }
            }
        }
    }

    fn is_goal(&self, warehouse: &Warehouse) -> bool {
        self.level.is_solved(&warehouse.boxes)
    }

    fn heuristic(&self, warehouse: &Warehouse) -> u32 {
        self.level.fewest_pushes(&warehouse.boxes)
    }

    fn is_dead_end(&self, warehouse: &Warehouse) -> bool {
        let boxes = self.level.bitboard(&warehouse.boxes);
        self.level.is_deadlocked(&boxes)
            || self.corrals.any_is_lost(&self.level, &boxes, warehouse.region)
    }

    /// The cell of each box.
    fn facts(&self, warehouse: &Warehouse, emit: impl FnMut(u64)) {
        warehouse.boxes.iter().map(fact).for_each(emit);
    }

    fn progress(&self, warehouse: &Warehouse) -> Option<Progress> {
        Some(self.packing_progress(&self.level.bitboard(&warehouse.boxes)))
    }

    fn long_moves(&self, warehouse: &Warehouse) -> Vec<(Warehouse, u32)> {
        self.moves_of_one_box(warehouse)
    }

    fn has_uniform_cost(&self) -> bool {
        true
    }

    fn heap_bytes(&self, warehouse: &Warehouse) -> usize {
        warehouse.boxes.heap_bytes()
    }
}

impl PartialEq for Warehouse {
    fn eq(&self, other: &Self) -> bool {
        (self.region, &self.boxes) == (other.region, &other.boxes)
    }
}

impl Eq for Warehouse {}

impl Hash for Warehouse {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.region, &self.boxes).hash(hasher);
    }
}
