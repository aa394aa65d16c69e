use std::collections::VecDeque;

use statewise::prelude::*;

use super::matching::cheapest_matching;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tile {
    Wall,
    Floor,
    Goal,
}

/// Stands for "no number of pushes will do".
const NEVER: u16 = u16::MAX;

/// What never changes, and where things begin. Both models share it.
#[derive(Clone, Debug)]
pub(super) struct Level {
    pub(super) tiles: Grid<Tile>,
    pub(super) boxes: CellSet,
    pub(super) player: Pos,
    /// For each goal, the pushes to it from each cell, were there no other box.
    pushes_to_goal: Vec<Grid<u16>>,
    /// The cells from which a box can reach no goal.
    pub(super) dead: Grid<bool>,
}

impl Level {
    pub(super) fn new(tiles: Grid<Tile>, boxes: CellSet, player: Pos) -> Self {
        let goals = tiles.find_all(|tile| tile == Tile::Goal);
        let pushes_to_goal: Vec<_> = goals.map(|goal| pushes_to(goal, &tiles)).collect();
        let is_dead = |at| pushes_to_goal.iter().all(|pushes| pushes.is(at, NEVER));
        let dead = Grid::from_fn(tiles.height(), tiles.width(), is_dead);
        Self { tiles, boxes, player, pushes_to_goal, dead }
    }

    #[inline]
    pub(super) fn is_floor(&self, at: Pos) -> bool {
        is_floor(&self.tiles, at)
    }

    pub(super) fn is_free(&self, at: Pos, boxes: &CellSet) -> bool {
        self.is_floor(at) && !boxes.contains(at)
    }

    pub(super) fn is_solved(&self, boxes: &CellSet) -> bool {
        boxes.iter().all(|at| self.tiles.is(at, Tile::Goal))
    }

    /// The pushes needed if each box had a goal of its own and no box were in another's way.
    pub(super) fn fewest_pushes(&self, boxes: &CellSet) -> u32 {
        let boxes: Vec<_> = boxes.iter().collect();
        cheapest_matching(boxes.len(), |which, goal| {
            self.pushes_to_goal[goal].get(boxes[which]).unwrap_or(NEVER).into()
        })
    }

    /// Where the player can walk without a push, and the first such cell in reading order.
    pub(super) fn walk(&self, from: Pos, boxes: &CellSet) -> (Reach, Pos) {
        let mut cells =
            self.tiles.map(|tile| if tile == Tile::Wall { Mark::Blocked } else { Mark::Unvisited });
        boxes.iter().for_each(|at| cells.set(at, Mark::Blocked));
        cells.set(from, Mark::Reached);
        let (mut stack, mut first) = (Vec::with_capacity(32), from);
        stack.push(from);
        while let Some(at) = stack.pop() {
            first = first.min(at);
            for next in Dir::ALL.map(|dir| at.step(dir)) {
                if cells.is(next, Mark::Unvisited) {
                    cells.set(next, Mark::Reached);
                    stack.push(next);
                }
            }
        }
        (Reach(cells), first)
    }
}

pub(super) struct Reach(Grid<Mark>);

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Blocked,
    Unvisited,
    Reached,
}

impl Reach {
    pub(super) fn contains(&self, at: Pos) -> bool {
        self.0.is(at, Mark::Reached)
    }
}

#[inline]
fn is_floor(tiles: &Grid<Tile>, at: Pos) -> bool {
    tiles.get(at).is_some_and(|tile| tile != Tile::Wall)
}

/// Pulls a box away from `goal`: a pull needs room for the box, and for the player beyond it.
fn pushes_to(goal: Pos, tiles: &Grid<Tile>) -> Grid<u16> {
    let mut pushes = tiles.map(|_| NEVER);
    pushes.set(goal, 0);
    let mut frontier = VecDeque::from([(goal, 0)]);
    while let Some((at, count)) = frontier.pop_front() {
        for dir in Dir::ALL {
            let from = at.step(dir);
            if pushes.is(from, NEVER) && is_floor(tiles, from) && is_floor(tiles, from.step(dir)) {
                pushes.set(from, count + 1);
                frontier.push_back((from, count + 1));
            }
        }
    }
    pushes
}
