//! A level's pieces. One is *useless* if, without it, the cheapest cost and the set of cheapest
//! solutions are both unchanged. The wall round a level has no pieces.

use hashbrown::HashMap;
use itertools::Itertools;

use super::frozen::frozen_cells;
use super::outer_wall::outer_wall;
use super::solutions::{SolutionSet, find_solutions};
use super::solving::cheapest_cost;
use super::time_shares::TimeShares;
use super::{Frozen, Levels, Undecided};
use crate::grid::{Grid, Pos, Role};
use crate::model::{Amount, Cost};
use crate::puzzle::Level;
use crate::search::{Limits, Stop};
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
    /// Those without which the cheapest cost and the cheapest solutions are the same.
    pub useless: Vec<LevelPiece>,
    /// Those for which a limit was reached.
    pub undecided: Vec<LevelPiece>,
    /// Why the first of those is undecided.
    pub(crate) doubt: Option<Undecided>,
    pub(crate) board: Grid<char>,
}

/// The role of each cell at the start, if the picture is of the same size as the `board`.
pub(super) fn roles(bench: &Workbench, board: &Grid<char>) -> Option<Grid<Role>> {
    let (cursor, size) = (bench.cursor(), (board.height(), board.width()));
    let picture = cursor.state().picture().filter(|it| (it.height, it.width) == size)?;
    Some(picture.flatten(Pos::ORIGIN, size.0, size.1).map(|look| look.role))
}

/// The symbol that is left where a piece is taken away.
fn floor_symbol(board: &Grid<char>, roles: Option<&Grid<Role>>) -> char {
    let is_floor = |at| roles.is_some_and(|roles| roles[at] == Role::Floor);
    let drawn = board.iter().filter(|&(at, _)| is_floor(at)).map(|(_, symbol)| symbol).counts();
    let commonest = drawn.into_iter().max_by_key(|&(symbol, count)| (count, symbol));
    let usual = || USUAL_FLOORS.into_iter().find(|&symbol| board.find(symbol).is_some());
    commonest.map(|(symbol, _)| symbol).or_else(usual).unwrap_or('.')
}

fn shows_an_agent(bench: &Workbench) -> bool {
    bench.cursor().state().picture().is_some_and(|picture| picture.agents().next().is_some())
}

/// What must stay the same when a piece is taken away.
pub(super) struct Baseline {
    pub(super) cost: Amount,
    /// While these are undecided, a piece can be shown to be needed, but not to be useless.
    pub(super) solutions: Result<SolutionSet, Undecided>,
}

/// Takes pieces from levels of one size.
pub(super) struct PieceRemover<'a> {
    pub(super) levels: &'a Levels<'a>,
    pub(super) floor: char,
    pub(super) frozen: Grid<bool>,
    /// A goal such as "every player is out" holds with no player, but that is no level to play.
    pub(super) needs_an_agent: bool,
}

impl<'a> PieceRemover<'a> {
    /// `bench` has the level with this `board`.
    pub(super) fn new(
        levels: &'a Levels<'a>,
        bench: &Workbench,
        board: &Grid<char>,
        frozen: &[Frozen],
    ) -> Self {
        let roles = roles(bench, board);
        let floor = floor_symbol(board, roles.as_ref());
        let mut frozen = frozen_cells(board, frozen);
        if let Some(wall) = outer_wall(board, floor, roles.as_ref()) {
            wall.find_all(|is_wall| is_wall).for_each(|at| frozen.set(at, true));
        }
        Self { levels, floor, frozen, needs_an_agent: shows_an_agent(bench) }
    }

