use crate::model::Language;
use crate::puzzle::{Example, Puzzle, Setting};

/// What a [`Puzzle`] says of itself in its constants, as a value that can be made at run time.
///
/// ```
/// use statewise::{problems::sokoban::Sokoban, workbench::Manifest};
///
/// let mut manifest = Manifest::of::<Sokoban>();
/// assert_eq!(manifest.move_words, ["push", "pushes"]);
/// manifest.name = "warehouse".into();
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(clippy::struct_excessive_bools, reason = "they are independent")]
pub struct Manifest {
    /// See [`Puzzle::NAME`].
    pub name: String,
    /// See [`Puzzle::ABOUT`].
    pub about: String,
    /// See [`Puzzle::OPTIONS`].
    pub options: Vec<Setting>,
    /// See [`Puzzle::HEURISTICS`].
    pub heuristics: Vec<String>,
    /// See [`Puzzle::IS_HEURISTIC_PROVED`].
    pub is_heuristic_proved: bool,
    /// See [`Puzzle::KEYS`].
    pub keys: Vec<(char, String)>,
    /// See [`Puzzle::EXAMPLES`].
    pub examples: Vec<Example>,
    /// See [`Puzzle::IS_SIMULATION`].
    pub is_simulation: bool,
    /// See [`Puzzle::MOVE_WORDS`].
    pub move_words: [String; 2],
    /// See [`Puzzle::NO_PLAN`].
    pub no_plan: String,
    /// The language of its rules, in which hints are worded.
    pub language: Language,
    /// Whether its user gives options as keyword arguments, and not as flags. Hints spell them so.
    pub takes_keywords: bool,
    /// Whether its rules are part of statewise, so that its user cannot change them.
    pub is_bundled: bool,
}

impl Manifest {
    /// The manifest that a puzzle's constants make.
    pub fn of<P: Puzzle>() -> Self {
        Self {
            name: P::NAME.into(),
            about: P::ABOUT.into(),
            options: P::OPTIONS.to_vec(),
            heuristics: P::HEURISTICS.iter().map(|&name| name.into()).collect(),
            is_heuristic_proved: P::IS_HEURISTIC_PROVED,
            keys: P::KEYS.iter().map(|&(key, name)| (key, name.into())).collect(),
            examples: P::EXAMPLES.to_vec(),
            is_simulation: P::IS_SIMULATION,
            move_words: P::MOVE_WORDS.map(String::from),
            no_plan: P::NO_PLAN.into(),
            language: Language::Rust,
            takes_keywords: false,
            is_bundled: false,
        }
    }

    /// Such as "3 pushes".
    pub(crate) fn moves(&self, count: u64) -> String {
        crate::input::counted(count, self.move_words.each_ref().map(String::as_str))
    }
}
