//! What every front end uses unless it is told otherwise.

use std::time::Duration;

/// The most bytes that a command may use.
pub const MEMORY: usize = 2_000_000_000;
/// The longest time for each strategy of a comparison.
pub const TIME_TO_COMPARE: Duration = Duration::from_secs(2);
/// The longest time for a hint, to someone who is making the moves.
pub const TIME_FOR_A_HINT: Duration = Duration::from_secs(5);
/// The longest time for the review of one level.
pub const TIME_TO_REVIEW: Duration = Duration::from_secs(30);
/// The longest time for seeking a cheaper plan than a level's saved solution.
pub const TIME_TO_VERIFY: Duration = Duration::from_secs(5);
/// The longest time for generating levels, unless the number of tries is set.
pub const TIME_TO_GENERATE: Duration = Duration::from_secs(10);
/// The most states for solving one candidate, while levels are generated.
pub const STATES_FOR_A_CANDIDATE: usize = 50_000;
/// How many expansions a candidate may have for each of those states. They bound a strategy that
/// stores few states, such as IDA*.
pub(crate) const EXPANSIONS_FOR_A_STATE: u64 = 4;
