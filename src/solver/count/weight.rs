//! Numbers of layouts, and the chances that come from them.
//!
//! Counts are only added and multiplied, and neither type here can overflow or underflow where it
//! is used. Rounding therefore never turns "some layout" into "none", and certainty is exact.

use std::ops::{AddAssign, Mul};

/// A number of layouts.
pub trait Weight: Copy + AddAssign + Mul<Output = Self> + From<f64> + Into<Wide> {
    const ZERO: Self;

    /// Whether the number is above zero.
    fn exists(self) -> bool;

    /// `self / other`. `other` must be above zero.
    fn ratio(self, other: Self) -> f64;
}

/// The most unknown cells for which `f64` is enough: they have at most 2^1000 layouts.
pub const F64_CELLS: usize = 1000;

impl Weight for f64 {
    const ZERO: Self = 0.0;

    fn exists(self) -> bool {
        self != 0.0
    }

    fn ratio(self, other: Self) -> f64 {
        self / other
    }
}

/// `digits · BASE^power`, with `digits` in `1..BASE` or zero: an `f64` without limits of range.
#[derive(Clone, Copy, Debug)]
pub struct Wide {
    digits: f64,
    power: i32,
}

/// The base of a [`Wide`] number, 2^256.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

impl Wide {
    fn new(mut digits: f64, mut power: i32) -> Self {
        if digits == 0.0 {
            return Self::ZERO;
        }
        while digits >= BASE {
            digits *= BASE.recip();
            power += 1;
        }
        while digits < 1.0 {
            digits *= BASE;
            power -= 1;
        }
        Self { digits, power }
    }

    /// The nearest `f64`, which may be infinite.
    pub fn get(self) -> f64 {
        self.ratio(1.0.into())
    }
}

impl Weight for Wide {
    const ZERO: Self = Self { digits: 0.0, power: i32::MIN / 4 };

    fn exists(self) -> bool {
        self.digits != 0.0
    }

    fn ratio(self, other: Self) -> f64 {
        self.digits / other.digits * BASE.powi(self.power - other.power)
    }
}

impl From<f64> for Wide {
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

impl AddAssign for Wide {
    fn add_assign(&mut self, other: Self) {
        let (high, low) = if self.power >= other.power { (*self, other) } else { (other, *self) };
        let carried = match high.power - low.power {
            0 => low.digits,
            1 => low.digits * BASE.recip(),
            _ => 0.0,
        };
        *self = Self::new(high.digits + carried, high.power);
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.power + other.power)
    }
}

/// The ways to choose `k` of `n`, for `k` at most `n`.
pub fn binomial<W: Weight>(n: usize, k: usize) -> W {
    let k = k.min(n - k);
    (1..=k).fold(W::from(1.0), |ways, i| ways * W::from((n - k + i) as f64 / i as f64))
}

/// A cell's chance of being a mine. It is exactly 0 or 1 only where that is proved.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Chance(f64);

impl Chance {
    pub const SAFE: Self = Self(0.0);
    pub const MINE: Self = Self(1.0);
    /// Chances closer than this differ only by rounding.
    pub const ROUNDING: f64 = 1e-9;

    /// The chance of a cell that is a mine in `mined` layouts, and free in `free` others.
    pub fn of<W: Weight>(mined: W, mut free: W) -> Self {
        match (mined.exists(), free.exists()) {
            (false, _) => Self::SAFE,
            (_, false) => Self::MINE,
            _ => {
                free += mined;
                Self::uncertain(mined.ratio(free))
            }
        }
    }

    /// A chance near `estimate` that is never exactly 0 or 1.
    pub fn uncertain(estimate: f64) -> Self {
        Self(estimate.clamp(f64::MIN_POSITIVE, 1.0f64.next_down()))
    }

    pub fn is_certain(self) -> bool {
        self == Self::SAFE || self == Self::MINE
    }

    /// Whether two chances differ only by rounding.
    pub fn is_about(self, other: Self) -> bool {
        self.is_certain() == other.is_certain() && (self.0 - other.0).abs() < Self::ROUNDING
    }

    pub fn get(self) -> f64 {
        self.0
    }

    /// The chance that the cell is free.
    pub fn safety(self) -> f64 {
        1.0 - self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_numbers_keep_their_ratios_far_past_f64() {
        let ways = binomial::<Wide>(65_025, 13_000);
        let fewer = binomial::<Wide>(65_024, 12_999);
        assert_eq!(ways.get(), f64::INFINITY);
        assert!((fewer.ratio(ways) - 13_000.0 / 65_025.0).abs() < 1e-12);
    }

    #[test]
    fn overwhelming_odds_are_still_not_certainty() {
        let many = binomial::<Wide>(9000, 4000);
        let one = Wide::from(1.0);
        assert!(!Chance::of(many, one).is_certain() && !Chance::of(one, many).is_certain());
        assert_eq!(Chance::of(one, Wide::ZERO), Chance::MINE);
    }
}
