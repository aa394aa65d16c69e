//! What a problem is: states, actions, costs and plans. Everything else builds on this.

mod amount;
mod backward;
mod cost;
mod facts;
mod fault;
mod from_fn;
mod language;
mod numbering;
mod plan;
mod problem;
mod progress;
mod standing;
mod trial;

pub use amount::Amount;
pub use cost::Cost;
pub use facts::fact;
pub use fault::Fault;
pub use from_fn::FnProblem;
pub use language::Language;
pub use numbering::Numbering;
pub use plan::Plan;
pub use problem::SearchProblem;
pub use progress::Progress;

pub(crate) use amount::show_cost;
pub(crate) use backward::{goals_to_search_from, moves_into};
pub(crate) use cost::{Sealed as CostInternals, is_surely_below};
pub(crate) use facts::mix;
pub(crate) use fault::brief;
pub(crate) use plan::cheapest_move;
pub(crate) use problem::{
    Move, distinct, estimate, health, moves_from, priced_moves_from, starts_of,
};
pub(crate) use standing::{Standing, has_as_much, standings};
#[cfg(feature = "cli")]
pub(crate) use trial::is_on_trial;
pub(crate) use trial::{ends_without_panic, is_final, moves_past_goals, passes_trial};
