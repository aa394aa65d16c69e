//! An order in which to fill the goals, so that no box blocks the way to a later goal.

use itertools::Itertools;
use statewise::prelude::*;

use super::bitboard::Bitboard;
use super::level::{Level, NEVER, pushes_to};
use super::routes::{Stop, Way, stops};

/// A box must be moved away this many layers before it would be cut off.
const LAYERS_OF_WARNING: usize = 3;

/// The goals in layers, first to last. Those of one layer can be filled in any order.
#[derive(Clone, Debug)]
pub(super) struct PackingOrder(Vec<Layer>);

#[derive(Clone, Debug)]
struct Layer {
    goals: Bitboard,
    /// The cells from which a box can be pushed to this layer or a later one, in its turn.
    sources: Bitboard,
    /// The pushes from each cell to the nearest such goal.
    pushes: Grid<u16>,
}

/// A box that is not yet on a goal in its turn.
pub(super) enum Loose {
    /// It is this many pushes from the goals.
    Away(u16),
    /// The packed boxes cut it off from the goals, or soon will.
    CutOff,
}

impl PackingOrder {
    /// Begins with every goal filled. The boxes that are easiest to pull away are the last layer,
    /// those that are easiest then are the layer before it, and so on.
    pub(super) fn new(level: &Level) -> Self {
        let (mut layers, mut filled) = (Vec::new(), level.goals.clone());
        let mut sources = filled.of([]);
        while !filled.is_empty() {
            let rooms = level.floor.minus(&filled).rooms().collect_vec();
            let pulls = filled.iter().map(|goal| (goal, pull_away(level, goal, &filled, &rooms)));
            let easiest = pulls.max_set_by_key(|(_, (ease, _))| *ease);
            let goals = filled.of(easiest.iter().map(|&(goal, _)| goal));
            sources = easiest.iter().fold(sources, |all, (_, (_, cells))| all.or(cells));
            filled = filled.minus(&goals);
            let (empty, floor) = (level.goals.minus(&filled), level.floor.minus(&filled));
            let pushes = pushes_to(empty.iter(), &floor, &level.tiles);
            layers.push(Layer { goals, sources: sources.clone(), pushes });
        }
        layers.reverse();
        Self(layers)
    }

    /// Visits every box but those of the full layers, and of the layer that is being filled.
    pub(super) fn for_each_loose(&self, boxes: &Bitboard, mut visit: impl FnMut(Loose)) {
        let Some(turn) = self.0.iter().position(|layer| !layer.goals.is_within(boxes)) else {
            return;
        };
        let loose = self.0[..=turn].iter().fold(boxes.clone(), |rest, it| rest.minus(&it.goals));
        let soon = &self.0[(turn + LAYERS_OF_WARNING).min(self.0.len() - 1)];
        for at in loose.iter() {
            visit(if soon.sources.contains(at) {
                Loose::Away(self.0[turn].pushes.get(at).unwrap_or(NEVER))
            } else {
                Loose::CutOff
            });
        }
    }
}

/// How easily a box can be pulled off its goal. Later is easier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ease {
    /// It gets to this many cells, but no box starts on any of them.
    Stuck(u32),
    /// It gets to so many thirds of the cells where boxes start. It is better if the player, too,
    /// begins the pull in a room where boxes start.
    Free { thirds: u32, is_player_outside: bool },
}

/// The cells to which the box on `goal` can be pulled, from the best of the `rooms` beside it.
fn pull_away(level: &Level, goal: Pos, filled: &Bitboard, rooms: &[Bitboard]) -> (Ease, Bitboard) {
    let starts = level.bitboard(&level.boxes).minus(&level.goals);
    let free = level.floor.minus(filled).with(goal);
    let pull_from = |room: &Bitboard| {
        let start = Stop { at: goal, player: goal, reach: room.clone(), length: 0 };
        let stops = stops(start, Way::Pull, free.clone(), free.clone()).take(most_stops(level));
        let cells = free.of(stops.map(|stop| stop.at));
        let ease = match cells.and(&starts).len() {
            0 => Ease::Stuck(cells.len()),
            count => Ease::Free {
                thirds: 3 * count / (starts.len() + 1),
                is_player_outside: !room.and(&starts).is_empty(),
            },
        };
        (ease, cells)
    };
    let beside = rooms.iter().filter(|room| Dir::ALL.iter().any(|&dir| room.contains(goal + dir)));
    beside.map(pull_from).max_by_key(|&(ease, _)| ease).unwrap_or((Ease::Stuck(0), free.of([])))
}

/// Each box may be pulled once for each layer, so a huge level gets shorter pulls.
fn most_stops(level: &Level) -> usize {
    const WORK: usize = 100_000_000;
    (WORK / (level.boxes.len().pow(2) * level.floor.bytes())).clamp(8, 1000)
}
