use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;

use super::cells::positions;
use super::{Appearance, Grid, Look, MAX_SIDE, Pos, Role};

/// A state as a board with things on it. The terminal, SVG and the replay page all draw from this.
///
/// The board is borrowed and is the same in every state, so a picture is cheap on any size of map.
/// Put what changes from state to state on top of it; later things cover earlier ones.
///
/// ```
/// use statewise::prelude::*;
///
/// let walls = Grid::from_fn(2, 3, |at| at == Pos::new(1, 0));
/// let picture = Picture::of(&walls, Look::wall_if)
///     .with(Pos::new(1, 2), Look::GOAL)
///     .with_piece(Pos::new(0, 0), Pos::new(0, 1), Look::new(Role::Agent, 'R', "robot"));
/// assert_eq!(picture.to_string(), "R R .\n# . G");
/// ```
pub struct Picture<'a> {
    pub(crate) height: usize,
    pub(crate) width: usize,
    board: Box<dyn Fn(Pos) -> Look + 'a>,
    pub(crate) marks: Vec<Mark>,
    #[cfg_attr(not(feature = "view"), allow(dead_code))]
    pub(crate) visited_look: Option<Look>,
    #[cfg_attr(not(feature = "view"), allow(dead_code))]
    pub(crate) appearances: &'a [Appearance],
}

/// Something on the board, covering a rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Mark {
    pub(crate) top_left: Pos,
    pub(crate) bottom_right: Pos,
    pub(crate) look: Look,
}

/// As text, a picture shows at most this many rows and columns.
const TEXT_SIDE: usize = 40;

impl<'a> Picture<'a> {
    /// A board drawn cell by cell from a grid.
    pub fn of<T: Copy>(grid: &'a Grid<T>, look: fn(T) -> Look) -> Self {
        Self::from_fn(grid.height(), grid.width(), move |at| grid.get(at).map_or(Look::WALL, look))
    }

    /// A board of plain floor.
    pub fn blank(height: usize, width: usize) -> Self {
        Self::from_fn(height, width, |_| Look::FLOOR)
    }

    /// A board whose cells look as `look` says.
    pub fn from_fn(height: usize, width: usize, look: impl Fn(Pos) -> Look + 'a) -> Self {
        let (height, width) = (height.min(MAX_SIDE), width.min(MAX_SIDE));
        Self {
            height,
            width,
            board: Box::new(look),
            marks: Vec::new(),
            visited_look: None,
            appearances: &[],
        }
    }

    /// Adds something that fills one cell.
    pub fn with(self, at: Pos, look: Look) -> Self {
        self.with_piece(at, at, look)
    }

    /// Adds the same thing to each of `cells`.
    pub fn with_each(self, cells: impl IntoIterator<Item = Pos>, look: Look) -> Self {
        cells.into_iter().fold(self, |picture, at| picture.with(at, look))
    }

    /// Adds one thing that fills the rectangle with these opposite corners, in either order.
    /// Whatever is off the board is left out.
    pub fn with_piece(mut self, corner: Pos, opposite: Pos, look: Look) -> Self {
        let span = |a: i32, b: i32, side: usize| (a.min(b).max(0), a.max(b).min(side as i32 - 1));
        let (top, bottom) = span(corner.row(), opposite.row(), self.height);
        let (left, right) = span(corner.col(), opposite.col(), self.width);
        if top <= bottom && left <= right {
            let (top_left, bottom_right) = (Pos::new(top, left), Pos::new(bottom, right));
            self.marks.push(Mark { top_left, bottom_right, look });
        }
        self
    }

    /// Says how the cells that the agent has passed over look, so that views which follow its route
    /// can draw them. On a large board, that is far quicker than adding each. They are filled with
    /// the colour of the look's role, and never with a sprite.
    pub fn leaving(self, look: Look) -> Self {
        Self { visited_look: Some(look), ..self }
    }

    /// Lends the picture the table that [`Look::with_appearance`] indexes. Like the board, the table
    /// must be the same in every state. [`Appearance`] has an example.
    ///
    /// Earlier things show through the transparent pixels of later ones. Make a background part of
    /// the board, because the replay page shades the search between the board and the things on it.
    pub fn with_appearances(self, appearances: &'a [Appearance]) -> Self {
        Self { appearances, ..self }
    }

    /// The board at a cell, under anything on it.
    pub(crate) fn board(&self, at: Pos) -> Look {
        (self.board)(at)
    }

    pub(crate) fn agents(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| mark.look.role == Role::Agent)
    }

    /// What shows in each cell that has something on it.
    pub(crate) fn covered_cells(&self) -> BTreeMap<Pos, Look> {
        self.marks.iter().flat_map(|mark| mark.cells().map(|at| (at, mark.look))).collect()
    }

    /// What shows in each cell of the rectangle that begins at `corner`.
    pub(crate) fn flatten(&self, corner: Pos, height: usize, width: usize) -> Grid<Look> {
        let mut looks = Grid::from_fn(height, width, |at| self.board(offset(at, corner, 1)));
        for mark in &self.marks {
            mark.cells().for_each(|at| looks.set(offset(at, corner, -1), mark.look));
        }
        looks
    }
}

impl Mark {
    pub(crate) fn height(&self) -> usize {
        (self.bottom_right.row() - self.top_left.row()) as usize + 1
    }

    pub(crate) fn width(&self) -> usize {
        (self.bottom_right.col() - self.top_left.col()) as usize + 1
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Pos> + use<> {
        let corner = self.top_left;
        positions(self.height(), self.width()).map(move |at| offset(at, corner, 1))
    }
}

fn offset(at: Pos, by: Pos, sign: i32) -> Pos {
    Pos::new(at.row() + sign * by.row(), at.col() + sign * by.col())
}

/// The labels, row by row. Of a large board, only the part round the last thing added.
impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (height, width) = (self.height.min(TEXT_SIDE), self.width.min(TEXT_SIDE));
        let focus = self.marks.last().map_or(Pos::ORIGIN, |mark| mark.top_left);
        let start =
            |focus: i32, spare: usize| (focus - TEXT_SIDE as i32 / 2).clamp(0, spare as i32);
        let corner = Pos::new(
            start(focus.row(), self.height - height),
            start(focus.col(), self.width - width),
        );

        let labels = self
            .flatten(corner, height, width)
            .iter()
            .map(|(_, look)| look.to_string())
            .collect_vec();
        let widest = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
        let row =
            |labels: &[String]| labels.iter().map(|label| format!("{label:>widest$}")).join(" ");
        write!(f, "{}", labels.chunks(width.max(1)).map(row).format("\n"))?;
        if (height, width) != (self.height, self.width) {
            write!(f, "\n(part of the board, from {corner})")?;
        }
        Ok(())
    }
}
