use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::reading_log::ReadingLog;
use super::rewriting::MOST_BYTES_KEPT;
use super::{InputError, Line, LinePosition};

/// Enough for the largest board, written as JSON with a space after each comma.
pub(crate) const MOST_BYTES: u64 = 512 << 20;

/// The text of a puzzle, its name for error messages, and the options given with it.
///
/// Byte-order marks, UTF-16 and every kind of line ending are dealt with here, once.
///
/// ```
/// use statewise::input::Input;
///
/// let input = Input::new("roads.txt", "\u{feff}a b\r\n\r\nb c\r\n").with_option("from", "a");
/// assert_eq!(input.filled_lines().map(|line| line.text()).collect::<Vec<_>>(), ["a b", "b c"]);
/// assert_eq!(input.option("from"), Some("a"));
/// ```
#[derive(Clone, Debug)]
pub struct Input {
    name: String,
    text: String,
    folder: PathBuf,
    options: Vec<(String, String)>,
    attached: Vec<Input>,
    log: ReadingLog,
    /// How many lines of its file lie above it, if it is a part of one.
    lines_above: usize,
    /// How long the text of those lines is.
    bytes_above: usize,
    original: Original,
}

/// The bytes from which a text was made.
#[derive(Clone, Debug)]
enum Original {
    SameAsText,
    Kept(Arc<[u8]>),
    TooLarge,
}

impl Original {
    fn of(bytes: &[u8]) -> Self {
        if bytes.len() > MOST_BYTES_KEPT { Self::TooLarge } else { Self::Kept(bytes.into()) }
    }
}

