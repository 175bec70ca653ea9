//! Laying mines at random.

mod uniform;

use crate::random::Random;
use crate::{Layout, Level};

impl Layout {
    /// The classic game's board for `seed`: uniform over all layouts, and the same on every
    /// platform and in every release.
    pub fn from_seed(level: Level, seed: u64) -> Self {
        uniform::draw(level, &[], &mut Random::new(seed))
    }
}
