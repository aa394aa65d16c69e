//! A picture with its route, shrunk to a size that a view can show.

use fixedbitset::FixedBitSet;
use hashbrown::HashMap;
use itertools::Itertools;

use crate::grid::{Appearance, Grid, Look, Mark, Picture, Pos, Role};
use crate::model::Plan;
use crate::workbench::{AnyPuzzle, State};

/// Where the agent has been.
#[derive(Default)]
pub(crate) struct VisitedCells {
    /// By cell, in reading order.
    cells: FixedBitSet,
    /// Its middle after each move, as twice the row and the column; only for a short route.
    pub(super) middles: Vec<(i32, i32)>,
    /// The first of the states that have no picture, and how many there are.
    names: Vec<String>,
    unpictured: usize,
}

/// Past this many moves, a line through them all would hide the board.
const LONGEST_LINE: usize = 20_000;
const MOST_NAMES: usize = 12;

impl VisitedCells {
    pub(crate) fn add(&mut self, state: State) {
        let Some(picture) = state.picture() else {
            self.unpictured += 1;
            if self.names.len() < MOST_NAMES {
                self.names.push(state.to_string());
            }
            return;
        };
        self.shade(&picture);
        let corners = || picture.agents().flat_map(|mark| [mark.top_left, mark.bottom_right]);
        let twice_the_middle =
            |part: fn(Pos) -> i32| corners().map(part).minmax().into_option().map(|(a, b)| a + b);
        if self.has_a_line() {
            self.middles.extend(twice_the_middle(Pos::row).zip(twice_the_middle(Pos::col)));
        }
    }

    /// Where the agent walks along a plan.
    pub(super) fn along(problem: &AnyPuzzle, plan: &Plan<AnyPuzzle>) -> Self {
        let (mut visits, start) = (Self::default(), problem.state(&plan.states()[0]));
        let width = start.picture().map_or(0, |picture| picture.width);
        visits.add(start);
        for (from, _, to) in plan.moves() {
            for at in problem.0.waypoints(from, to) {
                visits.visit(at, width);
                visits.middles.push((2 * at.row(), 2 * at.col()));
            }
            visits.add(problem.state(to));
        }
        visits
    }

    fn visit(&mut self, at: Pos, width: usize) {
        if at.row() >= 0 && (at.col() as usize) < width {
            self.cells.grow_and_insert(at.row() as usize * width + at.col() as usize);
        }
    }

    /// Marks the agent's cells, but draws no line to them.
    pub(super) fn shade(&mut self, picture: &Picture) {
        for cell in picture.agents().flat_map(Mark::cells) {
            self.visit(cell, picture.width);
        }
    }

    /// The route to `end`, for a puzzle with no pictures. The middle of a long one is left out.
    pub(super) fn in_words(&self, end: State) -> Vec<String> {
        let before_the_end = self.unpictured.saturating_sub(1);
        let gap = (before_the_end > MOST_NAMES).then(|| "…".into());
        let first = self.names.iter().take(before_the_end).cloned();
        first.chain(gap).chain([end.to_string()]).collect()
    }

    pub(super) fn has_a_line(&self) -> bool {
        self.middles.len() <= LONGEST_LINE
    }
}

/// Where a mark comes in the order of drawing. Lower layers are drawn first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Layer {
    pub(super) is_above_route: bool,
    /// How many things lie under the mark. It is counted only in a picture with sprites.
    pub(super) depth: usize,
}

impl Layer {
    /// The route passes under solid things, and over everything else.
    pub(super) fn of(look: Look) -> Self {
        Self { is_above_route: look.role >= Role::Block, depth: 0 }
    }
}

/// Each mark with its layer. Among sprites, a mark lies over every earlier one that it overlaps.
pub(super) fn layered_marks(picture: &Picture) -> Vec<(Layer, Mark)> {
    let has_sprites = picture.appearances.iter().any(|entry| entry.sprite.is_some());
    let mut top_layers = HashMap::new();
    let with_layer = |&mark: &Mark| {
        let mut layer = Layer::of(mark.look);
        if has_sprites {
            for at in mark.cells() {
                let under = top_layers.get(&at).copied();
                let under = under.unwrap_or_else(|| Layer::of(picture.board(at)));
                layer.is_above_route |= under.is_above_route;
                layer.depth = layer.depth.max(under.depth + 1);
            }
            top_layers.extend(mark.cells().map(|at| (at, layer)));
        }
        (layer, mark)
    };
    picture.marks.iter().map(with_layer).collect()
}

pub(super) struct Scene {
    /// Each cell here stands for a square of this many on a side.
    pub(super) scale: usize,
    pub(super) board: Grid<Look>,
    pub(super) marks: Vec<(Layer, Mark)>,
    pub(super) visited: Grid<bool>,
    pub(super) visited_look: Option<Look>,
    pub(super) appearances: Vec<Appearance>,
}

impl Scene {
    pub(super) fn new(picture: &Picture, visits: &VisitedCells, longest_side: usize) -> Self {
        let scale = picture.height.max(picture.width).div_ceil(longest_side).max(1);
        let (height, width) = (picture.height.div_ceil(scale), picture.width.div_ceil(scale));
        let board = Grid::from_fn(height, width, |at| commonest_look(picture, at, scale as i32));
        let mut visited = board.map(|_| false);
        for cell in visits.cells.ones().filter(|_| picture.width > 0) {
            let at = Pos::new((cell / picture.width) as i32, (cell % picture.width) as i32);
            visited.set(shrink(at, scale), true);
        }
        Self {
            scale,
            board,
            marks: shrunk_marks(picture, scale).collect(),
            visited,
            visited_look: picture.visited_look,
            appearances: picture.appearances.to_vec(),
        }
    }

    /// The note that a shrunken scene needs.
    pub(super) fn scale_note(&self) -> Option<String> {
        (self.scale > 1).then(|| format!("each cell stands for {0}×{0}", self.scale))
    }
}

fn shrunk_marks(picture: &Picture, scale: usize) -> impl Iterator<Item = (Layer, Mark)> {
    layered_marks(picture).into_iter().map(move |(layer, mark)| {
        let [top_left, bottom_right] =
            [mark.top_left, mark.bottom_right].map(|at| shrink(at, scale));
        (layer, Mark { top_left, bottom_right, ..mark })
    })
}

fn shrink(at: Pos, scale: usize) -> Pos {
    Pos::new(at.row() / scale as i32, at.col() / scale as i32)
}

/// Samples only three cells on the square's diagonal, since a board can have a hundred million.
fn commonest_look(picture: &Picture, square: Pos, scale: i32) -> Look {
    let [first, middle, last] = [0, scale / 2, scale - 1].map(|along| {
        let within = |start: i32, side: usize| (start * scale + along).min(side as i32 - 1);
        picture.board(Pos::new(
            within(square.row(), picture.height),
            within(square.col(), picture.width),
        ))
    });
    if first == last { first } else { middle }
}
