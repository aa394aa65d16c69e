use std::fmt::{Debug, Display};

use super::Amount;

/// What a move can cost: any primitive integer, `f32` or `f64`. Sums never wrap.
///
/// ```
/// use statewise::model::Cost;
///
/// assert_eq!(200_u8.plus(100), None);
/// assert!(!0.3.is_below(0.1 + 0.2), "rounding is not a saving");
/// ```
pub trait Cost:
    Sealed + Into<Amount> + Copy + PartialOrd + Debug + Display + Send + Sync + 'static
{
    /// Nothing.
    const ZERO: Self;
    /// The default cost of a move.
    const ONE: Self;
    /// A value that no cost exceeds: the largest integer, or infinity.
    const LARGEST: Self;
    /// The relative difference within which two costs are the same:
    /// none for integers, 10⁻⁵ for `f32` and 10⁻¹² for `f64`.
    const TOLERANCE: f64;

    /// The sum, or `None` if it does not fit.
    fn plus(self, other: Self) -> Option<Self>;

    /// The sum, or [`LARGEST`](Self::LARGEST) if it does not fit.
    fn plus_or_largest(self, other: Self) -> Self;

    /// This cost so far plus an estimate of the rest, as [`plus_or_largest`](Self::plus_or_largest)
    /// gives it. Where that would blur a whole cost, the estimate is rounded down first.
    ///
    /// ```
    /// use statewise::model::{Amount, Cost};
    ///
    /// let f = |g: u64| Amount::from(g).plus_estimate(0.5.into());
    /// assert!(f(1 << 60).is_below(f((1 << 60) + 1)));
    /// assert_eq!(f(1), 1.5.into());
    /// ```
    #[inline]
    fn plus_estimate(self, estimate: Self) -> Self {
        self.plus_or_largest(estimate)
    }

    /// The product with a weight, rounded down and capped at [`LARGEST`](Self::LARGEST).
    fn times(self, weight: f64) -> Self;

    /// Whether this is less than `other` by more than the [tolerance](Self::TOLERANCE).
    fn is_below(self, other: Self) -> bool;

    /// Whether neither cost [is below](Self::is_below) the other.
    fn is_about(self, other: Self) -> bool {
        !self.is_below(other) && !other.is_below(self)
    }

    /// The nearest `f64`.
    fn as_f64(self) -> f64;

    /// Whether a move may cost this: it is neither negative nor NaN.
    #[inline]
    fn is_valid(self) -> bool {
        self >= Self::ZERO
    }
}

/// The part of [`Cost`] that only this crate can name, which also seals it.
#[doc(hidden)]
pub trait Sealed: Sized {
    /// A cost and a tie-breaker as one sortable value.
    type Rank: Copy + Ord;

    /// What one addition may lose, as a share of its sum.
    fn rounding(self) -> f64 {
        0.0
    }

    /// The cost that went into `amount`.
    fn from_amount(amount: Amount) -> Self;

    /// Orders by this cost, which must not be negative, and then by `tie`.
    fn rank(self, tie: u64) -> Self::Rank;

    /// This cost without its last few bits, so that sums which differ only by rounding are equal.
    /// Whole numbers stay as they are.
    #[inline]
    fn blurred(self) -> Self {
        self
    }

    /// This cost, if it is an integer and not negative.
    fn whole(self) -> Option<u128>;

    /// The tie-breaker that went into `rank`.
    fn tie(rank: Self::Rank) -> u64;

    /// A number that rises with the cost that went into `rank`.
    fn key(rank: Self::Rank) -> u64;
}

/// Whether `sum`, of at most `terms` costs, is less than `other` by more than rounding explains.
pub(crate) fn is_surely_below<C: Cost>(sum: C, terms: usize, other: C) -> bool {
    sum.times(1.0 + sum.rounding() * terms as f64).is_below(other)
}

