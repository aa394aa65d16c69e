use std::cmp::Ordering;
use std::fmt;

use super::{Cost, CostInternals};

/// A cost whose type is known only at run time. It adds, overflows and rounds as that type does,
/// so whole numbers stay exact until they are added to a fraction. A float prints without the
/// digits that are only rounding.
///
/// ```
/// use statewise::model::{Amount, Cost};
///
/// let huge = Amount::from(10_i128.pow(20));
/// assert!(huge.is_below(huge.plus(Amount::ONE).unwrap()));
/// assert_eq!(Amount::from(200_u8).plus(100_u8.into()), None);
/// assert_eq!(Amount::from(0.1 + 0.2).to_string(), "0.3");
/// ```
#[derive(Clone, Copy)]
pub struct Amount(Number);

#[derive(Clone, Copy)]
enum Number {
    /// An integer, and how many bits its type has for it. The constants belong to no type, and
    /// have none.
    Whole(u128, u32),
    Single(f32),
    /// A negative integer too, which is never added.
    Double(f64),
}

use Number::{Double, Single, Whole};

macro_rules! from_integers {
    ($($type:ty)*) => {$(
        impl From<$type> for Amount {
            #[inline]
            fn from(cost: $type) -> Self {
                let bits = <$type>::MAX.count_ones();
                Self(cost.whole().map_or_else(|| Double(cost.as_f64()), |whole| Whole(whole, bits)))
            }
        }
    )*};
}

from_integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

impl From<f32> for Amount {
    fn from(cost: f32) -> Self {
        Self(Single(cost))
    }
}

impl From<f64> for Amount {
    fn from(cost: f64) -> Self {
        Self(Double(cost))
    }
}

impl Amount {
    /// The nearest `f64`.
    #[inline]
    pub fn as_f64(self) -> f64 {
        #[cold]
        fn widely(whole: u128) -> f64 {
            whole as f64
        }

        match self.0 {
            // Converting all 128 bits is a call, and several times slower.
            Whole(whole, _) => i64::try_from(whole).map_or_else(|_| widely(whole), |it| it as f64),
            Single(single) => single.into(),
            Double(double) => double,
        }
    }

    /// The value, if it is of an integer type.
    #[inline]
    pub fn as_whole(self) -> Option<u128> {
        if let Whole(whole, _) = self.0 { Some(whole) } else { None }
    }

    /// See [`Cost::TOLERANCE`].
    pub(crate) fn tolerance(self) -> f64 {
        match self.0 {
            Whole(..) => 0.0,
            Single(_) => f32::TOLERANCE,
            Double(_) => f64::TOLERANCE,
        }
    }

    /// The same value, as far as `bits` can hold it.
    #[inline]
    fn capped(whole: u128, bits: u32) -> Self {
        Self(Whole(whole.min(u128::MAX >> ((u128::BITS - bits) % u128::BITS)), bits))
    }

    /// What tells apart the whole numbers that share an `f64`.
    fn truncated(self) -> u128 {
        self.as_whole().unwrap_or_else(|| self.as_f64() as u128)
    }
}

impl Cost for Amount {
    const ZERO: Self = Self(Whole(0, 0));
    const ONE: Self = Self(Whole(1, 0));
    const LARGEST: Self = Self(Double(f64::INFINITY));
    const TOLERANCE: f64 = f64::TOLERANCE;

    #[inline]
    fn plus(self, other: Self) -> Option<Self> {
        let sum = self.plus_or_largest(other);
        match (self.0, other.0) {
            (Whole(a, _), Whole(b, _)) => (sum.as_whole() == a.checked_add(b)).then_some(sum),
            _ => (sum.as_f64() < f64::INFINITY).then_some(sum),
        }
    }

    #[inline]
    fn plus_or_largest(self, other: Self) -> Self {
        match (self.0, other.0) {
            (Whole(a, bits), Whole(b, more)) => Self::capped(a.saturating_add(b), bits.max(more)),
            (Single(_), _) | (_, Single(_)) => {
                (self.as_f64() as f32 + other.as_f64() as f32).into()
            }
            _ => (self.as_f64() + other.as_f64()).into(),
        }
    }

    /// A large float cannot tell whole costs apart, so there the estimate is made whole.
    #[inline]
    fn plus_estimate(self, estimate: Self) -> Self {
        let sum = self.plus_or_largest(estimate);
        match (self.0, estimate.0) {
            (Whole(..), Double(real)) if (1e9..1e38).contains(&sum.as_f64()) => {
                // Past 2⁵³ a float may itself have been rounded up, so that much is taken off.
                let below = if real < 9e15 { real } else { real * (1.0 - f64::TOLERANCE) };
                self.plus_or_largest((below as i128).into())
            }
            _ => sum,
        }
    }

    fn times(self, weight: f64) -> Self {
        match self.0 {
            Whole(whole, bits) => Self::capped(whole.times(weight), bits),
            Single(single) => single.times(weight).into(),
            Double(double) => double.times(weight).into(),
        }
    }

    #[inline]
    fn is_below(self, other: Self) -> bool {
        match (self.0, other.0) {
            (Whole(a, _), Whole(b, _)) => a < b,
            (Single(a), Single(b)) => a.is_below(b),
            _ => self.as_f64().is_below(other.as_f64()),
        }
    }

    #[inline]
    fn as_f64(self) -> f64 {
        self.as_f64()
    }
}

impl CostInternals for Amount {
    /// The bits of the nearest `f64`; by how much a whole number exceeds that; and the tie-breaker.
    type Rank = (u64, i64, u64);

    fn rounding(self) -> f64 {
        match self.0 {
            Whole(..) => 0.0,
            Single(single) => single.rounding(),
            Double(double) => double.rounding(),
        }
    }

    fn from_amount(amount: Amount) -> Self {
        amount
    }

    #[inline]
    fn rank(self, tie: u64) -> Self::Rank {
        let nearest = self.as_f64().abs();
        let excess = || self.truncated().wrapping_sub(nearest as u128).cast_signed();
        let excess =
            if nearest < 9e15 { 0 } else { excess().clamp(i64::MIN.into(), i64::MAX.into()) };
        (nearest.to_bits(), excess as i64, tie)
    }

    #[inline]
    fn blurred(self) -> Self {
        match self.0 {
            Whole(..) => self,
            Single(single) => single.blurred().into(),
            Double(double) => double.blurred().into(),
        }
    }

    fn whole(self) -> Option<u128> {
        self.as_whole()
    }

    #[inline]
    fn tie(rank: Self::Rank) -> u64 {
        rank.2
    }

    #[inline]
    fn key(rank: Self::Rank) -> u64 {
        rank.0
    }
}

impl PartialOrd for Amount {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        match (self.0, other.0) {
            (Whole(a, _), Whole(b, _)) => a.partial_cmp(&b),
            _ => match self.as_f64().partial_cmp(&other.as_f64())? {
                Ordering::Equal => self.truncated().partial_cmp(&other.truncated()),
                order => Some(order),
            },
        }
    }
}

impl PartialEq for Amount {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Whole(whole, _) => return whole.fmt(f),
            Single(single) if single.fract() == 0.0 => return single.fmt(f),
            Double(double) if double.fract() == 0.0 => return double.fmt(f),
            _ => {}
        }
        let (value, decimals) = (self.as_f64(), -self.tolerance().log10().round() as usize);
        format!("{value:.decimals$e}").parse().unwrap_or(value).fmt(f)
    }
}

impl fmt::Debug for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A cost for people to read.
pub(crate) fn show_cost(cost: impl Into<Amount>) -> String {
    cost.into().to_string()
}
