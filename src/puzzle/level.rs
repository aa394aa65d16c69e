use std::sync::Arc;

use crate::grid::Grid;

type Edit = dyn Fn(&mut Grid<char>, &mut dyn FnMut(usize) -> usize) + Send + Sync;

/// A board of symbols, and how it is written so that its puzzle can read it.
///
/// ```
/// use statewise::puzzle::Level;
///
/// let level = Level::new("S.#\n..G".parse()?).below("LEVELS\n".into());
/// assert_eq!(level.text(), "LEVELS\nS.#\n..G\n");
/// assert_eq!(level.on_one_line().text(), "LEVELS\nS.#..G\n");
/// # Ok::<(), statewise::input::InputError>(())
/// ```
#[derive(Clone)]
pub struct Level {
    pub(crate) board: Grid<char>,
    /// What a file has once, above all its levels.
    pub(crate) head: Arc<str>,
    /// The text before each cell, and then the text after the last.
    gaps: Arc<[String]>,
    pub(crate) edit: Option<Arc<Edit>>,
    pub(crate) rules: Arc<[(usize, String)]>,
}

impl Level {
    /// The option with which a puzzle is asked to leave out one of its [rules](Self::with_rules).
    pub const SKIP_RULE: &str = "skip-rule";

    /// A level that is written with a row on each line.
    pub fn new(board: Grid<char>) -> Self {
        let width = board.width().max(1);
        let gap = |cell: usize| if cell > 0 && cell.is_multiple_of(width) { "\n" } else { "" };
        let gaps = (0..=board.area()).map(|cell| gap(cell).into()).collect();
        Self::with_gaps(board, gaps)
    }

    pub(crate) fn with_gaps(board: Grid<char>, gaps: Vec<String>) -> Self {
        Self { board, head: "".into(), gaps: gaps.into(), edit: None, rules: [].into() }
    }

    /// Writes all the cells on one line.
    pub fn on_one_line(self) -> Self {
        let gaps = std::iter::repeat_n(String::new(), self.board.area()).chain(["\n".into()]);
        Self { gaps: gaps.collect(), ..self }
    }

    /// Sets the text that a file has once, above all its levels.
    pub fn below(self, head: Arc<str>) -> Self {
        Self { head, ..self }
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
    /// solves the level without each, by giving its number as the option [`Self::SKIP_RULE`].
    pub fn with_rules(self, rules: Arc<[(usize, String)]>) -> Self {
        Self { rules, ..self }
    }

    /// A whole input, which holds just this level.
    pub fn text(&self) -> String {
        format!("{}{}", self.head, self.body())
    }

    pub(crate) fn body(&self) -> String {
        let mut text = String::with_capacity(2 * self.gaps.len());
        for (gap, (_, symbol)) in self.gaps.iter().zip(self.board.iter()) {
            text.push_str(gap);
            text.push(symbol);
        }
        text + &self.gaps[self.gaps.len() - 1]
    }

    pub(crate) fn with_board(&self, board: Grid<char>) -> Self {
        let Self { head, gaps, edit, rules, .. } = self;
        Self {
            board,
            head: head.clone(),
            gaps: gaps.clone(),
            edit: edit.clone(),
            rules: rules.clone(),
        }
    }
}
