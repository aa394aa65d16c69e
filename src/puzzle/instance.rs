use super::Puzzle;
use crate::input::{Input, InputError};

/// One of an input's instances, found but not yet built. One that is bad, or slow to build, then
/// does not hold up the others.
///
/// ```
/// use statewise::{prelude::*, puzzle::Instance};
///
/// let input = Input::new("targets", "7\nseven");
/// let mut each = input.lines().map(|line| Instance::new(move || line.parse(line.text(), "a number")));
/// assert_eq!(each.next().unwrap().build(), Ok(7));
/// assert_eq!(each.next().unwrap().build().unwrap_err().line(), Some(2));
/// ```
pub struct Instance<'a, P>(Stage<'a, P>);

enum Stage<'a, P> {
    Found(Box<dyn FnOnce() -> Result<P, InputError> + 'a>),
    Built(P),
}

impl<'a, P> Instance<'a, P> {
    /// An instance that `build` makes, if it is wanted.
    pub fn new(build: impl FnOnce() -> Result<P, InputError> + 'a) -> Self {
        Self(Stage::Found(Box::new(build)))
    }

    pub(super) fn built(puzzle: P) -> Self {
        Self(Stage::Built(puzzle))
    }

    /// Makes the puzzle, or says what is wrong with it.
    pub fn build(self) -> Result<P, InputError> {
        match self.0 {
            Stage::Found(build) => build(),
            Stage::Built(puzzle) => Ok(puzzle),
        }
    }
}

/// The instances in `input`, even if the puzzle reads only one at a time. Headings divide a file
/// into levels. So do blank lines, if the file cannot be read as one.
pub(crate) fn each_instance<'a, P: Puzzle + 'a>(
    input: &'a Input,
) -> Result<Vec<Instance<'a, P>>, InputError> {
    if let Some(parts) = input.parts_under_headings() {
        return Ok(parts.into_iter().map(|part| Instance::new(move || P::read(&part))).collect());
    }
    let whole = match P::read_each(input) {
        Ok(mut found) if found.len() == 1 => found.remove(0).build(),
        Ok(found) => return Ok(found),
        Err(error) => Err(error),
    };
    whole.map(|only| vec![Instance::built(only)]).or_else(|error| paragraphs(input).ok_or(error))
}

/// An instance for each paragraph but the titles, if at least two of them are boards.
fn paragraphs<'a, P: Puzzle + 'a>(input: &Input) -> Option<Vec<Instance<'a, P>>> {
    let parts = input.paragraphs()?;
    let notes_on_the_whole = input.replace_notes(Vec::new());
    let (mut found, mut boards) = (Vec::new(), 0);
    for part in parts {
        match P::read(&part) {
            Ok(puzzle) => {
                boards += usize::from(puzzle.picture(&puzzle.start()).is_some());
                found.push(Instance::built(puzzle));
            }
            Err(_) if part.is_prose() => {}
            Err(error) => found.push(Instance::new(|| Err(error))),
        }
    }
    if boards < 2 {
        input.replace_notes(notes_on_the_whole);
    }
    (boards >= 2).then_some(found)
}
