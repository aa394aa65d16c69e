//! Random changes to a level, within what the request allows.

use fastrand::Rng;
use itertools::Itertools;

use super::GenerateRequest;
use crate::grid::{Grid, Pos, Role};
use crate::levels::Levels;
use crate::levels::pieces::{PieceRemover, roles};
use crate::puzzle::Level;
use crate::workbench::Workbench;

/// The ways in which a wall is usually written.
const WALLS: [char; 3] = ['#', '1', '%'];

pub(super) struct Editor<'a> {
    pub(super) template: &'a Level,
    pub(super) remover: PieceRemover<'a>,
    free_cells: Vec<Pos>,
    /// The symbols that may be put on a cell, besides the floor.
    paints: Vec<char>,
    /// The symbols that are moved about, but never added or taken away.
    held: Vec<char>,
    uses_the_puzzles_edit: bool,
}

impl<'a> Editor<'a> {
    /// `bench` has the template.
    pub(super) fn new(
        levels: &'a Levels<'a>,
        bench: &Workbench,
        template: &'a Level,
        request: &GenerateRequest,
    ) -> Result<Self, &'static str> {
        let board = &template.board;
        let remover = PieceRemover::new(levels, bench, board, &request.frozen);
        let floor = remover.floor;
        let free_cells = remover.frozen.find_all(|is_frozen| !is_frozen).collect_vec();
        if free_cells.len() < 2 {
            return Err("too few cells are left to edit, as the rest are frozen");
        }

        let chosen = request.symbols.as_deref();
        let uses_the_puzzles_edit = template.edit.is_some() && chosen.is_none();
        let mut held =
            if uses_the_puzzles_edit { Vec::new() } else { single_symbols(bench, board) };
        held.retain(|&symbol| !chosen.is_some_and(|chosen| chosen.contains(symbol)));
        held.extend(request.held.chars());
        let on_the_board = || board.iter().map(|(_, symbol)| symbol).collect();
        let paints: Vec<char> = chosen.map_or_else(on_the_board, |chosen| chosen.chars().collect());
        let paints = paints.into_iter().unique().filter(|it| *it != floor && !held.contains(it));

        let paints = paints.collect();
        let mut editor =
            Self { template, remover, free_cells, paints, held, uses_the_puzzles_edit };
        if editor.paints.is_empty() && chosen.is_none() {
            editor.paints.extend(editor.wall_symbol());
        }
        Ok(editor)
    }

    /// For an empty template: a wall that the reader takes.
    fn wall_symbol(&self) -> Option<char> {
        let (board, PieceRemover { levels, floor, .. }) = (&self.template.board, &self.remover);
        let empty = self.free_cells.iter().filter(|&&at| board[at] == *floor).collect_vec();
        let middle = **empty.get(empty.len() / 2)?;
        WALLS.into_iter().filter(|wall| !self.held.contains(wall)).find(|&wall| {
            let mut board = board.clone();
            board[middle] = wall;
            levels.try_level(&self.template.with_board(board), |_| ()).is_some()
        })
    }

    /// The board after one or two edits. It is unchanged if they keep breaking the request.
    pub(super) fn edited(&self, board: &Grid<char>, random: &mut Rng) -> Grid<char> {
        const MOST_ATTEMPTS: usize = 20;

        let attempt = |_| {
            let mut next = board.clone();
            for _ in 0..if random.u8(..3) == 0 { 2 } else { 1 } {
                match &self.template.edit {
                    Some(edit) if self.uses_the_puzzles_edit => {
                        edit(&mut next, &mut |below| random.u32(..below.max(1) as u32) as usize);
                    }
                    _ if random.bool() => self.paint(&mut next, random),
                    _ => self.swap(&mut next, random),
                }
            }
            (next != *board && self.allows(&next)).then_some(next)
        };
        (0..MOST_ATTEMPTS).find_map(attempt).unwrap_or_else(|| board.clone())
    }

    fn paint(&self, board: &mut Grid<char>, random: &mut Rng) {
        let Some(&at) = pick(&self.free_cells, random) else { return };
        let symbol = pick(&self.paints, random).filter(|&&symbol| symbol != board[at]);
        let clears = board[at] != self.remover.floor && random.bool();
        board[at] = symbol.filter(|_| !clears).map_or(self.remover.floor, |&symbol| symbol);
    }

    /// A symbol is picked first, so that a rare one such as the start is moved as often as any.
    fn swap(&self, board: &mut Grid<char>, random: &mut Rng) {
        let mut symbols = self.free_cells.iter().map(|&at| board[at]).collect_vec();
        symbols.sort_unstable();
        symbols.dedup();
        let Some(&symbol) = pick(&symbols, random) else { return };
        let cells = self.free_cells.iter().filter(|&&at| board[at] == symbol).collect_vec();
        let Some(&&from) = pick(&cells, random) else { return };
        let nearby = board.neighbours8(from).map(|(_, at, _)| at).collect_vec();
        let others = if random.bool() { &nearby } else { &self.free_cells };
        if let Some(&to) = pick(others, random) {
            (board[from], board[to]) = (board[to], symbol);
        }
    }

    /// Whether the size, the frozen cells and the number of each held symbol are the template's.
    fn allows(&self, board: &Grid<char>) -> bool {
        let template = &self.template.board;
        let count = |board: &Grid<char>, symbol| board.find_all(|it| it == symbol).count();
        board.bottom_right() == template.bottom_right()
            && self.remover.frozen.find_all(|it| it).all(|at| board[at] == template[at])
            && self.held.iter().all(|&symbol| count(board, symbol) == count(template, symbol))
    }

    /// A remover that also leaves the held symbols on this board.
    pub(super) fn remover_for(&self, board: &Grid<char>) -> PieceRemover<'a> {
        let stays = |at| self.remover.frozen[at] || self.held.contains(&board[at]);
        PieceRemover { frozen: Grid::from_fn(board.height(), board.width(), stays), ..self.remover }
    }
}

/// In 32 bits, so that a seed gives the same levels in a browser.
fn pick<'i, T>(items: &'i [T], random: &mut Rng) -> Option<&'i T> {
    items.get(random.u32(..items.len().max(1) as u32) as usize)
}

/// The agent, and a goal of which there is only one. With no picture, any letter that is there once.
fn single_symbols(bench: &Workbench, board: &Grid<char>) -> Vec<char> {
    let (roles, counts) = (roles(bench, board), board.iter().map(|(_, symbol)| symbol).counts());
    let is_single = |&(at, symbol): &(Pos, char)| {
        let is_special = roles.as_ref().map_or(symbol.is_alphabetic() || symbol == '@', |roles| {
            matches!(roles[at], Role::Agent | Role::Goal)
        });
        is_special && counts[&symbol] == 1
    };
    board.iter().filter(is_single).map(|(_, symbol)| symbol).collect()
}
