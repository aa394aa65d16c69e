//! The notes made and the files opened while reading. An input shares them with the files it opens.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::InputError;

/// More notes than this would go unread.
const MOST_NOTES: usize = 20;

#[derive(Clone, Debug, Default)]
pub(super) struct ReadingLog(Arc<Mutex<Entries>>);

#[derive(Debug, Default)]
pub(super) struct Entries {
    pub(super) notes: Vec<InputError>,
    pub(super) has_more_notes: bool,
    pub(super) files: Vec<PathBuf>,
}

impl ReadingLog {
    pub(super) fn entries(&self) -> MutexGuard<'_, Entries> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// An input may be read twice, so a note that is here already is not added.
    pub(super) fn note(&self, note: InputError) {
        let mut entries = self.entries();
        if entries.notes.contains(&note) {
            return;
        }
        if entries.notes.len() < MOST_NOTES {
            entries.notes.push(note);
        } else {
            entries.has_more_notes = true;
        }
    }
}
