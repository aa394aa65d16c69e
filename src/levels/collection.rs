use std::ops::Range;

use itertools::Itertools;

use super::finding::{find_level, with_origins};
use crate::input::{Input, InputError};
use crate::model::{SearchProblem, ends_without_panic};
use crate::puzzle::{Level, Presentation};
use crate::workbench::{Instances, Plugin, Workbench};

/// The levels in one input. The [module](super) has an example.
pub struct Levels<'a> {
    pub(super) plugin: &'a Plugin,
    pub(super) input: &'a Input,
    entries: Vec<Entry>,
    /// Where each is in the input, if that is known.
    pub(super) spans: Vec<Option<Range<usize>>>,
}

enum Entry {
    Board(Level),
    /// It can be solved, but not edited, for this reason.
    NoBoard(String),
    Unreadable(InputError),
}

impl<'a> Levels<'a> {
    /// Finds the levels. One that cannot be read gives its error only when it is used.
    pub fn read(plugin: &'a Plugin, input: &'a Input) -> Result<Self, InputError> {
        let mut instances = plugin.open(input)?;
        let count = instances.count();
        let size = |index| instances.workbench(index).map(|bench| picture_size(&bench));
        let sizes = (0..count).map(size).collect_vec();
        let headed = input.parts_under_headings();
        let own = match &headed {
            Some(parts) => parts.iter().flat_map(plugin.read_levels).collect(),
            None => (plugin.read_levels)(input),
        };
        let own = with_origins(input, own);
        let parts = match headed {
            _ if !own.is_empty() => Vec::new(),
            Some(parts) => parts,
            None => parts_for(plugin, input, sizes.len()),
        };
        let span = |index: usize| match own.get(index) {
            Some(level) => Some(level.as_ref().ok()?.origin.as_ref()?.span.clone()),
            None => parts.get(index).map(|part| part.span_of(part.text().trim_matches('\n'))),
        };
        let spans = (0..sizes.len()).map(span).collect();
        let mut own = own.into_iter();
        let entry = |(index, size): (usize, _)| match (size, own.next(), parts.get(index)) {
            (Err(error), ..) => Entry::Unreadable(error),
            (_, Some(Ok(level)), _) => Entry::Board(level),
            (_, Some(Err(error)), _) => Entry::NoBoard(error.cause),
            (Ok(size), None, Some(part)) => {
                find_level(part, size).map_or_else(Entry::NoBoard, Entry::Board)
            }
            (_, None, None) => Entry::NoBoard("blank lines do not part the levels".into()),
        };
        let entries = sizes.into_iter().enumerate().map(entry).collect();
        Ok(Self { plugin, input, entries, spans })
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// What the input calls the game, if it says.
    pub fn title(&self) -> Option<&str> {
        (0..self.count()).find_map(|index| self.presentation(index))?.game.as_deref()
    }

    pub(crate) fn presentation(&self, index: usize) -> Option<&Presentation> {
        Some(&self.level(index).ok()?.ok()?.presentation)
    }

    /// Does `work` on the level with this index.
    pub fn open<T>(
        &self,
        index: usize,
        work: impl FnOnce(&Workbench) -> T,
    ) -> Result<T, InputError> {
        match self.level(index)? {
            Ok(level) => open_at(self.plugin, &self.input_for(level), 0, work),
            Err(_) => open_at(self.plugin, self.input, index, work),
        }
    }

    /// How many of the levels can be read.
    pub(super) fn readable(&self) -> usize {
        self.entries.iter().filter(|entry| !matches!(entry, Entry::Unreadable(_))).count()
    }

    /// How many levels the puzzle can read in another input, unless it refuses that whole.
    pub(super) fn count_readable(&self, input: &Input) -> Option<usize> {
        let build_all = |mut instances: Instances| {
            (0..instances.count()).filter(|&index| instances.build(index).is_ok()).count()
        };
        let mut count = None;
        ends_without_panic(&mut || count = self.plugin.open(input).map(build_all).ok());
        count
    }

    /// The level as a board, or else the reason why it cannot be edited.
    pub(super) fn level(&self, index: usize) -> Result<Result<&Level, &str>, InputError> {
        match self.entries.get(index) {
            Some(Entry::Board(level)) => Ok(Ok(level)),
            Some(Entry::NoBoard(reason)) => Ok(Err(reason)),
            Some(Entry::Unreadable(error)) => Err(error.clone()),
            None => Err(self.input.error(format!("there is no level {}", index + 1))),
        }
    }

    pub(super) fn input_for(&self, level: &Level) -> Input {
        self.input.with_text("the level", level.text())
    }

    /// Does `work` on a level that was edited. It is `None` if the reader refuses it or the code
    /// panics. The rules need not suit every edit, so any failure of theirs is forgotten.
    pub(super) fn try_input<T>(
        &self,
        input: &Input,
        mut work: impl FnMut(&Workbench) -> T,
    ) -> Option<T> {
        let mut result = None;
        ends_without_panic(&mut || {
            let _ = open_at(self.plugin, input, 0, |bench| {
                result = Some(work(bench));
                bench.problem.clear_failure();
            });
        });
        result
    }

    pub(super) fn try_level<T>(
        &self,
        level: &Level,
        work: impl FnMut(&Workbench) -> T,
    ) -> Option<T> {
        self.try_input(&self.input_for(level), work)
    }
}

fn open_at<T>(
    plugin: &Plugin,
    input: &Input,
    index: usize,
    work: impl FnOnce(&Workbench) -> T,
) -> Result<T, InputError> {
    Ok(work(&plugin.open(input)?.workbench(index)?))
}

/// The height and the width of an instance's picture, if it has one.
fn picture_size(bench: &Workbench) -> Option<(usize, usize)> {
    let size = || bench.cursor().state().picture().map(|picture| (picture.height, picture.width));
    // A panic in the picture shows again, with its state, when the level is used.
    bench.guard(size).unwrap_or_default()
}

/// The text of each of `count` instances, or nothing if they cannot be told apart.
fn parts_for(plugin: &Plugin, input: &Input, count: usize) -> Vec<Input> {
    if count == 1 {
        return vec![input.clone()];
    }
    let is_read =
        |part: &Input| open_at(plugin, &part.with_text("", part.text().into()), 0, |_| ());
    let is_a_level = |part: &Input| !part.is_prose() || is_read(part).is_ok();
    let parts = input.paragraphs().into_iter().flatten().filter(is_a_level).collect_vec();
    if parts.len() == count { parts } else { Vec::new() }
}
