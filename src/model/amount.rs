use std::cmp::Ordering;
use std::fmt;

use super::{Cost, is_surely_below};

/// A cost with its type put away, and its value exact. A float prints without the digits that
/// are only rounding.
///
/// ```
/// use statewise::model::Amount;
///
/// assert_eq!(Amount::from(u64::MAX).to_string(), "18446744073709551615");
/// assert_eq!(Amount::from(0.1 + 0.2).to_string(), "0.3");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Amount(pub(super) Number);

#[derive(Clone, Copy, Debug)]
pub(super) enum Number {
    Whole(u128),
    Single(f32),
    Double(f64),
}

impl<C: Cost> From<C> for Amount {
    fn from(cost: C) -> Self {
        Self(match cost.whole() {
            Some(whole) => Number::Whole(whole),
            None if cost.rounding() > f64::EPSILON => Number::Single(cost.as_f64() as f32),
            None => Number::Double(cost.as_f64()),
        })
    }
}

impl Amount {
    /// The nearest `f64`.
    pub fn as_f64(self) -> f64 {
        match self.0 {
            Number::Whole(whole) => whole as f64,
            Number::Single(single) => single.into(),
            Number::Double(double) => double,
        }
    }

    /// The value, if the cost type is an integer.
    pub fn as_whole(self) -> Option<u128> {
        if let Number::Whole(whole) = self.0 { Some(whole) } else { None }
    }

    /// See [`Cost::TOLERANCE`].
    pub(crate) fn tolerance(self) -> f64 {
        match self.0 {
            Number::Whole(_) => 0.0,
            Number::Single(_) => f32::TOLERANCE,
            Number::Double(_) => f64::TOLERANCE,
        }
    }

    /// Whether this sum of at most `terms` costs is below `other` by more than rounding explains.
    pub(crate) fn is_surely_below(self, terms: usize, other: Self) -> bool {
        match (self.0, other.0) {
            (Number::Single(sum), Number::Single(other)) => is_surely_below(sum, terms, other),
            (Number::Double(sum), Number::Double(other)) => is_surely_below(sum, terms, other),
            (Number::Whole(sum), Number::Whole(other)) => sum < other,
            _ => is_surely_below(self.as_f64(), terms, other.as_f64()),
        }
    }
}

impl PartialOrd for Amount {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        match self.as_whole().zip(other.as_whole()) {
            Some((a, b)) => a.partial_cmp(&b),
            None => self.as_f64().partial_cmp(&other.as_f64()),
        }
    }
}

impl PartialEq for Amount {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Number::Whole(whole) => return whole.fmt(f),
            Number::Single(single) if single.fract() == 0.0 => return single.fmt(f),
            Number::Double(double) if double.fract() == 0.0 => return double.fmt(f),
            _ => {}
        }
        let (value, decimals) = (self.as_f64(), -self.tolerance().log10().round() as usize);
        format!("{value:.decimals$e}").parse().unwrap_or(value).fmt(f)
    }
}

/// A cost for people to read.
pub(crate) fn show_cost(cost: impl Into<Amount>) -> String {
    cost.into().to_string()
}
