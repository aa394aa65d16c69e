//! Random choices, which come from the seed and the board so that a move always has one result.

use fastrand::Rng;

use super::board::Board;

#[derive(Default)]
pub struct Random {
    /// One for the choices that only decorate, and one for those that affect play, so that the
    /// first cannot change the second. Each is made at a turn's first choice: most turns have none.
    generators: [Option<Rng>; 2],
    /// Whether a choice has affected play.
    pub has_chosen: bool,
}

impl Random {
    pub fn begin_turn(&mut self) {
        self.generators = [None, None];
    }

    /// A number below `count`, which is not zero.
    pub fn below(&mut self, count: u128, board: &Board, affects_play: bool) -> u128 {
        self.has_chosen |= affects_play && count > 1;
        let (level, mix) =
            (&board.level, |seed: u64, more: u64| Rng::with_seed(seed ^ more).u64(..));
        let generator = self.generators[usize::from(affects_play)].get_or_insert_with(|| {
            let is_decoration = |slot| level.game.decoration.is(level.cell_and_layer(slot).1);
            let changes = board.committed().iter();
            let changes = changes.filter(|change| !(affects_play && is_decoration(change.slot())));
            let numbers = changes.flat_map(|change| [change.slot() as u64, change.object().into()]);
            Rng::with_seed(numbers.fold(mix(level.seed, 0), mix))
        });
        generator.u128(..count)
    }

    pub fn pick<T: Copy>(&mut self, options: &[T], board: &Board, affects_play: bool) -> T {
        options[self.below(options.len() as u128, board, affects_play) as usize]
    }
}
