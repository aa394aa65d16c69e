//! The model that counts every step.

use statewise::prelude::*;

use super::level::Level;

/// A level, to be solved in the fewest steps. The [module](super) has an example.
#[derive(Clone, Debug)]
pub struct SokobanByMoves(pub(super) Level);

/// The player and the boxes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) player: Pos,
    pub(super) boxes: CellSet,
}

/// One step of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Onto free floor.
    Walk(Dir),
    /// Into a box, which moves on.
    Push(Dir),
}

impl SearchProblem for SokobanByMoves {
    type State = Position;
    type Action = Step;
    type Cost = u32;

    fn start(&self) -> Position {
        Position { player: self.0.player, boxes: self.0.boxes.clone() }
    }

    fn successors(
        &self,
        Position { player, boxes }: &Position,
        mut emit: impl FnMut(Step, Position),
    ) {
        for dir in Dir::ALL {
            let (player, beyond) = (player.step(dir), player.step(dir).step(dir));
            if self.0.is_free(player, boxes) {
                emit(Step::Walk(dir), Position { player, boxes: boxes.clone() });
            } else if boxes.contains(player) && self.0.is_free(beyond, boxes) {
                emit(
                    Step::Push(dir),
                    Position { player, boxes: boxes.without(player).with(beyond) },
                );
            }
        }
    }

    fn is_goal(&self, position: &Position) -> bool {
        self.0.is_solved(&position.boxes)
    }

    /// Every push is a step too.
    fn heuristic(&self, position: &Position) -> u32 {
        self.0.fewest_pushes(&position.boxes)
    }

    fn is_dead_end(&self, position: &Position) -> bool {
        self.0.is_deadlocked(&self.0.bitboard(&position.boxes))
    }

    fn has_uniform_cost(&self) -> bool {
        true
    }

    fn heap_bytes(&self, position: &Position) -> usize {
        position.boxes.heap_bytes()
    }
}