impl Input {
    /// An input with this text, called `name` in error messages.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        let mut text: String = text.into();
        let is_plain = !text.contains('\r') && !text.contains('\u{feff}');
        let original = if is_plain { Original::SameAsText } else { Original::of(text.as_bytes()) };
        // Joining files leaves byte-order marks in the middle, too.
        for (written, meant) in [("\r\n", "\n"), ("\r", "\n"), ("\u{feff}", "")] {
            if text.contains(written) {
                text = text.replace(written, meant);
            }
        }
        let (options, attached, log) = (Vec::new(), Vec::new(), ReadingLog::default());
        let (name, folder) = (name.into(), PathBuf::new());
        Self {
            name,
            text,
            folder,
            options,
            attached,
            log,
            lines_above: 0,
            bytes_above: 0,
            original,
        }
    }

    /// Reads a file of at most 512 MiB.
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self, InputError> {
        let (path, name) = (path.as_ref(), path.as_ref().display().to_string());
        let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
        if file.metadata().is_ok_and(|about| about.len() > MOST_BYTES) {
            return Err(too_large(&name));
        }
        let folder = path.parent().map(Path::to_path_buf).unwrap_or_default();
        let input = Self { folder, ..Self::from_reader(&name, file)? };
        input.log.entries().files.push(path.into());
        Ok(input)
    }

    /// Reads a stream of at most 512 MiB, such as standard input.
    pub fn from_reader(name: &str, reader: impl Read) -> Result<Self, InputError> {
        let mut bytes = Vec::new();
        let read = reader.take(MOST_BYTES + 1).read_to_end(&mut bytes);
        if read.map_err(|error| unreadable(name, &error))? as u64 > MOST_BYTES {
            return Err(too_large(name));
        }
        let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(&bytes);
        let text = text.into_owned();
        let original = (text.as_bytes() != bytes).then(|| Original::of(&bytes));
        drop(bytes);
        let input = Self::new(name, text);
        let input = Self { original: original.unwrap_or(input.original), ..input };
        if has_bad_bytes
            && let Some(line) = input.lines().find(|line| line.text.contains('\u{fffd}'))
        {
            input.note_at(line.number, "some bytes are read as `\u{fffd}`; save the file as UTF-8");
        }
        if let Some(line) = input.lines().find(|line| line.text.contains('\0')) {
            return Err(line.error("this is not plain text; save the file as UTF-8"));
        }
        Ok(input)
    }

    /// Sets an option, as `--name value` does on the command line. A flag's value is empty.
    pub fn with_option(mut self, name: &str, value: &str) -> Self {
        self.options.push((name.into(), value.into()));
        self
    }

    /// Supplies a second input, which [`open`](Self::open) finds by its name.
    pub fn with_file(mut self, file: Self) -> Self {
        self.attached.push(file);
        self
    }

    /// Another text, with this input's options and files, and with notes of its own.
    pub(crate) fn with_text(&self, name: &str, text: String) -> Self {
        let (folder, options, attached) =
            (self.folder.clone(), self.options.clone(), self.attached.clone());
        Self { folder, options, attached, ..Self::new(name, text) }
    }

    /// These lines as an input by themselves. Its errors name the lines of the whole file.
    pub(super) fn part(&self, lines: &[Line]) -> Self {
        let text = lines.iter().flat_map(|line| [line.text, "\n"]).collect();
        let lines_above = self.lines_above + lines.first().map_or(0, |first| first.number - 1);
        let bytes_above = lines.first().map_or(0, |first| self.span_of(first.text).start);
        Self { log: self.log.clone(), lines_above, bytes_above, ..self.with_text(&self.name, text) }
    }

    /// The value of an option, if it was given.
    pub fn option(&self, name: &str) -> Option<&str> {
        self.options.iter().rfind(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// The value of an option that must be one of `choices`; the first, if it was not given.
    pub fn choice<'c>(&self, name: &str, choices: &[&'c str]) -> Result<&'c str, InputError> {
        let given = self.option(name);
        let is_given = |choice: &&str| given.is_none_or(|given| given.eq_ignore_ascii_case(choice));
        let cause = || format!("the option `{name}` must be one of: {}", choices.join(", "));
        choices.iter().copied().find(is_given).ok_or_else(|| self.error(cause()))
    }

    /// Whether a flag was given.
    pub fn flag(&self, name: &str) -> bool {
        self.option(name).is_some()
    }

    /// Reads a file that an option names.
    pub fn open(&self, path: &str) -> Result<Self, InputError> {
        self.open_at(path, Path::new(path))
    }

    /// Reads a file that the text names, from the same folder as this input.
    pub fn open_beside(&self, path: &str) -> Result<Self, InputError> {
        self.open_at(path, &self.folder.join(path))
    }

    /// The whole text, with `\n` for each line end, for a parser that takes it at once.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Where a slice of the [text](Self::text) lies, for an [`Origin`](crate::puzzle::Origin).
    ///
    /// ```
    /// use statewise::input::Input;
    ///
    /// let input = Input::new("yard", "S.#\n..G");
    /// let row = input.lines().last().unwrap().text();
    /// assert_eq!(input.span_of(row), 4..7);
    /// assert_eq!(input.spans_of_symbols(row).collect::<Vec<_>>(), [4..5, 5..6, 6..7]);
    /// ```
    pub fn span_of(&self, slice: &str) -> Range<usize> {
        let offset = slice.as_ptr().addr().saturating_sub(self.text.as_ptr().addr());
        let start = self.bytes_above + offset;
        start..start + slice.len()
    }

    /// The [span](Self::span_of) of each character in a slice of the text.
    pub fn spans_of_symbols(&self, slice: &str) -> impl Iterator<Item = Range<usize>> {
        slice.matches(|_| true).map(|symbol| self.span_of(symbol))
    }

    /// The bytes that the text was made from, unless they were too many to keep.
    pub(super) fn bytes(&self) -> Option<&[u8]> {
        match &self.original {
            Original::SameAsText => Some(self.text.as_bytes()),
            Original::Kept(bytes) => Some(bytes),
            Original::TooLarge => None,
        }
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// The end of the file's name, after its last dot, in small letters.
    ///
    /// ```
    /// use statewise::input::Input;
    ///
    /// assert_eq!(Input::new("Roads.CSV", "").extension().as_deref(), Some("csv"));
    /// ```
    pub fn extension(&self) -> Option<String> {
        Some(Path::new(&self.name).extension()?.to_str()?.to_lowercase())
    }

    /// Every line.
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        self.lines_after(LinePosition::default())
    }

    pub(crate) fn lines_after(
        &self,
        position: LinePosition,
    ) -> impl Iterator<Item = Line<'_>> + Clone {
        let lines = self.text.get(position.offset..).unwrap_or_default().lines();
        lines.zip(position.line + 1..).map(|(text, number)| Line { input: self, number, text })
    }

    /// The lines that hold more than spaces and separators, and are not Markdown code fences.
    pub fn filled_lines(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        self.lines().filter(Line::is_filled)
    }

    /// An error in the input as a whole, or in its options.
    pub fn error(&self, cause: impl Display) -> InputError {
        InputError::new(&self.name, None, cause)
    }

    /// An error at a line, counted from 1.
    pub fn error_at(&self, line: usize, cause: impl Display) -> InputError {
        InputError::new(&self.name, Some(self.lines_above + line), cause)
    }

    /// Says how a line was read that its author may have meant otherwise, and how to settle it.
    /// The command line prints notes on standard error.
    ///
    /// ```
    /// use statewise::input::Input;
    ///
    /// let input = Input::new("roads.txt", "#tea bob 1");
    /// input.note_at(1, "this is read as a comment");
    /// assert_eq!(input.notes(), ["roads.txt, line 1: this is read as a comment"]);
    /// ```
    pub fn note_at(&self, line: usize, remark: impl Display) {
        self.log.note(self.error_at(line, remark));
    }

    /// The first twenty [notes](Self::note_at) on this input and on the files opened through it.
    pub fn notes(&self) -> Vec<String> {
        let entries = self.log.entries();
        let more = entries.has_more_notes.then(|| "and more notes".into());
        entries.notes.iter().map(InputError::to_string).chain(more).collect()
    }

    /// Returns the notes so far, and keeps `notes` in their place.
    pub(crate) fn replace_notes(&self, notes: Vec<InputError>) -> Vec<InputError> {
        std::mem::replace(&mut self.log.entries().notes, notes)
    }

    /// The file that this was read from, and those opened through it.
    #[cfg(feature = "cli")]
    pub(crate) fn files_read(&self) -> Vec<PathBuf> {
        self.log.entries().files.clone()
    }

    /// The error for an input that ends where `what` should be.
    pub fn missing(&self, what: impl Display) -> InputError {
        match self.filled_lines().last() {
            None => self.error_at(1, format!("the input is empty; expected {what}")),
            Some(last) => {
                self.error_at(last.number + 1, format!("the input ends; expected {what}"))
            }
        }
    }

    /// The one instance that this input holds, for a [`Puzzle::read`](crate::puzzle::Puzzle::read)
    /// that is written in terms of [`read_all`](crate::puzzle::Puzzle::read_all).
    pub fn only<T>(&self, instances: Vec<T>) -> Result<T, InputError> {
        let cause = format!("expected one instance, but there are {}", instances.len());
        <[T; 1]>::try_from(instances).map(|[only]| only).map_err(|_| self.error(cause))
    }

    fn open_at(&self, name: &str, path: &Path) -> Result<Self, InputError> {
        let file = if let Some(attached) = self.attached.iter().find(|file| file.name == name) {
            attached.clone()
        } else {
            self.log.entries().files.push(path.into());
            Self::from_file(path)?
        };
        let notes = file.log.entries().notes.clone();
        for note in notes {
            self.log.note(note);
        }
        Ok(Self { log: self.log.clone(), ..file })
    }
}

fn unreadable(name: &str, error: &std::io::Error) -> InputError {
    InputError::new(name, None, format!("cannot read it: {error}"))
}

fn too_large(name: &str) -> InputError {
    InputError::new(name, None, format!("it is over the size limit of {} MiB", MOST_BYTES >> 20))
}
