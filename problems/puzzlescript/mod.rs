#![doc = include_str!("README.md")]

mod compile;
mod description;
mod editing;
mod guide;
mod limits;
mod page;
mod pictures;
mod position;
mod puzzle;
mod read;
mod run;

use std::cell::{Cell, RefCell};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;
use statewise::model::{Progress, fact};
use statewise::prelude::*;

use guide::Guide;
use pictures::Pictures;
use read::rules::Motion;
use run::effort::Abandoned;
use run::level::Level;
use run::turn::Engine;

pub use position::Position;

/// One level of a game. The [module](self) has an example.
pub struct PuzzleScript {
    level: Arc<Level>,
    start: Position,
    keys: Vec<Key>,
    estimates_distance: bool,
    /// Whether the level's start, or some move, has made a random choice.
    is_random: AtomicBool,
    has_a_given_seed: bool,
    /// Whether any move could make one.
    has_chance: bool,
    /// It is prepared when a search first asks for guidance.
    guide: OnceLock<Guide>,
    /// They are prepared when the first is drawn.
    pictures: OnceLock<Pictures>,
}

/// A move. The [module](self) has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// The up arrow.
    Up,
    /// The left arrow.
    Left,
    /// The down arrow.
    Down,
    /// The right arrow.
    Right,
    /// X, unless the game has `noaction`.
    Action,
    /// One tick of a real-time game.
    Wait,
}

impl SearchProblem for PuzzleScript {
    type State = Position;
    type Action = Key;
    type Cost = u32;

    fn start(&self) -> Position {
        self.start.clone()
    }

    fn successors(&self, position: &Position, mut emit: impl FnMut(Key, Position)) {
        // They are listed first, because `emit` may need the engine for a heuristic.
        for (key, next) in self.moves_from(position) {
            emit(key, next);
        }
    }

    fn is_goal(&self, position: &Position) -> bool {
        position.is_won()
    }

    fn heuristic(&self, position: &Position) -> u32 {
        if !self.estimates_distance {
            return 0;
        }
        self.progress(position).map_or(0, |progress| progress.distance as u32)
    }

    fn facts(&self, position: &Position, mut emit: impl FnMut(u64)) {
        for change in position.changes(&self.level).filter(|&it| guide::matters(&self.level, it)) {
            emit(fact(change));
        }
    }

    fn progress(&self, position: &Position) -> Option<Progress> {
        if position.is_won() {
            return Some(Progress { stage: 0, distance: 0.0 });
        }
        self.with_engine(|engine| {
            engine.go_to(position);
            Ok(self.guide().progress(&engine.rules.board))
        })
    }

    fn may_overestimate(&self) -> bool {
        self.estimates_distance
    }

    fn has_uniform_cost(&self) -> bool {
        true
    }

    fn heap_bytes(&self, position: &Position) -> usize {
        position.heap_bytes()
    }

    fn failure(&self) -> Option<String> {
        FAILURE.with_borrow(|failure| {
            let (level, Abandoned(reason)) = failure.as_ref()?;
            Arc::ptr_eq(level, &self.level).then(|| reason.clone())
        })
    }

    fn clear_failure(&self) {
        FAILURE.set(None);
    }

    /// A random choice in a move that the search never needs must not count.
    fn allows_look_ahead(&self) -> bool {
        !self.has_chance
    }
}

thread_local! {
    /// The engine of the level that this thread worked on last.
    static ENGINE: Cell<Option<Box<Engine>>> = const { Cell::new(None) };
    /// The move that this thread's run had to give up. Other runs may share the level.
    static FAILURE: RefCell<Option<(Arc<Level>, Abandoned)>> = const { RefCell::new(None) };
}

impl PuzzleScript {
    /// The names of the objects in a cell, in small letters, from the lowest layer up.
    /// There are none outside the board. The [module](self) has an example.
    pub fn objects_at(&self, position: &Position, at: Pos) -> Vec<&str> {
        let (level, objects) = (&self.level, self.level.after(position.changes(&self.level)));
        let stack = level.cell_at(at).into_iter().flat_map(|cell| level.stack(&objects, cell));
        stack.map(|id| level.game.legend.object(id).name.as_str()).collect()
    }

    fn guide(&self) -> &Guide {
        self.guide.get_or_init(|| Guide::new(&self.level))
    }

    fn moves_from(&self, position: &Position) -> SmallVec<[(Key, Position); 6]> {
        let mut moves = SmallVec::new();
        self.with_engine(|engine| {
            engine.go_to(position);
            for &key in self.keys.iter().filter(|_| !position.is_won()) {
                if let Some(next) = engine.press(&self.level.game, key.motion())? {
                    moves.push((key, next));
                }
            }
            if std::mem::take(&mut engine.rules.random.has_chosen) {
                self.is_random.store(true, Relaxed);
            }
            Ok(())
        });
        moves
    }

    /// `None` if the work was abandoned. The engine is then in mid-turn, so it is dropped.
    fn with_engine<T>(&self, work: impl FnOnce(&mut Engine) -> Result<T, Abandoned>) -> Option<T> {
        let kept =
            ENGINE.take().filter(|engine| Arc::ptr_eq(&engine.rules.board.level, &self.level));
        let mut engine = kept.unwrap_or_else(|| Box::new(Engine::new(self.level.clone())));
        match work(&mut engine) {
            Ok(result) => {
                ENGINE.set(Some(engine));
                Some(result)
            }
            Err(reason) => {
                FAILURE.set(Some((self.level.clone(), reason)));
                None
            }
        }
    }
}

impl Key {
    fn motion(self) -> Option<Motion> {
        Some(match self {
            Self::Up => Motion::Towards(Dir::North),
            Self::Left => Motion::Towards(Dir::West),
            Self::Down => Motion::Towards(Dir::South),
            Self::Right => Motion::Towards(Dir::East),
            Self::Action => Motion::Action,
            Self::Wait => return None,
        })
    }
}
