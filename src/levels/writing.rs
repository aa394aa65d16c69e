//! Writing an input again with other levels in it. Every other byte stays as it was.

use std::ops::Range;

use itertools::Itertools;

use super::Levels;
use crate::input::{Input, InputError, Replacement, heading};
use crate::puzzle::Level;

impl Levels<'_> {
    /// The input's file, in which each level with one of these indices is edited into the level
    /// beside it.
    ///
    /// ```
    /// # use statewise::{levels::*, prelude::*, problems::maze::Maze, workbench::Plugin};
    /// let input = Input::new("yard", "My yard\r\nS.G\r\n.#.\r\n...");
    /// let plugin = Plugin::of::<Maze>();
    /// let (levels, mut request) = (Levels::read(&plugin, &input)?, ReviewRequest::default());
    /// request.tidies = true;
    /// let (tidy, _) = levels.review(0, &request)?.tidied.unwrap();
    /// assert_eq!(levels.edited(&[(0, &tidy)])?, b"My yard\r\nS.G\r\n...\r\n...");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn edited(&self, edits: &[(usize, &Level)]) -> Result<Vec<u8>, InputError> {
        let changes = edits.iter().map(|&(index, level)| self.changes(index, level));
        self.checked_file(changes.flatten_ok().try_collect()?, self.count())
    }

    /// The input's file, with the `new` levels in the places of the `old` ones. Any that are left
    /// over follow those, so an empty range only adds levels.
    ///
    /// ```
    /// # use statewise::{levels::*, prelude::*, problems::maze::Maze, puzzle::Level};
    /// # use statewise::workbench::Plugin;
    /// let (plugin, input) = (Plugin::of::<Maze>(), Input::new("halls", "S.G\n\nS..G\n"));
    /// let (levels, new) = (Levels::read(&plugin, &input)?, Level::new("G.S".parse()?));
    /// assert_eq!(levels.replaced(0..1, &[&new])?, b"G.S\n\nS..G\n");
    /// assert_eq!(levels.replaced(2..2, &[&new])?, b"S.G\n\nS..G\n\nG.S\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn replaced(&self, old: Range<usize>, new: &[&Level]) -> Result<Vec<u8>, InputError> {
        let count = self.count().saturating_sub(old.len()) + new.len();
        let in_place = self.exchanges(&old, new).and_then(|all| self.checked_file(all, count));
        if in_place.is_ok() || old != (0..self.count()) {
            return in_place;
        }
        // The puzzle reads several levels only in a file that is laid out for them.
        let span = 0..self.input.text().len();
        self.input.rewritten(vec![Replacement { span, text: self.file_of(new) }])
    }

    /// Says why the level with this index could not be [`edited`](Self::edited), if so.
    ///
    /// ```
    /// # use statewise::{levels::*, prelude::*, problems::graph::EdgeList, workbench::Plugin};
    /// let (plugin, input) = (Plugin::of::<EdgeList>(), EdgeList::EXAMPLES[0].input());
    /// assert!(Levels::read(&plugin, &input)?.check_editable(0).is_err());
    /// # Ok::<(), InputError>(())
    /// ```
    pub fn check_editable(&self, index: usize) -> Result<(), InputError> {
        let level = self.level(index)?.map_err(|reason| self.not_editable(index, reason))?;
        self.changes(index, level).map(drop)
    }

    /// One file that holds just these `levels`, in the puzzle's own format. Blank lines part them,
    /// or headings if the puzzle would read those boards as one.
    pub fn file_of(&self, levels: &[&Level]) -> String {
        let (head, tail) = levels.first().map_or(("", ""), |first| (&first.head, &first.tail));
        let plain = format!("{head}{}{tail}", levels.iter().map(|level| level.body()).join("\n"));
        let input = self.input.with_text("the levels", plain.clone());
        if self.count_readable(&input) == Some(levels.len()) {
            return plain;
        }
        let headed = levels.iter().zip(1..);
        headed.map(|(level, number)| format!("{}\n{}", heading(number), level.text())).join("\n")
    }

    /// What turns a level into `new`, cell by cell.
    fn changes(&self, index: usize, new: &Level) -> Result<Vec<Replacement>, InputError> {
        let old = self.level(index)?.map_err(|reason| self.not_editable(index, reason))?;
        let origin = old.origin.as_ref().ok_or_else(|| self.not_found(index))?;
        let size = |level: &Level| (level.board.height(), level.board.width());
        if size(old) != size(new) || old.with_board(new.board.clone()).body() != new.body() {
            return Err(self.not_editable(index, "the new level differs in more than its cells"));
        }
        Ok(origin.changes(&old.board, &new.board))
    }

    /// What puts the `new` levels in the places of the `old` ones.
    fn exchanges(
        &self,
        old: &Range<usize>,
        new: &[&Level],
    ) -> Result<Vec<Replacement>, InputError> {
        let span =
            |index| self.spans.get(index).cloned().flatten().ok_or_else(|| self.not_found(index));
        let written = |level: &Level| level.body().trim_end_matches('\n').to_owned();
        let (mut replacements, mut new) = (Vec::new(), new.iter());
        for index in old.clone() {
            let span = span(index)?;
            replacements.extend(match new.next() {
                Some(level) => self
                    .changes(index, level)
                    .unwrap_or_else(|_| vec![Replacement { span, text: written(level) }]),
                None => vec![self.removal(span)],
            });
        }
        let has_headings = self.input.parts_under_headings().is_some();
        for (level, number) in new.zip(old.end + 1..) {
            let end = span(old.end.saturating_sub(1))?.end;
            let heading = if has_headings { heading(number) + "\n" } else { String::new() };
            let text = format!("\n\n{heading}{}", written(level));
            replacements.push(Replacement { span: end..end, text });
        }
        Ok(replacements)
    }

    /// A level goes with its line end, and with a blank line below it.
    fn removal(&self, span: Range<usize>) -> Replacement {
        let below = self.input.text().get(span.end..).unwrap_or_default();
        let line_ends = below.bytes().take(2).take_while(|&byte| byte == b'\n').count();
        Replacement { span: span.start..span.end + line_ends, text: String::new() }
    }

    /// The file is read back, and must hold `count` levels, with no new fault.
    fn checked_file(&self, edits: Vec<Replacement>, count: usize) -> Result<Vec<u8>, InputError> {
        let file = self.input.rewritten(edits)?;
        let text = Input::from_reader("", &file[..])?.text().to_owned();
        let readable = self.count_readable(&self.input.with_text(self.input.name(), text));
        let fewest = count.saturating_sub(self.count() - self.readable());
        if readable.is_some_and(|readable| (fewest..=count).contains(&readable)) {
            Ok(file)
        } else {
            Err(self.input.error("the puzzle could not read it with the new levels in it"))
        }
    }

    fn not_found(&self, index: usize) -> InputError {
        self.not_editable(index, "its cells were not found; `Level::found_at` says where they are")
    }

    fn not_editable(&self, index: usize, reason: &str) -> InputError {
        self.input.error(format!("level {} cannot be edited: {reason}", index + 1))
    }
}
