use std::fmt::{self, Debug, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// A reason why a run could give no trustworthy answer. Its text says what to change.
///
/// ```
/// use statewise::prelude::*;
/// use statewise::model::Fault;
///
/// let refund = FnProblem::new(0, |&n| [((), n + 1)], |&n| n == 3).with_cost(|_, _, _| -1);
/// let report = Search::new(&refund).run(Dijkstra);
/// assert!(matches!(report.outcome(), Outcome::Fault(Fault::BadCost { .. })));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// A move has a negative or NaN cost.
    #[error("the move {action} at {state} costs {cost}; a cost must be zero or more")]
    #[non_exhaustive]
    BadCost {
        /// The state being expanded.
        state: String,
        /// The move.
        action: String,
        /// Its cost.
        cost: String,
    },
    /// No plan was found whose cost fits the cost type, and some sum did not fit.
    #[error("{}", overflow_message(cost_type))]
    #[non_exhaustive]
    CostOverflow {
        /// The name of the type.
        cost_type: &'static str,
    },
    /// A state's number is not below the numbering's count.
    #[error("`numbering` promises numbers below {count}, but {state} is out of that range")]
    #[non_exhaustive]
    NumberOutOfRange {
        /// The state.
        state: String,
        /// The promised count.
        count: usize,
    },
    /// The strategy needs a method that the problem does not have.
    #[error("{purpose} needs the problem to implement {method}")]
    #[non_exhaustive]
    MissingAbility {
        /// What the strategy wants to do.
        purpose: &'static str,
        /// The method to write.
        method: &'static str,
    },
    /// A strategy was given a setting outside its range.
    #[error("{0}")]
    BadSetting(String),
    /// A plan does not follow the problem's rules.
    #[error("the plan does not replay: {0}")]
    BrokenPlan(String),
    /// The problem reported this [failure](super::SearchProblem::failure).
    #[error("the model failed: {0}")]
    ModelFailed(String),
    /// A [search function](crate::workbench::SearchFunction) failed, or returned what is no plan.
    #[error("{0}")]
    BadSearch(String),
    /// Code that a [workbench](crate::workbench) ran panicked, with this message.
    #[error("the code panicked: {0}")]
    Panicked(String),
}

impl Fault {
    /// Says that a strategy cannot run: for its `purpose`, the problem would need `method`.
    ///
    /// ```
    /// let fault = statewise::model::Fault::missing("counting in bits", "`numbering`");
    /// assert_eq!(fault.to_string(), "counting in bits needs the problem to implement `numbering`");
    /// ```
    pub fn missing(purpose: &'static str, method: &'static str) -> Self {
        Self::MissingAbility { purpose, method }
    }

    /// Does `work`, and turns a panic in it into a fault.
    pub(crate) fn catch(work: &mut dyn FnMut()) -> Result<(), Self> {
        catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
            let text = payload.downcast_ref::<String>().map(String::as_str);
            let text = text.or(payload.downcast_ref().copied());
            Self::Panicked(text.unwrap_or("it gave no message").into())
        })
    }

    #[cold]
    pub(crate) fn bad_cost(state: &impl Debug, action: &impl Debug, cost: impl Debug) -> Self {
        Self::BadCost { state: brief(state), action: brief(action), cost: brief(&cost) }
    }

    #[cold]
    pub(crate) fn out_of_range(state: &impl Debug, count: usize) -> Self {
        Self::NumberOutOfRange { state: brief(state), count }
    }

    pub(crate) fn overflow<C>() -> Self {
        Self::CostOverflow { cost_type: std::any::type_name::<C>() }
    }
}

/// Rules with [`Amount`](super::Amount) costs did not choose that type, and can choose no other.
fn overflow_message(cost_type: &str) -> String {
    if cost_type == std::any::type_name::<super::Amount>() {
        "costs grow too large to add before a goal is reached; use smaller costs".into()
    } else {
        format!("costs overflow `{cost_type}` before a goal is reached; use a wider `Cost` type")
    }
}

/// A value's `Debug` text, cut short: a state can be megabytes.
pub(crate) fn brief(value: &impl Debug) -> String {
    capped(value)
}

fn capped(value: &dyn Debug) -> String {
    const MOST_BYTES: usize = 300;
    struct Capped(String);

    impl Write for Capped {
        fn write_char(&mut self, symbol: char) -> fmt::Result {
            let has_room = self.0.len() < MOST_BYTES;
            self.0.push(if has_room { symbol } else { '…' });
            if has_room { Ok(()) } else { Err(fmt::Error) }
        }
        fn write_str(&mut self, text: &str) -> fmt::Result {
            if self.0.len() + text.len() > MOST_BYTES {
                return text.chars().try_for_each(|symbol| self.write_char(symbol));
            }
            self.0.push_str(text);
            Ok(())
        }
    }

    let mut text = Capped(String::with_capacity(64));
    // The error only says that the cap was reached.
    let _ = write!(text, "{value:?}");
    text.0
}
