//! Walking a problem one move at a time under a policy, with no search and no history.

mod driver;
mod loop_detector;
mod policy;

pub use driver::{End, Simulation};
pub use policy::Policy;
