use std::fmt::Display;
use std::str::FromStr;

use itertools::Itertools;

use super::legend::Legend;
use super::rows::{OPENING, Row, bracketed_rows};
use super::{Grid, MAX_SIDE, Pos};
use crate::input::{Input, InputError, Line};

/// Reads a grid puzzle from the top: any lines of numbers, and then the board.
///
/// Rows may be plain, set apart by spaces, tabs, commas or semicolons, or nested lists as in JSON.
/// Blank lines and a title are skipped, and a letter may be in either case unless the legend has
/// both. Every error names the file, the line and the cause, and a doubtful reading leaves a
/// [note](Input::note_at).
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
    /// The last line that has been read, or 0.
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
    /// A reader at the top of `input`.
    pub fn new(input: &'a Input) -> Self {
        Self { input, line: 0, size: None, row_lines: Vec::new() }
    }

    /// Reads a line of exactly `N` numbers. `what` says what they are, for an error.
    pub fn numbers<T: FromStr, const N: usize>(
        &mut self,
        what: &str,
    ) -> Result<[T; N], InputError> {
        let mut lines = self.input.filled_lines().skip_while(|line| line.number() <= self.line);
        let is_number = |field: &&str| field.parse::<f64>().is_ok();
        let is_title = |line: &Line| {
            self.line == 0 && line.is_prose() && line.fields().take_while(is_number).count() < N
        };
        let line = lines.clone().find(|line| !is_title(line)).or_else(|| lines.clone().next());
        let line = line.ok_or_else(|| self.input.missing(what))?;
        let mut titles = lines.take_while_ref(|title| title.number() < line.number());
        if let Some(title) = titles.find(|title| title.fields().filter(is_number).count() >= N) {
            title.note(format!("this is read as a title, and line {} as {what}", line.number()));
        }
        self.line = line.number();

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
        let [height, width] = self.numbers("the height and the width")?;
        self.declare_size(height, width, self.line)
    }

    /// Takes the board's size from a header that you have read yourself, and that ends at `line`.
    pub fn declare_size(
        &mut self,
        height: usize,
        width: usize,
        line: usize,
    ) -> Result<(), InputError> {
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
        let space = legend(' ');
        let legend = Legend::new(legend);
        let mut cells = Vec::new();
        let mut lengths = Vec::new();
        self.row_lines.clear();
        for row in self.rows(&legend)? {
            let before = cells.len();
            let mut trailing_spaces = 0;
            for &part in &row {
                trailing_spaces = legend.read_row(part, &mut cells)?;
            }
            let length = cells.len() - before;
            if length > MAX_SIDE || lengths.len() == MAX_SIDE {
                return Err(row[0].error(format!("the board is {}", past_the_limit())));
            }
            lengths.push((length, if space.is_some() { trailing_spaces } else { 0 }));
            self.row_lines.push(row[0].number());
        }
        let width = self.check_shape(&lengths)?;
        self.note_a_gap();
        if let Some(space) = space {
            let mut read = cells.into_iter();
            cells = Vec::with_capacity(lengths.len() * width);
            for (length, _) in lengths {
                cells.extend(read.by_ref().take(length).pad_using(width, |_| space));
            }
        }
        Ok(Grid::from_cells(width, cells))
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

    /// Checks that nothing but blank lines is left after the numbers that were read.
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
        let read = self.row_lines.last().map_or(self.line, |&row| row.max(self.line));
        match self.input.filled_lines().find(|line| line.number() > read) {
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

    fn rows<T: Copy>(
        &self,
        legend: &Legend<T, impl Fn(char) -> Option<T>>,
    ) -> Result<Vec<Row<'a>>, InputError> {
        let is_bracket = |c| "[]{}".contains(c);
        let is_blank = |line: &Line| {
            line.text().chars().all(|c| c == ' ' || legend.separates(c) && !is_bracket(c))
        };
        let rest = self.input.lines().skip(self.line);
        let mut filled = rest.clone().filter(|line| !is_blank(line)).peekable();
        let opens_a_list = |line: &Line| {
            line.text().trim_start().starts_with(|c| OPENING.contains(&c) && legend.separates(c))
        };
        let is_title = |line: Line, next| {
            self.line == 0 && !opens_a_list(&line) && legend.is_title(line, next)
        };
        let mut first = filled.next();
        while let (Some(line), Some(&next)) = (first, filled.peek())
            && is_title(line, Some(next))
        {
            first = filled.next();
        }
        let Some(first) = first else { return Ok(Vec::new()) };
        if opens_a_list(&first) {
            return bracketed_rows(&std::iter::once(first).chain(filled).collect_vec());
        }
        // Where a space is a cell, a line of them as wide as the board is a row, not a gap.
        let is_open_row = |line: &Line| {
            legend.has(' ')
                && line.text().len() == first.text().len()
                && line.text().bytes().all(|b| b == b' ')
        };
        let rows = rest
            .filter(|line| line.number() >= first.number() && !is_blank(line) || is_open_row(line));
        Ok(rows.take(MAX_SIDE + 1).map(|line| vec![line]).collect())
    }

    /// With no size to go by, a blank line between rows that are otherwise close may part two boards.
    fn note_a_gap(&self) {
        let gaps =
            self.row_lines.iter().tuple_windows().map(|(above, below)| (below - above, above + 1));
        if let Some(((1, _), (2.., line))) = gaps.minmax().into_option()
            && self.size.is_none()
            && self.input.filled_lines().all(|filled| filled.number() != line)
        {
            self.input.note_at(line, "the rows above and below this gap are read as one board");
        }
    }

    /// Returns the width. Each row has a number of cells, and of spaces that could pad it.
    fn check_shape(&self, rows: &[(usize, usize)]) -> Result<usize, InputError> {
        let (width, source) = if let Some(Size { width, line, .. }) = self.size {
            (width, format!("line {line} says the board is {width} wide"))
        } else {
            let &(first, padding) = rows.first().ok_or_else(|| self.input.missing("a board"))?;
            let within_reach =
                rows.iter().map(|row| row.0).filter(|&cells| cells <= first + padding);
            let width = within_reach.max().unwrap_or(first);
            (width, format!("the first row, on line {}, has {width}", self.row_lines[0]))
        };
        for (&(cells, padding), &line) in rows.iter().zip(&self.row_lines) {
            if width == 0 {
                return Err(self.input.error_at(line, "this row has no cells"));
            }
            if !(cells..=cells + padding).contains(&width) {
                let cells = if cells == 1 { "1 cell".into() } else { format!("{cells} cells") };
                return Err(self
                    .input
                    .error_at(line, format!("this row has {cells}, but {source}")));
            }
        }
        if let Some(Size { height, line, .. }) = self.size {
            let promise = format!("line {line} says the board has {height} rows");
            if let Some(&extra) = self.row_lines.get(height) {
                return Err(self.input.error_at(extra, format!("one row too many: {promise}")));
            }
            if rows.len() < height {
                return Err(self.input.missing(format!("row {}, since {promise}", rows.len() + 1)));
            }
        }
        Ok(width)
    }
}

fn past_the_limit() -> String {
    format!("past the size limit of {MAX_SIDE}×{MAX_SIDE}")
}
