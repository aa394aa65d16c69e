//! The rules, worked out once for every placement of the robot. This is only for speed.

use fixedbitset::FixedBitSet;
use statewise::prelude::*;

use super::{Move, Robot, is_legal};

#[derive(Clone, Debug)]
pub(super) struct Table {
    /// By the robot's near cell: a bit for each side that is open, four flat and four upright.
    open_sides: Grid<u8>,
    walls: FixedBitSet,
}

/// The moves to one side. All need the same two cells, so one bit can stand for them.
#[inline(always)]
fn for_each_move_to(side: Dir, robot: Robot, mut visit: impl FnMut(Move)) {
    visit(Move::Shift(side));
    if robot.lies_across(side) {
        let far = if matches!(side, Dir::North | Dir::South) { Dir::East } else { Dir::South };
        visit(Move::Turn { about: far.opposite(), to: side });
        visit(Move::Turn { about: far, to: side });
    }
}

#[inline(always)]
fn open_sides(walls: &Grid<bool>, robot: Robot) -> u8 {
    let mut bits = 0;
    Dir::for_each(
        #[inline(always)]
        |side| {
            let mut is_open = true;
            for_each_move_to(side, robot, |action| is_open &= is_legal(walls, robot, action));
            bits |= u8::from(is_open) << side as u8;
        },
    );
    bits
}

impl Table {
    pub(super) fn new(walls: &Grid<bool>) -> Self {
        let sides = |at, facing| open_sides(walls, Robot::new(at, facing));
        Self {
            open_sides: Grid::from_fn(walls.height(), walls.width(), |at| {
                sides(at, Dir::East) | sides(at, Dir::South) << 4
            }),
            walls: walls.find_all(|is_wall| is_wall).map(|at| walls.index(at)).collect(),
        }
    }

    #[inline(always)]
    #[allow(clippy::redundant_closure, reason = "a call through `&mut` may not be inlined")]
    pub(super) fn for_each_legal_move(&self, robot: Robot, mut visit: impl FnMut(Move)) {
        let both = self.open_sides.get(robot.near_cell()).unwrap_or(0);
        let bits = if robot.is_upright() { both >> 4 } else { both };
        Dir::for_each(
            #[inline(always)]
            |side| {
                if bits & 1 << side as u8 != 0 {
                    for_each_move_to(
                        side,
                        robot,
                        #[inline(always)]
                        |action| visit(action),
                    );
                }
            },
        );
    }

    #[inline]
    pub(super) fn corner(&self) -> Pos {
        self.open_sides.bottom_right()
    }

    #[inline]
    pub(super) fn numbering(&self) -> Numbering<impl Fn(&Robot) -> usize> {
        self.open_sides.pose_numbering(|robot: &Robot| robot.0)
    }

    pub(super) fn fits(&self, robot: Robot) -> bool {
        !robot.cells().into_iter().any(|at| self.is_wall(at))
    }

    fn is_wall(&self, at: Pos) -> bool {
        self.open_sides.get(at).is_none() || self.walls.contains(self.open_sides.index(at))
    }

    pub(super) fn picture(&self) -> Picture<'_> {
        let look = |at| Look::wall_if(self.is_wall(at));
        Picture::from_fn(self.open_sides.height(), self.open_sides.width(), look)
    }
}
