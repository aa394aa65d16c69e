//! How far things are from where a level's aims want them.
//!
//! One move may carry many things far, so this can overestimate.

use std::iter::Sum;

use smallvec::SmallVec;

use super::super::compile::planes::Presence;
use super::super::read::win_conditions::Quantifier;
use super::super::run::board::Board;
use super::super::run::level::Cell;
use super::aims::{Aim, Condition};
use super::walks::{Travel, Walks};

/// The most cells of one kind that are measured, which keeps a crowded board quick.
const MOST_CELLS: usize = 32;
/// What each thing that is still wrong adds, so that putting one right is always progress.
const PENALTY: u32 = 4;
/// A level that has no player left is probably lost.
const NO_PLAYER: Gap = Gap { wrong: 1, moves: 100 };

type Cells = SmallVec<[Cell; MOST_CELLS]>;

/// What is left to do.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    /// The number of things that are wrong.
    pub wrong: u32,
    /// An estimate of the moves that would put them right.
    pub moves: u32,
}

impl Sum for Gap {
    fn sum<I: Iterator<Item = Self>>(gaps: I) -> Self {
        gaps.fold(Self::default(), |a, b| Self {
            wrong: a.wrong.saturating_add(b.wrong),
            moves: a.moves.saturating_add(b.moves),
        })
    }
}

pub fn to_all(board: &Board, walks: &Walks, aims: &[Aim]) -> Gap {
    let mut measure = Measure { board, walks, players: Cells::new() };
    let player = &board.level.game.player;
    measure.players = measure.cells(player, player, |player, _| player);
    let gaps = aims.iter().map(|aim| measure.aim(aim));
    gaps.chain(measure.players.is_empty().then_some(NO_PLAYER)).sum()
}

struct Measure<'a> {
    board: &'a Board,
    walks: &'a Walks,
    players: Cells,
}

impl Measure<'_> {
    fn aim(&self, aim: &Aim) -> Gap {
        let gap = self.condition(&aim.condition);
        if gap.wrong == 0 {
            return gap;
        }
        let to_cause = |needs: &Vec<_>| needs.iter().map(|need| self.condition(need)).sum::<Gap>();
        let to_nearest = aim.causes.iter().map(|needs| to_cause(needs).moves).min().unwrap_or(0);
        Gap { moves: gap.moves.saturating_add(to_nearest), ..gap }
    }

    fn condition(&self, Condition { quantifier, subject, on }: &Condition) -> Gap {
        let planes = &self.board.planes;
        let count = |combine: fn(u64, u64) -> u64| {
            let words = 0..planes.words;
            words.map(|i| combine(planes.word(subject, i), planes.word(on, i)).count_ones()).sum()
        };
        let wrong = match quantifier {
            Quantifier::All => count(|subject, on| subject & !on),
            Quantifier::Some => u32::from(count(|subject, on| subject & on) == 0),
            Quantifier::No => count(|subject, on| subject & on),
        };
        if wrong == 0 {
            return Gap::default();
        }
        let moves = if *quantifier == Quantifier::No {
            self.nearest(&self.players, &self.cells(subject, on, |a, b| a & b)).unwrap_or(0)
        } else {
            let subjects = self.cells(subject, on, |subject, on| subject & !on);
            let bases = self.cells(subject, on, |subject, on| on & !subject);
            // A player has to go to a thing in order to change it.
            let walk = |cells| self.nearest(&self.players, cells).unwrap_or(0);
            let carry = match quantifier {
                Quantifier::All => self.matching(&subjects, &bases, self.carrying(subject, on)),
                _ => self.nearest(&subjects, &bases).unwrap_or(self.far()),
            };
            walk(&subjects).max(walk(&bases)) + carry
        };
        Gap { wrong, moves: PENALTY * wrong + moves }
    }

    /// Measures from a subject to a base. Whichever is on a player's layer is taken to be pushed.
    fn carrying(&self, subject: &Presence, on: &Presence) -> impl Fn(Cell, Cell) -> u32 {
        let (level, player) = (&self.board.level, &self.board.level.game.player);
        let is_solid = |things: &Presence| things.planes.iter().any(|&(at, _)| player.is_on(at));
        let is_pushed = subject != player && on != player && (is_solid(subject) || is_solid(on));
        let travel = if is_pushed { Travel::Pushed } else { Travel::Walking };
        let base_moves = is_solid(on);
        move |subject, base| {
            let (from, to) = if base_moves { (base, subject) } else { (subject, base) };
            self.walks.distance(level, travel, from, to)
        }
    }

    /// The total distance, if each subject in turn takes the nearest base that is left.
    fn matching(
        &self,
        subjects: &[Cell],
        bases: &[Cell],
        distance: impl Fn(Cell, Cell) -> u32,
    ) -> u32 {
        let mut left = Cells::from_slice(bases);
        let take_nearest = |&subject: &Cell| {
            let nearest = left.iter().map(|&base| distance(subject, base)).zip(0..).min();
            let Some((distance, index)) = nearest else { return self.far() };
            left.swap_remove(index);
            distance
        };
        subjects.iter().map(take_nearest).sum()
    }

    /// The shortest walk between two lists.
    fn nearest(&self, ends: &[Cell], starts: &[Cell]) -> Option<u32> {
        let walk = |from, to| self.walks.distance(&self.board.level, Travel::Walking, from, to);
        ends.iter().flat_map(|&to| starts.iter().map(move |&from| walk(from, to))).min()
    }

    /// The distance to a thing that is not on the board.
    fn far(&self) -> u32 {
        (self.board.level.height + self.board.level.width) as u32
    }

    /// The cells of a set that is made from two others.
    fn cells(&self, a: &Presence, b: &Presence, combine: impl Fn(u64, u64) -> u64) -> Cells {
        let planes = &self.board.planes;
        let cells = planes.cells(|word| combine(planes.word(a, word), planes.word(b, word)));
        cells.take(MOST_CELLS).collect()
    }
}
