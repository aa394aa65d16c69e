//! Making moves that are written as `solve` prints them: in the puzzle's notation, or by name.

use super::{AnyState, Crash, Cursor};
use crate::puzzle::Letter;

/// What became of some written moves.
#[derive(Default)]
pub(crate) struct Followed {
    /// How many of them were made before any failed.
    pub(crate) made: usize,
    /// The first that was not legal, as it is written, and the state in which it was tried.
    pub(crate) failure: Option<(String, AnyState)>,
    /// Whether a goal came before their end.
    pub(crate) has_more: bool,
}

impl Followed {
    /// Whether every move was legal, and none is left over.
    pub(crate) fn is_exact(&self) -> bool {
        self.failure.is_none() && !self.has_more
    }
}

/// What to do at a letter whose move is not legal. A name that is not legal always ends the moves.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum OnFailure {
    Stop,
    /// As a game does with a key.
    GoOn,
}

fn is_a_separator(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == ','
}

impl Cursor<'_> {
    /// Whether `text` is all letters of the puzzle's notation.
    pub(crate) fn is_notation(&self, text: &str) -> bool {
        let mut letters = text.chars().filter(|&symbol| !is_a_separator(symbol)).peekable();
        letters.peek().is_some() && letters.all(|letter| self.read_letter(letter).is_some())
    }

    /// Makes the moves, as far as a goal.
    pub(crate) fn follow(&mut self, text: &str, on_failure: OnFailure) -> Result<Followed, Crash> {
        let (is_notation, mut followed) = (self.is_notation(text), Followed::default());
        let mut rest = text.trim_start_matches(is_a_separator);
        while !rest.is_empty() && !self.state().is_goal() {
            let (length, is_legal) =
                if is_notation { self.make_by_letter(rest)? } else { self.make_by_name(rest)? };
            let (written, after) = rest.split_at(length);
            rest = after.trim_start_matches(is_a_separator);
            if !is_legal {
                followed
                    .failure
                    .get_or_insert_with(|| (written.into(), self.state().value.clone()));
                if on_failure == OnFailure::Stop || !is_notation {
                    return Ok(followed);
                }
            }
            followed.made += usize::from(followed.failure.is_none());
        }
        Ok(Followed { has_more: !rest.is_empty(), ..followed })
    }

    /// Gives the length of the first move in `text`, and whether it was made.
    fn make_by_letter(&mut self, text: &str) -> Result<(usize, bool), Crash> {
        let letter = text.chars().next().unwrap_or_default();
        let is_legal = match self.read_letter(letter) {
            Some(Letter::Move(action)) => self.make_action(&action)?,
            Some(Letter::Free(state)) => {
                self.replace_state(state);
                true
            }
            None => false,
        };
        Ok((letter.len_utf8(), is_legal))
    }

    /// The same, for the longest name that fits. It may be followed by a count, as in `up ×3`.
    fn make_by_name(&mut self, text: &str) -> Result<(usize, bool), Crash> {
        let begins_the_text = |name: &String| {
            text.split_at_checked(name.len()).is_some_and(|(start, rest)| {
                start.to_lowercase() == name.to_lowercase()
                    && rest.chars().next().is_none_or(is_a_separator)
            })
        };
        let names = self.moves()?.into_iter().filter(|name| !name.is_empty());
        let Some(name) = names.filter(begins_the_text).max_by_key(String::len) else {
            return Ok((text.find(", ").unwrap_or(text.len()), false));
        };
        let count = text[name.len()..].strip_prefix(" ×").and_then(|rest| {
            let digits = &rest[..rest.find(is_a_separator).unwrap_or(rest.len())];
            Some((digits.parse::<u16>().ok()?, " ×".len() + digits.len()))
        });
        let (times, length) =
            count.map_or((1, name.len()), |(times, more)| (times, name.len() + more));
        for _ in 0..times {
            match self.moves()?.iter().position(|legal| *legal == name) {
                _ if self.state().is_goal() => break,
                Some(index) => self.make(index)?,
                None => return Ok((length, false)),
            }
        }
        Ok((length, true))
    }
}
