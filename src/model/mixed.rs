use std::cmp::Ordering;
use std::fmt;

use super::{Amount, Cost, CostInternals};

/// A cost for rules that are written at run time, where a fraction may turn up in any move. Whole
/// numbers stay exact until they are added to one.
///
/// ```
/// use statewise::model::{Cost, Mixed};
///
/// let huge = Mixed::Whole(10_i128.pow(20));
/// assert!(huge.is_below(huge.plus(Mixed::ONE).unwrap()));
/// assert_eq!(Mixed::ONE.plus(Mixed::Real(0.5)), Some(Mixed::Real(1.5)));
/// ```
#[derive(Clone, Copy)]
pub enum Mixed {
    /// An integer.
    Whole(i128),
    /// Any other number.
    Real(f64),
}

impl Mixed {
    /// What tells apart the whole numbers that share an `f64`.
    #[inline]
    fn truncated(self) -> i128 {
        match self {
            Self::Whole(whole) => whole,
            Self::Real(real) => real as i128,
        }
    }
}

impl Cost for Mixed {
    const ZERO: Self = Self::Whole(0);
    const ONE: Self = Self::Whole(1);
    const LARGEST: Self = Self::Real(f64::INFINITY);
    const TOLERANCE: f64 = f64::TOLERANCE;

    #[inline]
    fn plus(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::Whole(a), Self::Whole(b)) => a.plus(b).map(Self::Whole),
            _ => self.as_f64().plus(other.as_f64()).map(Self::Real),
        }
    }

    #[inline]
    fn plus_or_largest(self, other: Self) -> Self {
        self.plus(other).unwrap_or(Self::LARGEST)
    }

    /// A large float cannot tell whole costs apart, so there the estimate is made whole.
    #[inline]
    fn plus_estimate(self, estimate: Self) -> Self {
        let sum = self.plus_or_largest(estimate);
        match (self, sum) {
            (Self::Whole(_), Self::Real(sum)) if (1e9..1e38).contains(&sum) => {
                self.plus_or_largest(whole_below(estimate.as_f64()))
            }
            _ => sum,
        }
    }

    fn times(self, weight: f64) -> Self {
        match self {
            Self::Whole(whole) => Self::Whole(whole.times(weight)),
            Self::Real(real) => Self::Real(real * weight),
        }
    }

    #[inline]
    fn is_below(self, other: Self) -> bool {
        match (self, other) {
            (Self::Whole(a), Self::Whole(b)) => a < b,
            _ => self.as_f64().is_below(other.as_f64()),
        }
    }

    #[inline]
    fn as_f64(self) -> f64 {
        match self {
            // Converting all 128 bits is a call, and several times slower.
            Self::Whole(whole) => {
                i64::try_from(whole).map_or_else(|_| widely(whole), |small| small as f64)
            }
            Self::Real(real) => real,
        }
    }
}

#[cold]
fn widely(whole: i128) -> f64 {
    whole as f64
}

/// Past 2⁵³ a float may itself have been rounded up, so that much is taken off first.
#[cold]
fn whole_below(real: f64) -> Mixed {
    Mixed::Whole(if real < 9e15 { real } else { real * (1.0 - f64::TOLERANCE) } as i128)
}

impl CostInternals for Mixed {
    /// The bits of the nearest `f64`; by how much a whole number exceeds that; and the tie-breaker.
    type Rank = (u64, i64, u64);

    fn rounding(self) -> f64 {
        f64::EPSILON
    }

    fn from_amount(amount: Amount) -> Self {
        let whole = amount.as_whole().and_then(|whole| whole.try_into().ok());
        whole.map_or(Self::Real(amount.as_f64()), Self::Whole)
    }

    #[inline]
    fn rank(self, tie: u64) -> Self::Rank {
        let nearest = self.as_f64().abs();
        let excess =
            if nearest < 9e15 { 0 } else { self.truncated().saturating_sub(nearest as i128) };
        (nearest.to_bits(), excess.clamp(i64::MIN.into(), i64::MAX.into()) as i64, tie)
    }

    #[inline]
    fn blurred(self) -> Self {
        if let Self::Real(real) = self { Self::Real(real.blurred()) } else { self }
    }

    fn whole(self) -> Option<u128> {
        if let Self::Whole(whole) = self { whole.whole() } else { None }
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

impl PartialOrd for Mixed {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        if let (Self::Whole(a), Self::Whole(b)) = (self, other) {
            return a.partial_cmp(b);
        }
        Some(
            self.as_f64()
                .partial_cmp(&other.as_f64())?
                .then_with(|| self.truncated().cmp(&other.truncated())),
        )
    }
}

impl PartialEq for Mixed {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl fmt::Display for Mixed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(whole) => whole.fmt(f),
            Self::Real(real) => real.fmt(f),
        }
    }
}

/// The number alone, as the rules wrote it.
impl fmt::Debug for Mixed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
