mod board;
mod legend;
mod margins;
mod rows;
mod sections;

use std::fmt::Display;
use std::str::FromStr;

use itertools::Itertools;

use super::{Grid, MAX_SIDE, Piece, Pos};
use crate::input::{Input, InputError, Line, LinePosition};
use board::{Extent, past_the_limit};

/// Reads a grid puzzle from the top: any lines of numbers, and then the board. For a file that
/// goes on after its board, see [`board`](Self::board).
///
/// Rows may be plain, set apart by spaces, tabs, commas or semicolons, or nested lists as in JSON.
/// Blank lines, a title and indentation are skipped. A text that has two readings is an error, and
/// every error names the file, the line and the cause.
///
/// ```
/// use statewise::prelude::*;
///
/// let input = Input::new("room.txt", "My room\n2 3\n0,0,1\n0,0");
/// let mut reader = Reader::new(&input);
/// reader.size()?;
/// assert_eq!(
///     reader.walls().unwrap_err().to_string(),
///     "room.txt, line 4: this row has 2 cells, but line 2 says the board is 3 wide",
/// );
/// # Ok::<(), InputError>(())
/// ```
pub struct Reader<'a> {
    input: &'a Input,
    is_strict: bool,
    read: LinePosition,
    /// The last line of numbers or text that has been read, or 0.
    line: usize,
    size: Option<Size>,
    /// The line on which each row of the board begins.
    row_lines: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Size {
    height: usize,
    width: usize,
    line: usize,
}

impl<'a> Reader<'a> {
    /// A reader at the top of `input`. A letter that the legend lacks is read as its other case,
    /// with a note, unless the board has both. Where case has a meaning, use [`strict`](Self::strict).
    pub fn new(input: &'a Input) -> Self {
        let (read, row_lines) = (LinePosition::default(), Vec::new());
        Self { input, is_strict: false, read, line: 0, size: None, row_lines }
    }

    /// A reader that takes only the legend's own symbols, so that a door `A` which you forgot is an
    /// error, and not a key `a`. If the legend has a space, a column of spaces at the edge is cells.
    ///
    /// ```
    /// use statewise::prelude::*;
    ///
    /// let input = Input::new("cellar", "a.A");
    /// assert!(Reader::strict(&input).grid(|tile| ".a".contains(tile).then_some(tile)).is_err());
    /// ```
    pub fn strict(input: &'a Input) -> Self {
        Self { is_strict: true, ..Self::new(input) }
    }

    /// Reads a line of exactly `N` numbers. `what` says what they are, for an error.
    pub fn numbers<T: FromStr, const N: usize>(
        &mut self,
        what: &str,
    ) -> Result<[T; N], InputError> {
        let titles = self.rest();
        let numbers = self.numbers_below_titles(what)?;
        let has_numbers = |title: &Line| {
            let count = title.fields().filter(|field| field.parse::<f64>().is_ok()).count();
            count >= N && !title.is_banner() && !title.text().starts_with('#')
        };
        match titles.take_while(|title| title.number() < self.line).find(has_numbers) {
            Some(title) => Err(title.error(format!(
                "is this a title, or does it give {what}? Put `#` before a title, or leave only the numbers"
            ))),
            None => Ok(numbers),
        }
    }

    fn numbers_below_titles<T: FromStr, const N: usize>(
        &mut self,
        what: &str,
    ) -> Result<[T; N], InputError> {
        let lines = self.rest();
        let is_number = |field: &&str| field.parse::<f64>().is_ok();
        let is_title = |line: &Line| {
            self.read.line == 0
                && (line.is_prose() || line.is_banner())
                && line.fields().take_while(is_number).count() < N
        };
        let line = lines.clone().find(|line| !is_title(line)).or_else(|| lines.clone().next());
        let line = line.ok_or_else(|| self.input.missing(what))?;
        (self.line, self.read) = (line.number(), line.end());

        let expected = format!("a whole number in range; this line should give {what}");
        let numbers: Vec<T> =
            line.fields().map(|field| line.parse(field, &expected)).try_collect()?;
        let found = numbers.len();
        numbers
            .try_into()
            .map_err(|_| line.error(format!("expected {what}: {N} numbers, not {found}")))
    }

    /// Reads a line with the board's height and width, which the board must then have.
    pub fn size(&mut self) -> Result<(), InputError> {
        // The board must fit these numbers, so a title with others in it leaves no doubt.
        let [height, width] = self.numbers_below_titles("the height and the width")?;
        self.expect_size(height, width)
    }

