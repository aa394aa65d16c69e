//! Distances between cells, by ways that go round walls.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::OnceLock;

use statewise::prelude::*;

use super::super::run::level::{Cell, Level};

/// The largest board that gets tables. They then take at most 4 MiB.
const MOST_CELLS: usize = 1024;
/// What a step costs if a wall is in its way. Some rules allow such a step, so it is not forbidden.
const BLOCKED_STEP: u16 = 8;

/// How a thing gets from one cell to the next.
#[derive(Clone, Copy, PartialEq)]
pub enum Travel {
    Walking,
    /// There must be room behind it too. So a crate in a corner is far from everything.
    Pushed,
}

pub struct Walks {
    /// By cell. A wall is an object on a player's layer that no rule changes.
    is_wall: Vec<bool>,
    /// By cell and way to travel, the distance there from each cell. Each is made when it is needed.
    tables: Vec<[OnceLock<Box<[u16]>>; 2]>,
}

impl Walks {
    pub fn new(level: &Level) -> Self {
        let game = &level.game;
        let blocks = |object| {
            !game.changeable.contains(&object) && game.player.is_on(game.legend.layer(object))
        };
        let cells = if level.cells() <= MOST_CELLS { level.cells() } else { 0 };
        let is_wall = (0..cells).map(|cell| level.stack(&level.start, cell).any(blocks)).collect();
        Self { is_wall, tables: vec![Default::default(); cells] }
    }

    /// On a board that is too large for tables, walls are ignored.
    #[inline]
    pub fn distance(&self, level: &Level, travel: Travel, from: Cell, to: Cell) -> u32 {
        let Some(tables) = self.tables.get(to) else {
            return level.position(from).manhattan(level.position(to));
        };
        tables[travel as usize].get_or_init(|| self.table(level, travel, to))[from].into()
    }

    /// Dijkstra's algorithm, backwards from `to`.
    fn table(&self, level: &Level, travel: Travel, to: Cell) -> Box<[u16]> {
        let beside = |cell, dir| level.cell_at(level.position(cell) + dir);
        let mut distances = vec![u16::MAX; level.cells()];
        distances[to] = 0;
        let mut frontier = BinaryHeap::from([Reverse((0, to))]);
        while let Some(Reverse((distance, cell))) = frontier.pop() {
            for dir in Dir::ALL {
                let Some(from) = beside(cell, dir) else { continue };
                let has_no_room = || beside(from, dir).is_none_or(|behind| self.is_wall[behind]);
                let is_blocked = self.is_wall[from] || travel == Travel::Pushed && has_no_room();
                let further = distance + if is_blocked { BLOCKED_STEP } else { 1 };
                if further < distances[from] {
                    distances[from] = further;
                    frontier.push(Reverse((further, from)));
                }
            }
        }
        distances.into()
    }
}
