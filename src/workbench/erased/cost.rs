use std::cmp::Ordering;
use std::fmt;

use crate::model::{Amount, Cost, CostInternals, Mixed};

/// A cost of any type. It adds, overflows and rounds as its own type does.
#[derive(Clone, Copy)]
pub(crate) enum AnyCost {
    /// An integer, and how many bits its type has for it. The constants belong to no type, and
    /// have none.
    Whole(u128, u32),
    Single(f32),
    Double(f64),
}

impl AnyCost {
    pub(crate) fn of<C: Cost>(cost: C) -> Self {
        let bits = C::LARGEST.whole().map_or(i128::BITS - 1, u128::count_ones);
        match cost.whole() {
            Some(whole) => Self::Whole(whole, bits),
            None if cost.rounding() > f64::EPSILON => Self::Single(cost.as_f64() as f32),
            None => Self::Double(cost.as_f64()),
        }
    }

    /// The same value, as far as `bits` can hold it.
    fn capped(whole: u128, bits: u32) -> Self {
        Self::Whole(whole.min(u128::MAX >> ((u128::BITS - bits) % u128::BITS)), bits)
    }

    fn mixed(self) -> Mixed {
        Mixed::from_amount(self.into())
    }
}

impl Cost for AnyCost {
    const ZERO: Self = Self::Whole(0, 0);
    const ONE: Self = Self::Whole(1, 0);
    const LARGEST: Self = Self::Double(f64::INFINITY);
    const TOLERANCE: f64 = f64::TOLERANCE;

    fn plus(self, other: Self) -> Option<Self> {
        match (self, other, self.plus_or_largest(other)) {
            (Self::Whole(a, _), Self::Whole(b, _), sum) => {
                (sum.whole() == a.checked_add(b)).then_some(sum)
            }
            (.., sum) => (sum.as_f64() < f64::INFINITY).then_some(sum),
        }
    }

    fn plus_or_largest(self, other: Self) -> Self {
        match (self, other) {
            (Self::Whole(a, bits), Self::Whole(b, other_bits)) => {
                Self::capped(a.saturating_add(b), bits.max(other_bits))
            }
            (Self::Single(a), b) | (b, Self::Single(a)) => Self::Single(a + b.as_f64() as f32),
            _ => Self::Double(self.as_f64() + other.as_f64()),
        }
    }

    fn plus_estimate(self, estimate: Self) -> Self {
        match (self, estimate) {
            (Self::Whole(1.., _), Self::Double(_)) => {
                Self::of(self.mixed().plus_estimate(estimate.mixed()))
            }
            _ => self.plus_or_largest(estimate),
        }
    }

    fn times(self, weight: f64) -> Self {
        match self {
            Self::Whole(whole, bits) => Self::capped(whole.times(weight), bits),
            Self::Single(single) => Self::Single(single.times(weight)),
            Self::Double(double) => Self::Double(double.times(weight)),
        }
    }

    fn is_below(self, other: Self) -> bool {
        match (self, other) {
            (Self::Whole(a, _), Self::Whole(b, _)) => a < b,
            (Self::Single(a), Self::Single(b)) => a.is_below(b),
            _ => self.as_f64().is_below(other.as_f64()),
        }
    }

    fn as_f64(self) -> f64 {
        match self {
            Self::Whole(whole, _) => whole as f64,
            Self::Single(single) => single.into(),
            Self::Double(double) => double,
        }
    }
}

impl CostInternals for AnyCost {
    type Rank = <Mixed as CostInternals>::Rank;

    fn rounding(self) -> f64 {
        match self {
            Self::Whole(..) => 0.0,
            Self::Single(single) => single.rounding(),
            Self::Double(double) => double.rounding(),
        }
    }

    fn from_amount(amount: Amount) -> Self {
        Self::of(Mixed::from_amount(amount))
    }

    fn rank(self, tie: u64) -> Self::Rank {
        self.mixed().rank(tie)
    }

    fn blurred(self) -> Self {
        match self {
            Self::Whole(..) => self,
            Self::Single(single) => Self::Single(single.blurred()),
            Self::Double(double) => Self::Double(double.blurred()),
        }
    }

    fn whole(self) -> Option<u128> {
        if let Self::Whole(whole, _) = self { Some(whole) } else { None }
    }

    fn tie(rank: Self::Rank) -> u64 {
        Mixed::tie(rank)
    }

    fn key(rank: Self::Rank) -> u64 {
        Mixed::key(rank)
    }
}

impl PartialOrd for AnyCost {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Amount::from(*self).partial_cmp(&Amount::from(*other))
    }
}

impl PartialEq for AnyCost {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl fmt::Display for AnyCost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Amount::from(*self).fmt(f)
    }
}

impl fmt::Debug for AnyCost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