    /// Says what size the board must have, after a header that gives more than the size.
    ///
    /// ```
    /// use statewise::prelude::*;
    ///
    /// let input = Input::new("site", "2 4 1\n010\n000");
    /// let mut reader = Reader::new(&input);
    /// let [height, width, _hammers] = reader.numbers("N, M and K")?;
    /// reader.expect_size(height, width)?;
    /// assert!(reader.walls().is_err());
    /// # Ok::<(), InputError>(())
    /// ```
    pub fn expect_size(&mut self, height: usize, width: usize) -> Result<(), InputError> {
        self.declare_size(height, width, self.line)
    }

    /// Takes the board's size from a header that you have read yourself, and that ends at `line`.
    pub fn declare_size(
        &mut self,
        height: usize,
        width: usize,
        line: usize,
    ) -> Result<(), InputError> {
        let from = if line < self.read.line { LinePosition::default() } else { self.read };
        let header = self.input.lines_after(from).take(line - from.line);
        self.read = header.last().map_or(from, |last| last.end());
        (self.line, self.size) = (line, Some(Size { height, width, line }));
        if height == 0 || width == 0 {
            return Err(self.error(format!("a board of {height}×{width} has no cells")));
        }
        if height.max(width) > MAX_SIDE {
            return Err(self.error(format!("{height}×{width} is {}", past_the_limit())));
        }
        Ok(())
    }

    /// Reads the rest of the input as a board of 0 (floor) and 1 (wall); `true` is a wall.
    pub fn walls(&mut self) -> Result<Grid<bool>, InputError> {
        self.grid(|symbol| matches!(symbol, '0' | '1').then_some(symbol == '1'))
    }

    /// Reads the rest of the input as a board. `legend` gives the cell that a symbol stands for.
    pub fn grid<T: Copy>(
        &mut self,
        legend: impl Fn(char) -> Option<T>,
    ) -> Result<Grid<T>, InputError> {
        self.read_board(legend, Extent::Rest)
    }

    /// The one cell of the board that holds `value`. `what` names it, for an error.
    pub fn find_one<T>(&self, grid: &Grid<T>, value: T, what: &str) -> Result<Pos, InputError>
    where
        T: Copy + PartialEq,
    {
        let mut found = grid.find_all(|cell| cell == value);
        match (found.next(), found.next()) {
            (Some(only), None) => Ok(only),
            (None, _) => Err(self.error_at(Pos::ORIGIN, format!("the board has no {what}"))),
            (Some(first), Some(second)) => {
                Err(self.error_at(second, format!("a second {what}; the first is at {first}")))
            }
        }
    }

    /// The piece whose `N` cells hold `value`. `what` names it, for an error.
    ///
    /// ```
    /// use statewise::prelude::*;
    ///
    /// let input = Input::new("logs.txt", "B..\nB..");
    /// let mut reader = Reader::strict(&input);
    /// let map = reader.grid(Some)?;
    /// let log: Piece<2> = reader.find_piece(&map, 'B', "log `B`")?;
    /// assert_eq!(log.cells(), [Pos::new(0, 0), Pos::new(1, 0)]);
    /// # Ok::<(), InputError>(())
    /// ```
    pub fn find_piece<T: Copy + PartialEq, const N: usize>(
        &self,
        grid: &Grid<T>,
        value: T,
        what: &str,
    ) -> Result<Piece<N>, InputError> {
        let cells = grid.find_all(|cell| cell == value).collect_vec();
        let last = cells.last().copied().unwrap_or(Pos::ORIGIN);
        let wrong = |cells: Vec<_>| {
            self.error_at(last, format!("the {what} should cover {N} cells, not {}", cells.len()))
        };
        cells.try_into().map(Piece::new).map_err(wrong)
    }

    /// Checks that nothing but blank lines is left after what was read.
    ///
    /// ```
    /// use statewise::prelude::*;
    ///
    /// let input = Input::new("jugs.txt", "3 5\n4");
    /// let mut reader = Reader::new(&input);
    /// let [_, _]: [u32; 2] = reader.numbers("two sizes")?;
    /// assert_eq!(reader.end().unwrap_err().line(), Some(2));
    /// # Ok::<(), InputError>(())
    /// ```
    pub fn end(&self) -> Result<(), InputError> {
        match self.rest().find(|line| self.row_lines.last().is_none_or(|&row| line.number() > row))
        {
            Some(line) => Err(line.error("this line is one too many")),
            None => Ok(()),
        }
    }

    /// An error at the last line of numbers that was read.
    pub fn error(&self, cause: impl Display) -> InputError {
        self.input.error_at(self.line.max(1), cause)
    }

    /// An error at the line that holds a cell of the board.
    pub fn error_at(&self, cell: Pos, cause: impl Display) -> InputError {
        match self.row_lines.get(cell.row() as usize) {
            Some(&line) => self.input.error_at(line, cause),
            None => self.error(cause),
        }
    }

    fn rest(&self) -> impl Iterator<Item = Line<'a>> + Clone + use<'a> {
        self.input.lines_after(self.read).filter(Line::is_filled)
    }
}
