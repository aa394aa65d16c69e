use std::sync::Arc;

use super::patterns::Patterns;
use super::{Board, Frame, Word};

/// The admissible heuristics, from the weakest to the strongest.
#[derive(Clone)]
pub(super) enum Heuristic {
    Misplaced,
    Manhattan,
    LinearConflict,
    /// Linear conflicts, until `prepare` has built the patterns: always, or only if they pay.
    AwaitingPatterns {
        is_optional: bool,
    },
    Patterns(Arc<Patterns>),
}

impl Heuristic {
    #[inline(always)]
    pub(super) fn estimate<W: Word>(&self, board: &Board<W>, frame: &Frame) -> u32 {
        match self {
            Self::Manhattan => board.manhattan(),
            _ => self.compute(*board, frame),
        }
    }

    #[inline(never)]
    fn compute<W: Word>(&self, board: Board<W>, frame: &Frame) -> u32 {
        match self {
            Self::Misplaced => misplaced(&board, frame),
            Self::Patterns(patterns) => patterns.estimate(&board),
            _ => board.manhattan() + 2 * conflicts(&board, frame),
        }
    }
}

fn misplaced<W: Word>(board: &Board<W>, frame: &Frame) -> u32 {
    (0..frame.cells()).filter(|&cell| frame.distance_home(board.tile(cell), cell) > 0).count()
        as u32
}

/// Tiles that are in their home row (or column) but in the wrong order cannot pass each other.
/// This counts the fewest that must step out of the line, and so back in, to let the rest by.
fn conflicts<W: Word>(board: &Board<W>, frame: &Frame) -> u32 {
    let (mut rows, mut cols) = ([Line::default(); 5], [Line::default(); 5]);
    for (row, across) in rows.iter_mut().enumerate().take(frame.height) {
        for (col, down) in cols.iter_mut().enumerate().take(frame.width) {
            let tile = board.tile(row * frame.width + col);
            let home = frame.home(tile);
            across.add_if(tile != 0 && home.row() == row as i32, home.col());
            down.add_if(tile != 0 && home.col() == col as i32, home.row());
        }
    }
    rows.iter().chain(&cols).map(|line| line.out_of_order).sum()
}

/// Finds the longest rising run of homes in a line, by patience sorting on bits.
#[derive(Clone, Copy, Default)]
struct Line {
    pile_tops: u32,
    out_of_order: u32,
}

impl Line {
    #[inline]
    fn add_if(&mut self, belongs: bool, home: i32) {
        let card = u32::from(belongs) << home;
        let higher = self.pile_tops & card.wrapping_neg();
        let covered = higher & higher.wrapping_neg();
        self.pile_tops ^= covered | card;
        self.out_of_order += u32::from(covered != 0);
    }
}
