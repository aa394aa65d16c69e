//! The largest game that is accepted. Each limit is far above what published games need.

pub const SOURCE_BYTES: usize = 4 << 20;
pub const OBJECTS: usize = 2000;
pub const LAYERS: usize = 512;
/// The objects in all the legend's entries together.
pub const LEGEND_OBJECTS: usize = 1_000_000;
pub const WIN_CONDITIONS: usize = 200;
/// The rows or the columns of a level.
pub const SIDE: usize = 1000;
/// A level's cells times the game's layers.
pub const SLOTS: usize = 1 << 20;
/// The words and marks in one rule, as it is written.
pub const WORDS_IN_A_RULE: usize = 1000;
/// The rules after expansion.
pub const RULES: usize = 200_000;
/// The objects that the rules name, before expansion or after it.
pub const TERMS: usize = 4_000_000;
/// The different sets of objects and movements that the rules ask about.
pub const PLANES: usize = 10_000;
/// The matches of one rule with an ellipsis, on one board.
pub const MATCHES: usize = 1_000_000;
/// The tests and edits in one move, with all the turns that `again` sets off.
pub const STEPS_IN_A_MOVE: u64 = 1_000_000_000;
