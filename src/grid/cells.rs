use std::ops::{Index, IndexMut};

use super::{Dir, Dir8, Pos, Pose};
use crate::model::Numbering;

/// The most rows, and the most columns, that a grid may have.
pub const MAX_SIDE: usize = 10_000;

/// A rectangle of cells. Looking off the edge with [`get`](Self::get) gives `None`; only `grid[at]`
/// panics there, as a slice does.
///
/// ```
/// use statewise::grid::{Grid, Pos};
///
/// let sums = Grid::from_fn(2, 3, |at| at.row() + at.col());
/// assert_eq!(sums.get(sums.bottom_right()), Some(3));
/// assert_eq!(sums.get(Pos::new(-1, 0)), None);
/// assert_eq!(sums[sums.wrap(Pos::new(-1, 0))], 1);
/// assert_eq!(sums.neighbours(Pos::ORIGIN).count(), 2);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    height: usize,
    width: usize,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    /// A grid whose cells come from `cell`, in reading order. Each side is capped at [`MAX_SIDE`].
    pub fn from_fn(height: usize, width: usize, cell: impl FnMut(Pos) -> T) -> Self {
        let (height, width) = (height.min(MAX_SIDE), width.min(MAX_SIDE));
        Self { height, width, cells: positions(height, width).map(cell).collect() }
    }

    /// `cells` must be whole rows.
    pub(crate) fn from_cells(width: usize, cells: Vec<T>) -> Self {
        Self { height: cells.len() / width, width, cells }
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of cells.
    #[inline]
    pub fn area(&self) -> usize {
        self.cells.len()
    }

    /// The last cell in reading order.
    #[inline]
    pub fn bottom_right(&self) -> Pos {
        Pos { row: self.height as i16 - 1, col: self.width as i16 - 1 }
    }

    /// What is in a cell, or `None` off the grid.
    #[inline]
    pub fn get(&self, at: Pos) -> Option<T> {
        // A row above or below the grid gives an index past the end, so one test covers it.
        if (at.col as usize) < self.width { self.cells.get(self.index(at)).copied() } else { None }
    }

    /// Whether `at` is on the grid and holds `value`.
    #[inline]
    pub fn is(&self, at: Pos, value: T) -> bool
    where
        T: PartialEq,
    {
        self.get(at) == Some(value)
    }

    /// Changes a cell. Off the grid, it does nothing.
    #[inline]
    pub fn set(&mut self, at: Pos, value: T) {
        if self.get(at).is_some() {
            let index = self.index(at);
            self.cells[index] = value;
        }
    }

    /// A cell's place in reading order: below [`area`](Self::area) if the cell is on the grid.
    #[inline]
    pub fn index(&self, at: Pos) -> usize {
        index(at, self.width)
    }

    /// Every cell and what is in it, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, T)> {
        positions(self.height, self.width).zip(self.cells.iter().copied())
    }

    /// The cells whose contents pass `test`, in reading order.
    pub fn find_all(&self, test: impl Fn(T) -> bool) -> impl Iterator<Item = Pos> {
        self.iter().filter_map(move |(at, value)| test(value).then_some(at))
    }

    /// The first cell that holds `value`.
    pub fn find(&self, value: T) -> Option<Pos>
    where
        T: PartialEq,
    {
        self.find_all(move |cell| cell == value).next()
    }

    /// Where `at` is if each edge joins the one opposite: `grid.wrap(at + dir)` is a step that wraps.
    #[inline]
    pub fn wrap(&self, at: Pos) -> Pos {
        let within = |place: i32, side: usize| place.rem_euclid(side.max(1) as i32);
        Pos::new(within(at.row(), self.height), within(at.col(), self.width))
    }

    /// A grid of the same size, made cell by cell from this one.
    pub fn map<U>(&self, convert: impl FnMut(T) -> U) -> Grid<U> {
        let cells = self.cells.iter().copied().map(convert).collect();
        Grid { height: self.height, width: self.width, cells }
    }

    /// The up to four cells beside `at`: the way there, the place and what is in it.
    #[inline]
    pub fn neighbours(&self, at: Pos) -> impl Iterator<Item = (Dir, Pos, T)> {
        self.around(at, Dir::ALL)
    }

    /// As [`neighbours`](Self::neighbours), with the diagonals.
    #[inline]
    pub fn neighbours8(&self, at: Pos) -> impl Iterator<Item = (Dir8, Pos, T)> {
        self.around(at, Dir8::ALL)
    }

    /// Numbers states by a cell of this grid. Add their other parts with [`Numbering::and`].
    ///
    /// ```
    /// use statewise::grid::{Grid, Pos};
    ///
    /// let room = Grid::from_fn(5, 5, |_| '.');
    /// let walkers = room.numbering(|&(at, _): &(Pos, bool)| at).and(2, |&(_, key)| key.into());
    /// assert_eq!(walkers.count(), 50);
    /// ```
    pub fn numbering<S>(&self, cell: impl Fn(&S) -> Pos) -> Numbering<impl Fn(&S) -> usize> {
        let width = self.width;
        Numbering::new(self.area(), move |state: &S| index(cell(state), width))
    }

    /// As [`numbering`](Self::numbering), by a cell and a heading.
    ///
    /// ```
    /// use statewise::grid::{Dir, Grid, Pos, Pose};
    ///
    /// let room = Grid::from_fn(5, 5, |_| '.');
    /// let poses = room.pose_numbering(|&pose: &Pose| pose);
    /// assert_eq!((poses.count(), poses.number(&Pose::new(Pos::new(4, 4), Dir::West))), (100, 99));
    /// ```
    pub fn pose_numbering<S>(&self, pose: impl Fn(&S) -> Pose) -> Numbering<impl Fn(&S) -> usize> {
        let number = Pose::numberer(self.width);
        Numbering::new(4 * self.area(), move |state: &S| number(pose(state)))
    }

    #[inline]
    fn around<D: Copy + Into<Dir8>, const N: usize>(
        &self,
        at: Pos,
        dirs: [D; N],
    ) -> impl Iterator<Item = (D, Pos, T)> {
        dirs.into_iter().filter_map(move |dir| Some((dir, at.step(dir), self.get(at.step(dir))?)))
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, at: Pos) -> &T {
        &self.cells[self.index_on_the_grid(at)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, at: Pos) -> &mut T {
        let index = self.index_on_the_grid(at);
        &mut self.cells[index]
    }
}

impl<T> Grid<T> {
    #[inline]
    #[track_caller]
    fn index_on_the_grid(&self, at: Pos) -> usize {
        let (height, width) = (self.height, self.width);
        let is_on = (at.row as usize) < height && (at.col as usize) < width;
        assert!(is_on, "{at} is off the {height}×{width} grid; `get` gives `None` there");
        index(at, width)
    }
}

#[inline]
fn index(at: Pos, width: usize) -> usize {
    (at.row as usize).wrapping_mul(width).wrapping_add(at.col as usize)
}

/// The cells of a rectangle, in reading order.
pub(super) fn positions(height: usize, width: usize) -> impl Iterator<Item = Pos> {
    (0..height as i16).flat_map(move |row| (0..width as i16).map(move |col| Pos { row, col }))
}