macro_rules! integer_costs {
    ($($type:ty)*) => {$(
        impl Cost for $type {
            const ZERO: Self = 0;
            const ONE: Self = 1;
            const LARGEST: Self = Self::MAX;
            const TOLERANCE: f64 = 0.0;

            #[inline]
            fn plus(self, other: Self) -> Option<Self> {
                self.checked_add(other)
            }
            #[inline]
            fn plus_or_largest(self, other: Self) -> Self {
                self.saturating_add(other)
            }
            #[inline]
            fn times(self, weight: f64) -> Self {
                // The whole part is exact, even where an `f64` could not hold the cost.
                let fraction = (self.as_f64() * weight.fract()) as Self;
                self.saturating_mul(weight as Self).saturating_add(fraction)
            }
            #[inline]
            fn is_below(self, other: Self) -> bool {
                self < other
            }
            #[inline]
            #[allow(clippy::cast_lossless)]
            fn as_f64(self) -> f64 {
                self as f64
            }
        }
    )*};
}

macro_rules! float_costs {
    ($($type:ty: $tolerance:expr),*) => {$(
        impl Cost for $type {
            const ZERO: Self = 0.0;
            const ONE: Self = 1.0;
            const LARGEST: Self = Self::INFINITY;
            const TOLERANCE: f64 = $tolerance;

            #[inline]
            fn plus(self, other: Self) -> Option<Self> {
                Some(self + other).filter(|&sum| sum < Self::INFINITY)
            }
            #[inline]
            fn plus_or_largest(self, other: Self) -> Self {
                self + other
            }
            #[inline]
            fn times(self, weight: f64) -> Self {
                self * weight as Self
            }
            #[inline]
            fn is_below(self, other: Self) -> bool {
                self < other * (1.0 - $tolerance)
            }
            #[inline]
            fn as_f64(self) -> f64 {
                self.into()
            }
        }
    )*};
}

/// A cost whose order fits in 64 bits shares one integer with its tie-breaker,
/// so that a priority queue compares two entries without a branch.
macro_rules! packed_ranks {
    ($($type:ty)* => |$cost:ident| $order:expr, $more:tt) => {$(
        impl Sealed for $type {
            type Rank = u128;

            kind_of_number!$more;

            #[inline]
            #[allow(clippy::cast_lossless)]
            fn rank(self, tie: u64) -> u128 {
                let $cost = self;
                ($order as u128) << 64 | u128::from(tie)
            }
            #[inline]
            fn tie(rank: u128) -> u64 {
                rank as u64
            }
            #[inline]
            fn key(rank: u128) -> u64 {
                (rank >> 64) as u64
            }
        }
    )*};
}

/// An integer; or a float, where blurring drops this many `bits` of one below `limit`.
macro_rules! kind_of_number {
    () => {
        fn whole(self) -> Option<u128> {
            self.try_into().ok()
        }

        fn from_amount(amount: Amount) -> Self {
            amount.as_whole().map_or(amount.as_f64() as Self, |whole| whole as Self)
        }
    };
    ($bits:literal below $limit:literal) => {
        fn rounding(self) -> f64 {
            Self::EPSILON.into()
        }

        fn from_amount(amount: Amount) -> Self {
            amount.as_f64() as Self
        }

        fn whole(self) -> Option<u128> {
            None
        }

        #[inline]
        fn blurred(self) -> Self {
            let rounded = (self.abs().to_bits() + (1 << ($bits - 1))) >> $bits << $bits;
            if self < $limit { Self::from_bits(rounded) } else { self }
        }
    };
}

macro_rules! paired_ranks {
    ($($type:ty)*) => {$(
        impl Sealed for $type {
            type Rank = (Self, u64);

            kind_of_number!();

            fn rank(self, tie: u64) -> Self::Rank {
                (self, tie)
            }
            fn tie(rank: Self::Rank) -> u64 {
                rank.1
            }
            fn key(rank: Self::Rank) -> u64 {
                rank.0.try_into().unwrap_or(u64::MAX)
            }
        }
    )*};
}

integer_costs!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
float_costs!(f32: 1e-5, f64: 1e-12);
paired_ranks!(u128 i128);
packed_ranks!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize => |cost| cost, ());
// The bits of a non-negative float sort as it does.
packed_ranks!(f32 => |cost| cost.abs().to_bits(), (4 below 65_536.0));
packed_ranks!(f64 => |cost| cost.abs().to_bits(), (11 below 2_147_483_648.0));
