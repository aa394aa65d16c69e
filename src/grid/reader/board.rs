//! Finding a board's rows, and holding them to one shape.

use itertools::Itertools;

use super::legend::{DELIMITERS, Legend};
use super::rows::{OPENING, Row, bracketed_rows};
use super::{Reader, Size, margins};
use crate::grid::{Grid, MAX_SIDE};
use crate::input::{InputError, Line};

/// How much of the input a board takes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    Rest,
    /// Its declared rows, or else those before a blank line.
    Section,
}

impl<'a> Reader<'a> {
    pub(super) fn read_board<T: Copy>(
        &mut self,
        legend: impl Fn(char) -> Option<T>,
        extent: Extent,
    ) -> Result<Grid<T>, InputError> {
        let space = legend(' ');
        let legend = Legend::new(legend, !self.is_strict);
        let mut cells = Vec::new();
        let mut lengths = Vec::new();
        self.row_lines.clear();
        let (rows, is_a_list) = self.rows(&legend, extent)?;
        for row in &rows {
            let before = cells.len();
            let mut spare_cells = 0;
            for &part in row {
                spare_cells = legend.read_row(part, &mut cells)?;
            }
            let length = cells.len() - before;
            if length > MAX_SIDE || lengths.len() == MAX_SIDE {
                return Err(row[0].error(format!("the board is {}", past_the_limit())));
            }
            lengths.push((length, if space.is_some() { spare_cells } else { 0 }));
            self.row_lines.push(row[0].number());
        }
        // A row that is drawn to end in spaces has had any stray ones trimmed by now.
        let is_drawn = |row: &Row| row.iter().all(|part| is_drawn_to_a_space(part.text()));
        let typed = lengths.iter().map(|(cells, spare)| cells + spare).min();
        let least_width = typed.filter(|_| rows.iter().all(is_drawn)).unwrap_or(0);
        if least_width > MAX_SIDE {
            return Err(rows[0][0].error(format!("the board is {}", past_the_limit())));
        }
        let width = self.check_shape(&lengths, least_width)?;
        legend.check_case(&rows)?;
        if self.size.is_none() && !is_a_list {
            self.check_gaps()?;
            check_first_row(&rows, width)?;
        }
        if let Some(space) = space {
            let mut read = cells.into_iter();
            cells = Vec::with_capacity(lengths.len() * width);
            for (length, _) in lengths {
                cells.extend(read.by_ref().take(length).pad_using(width, |_| space));
            }
        }
        Ok(Grid::from_cells(width, cells))
    }

