//! Random choices, which come from the seed and the board so that a move always has one result.

use fastrand::Rng;

use super::board::Board;

#[derive(Default)]
pub struct Random {
    /// It is made at a turn's first choice, since most turns have none.
    generator: Option<Rng>,
    pub has_chosen: bool,
}

impl Random {
    pub fn begin_turn(&mut self) {
        self.generator = None;
    }

    /// A number below `count`, which is not zero.
    pub fn below(&mut self, count: u128, board: &Board) -> u128 {
        self.has_chosen |= count > 1;
        let mix = |seed: u64, more: u64| Rng::with_seed(seed ^ more).u64(..);
        let generator = self.generator.get_or_insert_with(|| {
            let numbers =
                board.committed().iter().flat_map(|c| [c.slot() as u64, c.object().into()]);
            Rng::with_seed(numbers.fold(mix(board.level.seed, 0), mix))
        });
        generator.u128(..count)
    }

    pub fn pick<T: Copy>(&mut self, options: &[T], board: &Board) -> T {
        options[self.below(options.len() as u128, board) as usize]
    }
}
