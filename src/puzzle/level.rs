use std::sync::Arc;

use super::{Origin, Presentation};
use crate::grid::Grid;

type Edit = dyn Fn(&mut Grid<char>, &mut dyn FnMut(usize) -> usize) + Send + Sync;
type Writer = dyn Fn(&Grid<char>) -> String + Send + Sync;

/// A board of symbols, and how it is written so that its puzzle can read it.
///
/// ```
/// use statewise::puzzle::Level;
///
/// let level = Level::new("S.#\n..G".parse()?).between("BEGIN\n".into(), "END\n".into());
/// assert_eq!(level.text(), "BEGIN\nS.#\n..G\nEND\n");
/// let on_one_line = level.written_by(|board| board.to_string().replace('\n', "/") + "\n");
/// assert_eq!(on_one_line.text(), "BEGIN\nS.#/..G\nEND\n");
/// # Ok::<(), statewise::input::InputError>(())
/// ```
#[derive(Clone)]
pub struct Level {
    pub(crate) board: Grid<char>,
    /// What a file has once, above and below all its levels.
    pub(crate) head: Arc<str>,
    pub(crate) tail: Arc<str>,
    write: Arc<Writer>,
    pub(crate) edit: Option<Arc<Edit>>,
    pub(crate) rules: Arc<[(usize, String)]>,
    pub(crate) presentation: Arc<Presentation>,
    pub(crate) origin: Option<Origin>,
    pub(crate) extensions: &'static [&'static str],
}

impl Level {
    /// The option with which a puzzle is asked to leave out some of its [rules](Self::with_rules).
    /// Its value is their lines, with commas between them.
    pub const SKIP_RULE: &str = "skip-rule";

    /// A level that is written with a row on each line.
    pub fn new(board: Grid<char>) -> Self {
        Self {
            board,
            head: "".into(),
            tail: "".into(),
            write: Arc::new(|board| format!("{board}\n")),
            edit: None,
            rules: [].into(),
            presentation: Arc::default(),
            origin: None,
            extensions: &[],
        }
    }

    /// Sets where it is written in its input, so that it can be edited in place. Without this,
    /// its rows are looked for.
    pub fn found_at(self, origin: Origin) -> Self {
        Self { origin: Some(origin), ..self }
    }

    /// Sets the extensions that name the format in which it is written, such as `sok`.
    pub fn with_extensions(self, extensions: &'static [&'static str]) -> Self {
        Self { extensions, ..self }
    }

    /// Sets how this board, or any that is made from it, is written. The text must end with a line break.
    pub fn written_by(self, write: impl Fn(&Grid<char>) -> String + Send + Sync + 'static) -> Self {
        Self { write: Arc::new(write), ..self }
    }

    /// Sets the text that a file has once above all its levels, and once below them.
    pub fn between(self, head: Arc<str>, tail: Arc<str>) -> Self {
        Self { head, tail, ..self }
    }

    /// Gives `generate` a way to make one random change, in the place of its own. The second
    /// argument of `edit` picks a number below the one that it is given.
    pub fn with_edit(
        self,
        edit: impl Fn(&mut Grid<char>, &mut dyn FnMut(usize) -> usize) + Send + Sync + 'static,
    ) -> Self {
        Self { edit: Some(Arc::new(edit)), ..self }
    }

    /// Lists rules that are part of the input, each as its line number and its text. `review` then
    /// solves the level without each, by adding its number to the option [`Self::SKIP_RULE`].
    pub fn with_rules(self, rules: Arc<[(usize, String)]>) -> Self {
        Self { rules, ..self }
    }

    /// Sets what a game page shows with it.
    ///
    /// ```
    /// use statewise::puzzle::{Level, Presentation};
    ///
    /// let words = Presentation { title: Some("The hall".into()), ..Presentation::default() };
    /// let level = Level::new("S.G".parse()?).presented(words);
    /// # Ok::<(), statewise::input::InputError>(())
    /// ```
    pub fn presented(self, presentation: Presentation) -> Self {
        Self { presentation: Arc::new(presentation), ..self }
    }

    /// Its symbols.
    pub fn board(&self) -> &Grid<char> {
        &self.board
    }

    /// A whole input, which holds just this level.
    pub fn text(&self) -> String {
        format!("{}{}{}", self.head, self.body(), self.tail)
    }

    pub(crate) fn body(&self) -> String {
        (self.write)(&self.board)
    }

    pub(crate) fn with_board(&self, board: Grid<char>) -> Self {
        Self { board, ..self.clone() }
    }
}
