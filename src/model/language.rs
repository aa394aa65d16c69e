/// The language that a problem's rules are written in, for hints that say what to write.
///
/// ```
/// use statewise::{analysis::Mistake, model::Language};
///
/// assert!(Mistake::HashDisagreesWithEq.hint(Language::Python).contains("`__hash__`"));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// Rust.
    #[default]
    Rust,
    /// Python.
    Python,
}

impl Language {
    /// The line of code that makes the claim of this `name`.
    pub(crate) fn claim(self, name: &str) -> String {
        match self {
            Self::Rust => format!("fn {name}(&self) -> bool {{ true }}"),
            Self::Python => format!("{name} = True"),
        }
    }
}
