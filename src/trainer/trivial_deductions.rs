//! What single numbers show, kept up to date move by move. It spares a review most of its analyses.

use std::collections::VecDeque;

use crate::board::{Board, Cell};
use crate::solver::{Knowledge, State};

/// The cells that single numbers prove safe in a game that is being replayed.
pub struct TrivialDeductions(Knowledge);

impl TrivialDeductions {
    pub fn new(board: &Board) -> Self {
        Self(Knowledge::closed(board.layout().level()))
    }

    pub fn is_safe(&self, cell: Cell) -> bool {
        self.0.state(self.0.at(cell)) == State::Safe
    }

    /// Takes in the cells that `board` has just opened, which spread from the `stepped` ones.
    pub fn look(&mut self, board: &Board, stepped: &[Cell]) {
        let mut waiting = VecDeque::from(stepped.to_vec());
        while let Some(cell) = waiting.pop_front() {
            let at = self.0.at(cell);
            if self.0.state(at) != State::Open
                && let Some(number) = board.shown_number(cell)
            {
                self.0.open(at, number);
                // Only a 0 spreads, so every other new cell is among the `stepped`.
                if number == 0 {
                    waiting.extend(board.size().neighbours(cell));
                }
            }
        }
        _ = self.0.apply_single_clues();
    }
}
