//! What every front end uses unless it is told otherwise.

use std::time::Duration;

/// The most bytes that a command may use.
pub const MEMORY: usize = 2_000_000_000;
/// The longest time for each strategy of a comparison.
pub const TIME_TO_COMPARE: Duration = Duration::from_secs(2);
/// The longest time for a hint, to someone who is making the moves.
pub const TIME_FOR_A_HINT: Duration = Duration::from_secs(5);
