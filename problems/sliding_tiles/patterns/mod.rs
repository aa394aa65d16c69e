//! Additive pattern databases: the tiles are split into groups, and each group is solved alone.

mod group;

use std::sync::{Arc, Mutex, PoisonError};

use itertools::Itertools;
use statewise::heuristics::{self, PatternDatabase};
use statewise::prelude::*;
use statewise::puzzle::Preparation;
use statewise::search::Unfinished;

use super::{Board, Frame, Word};
use group::{Group, Placement};

/// The 15-puzzle's groups, as cells counted from the blank's corner. Other splits that we know of
/// generate three to five times the states.
const FIFTEEN: [&[usize]; 3] = [&[1, 4, 5, 8, 9, 12], &[2, 3, 6, 7, 10, 11], &[13, 14, 15]];

/// The patterns that were built last. A program that solves one board after another, as Python's
/// `solve` does, would otherwise build the same ones each time.
static LATEST: Mutex<Option<Arc<Patterns>>> = Mutex::new(None);

pub(super) struct Patterns {
    /// The width and the goal of the frame that they are for.
    frame: (usize, Vec<u8>),
    tables: Vec<Table>,
    /// A square board has the same distance as its mirror image in the main diagonal, which
    /// gives a second estimate from the same tables, if the blank belongs on that diagonal.
    views: Vec<KeyParts>,
}

struct Table {
    distances: PatternDatabase<Placement, u8, Key>,
    /// Where this group's tiles lie in a key for all the tiles.
    shift: usize,
    mask: u32,
}

type Key = fn(&Placement) -> usize;

/// For each cell and each tile in it, that tile's part of the key for all the tiles.
type KeyParts = Vec<[u128; 32]>;

impl Patterns {
    pub(super) fn of(frame: &Frame, preparation: &Preparation) -> Result<Arc<Self>, Unfinished> {
        let latest = || LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        let is_for_frame = |kept: &Arc<Self>| kept.frame == (frame.width, frame.goal.clone());
        if let Some(kept) = latest().clone().filter(is_for_frame) {
            return Ok(kept);
        }
        let built = Arc::new(Self::build(frame, preparation)?);
        *latest() = Some(built.clone());
        Ok(built)
    }

    fn build(frame: &Frame, preparation: &Preparation) -> Result<Self, Unfinished> {
        let (cells, groups) = (frame.cells(), groups_of_home_cells(frame));
        let bits_per_cell = if cells <= 16 { 4 } else { 5 };
        let (mut tables, mut shift) = (Vec::new(), 0);
        for (homes, number) in groups.iter().zip(1..) {
            let (group, bits) =
                (Group::new(frame, homes, bits_per_cell), homes.len() * bits_per_cell);
            let name = format!("pattern database {number} of {}", groups.len());
            let key = Numbering::new(1 << bits, (|placement| placement.tiles as usize) as Key);
            let limits = preparation.task(&name, group.rough_size());
            let distances = PatternDatabase::build_keyed(&group, key, &limits)?;
            tables.push(Table { distances, shift, mask: (1 << bits) - 1 });
            shift += bits;
        }

        let view = |reflect: &dyn Fn(usize) -> usize| {
            let mut parts = vec![[0; 32]; cells];
            for (slot, &home) in groups.iter().flatten().enumerate() {
                let tile = usize::from(frame.goal[reflect(home)]);
                for (cell, parts) in parts.iter_mut().enumerate() {
                    parts[tile] = (reflect(cell) as u128) << (slot * bits_per_cell);
                }
            }
            parts
        };
        let mut views = vec![view(&|cell| cell)];
        if frame.height == frame.width && frame.home(0).row() == frame.home(0).col() {
            views.push(view(&|cell| cell % frame.width * frame.width + cell / frame.width));
        }
        Ok(Self { frame: (frame.width, frame.goal.clone()), tables, views })
    }

    /// A move shifts one tile, so only one group pays for it, and the groups may be added.
    pub(super) fn estimate<W: Word>(&self, board: &Board<W>) -> u32 {
        heuristics::max(self.views.iter().map(|view| {
            let parts =
                view.iter().enumerate().map(|(cell, parts)| parts[usize::from(board.tile(cell))]);
            let key = parts.fold(0, |key, part| key | part);
            heuristics::sum(self.tables.iter().map(|table| {
                let placement =
                    Placement { tiles: (key >> table.shift) as u32 & table.mask, open: 0 };
                u32::from(table.distances.distance(&placement))
            }))
        }))
    }
}

fn groups_of_home_cells(frame: &Frame) -> Vec<Vec<usize>> {
    let last = frame.cells() - 1;
    let from_the_blank = |&cell: &usize| match frame.blanks_home() {
        home if home == last => last - cell,
        home if home == cell => 0,
        _ => cell,
    };
    let cells = (1..=last).collect_vec();
    let groups = match (frame.height, frame.width) {
        (4, 4) => FIFTEEN.to_vec(),
        _ => cells.chunks(if last < 16 { 5 } else { 4 }).collect(),
    };
    groups.iter().map(|group| group.iter().map(from_the_blank).collect()).collect()
}
