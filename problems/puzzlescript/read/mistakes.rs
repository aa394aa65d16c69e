//! The mistakes in a game. Reading goes on past each, so that one run tells of them all.

use statewise::prelude::*;

/// After so many, the rest are likely to be echoes.
const MOST: usize = 50;

#[derive(Default)]
pub struct Mistakes(Vec<InputError>);

impl Mistakes {
    /// Takes note of an error, and gives `None` for it.
    pub fn keep<T>(&mut self, result: Result<T, InputError>) -> Option<T> {
        result.map_err(|error| self.0.push(error)).ok()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.0.len() >= MOST
    }

    /// The error that tells of them all, in the order of their lines, if there are any.
    pub fn into_result(mut self) -> Result<(), InputError> {
        self.0.sort_by_key(InputError::line);
        self.0.dedup();
        InputError::all(self.0.into_iter().take(MOST)).map_or(Ok(()), Err)
    }
}
