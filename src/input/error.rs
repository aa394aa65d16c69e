use std::fmt;

use itertools::Itertools;

/// What is wrong with an input, and where.
///
/// ```
/// use statewise::input::Input;
///
/// let error = Input::new("room.txt", "3 x").error_at(1, "`x` is not a number");
/// assert_eq!(error.to_string(), "room.txt, line 1: `x` is not a number");
/// assert_eq!(error.line(), Some(1));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    file: String,
    line: Option<usize>,
    pub(crate) cause: String,
    /// Further mistakes in the same input.
    others: Vec<InputError>,
}

impl InputError {
    pub(super) fn new(file: &str, line: Option<usize>, cause: impl fmt::Display) -> Self {
        Self { file: file.into(), line, cause: cause.to_string(), others: Vec::new() }
    }

    /// One error that tells of all of these, a line for each; or `None` if there are none.
    ///
    /// ```
    /// use statewise::input::{Input, InputError};
    ///
    /// let input = Input::new("room.txt", "x\ny");
    /// let both = InputError::all([input.error_at(1, "no `x`"), input.error_at(2, "no `y`")]);
    /// assert_eq!(both.unwrap().to_string(), "room.txt, line 1: no `x`\nroom.txt, line 2: no `y`");
    /// ```
    pub fn all(errors: impl IntoIterator<Item = Self>) -> Option<Self> {
        errors.into_iter().reduce(|mut first, mut next| {
            let further = std::mem::take(&mut next.others);
            first.others.push(next);
            first.others.extend(further);
            first
        })
    }

    /// Each mistake, in words.
    pub(crate) fn each(&self) -> impl Iterator<Item = String> {
        [self].into_iter().chain(&self.others).map(|Self { file, line, cause, .. }| match line {
            Some(line) => format!("{file}, line {line}: {cause}"),
            None => format!("{file}: {cause}"),
        })
    }

    /// The first line at fault, counted from 1, if one is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.each().format("\n"))
    }
}

impl std::error::Error for InputError {}
