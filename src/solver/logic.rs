//! Opening every cell that can be proved safe, as fast as possible and without explanations.

use super::count::{Counter, FULL_BUDGET};
use super::knowledge::{At, Knowledge};
use crate::board::{Cell, Level};

impl Knowledge {
    /// Opens safe cells until `all-mines`, `all-safe` and `pair` prove no more. `open` is only ever
    /// given a proved cell, and answers with its number.
    ///
    /// Stops early once `work_left` is spent, by one for each cell opened and each clue compared.
    pub fn open_obvious(&mut self, open: &mut impl FnMut(&Self, At) -> u8, work_left: &mut usize) {
        loop {
            while let Some(at) = self.safe.pop() {
                self.open(at, open(self, at));
                *work_left = work_left.saturating_sub(1);
            }
            self.apply_single_clues().expect("a real board has no contradiction");
            if self.safe.is_empty() {
                self.tidy();
                *work_left = work_left.saturating_sub(self.clue_count());
                if *work_left == 0 || !self.apply_pairs() {
                    return;
                }
            }
        }
    }

    /// Settles all that a full count proves, and says whether there was any.
    pub fn apply_count(&mut self, counter: &mut Counter) -> bool {
        let proved = counter.proved(self);
        proved.iter().for_each(|&(at, state)| self.settle(at, state));
        !proved.is_empty()
    }
}

/// A player that never guesses. It can be reused for many boards of one level.
pub struct Logic {
    level: Level,
    pub known: Knowledge,
    counter: Counter,
}

impl Logic {
    pub fn new(level: Level) -> Self {
        Self { level, known: Knowledge::closed(level), counter: Counter::new(FULL_BUDGET) }
    }

    /// Starts a new game, and says whether proofs alone clear the board from `first`.
    pub fn clears(&mut self, first: Cell, mut open: impl FnMut(Cell) -> Option<u8>) -> bool {
        self.known = Knowledge::closed(self.level);
        self.advance(first, &mut open) == Some(true)
    }

    /// Opens `guess`, then all that can be proved. Says whether that cleared the board, or gives
    /// `None` if the guess was a mine.
    pub fn advance(
        &mut self,
        guess: Cell,
        open: &mut impl FnMut(Cell) -> Option<u8>,
    ) -> Option<bool> {
        let known = &mut self.known;
        known.open(known.at(guess), open(guess)?);
        loop {
            let mut unlimited = usize::MAX;
            known.open_obvious(
                &mut |known, at| open(known.cell(at)).expect("the cell was proved safe"),
                &mut unlimited,
            );
            if known.is_cleared() || !known.apply_count(&mut self.counter) {
                return Some(known.is_cleared());
            }
        }
    }
}