    /// The first of `rows` that make a section, which the reader then goes past.
    pub(super) fn take_section(&mut self, rows: impl Iterator<Item = Line<'a>>) -> Vec<Line<'a>> {
        let mut section: Vec<Line> = Vec::new();
        for row in rows.take(self.size.map_or(MAX_SIDE + 1, |size| size.height)) {
            if self.size.is_none()
                && section.last().is_some_and(|above| row.number() > above.number() + 1)
            {
                break;
            }
            section.push(row);
        }
        self.read = section.last().map_or(self.read, Line::end);
        section
    }

    /// The rows, and whether they are written as nested lists.
    fn rows<T: Copy>(
        &mut self,
        legend: &Legend<T, impl Fn(char) -> Option<T>>,
        extent: Extent,
    ) -> Result<(Vec<Row<'a>>, bool), InputError> {
        let is_bracket = |c| "[]{}".contains(c);
        let is_blank = |line: &Line| {
            line.text().chars().all(|c| c == ' ' || legend.separates(c) && !is_bracket(c))
                || line.is_code_fence() && !legend.has('`')
        };
        let rest = self.input.lines_after(self.read);
        let mut filled = rest.clone().filter(|line| !is_blank(line)).peekable();
        let opens_a_list = |line: &Line| {
            line.text().trim_start().starts_with(|c| OPENING.contains(&c) && legend.separates(c))
        };
        let is_title = |line: Line, next| {
            self.read.line == 0 && !opens_a_list(&line) && legend.is_title(line, next)
        };
        let mut first = filled.next();
        while let (Some(line), Some(&next)) = (first, filled.peek())
            && is_title(line, Some(next))
        {
            legend.check_title(line, next)?;
            first = filled.next();
        }
        let Some(first) = first else { return Ok((Vec::new(), false)) };
        if extent == Extent::Rest && opens_a_list(&first) {
            return Ok((
                bracketed_rows(&std::iter::once(first).chain(filled).collect_vec())?,
                true,
            ));
        }
        // Where a space is a cell, a line of them as wide as the board is a row, not a gap.
        let width = first.text().chars().count();
        let is_open_row = |line: &Line| {
            legend.has(' ')
                && line.text().len() == width
                && line.text().bytes().all(|b| b == b' ')
                && !line.is_before_closing_quotes()
        };
        let rows = rest
            .filter(|line| line.number() >= first.number() && !is_blank(line) || is_open_row(line));
        let mut rows = match extent {
            Extent::Rest => rows.take(MAX_SIDE + 1).collect(),
            Extent::Section => self.take_section(rows),
        };
        if legend.has(' ') {
            if self.input.text().starts_with('\n')
                && let Some(last) = self.input.lines().last()
            {
                margins::trim_to_the_quotes(&mut rows, last);
            }
            margins::trim(&mut rows, self.size, self.is_strict)?;
        }
        Ok((rows.into_iter().map(|line| vec![line]).collect(), false))
    }

    /// With no size to go by, a blank line between rows that are otherwise close may part two boards.
    fn check_gaps(&self) -> Result<(), InputError> {
        let gaps =
            self.row_lines.iter().tuple_windows().map(|(above, below)| (below - above, above + 1));
        if let Some(((1, _), (2.., line))) = gaps.minmax().into_option()
            && self.input.filled_lines().all(|filled| filled.number() != line)
        {
            return Err(self.input.error_at(line, "this blank line may part two boards; take it out, or give each board a file of its own"));
        }
        Ok(())
    }

    /// Returns the width. Each row has a number of cells, and of spaces that could pad it. With no
    /// declared size, they pad it to `least_width` at least.
    pub(super) fn check_shape(
        &self,
        rows: &[(usize, usize)],
        least_width: usize,
    ) -> Result<usize, InputError> {
        let (width, source) = if let Some(Size { width, line, .. }) = self.size {
            (width, format!("line {line} says the board is {width} wide"))
        } else {
            let &(first, padding) = rows.first().ok_or_else(|| self.input.missing("a board"))?;
            let within_reach =
                rows.iter().map(|row| row.0).filter(|&cells| cells <= first + padding);
            let width = within_reach.max().unwrap_or(first).max(least_width);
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

/// Where digits are cells, a size or a title such as `2024` can pass for the first row.
fn check_first_row(rows: &[Row], width: usize) -> Result<(), InputError> {
    let [first, below @ ..] = rows else { return Ok(()) };
    let (&[first], [_, ..]) = (&first[..], below) else { return Ok(()) };
    let text = first.text().trim();
    let symbols = || below.iter().flatten().flat_map(Line::fields).flat_map(str::chars);
    let is_set_out_as_a_row = below[0][0].fields().count() == first.fields().count();
    let is_size = match first.fields().map(str::parse).collect::<Result<Vec<usize>, _>>().as_deref()
    {
        Ok(&[height, length]) => (height, length) == (below.len(), width),
        Ok(&[height, length, ..]) => {
            (height, length) == (below.len(), width) && !is_set_out_as_a_row
        }
        _ => false,
    };
    let is_title = text.chars().all(|symbol| symbol.is_ascii_digit())
        && text.chars().unique().any(|digit| !symbols().contains(&digit))
        && (symbols().contains(&'#')
            || symbols().filter(char::is_ascii_digit).count() * 2 < below.len() * width);
    if is_size || is_title || first.is_banner() {
        let header = if is_size { "the board's size" } else { "a title" };
        return Err(first.error(format!(
            "`{text:.20}` may be {header}, or a row; take it out, or write the board as a list of \
             rows, such as [\"12\", \"34\"]"
        )));
    }
    Ok(())
}

fn is_drawn_to_a_space(row: &str) -> bool {
    row.ends_with([' ', '\u{a0}']) && !row.contains(DELIMITERS)
}

pub(super) fn past_the_limit() -> String {
    format!("past the size limit of {MAX_SIDE}×{MAX_SIDE}")
}
