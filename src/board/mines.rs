//! Laying the mines. The boards that users' seeds give depend on every step of it.

use super::level::Level;
use crate::random::Random;

/// Says for each cell, row by row, whether it gets a mine. Every layout is equally likely. No mine
/// falls on the `spared` indices, which must be in rising order and leave room for the mines.
///
/// Drawing again until a cell is free would crawl on a nearly full board. This is Floyd's sampling,
/// which takes one draw a mine: each draw is among one more cell than the one before, and if it
/// hits a mine, that newly added cell is taken in its place.
pub fn lay(level: Level, spared: &[usize], random: &mut Random) -> Vec<bool> {
    let mut mined = vec![false; level.size().area()];
    let candidates = mined.len() - spared.len();
    for newest in candidates - level.mines()..candidates {
        let drawn = skipping(spared, random.below(newest + 1));
        let index = if mined[drawn] { skipping(spared, newest) } else { drawn };
        mined[index] = true;
    }
    mined
}

/// The index of the `nth` cell that is not spared.
fn skipping(spared: &[usize], nth: usize) -> usize {
    let mut index = nth;
    for &gap in spared {
        if index >= gap {
            index += 1;
        }
    }
    index
}
