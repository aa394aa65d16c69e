use std::fmt::{self, Display};
use std::str::FromStr;

use itertools::Itertools;

use super::{Input, InputError};

/// In bytes. It saves looking for words in every row of a large board.
const LONGEST_TITLE: usize = 200;

/// One line of an [`Input`], which knows its place.
///
/// ```
/// use statewise::input::Input;
///
/// let input = Input::new("jugs.txt", "\n3, 5; four");
/// let line = input.filled_lines().next().unwrap();
/// assert_eq!(line.fields().collect::<Vec<_>>(), ["3", "5", "four"]);
/// let error = line.parse::<u32>("four", "a number of litres").unwrap_err();
/// assert_eq!(error.to_string(), "jugs.txt, line 2: `four` is not a number of litres");
/// ```
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub(super) input: &'a Input,
    pub(super) number: usize,
    pub(super) text: &'a str,
}

impl<'a> Line<'a> {
    /// The line's number, counted from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The text, without its line ending.
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// The values on the line, whether spaces, tabs, commas, semicolons, quotes or brackets
    /// set them apart.
    pub fn fields(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text.split(Self::is_separator).filter(|field| !field.is_empty())
    }

    /// Parses one of the line's fields, or says that it is not `what` it should be.
    pub fn parse<T: FromStr>(&self, field: &str, what: &str) -> Result<T, InputError> {
        field.parse().map_err(|_| self.error(format!("`{field:.40}` is not {what}")))
    }

    /// Whether the line is words, such as a title, and not numbers with a typo in them.
    pub fn is_prose(&self) -> bool {
        let letters = self.text.chars().filter(|symbol| symbol.is_alphabetic()).count();
        let digits = self.text.chars().filter(char::is_ascii_digit).count();
        let has_word = |field: &str| field.chars().filter(|c| c.is_alphabetic()).nth(1).is_some();
        let numbers = self.fields().filter(|field| field.parse::<f64>().is_ok()).count();
        self.fields().any(has_word) && (letters > digits || numbers <= 1 && letters > 2)
    }

    /// Whether the line is a title between marks, which a board might take for walls.
    ///
    /// ```
    /// use statewise::input::Input;
    ///
    /// let input = Input::new("levels.txt", "### Level 1 ###\n== 2 ==\n# S G #");
    /// assert_eq!(input.lines().filter(|line| line.is_banner()).count(), 2);
    /// ```
    pub fn is_banner(&self) -> bool {
        let text = self.text.trim();
        let is_at_both_ends = |&mark: &char| text.starts_with(mark) && text.ends_with(mark);
        let Some(mark) = "#%*=-~".chars().find(is_at_both_ends) else { return false };
        let title = Some(text.trim_matches(mark)).filter(|title| title.len() <= LONGEST_TITLE);
        let Some(title) = title else { return false };
        let is_set_apart = title.starts_with(' ') && title.ends_with(' ');
        // Cells that are letters tend to repeat, and the letters of a word do not.
        let is_word = |run: &str| run.to_lowercase().chars().unique().nth(2).is_some();
        let has_word = title.split(|symbol: char| !symbol.is_alphabetic()).any(is_word);
        let number = title.trim().trim_start_matches(char::is_alphabetic).trim_start_matches('.');
        let is_numbered = number.trim().parse::<u64>().is_ok() && text.len() - title.len() > 2;
        is_set_apart && (has_word || is_numbered) || has_word && title.ends_with(char::is_numeric)
    }

    /// An error at this line.
    pub fn error(&self, cause: impl Display) -> InputError {
        self.input.error_at(self.number, cause)
    }

    /// A [note](Input::note_at) on this line.
    pub fn note(&self, remark: impl Display) {
        self.input.note_at(self.number, remark);
    }

    /// The same place, with only a part of the text.
    pub(crate) fn narrowed_to(self, text: &'a str) -> Self {
        Self { text, ..self }
    }

    /// The place just past this line, which must be whole.
    pub(crate) fn end(&self) -> LinePosition {
        let start = self.text.as_ptr().addr() - self.input.text().as_ptr().addr();
        LinePosition { line: self.number, offset: start + self.text.len() + 1 }
    }

    /// Whether this whole line ends a text that was quoted in a program, below its opening quotes.
    pub(crate) fn is_before_closing_quotes(&self) -> bool {
        self.input.text().starts_with('\n') && self.end().offset > self.input.text().len()
    }

    pub(crate) fn is_filled(&self) -> bool {
        !self.text.chars().all(Self::is_separator) && !self.is_code_fence()
    }

    /// Whether this is the line that Markdown puts above or below pasted text.
    pub(crate) fn is_code_fence(&self) -> bool {
        let language = self.text.trim().strip_prefix("```");
        language.is_some_and(|language| language.chars().all(char::is_alphanumeric))
    }

    pub(crate) fn is_separator(symbol: char) -> bool {
        symbol.is_whitespace()
            || matches!(symbol, ',' | ';' | '|' | '"' | '\'' | '[' | ']' | '{' | '}' | '(' | ')')
    }
}

/// A place between two lines, from which reading can continue without counting lines again.
#[derive(Clone, Copy, Default)]
pub(crate) struct LinePosition {
    /// The number of the line before it, or 0.
    pub(crate) line: usize,
    pub(super) offset: usize,
}

impl fmt::Debug for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {:?}", self.number, self.text)
    }
}
