//! Models as a newcomer writes them: the required methods, plain states, and no claims.

use statewise::prelude::*;

const STEPS: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// The Tower of Hanoi. Each peg has a bit for each of its discs.
pub struct Hanoi(pub u32);

impl SearchProblem for Hanoi {
    type State = [u16; 3];
    type Action = (usize, usize);
    type Cost = u32;

    fn start(&self) -> [u16; 3] {
        [(1 << self.0) - 1, 0, 0]
    }
    fn successors(&self, pegs: &[u16; 3], mut emit: impl FnMut((usize, usize), [u16; 3])) {
        for from in 0..3 {
            for to in 0..3 {
                if pegs[from].trailing_zeros() < pegs[to].trailing_zeros() {
                    let (mut next, disc) = (*pegs, 1 << pegs[from].trailing_zeros());
                    next[from] ^= disc;
                    next[to] ^= disc;
                    emit((from, to), next);
                }
            }
        }
    }
    fn is_goal(&self, pegs: &[u16; 3]) -> bool {
        pegs[0] == 0 && pegs[1] == 0
    }
}

/// Sliding tiles, to be put in order with the blank first.
pub struct Tiles<const N: usize> {
    pub start: [u8; N],
    pub width: usize,
}

impl<const N: usize> SearchProblem for Tiles<N> {
    type State = [u8; N];
    type Action = usize;
    type Cost = u32;

    fn start(&self) -> [u8; N] {
        self.start
    }
    fn successors(&self, board: &[u8; N], mut emit: impl FnMut(usize, [u8; N])) {
        let (blank, width) = (board.iter().position(|&tile| tile == 0).unwrap_or(0), self.width);
        let beside = [
            (blank >= width, blank.wrapping_sub(width)),
            (blank + width < N, blank + width),
            (blank % width > 0, blank.wrapping_sub(1)),
            (blank % width + 1 < width, blank + 1),
        ];
        for (is_on_the_board, place) in beside {
            if is_on_the_board {
                let mut next = *board;
                next.swap(blank, place);
                emit(place, next);
            }
        }
    }
    fn is_goal(&self, board: &[u8; N]) -> bool {
        board.is_sorted()
    }
    fn heuristic(&self, board: &[u8; N]) -> u32 {
        let width = self.width as u8;
        let steps = |(&tile, at): (&u8, u8)| {
            (at / width).abs_diff(tile / width) + (at % width).abs_diff(tile % width)
        };
        board.iter().zip(0..).filter(|&(&tile, _)| tile != 0).map(steps).map(u32::from).sum()
    }
}

/// The two-cell robot, as its two cells in reading order.
pub struct TwoCells(pub Vec<Vec<bool>>);

type Cells = [(i32, i32); 2];

impl TwoCells {
    fn is_free(&self, (row, col): (i32, i32)) -> bool {
        self.0.get(row as usize).and_then(|row| row.get(col as usize)) == Some(&false)
    }
}

impl SearchProblem for TwoCells {
    type State = Cells;
    type Action = ();
    type Cost = u32;

    fn start(&self) -> Cells {
        [(0, 0), (0, 1)]
    }
    fn successors(&self, &[a, b]: &Cells, mut emit: impl FnMut((), Cells)) {
        for (down, right) in STEPS {
            let [next_a, next_b] = [a, b].map(|(row, col)| (row + down, col + right));
            if self.is_free(next_a) && self.is_free(next_b) {
                emit((), [next_a, next_b]);
                if next_a != b && next_b != a {
                    emit((), [a.min(next_a), a.max(next_a)]);
                    emit((), [b.min(next_b), b.max(next_b)]);
                }
            }
        }
    }
    fn is_goal(&self, cells: &Cells) -> bool {
        let last = self.0.len() as i32 - 1;
        cells[1] == (last, last)
    }
}

/// A square of tolls from 1 to 9, to be crossed from corner to corner.
pub struct Field(Vec<Vec<u8>>);

impl Field {
    pub fn new(side: usize) -> Self {
        let mut random = fastrand::Rng::with_seed(1);
        Self((0..side).map(|_| (0..side).map(|_| random.u8(1..=9)).collect()).collect())
    }

    fn step(&self, (row, col): (i32, i32), heading: usize) -> Option<(i32, i32)> {
        let (row, col) = (row + STEPS[heading].0, col + STEPS[heading].1);
        self.0.get(row as usize)?.get(col as usize).map(|_| (row, col))
    }
}

impl SearchProblem for Field {
    type State = (i32, i32);
    type Action = ();
    type Cost = u32;

    fn start(&self) -> (i32, i32) {
        (0, 0)
    }
    fn successors(&self, &at: &(i32, i32), mut emit: impl FnMut((), (i32, i32))) {
        for heading in 0..4 {
            if let Some(to) = self.step(at, heading) {
                emit((), to);
            }
        }
    }
    fn is_goal(&self, at: &(i32, i32)) -> bool {
        self.heuristic(at) == 0
    }
    fn cost(&self, _: &(i32, i32), (): &(), &(row, col): &(i32, i32)) -> u32 {
        self.0[row as usize][col as usize].into()
    }
    fn heuristic(&self, &(row, col): &(i32, i32)) -> u32 {
        2 * self.0.len() as u32 - 2 - (row + col) as u32
    }
}

/// Crosses a field, and goes from 4 to 10 cells straight on before each turn.
pub struct Walker(pub Field);

/// A row, a column, a heading, and the cells gone that way.
type Stride = (i32, i32, u8, u8);

impl SearchProblem for Walker {
    type State = Stride;
    type Action = ();
    type Cost = u32;

    fn start(&self) -> Stride {
        (0, 0, 1, 0)
    }
    fn successors(&self, &(row, col, heading, run): &Stride, mut emit: impl FnMut((), Stride)) {
        for next in [heading, (heading + 1) % 4, (heading + 3) % 4] {
            let (is_allowed, run) =
                if next == heading { (run < 10, run + 1) } else { (run >= 4 || run == 0, 1) };
            if let Some((row, col)) = self.0.step((row, col), next.into()).filter(|_| is_allowed) {
                emit((), (row, col, next, run));
            }
        }
    }
    fn is_goal(&self, &(row, col, _, run): &Stride) -> bool {
        self.0.is_goal(&(row, col)) && run >= 4
    }
    fn cost(&self, _: &Stride, (): &(), &(row, col, ..): &Stride) -> u32 {
        self.0.0[row as usize][col as usize].into()
    }
}

/// A stack of pancakes, to be sorted by flipping its top. A flip costs what it lifts.
pub struct Pancakes(pub Vec<u8>);

impl SearchProblem for Pancakes {
    type State = Vec<u8>;
    type Action = usize;
    type Cost = u32;

    fn start(&self) -> Vec<u8> {
        self.0.clone()
    }
    fn successors(&self, stack: &Vec<u8>, mut emit: impl FnMut(usize, Vec<u8>)) {
        for lifted in 2..=stack.len() {
            let mut next = stack.clone();
            next[..lifted].reverse();
            emit(lifted, next);
        }
    }
    fn is_goal(&self, stack: &Vec<u8>) -> bool {
        stack.is_sorted()
    }
    fn cost(&self, _: &Vec<u8>, &lifted: &usize, _: &Vec<u8>) -> u32 {
        lifted as u32
    }
}
