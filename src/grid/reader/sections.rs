//! Inputs that go on after a board: several cases in a file, or a map and then its moves.

use std::str::FromStr;

use super::Reader;
use super::board::{Extent, past_the_limit};
use crate::grid::{Dir, Grid, MAX_SIDE};
use crate::input::{InputError, Line};

impl<'a> Reader<'a> {
    /// Reads one board, a row to a line, and stops. It has the [size](Self::size) that was just
    /// read; or, if none was, it ends at a blank line.
    ///
    /// ```
    /// use statewise::prelude::*;
    ///
    /// let input = Input::new("trip.txt", "1 3\n..#\n\n.#\n..\n\n>>v\n<");
    /// let mut reader = Reader::strict(&input);
    /// reader.size()?;
    /// assert_eq!(reader.board(Some)?.to_string(), "..#");
    /// assert_eq!(reader.board(Some)?.height(), 2);
    /// assert_eq!(reader.dirs()?, [Dir::East, Dir::East, Dir::South, Dir::West]);
    /// assert!(reader.is_at_end());
    /// # Ok::<(), InputError>(())
    /// ```
    pub fn board<T: Copy>(
        &mut self,
        legend: impl Fn(char) -> Option<T>,
    ) -> Result<Grid<T>, InputError> {
        let board = self.read_board(legend, Extent::Section);
        self.size = None;
        board
    }

    /// As [`board`](Self::board), for cells that are numbers of any length, set apart.
    ///
    /// ```
    /// use statewise::prelude::*;
    ///
    /// let input = Input::new("heights.csv", "120,7\n-3,45");
    /// assert_eq!(Reader::strict(&input).board_of_numbers::<i32>()?[Pos::new(1, 0)], -3);
    /// # Ok::<(), InputError>(())
    /// ```
    pub fn board_of_numbers<T: Copy + FromStr>(&mut self) -> Result<Grid<T>, InputError> {
        let is_at_the_top = self.read.line == 0;
        let is_number = |field: &str| field.parse::<f64>().is_ok();
        let is_title = |line: &Line| {
            is_at_the_top
                && (line.is_prose() || line.is_banner())
                && !line.fields().next().is_some_and(is_number)
        };
        let rows = self.take_section(self.rest().skip_while(is_title));
        let (mut cells, mut lengths) = (Vec::new(), Vec::new());
        self.row_lines = rows.iter().map(Line::number).collect();
        for row in rows {
            let before = cells.len();
            for field in row.fields() {
                cells.push(row.parse(field, "a number in range")?);
            }
            if cells.len() - before > MAX_SIDE || lengths.len() == MAX_SIDE {
                return Err(row.error(format!("the board is {}", past_the_limit())));
            }
            lengths.push((cells.len() - before, 0));
        }
        let width = self.check_shape(&lengths, 0)?;
        self.size = None;
        Ok(Grid::from_cells(width, cells))
    }

    /// Reads the next line that is not blank. `what` says what it holds, for an error.
    pub fn line(&mut self, what: &str) -> Result<Line<'a>, InputError> {
        let line = self.rest().next().ok_or_else(|| self.input.missing(what))?;
        (self.line, self.read) = (line.number(), line.end());
        Ok(line)
    }

    /// Reads the rest of the input as directions, on any number of lines. Each is one of `^>v<`,
    /// `URDL` or `NESW`, in either case.
    pub fn dirs(&mut self) -> Result<Vec<Dir>, InputError> {
        let mut dirs = Vec::new();
        while !self.is_at_end() {
            let line = self.line("moves")?;
            for symbol in line.fields().flat_map(str::chars) {
                let unknown = || {
                    line.error(format!(
                        "`{}` is not one of ^>v<, URDL or NESW",
                        symbol.escape_debug()
                    ))
                };
                dirs.push(Dir::from_symbol(symbol).ok_or_else(unknown)?);
            }
        }
        Ok(dirs)
    }

    /// Whether only blank lines are left.
    pub fn is_at_end(&self) -> bool {
        self.end().is_ok()
    }
}
