//! Finds where a bracket fits on the board.

use super::super::compile::game::{Effect, Rule, Segment};
use super::super::limits;
use super::board::Board;
use super::cell_sets::cells_in;
use super::effort::{Abandoned, Effort};
use super::level::{Cell, Level};

/// For each segment of a bracket, the cell at its top or left end.
pub type Match = [u32; 3];

/// The difference between the numbers of neighbouring cells, along a rule.
#[inline]
pub fn step(rule: &Rule, level: &Level) -> usize {
    if rule.is_horizontal { level.height } else { 1 }
}

/// A board, as one rule looks at it.
#[derive(Clone, Copy)]
pub struct Matcher<'a> {
    board: &'a Board,
    rule: &'a Rule,
    step: usize,
    /// The number of cells in a row or a column, whichever the rule runs along.
    side: usize,
}

impl<'a> Matcher<'a> {
    #[inline]
    pub fn new(board: &'a Board, rule: &'a Rule) -> Self {
        let level = &board.level;
        let side = if rule.is_horizontal { level.width } else { level.height };
        Self { board, rule, step: step(rule, level), side }
    }

    /// Lists a bracket's matches: row by row for a horizontal rule, or else column by column.
    #[inline]
    pub fn find(
        self,
        bracket: &[Segment],
        matches: &mut Vec<Match>,
        effort: &mut Effort,
    ) -> Result<(), Abandoned> {
        matches.clear();
        self.find_first_segment(&bracket[0], matches);
        effort.spend(self.board.planes.words + matches.len(), self.rule.line)?;
        if self.rule.is_horizontal && matches.len() > 1 {
            matches.sort_unstable_by_key(|found| {
                (self.board.level.position(found[0] as Cell).row(), found[0])
            });
        }
        for index in 1..bracket.len() {
            self.cross_ellipsis(bracket, index, matches, effort)?;
        }
        Ok(())
    }

    /// Whether a match that was found is one still.
    #[inline(always)]
    pub fn holds(self, bracket: &[Segment], found: Match) -> bool {
        bracket.iter().zip(found).all(|(segment, cell)| self.fits(segment, cell as Cell))
    }

    /// Whether a match is already as the bracket's edits would leave it.
    pub fn is_applied(self, bracket: &[Segment], found: Match) -> bool {
        bracket.iter().zip(found).all(|(segment, cell)| {
            segment.edits.iter().all(|edit| {
                let slot =
                    self.board.level.slot(cell as Cell + edit.offset * self.step, edit.layer);
                match edit.effect {
                    Effect::Put(object) => self.board.object(slot) == object,
                    Effect::SetMotion(motion) => self.board.motion(slot) == motion,
                    _ => false,
                }
            })
        })
    }

    #[inline]
    fn fits(self, segment: &Segment, cell: Cell) -> bool {
        segment.tests.iter().all(|test| {
            self.board.planes.contains(test.plane, cell + test.offset * self.step) == test.is_wanted
        })
    }

    /// Tries 64 places at a time.
    #[inline]
    fn find_first_segment(self, segment: &Segment, matches: &mut Vec<Match>) {
        if segment.length > self.side {
            return;
        }
        let cells = self.board.level.cells();
        for word in 0..self.board.planes.words {
            let mut places = u64::MAX;
            for test in &segment.tests {
                let window =
                    self.board.planes.window(test.plane, 64 * word + test.offset * self.step);
                places &= if test.is_wanted { window } else { !window };
                if places == 0 {
                    break;
                }
            }
            for cell in cells_in(places, 64 * word) {
                if cell < cells && self.along(cell) + segment.length <= self.side {
                    matches.push([cell as u32; 3]);
                }
            }
        }
    }

    /// Extends each match by every place for the segment at `index`, the nearest first.
    fn cross_ellipsis(
        self,
        bracket: &[Segment],
        index: usize,
        matches: &mut Vec<Match>,
        effort: &mut Effort,
    ) -> Result<(), Abandoned> {
        let (before, segment, shorter) = (&bracket[index - 1], &bracket[index], matches.len());
        for each in 0..shorter {
            let mut found = matches[each];
            let from = found[index - 1] as Cell;
            let along = self.along(from);
            let room =
                if self.rule.is_backward { along } else { self.side - along - before.length };
            for gap in 0..(room + 1).saturating_sub(segment.length) {
                let cell = if self.rule.is_backward {
                    from - (gap + segment.length) * self.step
                } else {
                    from + (gap + before.length) * self.step
                };
                if self.fits(segment, cell) {
                    found[index] = cell as u32;
                    matches.push(found);
                }
            }
            effort.spend(room, self.rule.line)?;
            if matches.len() - shorter > limits::MATCHES / self.rule.brackets.len() {
                return Err(Abandoned(format!(
                    "the rule on line {} has more than the limit of {} matches; name an object on \
                     each side of its `...`",
                    self.rule.line,
                    limits::MATCHES
                )));
            }
        }
        matches.drain(..shorter);
        Ok(())
    }

    /// A cell's column for a horizontal rule, or else its row.
    #[inline]
    fn along(self, cell: Cell) -> usize {
        let at = self.board.level.position(cell);
        (if self.rule.is_horizontal { at.col() } else { at.row() }) as usize
    }
}
