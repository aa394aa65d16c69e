use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use itertools::Itertools;

use super::Candidate;
use crate::levels::Frozen;
use crate::puzzle::Level;
use crate::search::Limits;

const MOST_LEVELS: usize = 1000;

/// Which levels to make. By default it is the one with the greatest cost that can be found.
///
/// ```
/// # use statewise::{levels::*, prelude::*, problems::maze::Maze, workbench::Plugin};
/// let (plugin, input) = (Plugin::of::<Maze>(), Input::new("yard", "S....\n.....\n.....\n....G"));
/// let mut request = GenerateRequest::default();
/// (request.count, request.cost, request.max_tried) = (3, Some(4.0..=10.0), Some(3000));
/// let made = Levels::read(&plugin, &input)?.generate(0, &request)?.levels;
/// assert_eq!(made.iter().map(|level| level.cheapest.moves.len()).collect::<Vec<_>>(), [4, 7, 10]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GenerateRequest {
    /// How many levels are wanted, up to 1,000.
    pub count: usize,
    /// The range over which their costs are to be spread.
    pub cost: Option<RangeInclusive<f64>>,
    /// What makes one level better than another.
    pub score: Score,
    /// With `max_tried`, a seed gives the same levels on any number of threads.
    pub seed: u64,
    /// How many levels to try. Without it, the time limit ends the work.
    pub max_tried: Option<u64>,
    /// The symbols that an edit may put on the board, besides the floor. By default they are the
    /// template's.
    pub symbols: Option<String>,
    /// Symbols of which each level must have as many as the template.
    pub held: String,
    /// Cells that stay as they are. A wall round the template always does.
    pub frozen: Vec<Frozen>,
    /// Whether a level must have no useless piece, but for those that are held or frozen.
    pub has_no_useless_piece: bool,
    /// Whether a level must have just one cheapest solution.
    pub has_one_solution: bool,
    /// Words that every solution must have, each in the name of some move.
    pub needs: Vec<String>,
    /// The lines of rules. Without any one of them, a level must have no solution.
    pub needs_rules: Vec<usize>,
    /// The time is for all the work, and the other limits are for each candidate. The
    /// [`defaults`](crate::workbench::defaults) have a time and a number of states.
    pub limits: Limits,
}

impl Default for GenerateRequest {
    fn default() -> Self {
        Self {
            count: 1,
            cost: None,
            score: Score::Cost,
            seed: 0,
            max_tried: None,
            symbols: None,
            held: String::new(),
            frozen: Vec::new(),
            has_no_useless_piece: false,
            has_one_solution: false,
            needs: Vec::new(),
            needs_rules: Vec::new(),
            limits: Limits::new(),
        }
    }
}

impl GenerateRequest {
    pub(super) fn validate(&self, template: &Level) -> Result<(), String> {
        let board = &template.board;
        let is_off_the_board = |frozen: &&Frozen| matches!(frozen, Frozen::Cells(rows, cols) if *rows.start() >= board.height() || *cols.start() >= board.width());
        let is_a_range = |range: &RangeInclusive<f64>| {
            !range.is_empty() && *range.start() >= 0.0 && range.end().is_finite()
        };
        let is_a_rule = |line: &usize| template.rules.iter().any(|(known, _)| known == line);
        Err(if !(1..=MOST_LEVELS).contains(&self.count) {
            format!("ask for at least 1 level, and at most {MOST_LEVELS}")
        } else if !self.cost.iter().all(is_a_range) {
            "a range of costs goes from the least to the greatest, as in 6..50".into()
        } else if let Some(symbol) = self.held.chars().find(|&it| board.find(it).is_none()) {
            let symbols: String = board.iter().map(|(_, symbol)| symbol).unique().collect();
            format!("the template has no `{symbol}` to hold; its symbols are `{symbols}`")
        } else if self.symbols.iter().flat_map(|it| it.chars()).any(char::is_control) {
            "a symbol cannot be a tab or a line break".into()
        } else if self.frozen.iter().any(|it| is_off_the_board(&it)) {
            format!("some frozen cells lie off the board, whose last is {}", board.bottom_right())
        } else if let Some(line) = self.needs_rules.iter().find(|line| !is_a_rule(line)) {
            format!("there is no rule on line {line}")
        } else {
            return Ok(());
        })
    }
}

/// What `generate` seeks the most of. None of these is how hard people find a level.
///
/// ```
/// use std::sync::Arc;
/// use statewise::levels::Score;
///
/// let turns = Score::Custom(Arc::new(|level| {
///     level.cheapest.moves.windows(2).filter(|pair| pair[0] != pair[1]).count() as f64
/// }));
/// assert!(Score::named("events").is_some());
/// ```
#[derive(Clone)]
#[non_exhaustive]
pub enum Score {
    /// The cheapest cost.
    Cost,
    /// The events in a cheapest solution.
    Events,
    /// The states that the puzzle's recommended strategy expands.
    Effort,
    /// Any function of a solved level.
    Custom(Arc<dyn Fn(&Candidate) -> f64 + Send + Sync>),
}

impl Score {
    /// The names of the built-in scores, the default first.
    pub const NAMES: [&str; 3] = ["cost", "events", "effort"];

    /// The built-in score of this name.
    pub fn named(name: &str) -> Option<Self> {
        let mut all = Self::NAMES.into_iter().zip([Self::Cost, Self::Events, Self::Effort]);
        all.find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, score)| score)
    }
}

impl fmt::Debug for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cost => "Cost",
            Self::Events => "Events",
            Self::Effort => "Effort",
            Self::Custom(_) => "Custom",
        })
    }
}
