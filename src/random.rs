//! Random numbers that a seed fixes on every platform and in every release.
//!
//! Only Xoshiro's raw output comes from `rand`, whose ranges and shuffles may change between
//! versions. A change to anything here changes the boards that users' seeds give.

use rand::rngs::{SysRng, Xoshiro256PlusPlus};
use rand::{Rng, SeedableRng, TryRng};

/// A seeded random generator.
#[derive(Clone)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// The generator for game `index` of a series. Game 0 is `Random::new(seed)`, and series with
    /// nearby seeds share no games.
    pub fn nth(seed: u64, index: u64) -> Self {
        Self::new(seed.wrapping_add(index.wrapping_mul(0xD134_2543_DE82_EF95)))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A uniform number in `0..bound`, by Lemire's method: the high half of a 128-bit product,
    /// drawn again in the rare case that the low half shows it to be one of the surplus values.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            let product = u128::from(self.bits()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }

    /// `true`, with this probability.
    pub fn happens(&mut self, probability: f64) -> bool {
        const STEPS: u64 = 1 << f64::MANTISSA_DIGITS;
        ((self.bits() % STEPS) as f64) < probability * STEPS as f64
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A seed from the operating system, or from the clock where it has none to give.
pub fn fresh_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| {
        std::time::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_nanos() as u64)
    })
}