    /// Each cell is a piece by itself, but for those that go together, as a vehicle's do.
    pub(super) fn pieces(&self, level: &Level) -> Vec<LevelPiece> {
        // Reading a large level is slow, so one group of cells answers for all of its symbol.
        let (mut pieces, mut goes_together) = (Vec::new(), HashMap::new());
        for cells in touching_cells(&level.board, self.floor) {
            let symbol = level.board[cells[0]];
            let ask_the_reader = || self.go_together(level, &cells);
            if cells.len() > 1 && *goes_together.entry(symbol).or_insert_with(ask_the_reader) {
                pieces.push(LevelPiece { symbol, cells });
            } else {
                pieces.extend(cells.into_iter().map(|at| LevelPiece { symbol, cells: vec![at] }));
            }
        }
        pieces.retain(|piece| !piece.cells.iter().any(|&at| self.frozen[at]));
        pieces.sort_by_key(|piece| piece.cells[0]);
        pieces
    }

    /// Whether the reader takes the level without all of these cells, but not without just one.
    fn go_together(&self, level: &Level, cells: &[Pos]) -> bool {
        const MOST_CELLS_TRIED: usize = 4;

        let is_valid =
            |cells: &[Pos]| self.levels.try_level(&self.without(level, cells), |_| ()).is_some();
        let free_cells = cells.iter().filter(|&&at| !self.frozen[at]);
        is_valid(cells) && !free_cells.take(MOST_CELLS_TRIED).all(|&at| is_valid(&[at]))
    }

    /// Takes away each piece by itself. A level with no solution has no `baseline`.
    pub(super) fn try_each(
        &self,
        level: &Level,
        baseline: Option<&Baseline>,
        limits: Limits,
    ) -> Pieces {
        let (time, board) = (TimeShares::new(limits), level.board.clone());
        let mut found = Pieces { useless: Vec::new(), undecided: Vec::new(), doubt: None, board };
        let Some(baseline) = baseline else { return found };
        let pieces = self.pieces(level);
        for (left, piece) in (1..=pieces.len()).rev().zip(pieces) {
            match self.is_useless(level, &piece, baseline, time.next_of(left)) {
                Ok(true) => found.useless.push(piece),
                Ok(false) => {}
                Err(reason) => {
                    found.doubt.get_or_insert(reason);
                    found.undecided.push(piece);
                }
            }
        }
        found
    }

    /// Takes away useless pieces one at a time, until none is left. So of two pieces that do the
    /// same job, one stays. If a piece stays only because a limit was reached, that is given too.
    pub(super) fn tidy(
        &self,
        level: &Level,
        baseline: &Baseline,
        limits: Limits,
    ) -> (Level, Option<Undecided>) {
        let (time, mut level) = (TimeShares::new(limits), level.clone());
        let mut pieces = self.pieces(&level);
        loop {
            let (count, mut doubt) = (pieces.len(), None);
            pieces.retain(|piece| {
                let is_useless = self.is_useless(&level, piece, baseline, time.next_of(count));
                let is_useless = is_useless.map_err(|reason| doubt = Some(reason)) == Ok(true);
                if is_useless {
                    level = self.without(&level, &piece.cells);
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

    fn is_useless(
        &self,
        level: &Level,
        piece: &LevelPiece,
        baseline: &Baseline,
        limits: Result<Limits, Stop>,
    ) -> Result<bool, Undecided> {
        let time = TimeShares::new(limits?);
        let is_unchanged = |bench: &Workbench| {
            if self.needs_an_agent && !shows_an_agent(bench) {
                return Ok(false);
            }
            let cost = cheapest_cost(bench, time.share(1.0), Some(baseline.cost))?;
            if !cost.is_some_and(|cost| cost.is_about(baseline.cost)) {
                return Ok(false);
            }
            let solutions = baseline.solutions.as_ref().map_err(Undecided::clone)?;
            Ok(find_solutions(bench, time.share(1.0))?.1 == *solutions)
        };
        match self.levels.try_level(&self.without(level, &piece.cells), is_unchanged) {
            // The reader or the rules fail without this piece, so they need it.
            None | Some(Err(Undecided::CannotBeAsked(_))) => Ok(false),
            Some(answer) => answer,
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
