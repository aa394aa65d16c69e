//! The model that counts pushes, in which walking is free.

use std::hash::{Hash, Hasher};

use statewise::prelude::*;

use super::level::Level;

/// A level, to be solved in the fewest pushes. The [module](super) has an example.
#[derive(Clone, Debug)]
pub struct Sokoban(pub(super) Level);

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
    fn warehouse(&self, boxes: CellSet, player: Pos) -> Warehouse {
        let (_, region) = self.0.walk(player, &boxes);
        Warehouse { boxes, region, player }
    }
}

impl SearchProblem for Sokoban {
    type State = Warehouse;
    type Action = Push;
    type Cost = u32;

    fn start(&self) -> Warehouse {
        self.warehouse(self.0.boxes.clone(), self.0.player)
    }

    fn successors(
        &self,
        Warehouse { boxes, region, .. }: &Warehouse,
        mut emit: impl FnMut(Push, Warehouse),
    ) {
        let (reach, _) = self.0.walk(*region, boxes);
        for from in boxes.iter() {
            for dir in Dir::ALL {
                let (behind, to) = (from.step(dir.opposite()), from.step(dir));
                if reach.contains(behind) && self.0.is_free(to, boxes) {
                    emit(Push { from, dir }, self.warehouse(boxes.without(from).with(to), from));
                }
            }
        }
    }

    fn is_goal(&self, warehouse: &Warehouse) -> bool {
        self.0.is_solved(&warehouse.boxes)
    }

    fn heuristic(&self, warehouse: &Warehouse) -> u32 {
        self.0.fewest_pushes(&warehouse.boxes)
    }

    fn is_dead_end(&self, warehouse: &Warehouse) -> bool {
        self.0.is_deadlocked(&warehouse.boxes)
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
