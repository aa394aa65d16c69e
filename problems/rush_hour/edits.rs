//! The random changes that `generate` makes to a board. Each is of a whole vehicle.

use itertools::Itertools;
use statewise::prelude::*;

/// `A`, `O` and `X` are left out, since they can mean the red car, an empty cell or a wall.
const LETTERS: &str = "BCDEFGHIJKLMNPQRSTUVW";

/// Gives a random number below the one that it is given.
type Pick<'p> = &'p mut dyn FnMut(usize) -> usize;

/// How a board writes its cells.
#[derive(Clone, Copy)]
pub(super) struct Edits {
    pub(super) red: char,
    pub(super) empty: char,
    pub(super) wall: Option<char>,
}

impl Edits {
    pub(super) fn make_one(self, board: &mut Grid<char>, pick: Pick) {
        match pick(10) {
            0 => self.remove(board, pick),
            1..=2 => self.add(board, pick),
            3..=5 => {
                self.remove(board, pick);
                self.add(board, pick);
            }
            _ => (0..=pick(4)).for_each(|_| self.slide(board, pick)),
        }
    }

    /// The cells of each vehicle.
    fn vehicles(self, board: &Grid<char>) -> Vec<Vec<Pos>> {
        let is_a_vehicle = |symbol| symbol != self.empty && Some(symbol) != self.wall;
        let cells = board.find_all(is_a_vehicle).sorted_by_key(|&at| board[at]).collect_vec();
        cells.chunk_by(|&a, &b| board[a] == board[b]).map(<[_]>::to_vec).collect()
    }

    fn remove(self, board: &mut Grid<char>, pick: Pick) {
        let mut vehicles = self.vehicles(board);
        vehicles.retain(|cells| board[cells[0]] != self.red);
        for &at in vehicles.get(pick(vehicles.len())).into_iter().flatten() {
            board[at] = self.empty;
        }
    }

    fn add(self, board: &mut Grid<char>, pick: Pick) {
        let Some(letter) = LETTERS.chars().find(|&it| board.find(it).is_none()) else { return };
        let length = if pick(4) == 0 { 3 } else { 2 };
        // A vehicle along the red car's row could never get out of its way.
        let red_row = board.find(self.red).map(Pos::row);
        let ends = board.iter().map(|(at, _)| at).cartesian_product([Dir::East, Dir::South]);
        let places = ends
            .filter(|&(at, dir)| dir == Dir::South || Some(at.row()) != red_row)
            .map(|(at, dir)| {
                std::iter::successors(Some(at), move |at| Some(at.step(dir))).take(length)
            })
            .filter(|cells| cells.clone().all(|at| board.is(at, self.empty)))
            .collect_vec();
        for at in places.get(pick(places.len())).cloned().into_iter().flatten() {
            board[at] = letter;
        }
    }

    /// Moves a vehicle by one cell.
    fn slide(self, board: &mut Grid<char>, pick: Pick) {
        // Each as the cell that is left, and the one that is entered.
        let mut slides = Vec::new();
        for cells in self.vehicles(board) {
            let (first, last) = (cells[0], cells[cells.len() - 1]);
            let forward = if first.row() == last.row() { Dir::East } else { Dir::South };
            slides.extend([(first, last.step(forward)), (last, first.step(forward.opposite()))]);
        }
        slides.retain(|&(_, entered)| board.is(entered, self.empty));
        if let Some(&(left, entered)) = slides.get(pick(slides.len())) {
            (board[entered], board[left]) = (board[left], self.empty);
        }
    }
}
