//! A level's pieces. One is *useless* if taking it away leaves the cheapest cost as it was.

use itertools::Itertools;

use super::solving::is_same_cost;
use super::time_shares::TimeShares;
use super::{Levels, Undecided};
use crate::grid::{Grid, Pos, Role};
use crate::model::Amount;
use crate::puzzle::Level;
use crate::search::Limits;
use crate::workbench::Workbench;

/// The symbols that are taken for floor where the picture does not tell, the likeliest first.
const USUAL_FLOORS: [char; 6] = ['.', ' ', '_', '-', '0', 'o'];

/// Something on a level's board that can be taken away. The [module](super) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelPiece {
    /// How the level writes it.
    pub symbol: char,
    /// In reading order.
    pub cells: Vec<Pos>,
}

/// What taking away each piece by itself has shown. The [module](super) has an example.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Pieces {
    /// Those without which the cheapest cost is the same.
    pub useless: Vec<LevelPiece>,
    /// Those for which a limit was reached.
    pub undecided: Vec<LevelPiece>,
    /// Why the first of those is undecided.
    pub(crate) doubt: Option<Undecided>,
    pub(crate) board: Grid<char>,
    /// How many of the useless ones are in a wall round the level.
    pub(crate) in_the_border: usize,
}

/// The role of each cell at the start, if the picture is of the same size as the `board`.
pub(super) fn roles(bench: &Workbench, board: &Grid<char>) -> Option<Grid<Role>> {
    let (cursor, size) = (bench.cursor(), (board.height(), board.width()));
    let picture = cursor.state().picture().filter(|it| (it.height, it.width) == size)?;
    Some(picture.flatten(Pos::ORIGIN, size.0, size.1).map(|look| look.role))
}

/// The symbol that is left where a piece is taken away.
pub(super) fn floor_symbol(bench: &Workbench, board: &Grid<char>) -> char {
    let roles = roles(bench, board);
    let is_floor = |at| roles.as_ref().is_some_and(|roles| roles[at] == Role::Floor);
    let drawn = board.iter().filter(|&(at, _)| is_floor(at)).map(|(_, symbol)| symbol).counts();
    let commonest = drawn.into_iter().max_by_key(|&(symbol, count)| (count, symbol));
    let usual = || USUAL_FLOORS.into_iter().find(|&symbol| board.find(symbol).is_some());
    commonest.map(|(symbol, _)| symbol).or_else(usual).unwrap_or('.')
}

pub(super) fn shows_an_agent(bench: &Workbench) -> bool {
    bench.cursor().state().picture().is_some_and(|picture| picture.agents().next().is_some())
}

/// Takes pieces from levels of one size.
pub(super) struct PieceRemover<'a> {
    pub(super) levels: &'a Levels<'a>,
    pub(super) floor: char,
    pub(super) frozen: Grid<bool>,
    /// A goal such as "every player is out" holds with no player, but that is no level to play.
    pub(super) needs_an_agent: bool,
}

impl PieceRemover<'_> {
    /// Each cell is a piece by itself. But cells of one symbol that touch are one piece, as a
    /// vehicle is, if the reader takes the level without all of them and refuses it without one.
    pub(super) fn pieces(&self, level: &Level) -> Vec<LevelPiece> {
        let is_valid =
            |cells: &[Pos]| self.levels.try_level(&self.without(level, cells), |_| ()).is_some();
        let mut pieces = Vec::new();
        for cells in touching_cells(&level.board, self.floor) {
            let symbol = level.board[cells[0]];
            if cells.len() > 1 && is_valid(&cells) && !cells.chunks(1).all(is_valid) {
                pieces.push(LevelPiece { symbol, cells });
            } else {
                pieces.extend(cells.into_iter().map(|at| LevelPiece { symbol, cells: vec![at] }));
            }
        }
        pieces.retain(|piece| !piece.cells.iter().any(|&at| self.frozen[at]));
        pieces.sort_by_key(|piece| piece.cells[0]);
        pieces
    }

    /// The useless pieces, and the undecided ones.
    pub(super) fn try_each(
        &self,
        level: &Level,
        cost: Amount,
        limits: Limits,
    ) -> (Vec<LevelPiece>, Vec<(LevelPiece, Undecided)>) {
        let (time, pieces) = (TimeShares::new(limits), self.pieces(level));
        let (mut useless, mut undecided) = (Vec::new(), Vec::new());
        for (piece, left) in pieces.iter().zip((1..=pieces.len()).rev()) {
            match self.has_cost(&self.without(level, &piece.cells), cost, &time.next_of(left)) {
                Ok(true) => useless.push(piece.clone()),
                Ok(false) => {}
                Err(reason) => undecided.push((piece.clone(), reason)),
            }
        }
        (useless, undecided)
    }

    /// Takes away useless pieces one at a time, until none is left. If a piece stays only because
    /// a limit was reached, that is given too.
    pub(super) fn tidy(
        &self,
        level: &Level,
        cost: Amount,
        limits: Limits,
    ) -> (Level, Option<Undecided>) {
        let (time, mut level) = (TimeShares::new(limits), level.clone());
        let mut pieces = self.pieces(&level);
        loop {
            let (count, mut doubt) = (pieces.len(), None);
            pieces.retain(|piece| {
                let smaller = self.without(&level, &piece.cells);
                let is_useless = self.has_cost(&smaller, cost, &time.next_of(count));
                let is_useless = is_useless.map_err(|reason| doubt = Some(reason)) == Ok(true);
                if is_useless {
                    level = smaller;
                }
                !is_useless
            });
            if pieces.len() == count {
                return (level, doubt);
            }
        }
    }

    fn without(&self, level: &Level, cells: &[Pos]) -> Level {
        let mut board = level.board.clone();
        for &at in cells {
            board[at] = self.floor;
        }
        level.with_board(board)
    }

    fn has_cost(&self, level: &Level, cost: Amount, limits: &Limits) -> Result<bool, Undecided> {
        if self.needs_an_agent && self.levels.try_level(level, shows_an_agent) != Some(true) {
            return Ok(false);
        }
        match self.levels.cost_of(&self.levels.input_for(level), limits, Some(cost)) {
            // The rules fail without this piece, so they need it.
            Err(Undecided::CannotBeAsked(_)) => Ok(false),
            found => Ok(found?.is_some_and(|found| is_same_cost(found, cost))),
        }
    }
}

/// Each group of cells that have the same symbol and touch, but for the floor.
fn touching_cells(board: &Grid<char>, floor: char) -> Vec<Vec<Pos>> {
    let (mut left, mut groups) = (board.clone(), Vec::new());
    for (first, symbol) in board.iter() {
        let (mut group, mut stack) = (Vec::new(), vec![first]);
        while let Some(at) = stack.pop() {
            if symbol != floor && left[at] == symbol {
                left[at] = floor;
                group.push(at);
                stack.extend(board.neighbours(at).map(|(_, next, _)| next));
            }
        }
        group.sort_unstable();
        groups.extend((!group.is_empty()).then_some(group));
    }
    groups
}
