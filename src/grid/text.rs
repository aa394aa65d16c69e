//! Grids written in a program, and printed from one. [`Reader`](super::Reader) is for files.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::{Grid, MAX_SIDE};
use crate::input::{Input, InputError};

impl<T: Copy> Grid<T> {
    /// The grid with these rows, which must be equally long. An error's line is the row's number.
    ///
    /// ```
    /// use statewise::grid::Grid;
    ///
    /// assert_eq!(Grid::from_rows([[1, 20], [3, 4]])?.to_string(), " 1 20\n 3  4");
    /// assert_eq!(Grid::from_rows([vec![1, 2], vec![3]]).unwrap_err().line(), Some(2));
    /// # Ok::<(), statewise::input::InputError>(())
    /// ```
    pub fn from_rows(
        rows: impl IntoIterator<Item: IntoIterator<Item = T>>,
    ) -> Result<Self, InputError> {
        let (input, mut cells, mut width) = (Input::new("the grid", ""), Vec::new(), None);
        for (row, number) in rows.into_iter().zip(1..) {
            let before = cells.len();
            cells.extend(row.into_iter().take(MAX_SIDE + 1));
            let (length, width) = (cells.len() - before, *width.get_or_insert(cells.len()));
            if length.max(number) > MAX_SIDE {
                return Err(input.error_at(
                    number,
                    format!("it is past the size limit of {MAX_SIDE}×{MAX_SIDE}"),
                ));
            }
            if length != width {
                return Err(input.error_at(
                    number,
                    format!("this row is {length} long, but the first is {width}"),
                ));
            }
        }
        let width =
            width.filter(|&width| width > 0).ok_or_else(|| input.error("it has no cells"))?;
        Ok(Self::from_cells(width, cells))
    }
}

/// A row for each line that is not empty, and a cell for each character.
///
/// ```
/// use statewise::grid::{Grid, Pos};
///
/// let mut maze: Grid<char> = "S.#\n..G".parse()?;
/// maze[Pos::new(1, 0)] = 'o';
/// assert_eq!((maze.find('G'), maze.to_string()), (Some(Pos::new(1, 2)), "S.#\no.G".into()));
/// # Ok::<(), statewise::input::InputError>(())
/// ```
impl FromStr for Grid<char> {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let input = Input::new("the grid", text);
        Self::from_rows(input.text().lines().filter(|row| !row.is_empty()).map(str::chars))
    }
}

/// Row by row. If any cell takes more than one character, they are set apart in columns.
impl<T: Copy + fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = || self.iter().map(|(_, cell)| cell.to_string());
        let widest = cells().map(|cell| cell.chars().count()).max().unwrap_or(0);
        let gap = if widest > 1 { " " } else { "" };
        let rows = cells().map(|cell| format!("{cell:>widest$}")).chunks(self.width().max(1));
        write!(f, "{}", rows.into_iter().map(|mut row| row.join(gap)).format("\n"))
    }
}
