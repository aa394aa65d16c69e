use std::fmt;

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
}

impl InputError {
    pub(super) fn new(file: &str, line: Option<usize>, cause: impl fmt::Display) -> Self {
        Self { file: file.into(), line, cause: cause.to_string() }
    }

    /// The line at fault, counted from 1, if one is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}, line {line}: {}", self.file, self.cause),
            None => write!(f, "{}: {}", self.file, self.cause),
        }
    }
}

impl std::error::Error for InputError {}
