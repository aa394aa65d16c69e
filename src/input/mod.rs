//! A puzzle's input: its text, the options that came with it, and errors that point into it.

mod error;
mod line;
mod parts;
mod plural;
mod reading_log;
mod rewriting;
mod source;

pub use error::InputError;
pub use line::Line;
pub use plural::counted;
pub use source::Input;

pub(crate) use line::LinePosition;
pub(crate) use parts::heading;
pub(crate) use plural::count;
pub(crate) use rewriting::Replacement;
#[cfg(feature = "cli")]
pub(crate) use source::MOST_BYTES;

/// The candidate that `word` is most likely a misspelling of, as the end of a sentence.
///
/// ```
/// use statewise::input::did_you_mean;
///
/// assert_eq!(did_you_mean("Sibu", ["Arad", "Sibiu"]), "; did you mean `Sibiu`?");
/// assert_eq!(did_you_mean("Paris", ["Sibiu"]), "");
/// ```
pub fn did_you_mean<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let word = word.to_lowercase();
    let likeness = |name: &'a str| (strsim::jaro_winkler(&word, &name.to_lowercase()), name);
    let nearest = candidates.into_iter().map(likeness).min_by(|a, b| b.0.total_cmp(&a.0));
    match nearest {
        Some((likeness, name)) if likeness >= 0.7 => format!("; did you mean `{name}`?"),
        _ => String::new(),
    }
}
