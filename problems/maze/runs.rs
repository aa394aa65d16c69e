//! How far a straight run can go from each cell, worked out once for all the queries on a map.

use statewise::prelude::*;

use super::map::Map;

/// For each cell and direction, a run's length: positive if it ends at a corner.
#[derive(Debug)]
pub(super) struct Runs(Grid<[i16; 4]>);

pub(super) struct Run {
    pub(super) length: i32,
    /// If not, it ends against a wall.
    pub(super) ends_at_a_corner: bool,
}

/// Whether a wall on this `side` has just ended, for one who came to `at` going `ahead`.
#[inline]
pub(super) fn opens_beside(map: &Map, at: Pos, ahead: Dir, side: Dir) -> bool {
    map.exits(at)(side.into()) && !map.exits(at.step(ahead.opposite()))(side.into())
}

impl Runs {
    pub(super) fn new(map: &Map) -> Self {
        let mut runs = map.tiles.map(|_| [0; 4]);
        let corner = runs.bottom_right();
        for (at, _) in map.tiles.iter() {
            // A run is one longer than that of the next cell, which must be done first.
            let mirrored = Pos::new(corner.row() - at.row(), corner.col() - at.col());
            for (at, dirs) in [(at, [Dir::North, Dir::West]), (mirrored, [Dir::South, Dir::East])] {
                let mut lengths = runs.get(at).unwrap_or_default();
                for dir in dirs.into_iter().filter(|&dir| map.exits(at)(dir.into())) {
                    let next = at.step(dir);
                    let is_a_corner = |side| opens_beside(map, next, dir, side);
                    lengths[dir as usize] = match runs.get(next).unwrap_or_default()[dir as usize] {
                        _ if is_a_corner(dir.left()) || is_a_corner(dir.right()) => 1,
                        further @ 1.. => further + 1,
                        further => further - 1,
                    };
                }
                runs.set(at, lengths);
            }
        }
        Self(runs)
    }

    #[inline]
    pub(super) fn from(&self, at: Pos, dir: Dir) -> Run {
        let length = self.0.get(at).map_or(0, |lengths| i32::from(lengths[dir as usize]));
        Run { length: length.abs(), ends_at_a_corner: length > 0 }
    }
}
