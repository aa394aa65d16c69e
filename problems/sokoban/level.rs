use std::collections::VecDeque;

use statewise::prelude::*;

use super::bitboard::Bitboard;
use super::matching::cheapest_matching;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tile {
    Wall,
    Floor,
    Goal,
}

/// Stands for "no number of pushes will do".
pub(super) const NEVER: u16 = u16::MAX;

/// What never changes, and where things begin. Both models share it.
#[derive(Clone, Debug)]
pub(super) struct Level {
    pub(super) tiles: Grid<Tile>,
    pub(super) boxes: CellSet,
    pub(super) player: Pos,
    /// For each goal, the pushes to it from each cell, were there no other box.
    pushes_to_goal: Vec<Grid<u16>>,
    /// Every cell but the walls.
    pub(super) floor: Bitboard,
    pub(super) goals: Bitboard,
    /// The cells from which a box can reach a goal. The others are *dead*.
    pub(super) live: Bitboard,
    /// The cells with a live cell above or below them, and those with one to the left or right.
    pub(super) beside_live: [Bitboard; 2],
}

impl Level {
    pub(super) fn new(tiles: Grid<Tile>, boxes: CellSet, player: Pos) -> Self {
        let empty = Bitboard::empty(tiles.height(), tiles.width());
        let floor = empty.of(tiles.find_all(|tile| tile != Tile::Wall));
        let goals = empty.of(tiles.find_all(|tile| tile == Tile::Goal));
        let pushes_to_goal = goals.iter().map(|goal| pushes_to([goal], &floor, &tiles)).collect();
        let live = empty.of(pushes_to(goals.iter(), &floor, &tiles).find_all(|it| it != NEVER));
        let beside_live =
            [Dir::North, Dir::East].map(|dir| live.behind(dir).or(&live.behind(dir.opposite())));
        Self { tiles, boxes, player, pushes_to_goal, floor, goals, live, beside_live }
    }

    pub(super) fn bitboard(&self, boxes: &CellSet) -> Bitboard {
        self.floor.of(boxes.iter())
    }

    /// The floor that has no box on it.
    pub(super) fn free(&self, boxes: &CellSet) -> Bitboard {
        self.floor.minus(&self.bitboard(boxes))
    }

    pub(super) fn is_free(&self, at: Pos, boxes: &CellSet) -> bool {
        self.floor.contains(at) && !boxes.contains(at)
    }

    pub(super) fn is_solved(&self, boxes: &CellSet) -> bool {
        boxes.iter().all(|at| self.goals.contains(at))
    }

    /// The pushes needed if each box had a goal of its own and no box were in another's way.
    pub(super) fn fewest_pushes(&self, boxes: &CellSet) -> u32 {
        let boxes: Vec<_> = boxes.iter().collect();
        cheapest_matching(boxes.len(), |which, goal| {
            self.pushes_to_goal[goal].get(boxes[which]).unwrap_or(NEVER).into()
        })
    }
}

/// Pulls a box away from the `goals`: a pull needs `floor` for the box, and for the player beyond.
pub(super) fn pushes_to(
    goals: impl IntoIterator<Item = Pos>,
    floor: &Bitboard,
    tiles: &Grid<Tile>,
) -> Grid<u16> {
    let mut pushes = tiles.map(|_| NEVER);
    let mut frontier: VecDeque<_> = goals.into_iter().map(|goal| (goal, 0)).collect();
    for &(goal, _) in &frontier {
        pushes.set(goal, 0);
    }
    while let Some((at, count)) = frontier.pop_front() {
        for dir in Dir::ALL {
            let from = at + dir;
            if pushes.is(from, NEVER) && floor.contains(from) && floor.contains(from + dir) {
                pushes.set(from, count + 1);
                frontier.push_back((from, count + 1));
            }
        }
    }
    pushes
}
