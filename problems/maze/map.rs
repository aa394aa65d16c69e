use std::sync::OnceLock;

use itertools::Itertools;
use statewise::prelude::*;

use super::runs::Runs;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tile {
    Wall,
    /// What it costs to enter.
    Ground(u8),
    /// It can be crossed and left, but not entered from the ground.
    Water,
}

/// The terrain, with the legal steps worked out once for all the queries on it.
#[derive(Debug)]
pub(super) struct Map {
    pub(super) tiles: Grid<Tile>,
    pub(super) has_diagonals: bool,
    /// Whether all that is not wall is the same.
    pub(super) is_all_alike: bool,
    /// Whether all that is neither wall nor water is the same.
    pub(super) has_even_ground: bool,
    pub(super) lowest_entry_cost: f64,
    /// For each cell, a bit for each legal direction.
    exits: Grid<u8>,
    runs: OnceLock<Runs>,
}

impl Map {
    pub(super) fn new(tiles: Grid<Tile>, has_diagonals: bool) -> Self {
        let exits = Grid::from_fn(tiles.height(), tiles.width(), |at| {
            let dirs = Dir8::ALL.into_iter().filter(|dir| has_diagonals || !dir.is_diagonal());
            dirs.filter(|&dir| can_step(&tiles, at, dir)).map(|dir| 1 << dir as u8).sum()
        });
        let open = || tiles.iter().map(|(_, tile)| tile).filter(|&tile| tile != Tile::Wall);
        let (is_all_alike, lowest_entry_cost) =
            (open().all_equal(), open().map(entry_cost).min().unwrap_or(1));
        let has_even_ground = open().filter(|&tile| tile != Tile::Water).all_equal();
        let (lowest_entry_cost, runs) = (lowest_entry_cost.into(), OnceLock::new());
        Self { tiles, has_diagonals, is_all_alike, has_even_ground, lowest_entry_cost, exits, runs }
    }

    #[inline]
    pub(super) fn runs(&self) -> &Runs {
        self.runs.get_or_init(|| Runs::new(self))
    }

    /// Tells whether a step from `at` is legal.
    #[inline(always)]
    pub(super) fn exits(&self, at: Pos) -> impl Fn(Dir8) -> bool + use<> {
        let bits = self.exits.get(at).unwrap_or(0);
        move |dir| bits & 1 << dir as u8 != 0
    }

    /// What it costs to enter a cell.
    #[inline(always)]
    pub(super) fn entry_cost(&self, at: Pos) -> f64 {
        if self.is_all_alike {
            self.lowest_entry_cost
        } else {
            self.tiles.get(at).map_or(1, entry_cost).into()
        }
    }
}

/// A diagonal step may not cut a corner: it needs both cells beside it, too.
fn can_step(tiles: &Grid<Tile>, from: Pos, dir: Dir8) -> bool {
    let can_enter = |dir| match (tiles.get(from), tiles.get(from.step(dir))) {
        (Some(Tile::Wall), _) => false,
        (_, Some(Tile::Ground(_))) | (Some(Tile::Water), Some(Tile::Water)) => true,
        _ => false,
    };
    can_enter(dir) && (!dir.is_diagonal() || can_enter(dir.left()) && can_enter(dir.right()))
}

fn entry_cost(tile: Tile) -> u8 {
    if let Tile::Ground(entry_cost) = tile { entry_cost } else { 1 }
}
