//! The automatic player.

use super::guess::{Effort, Guesser};
use super::logic::Logic;
use crate::board::{Cell, Level};

/// Plays a game from `first`, and says whether it was won.
///
/// `open` is the player's only view of the board. It gives a cell's number, or `None` for a mine.
pub fn play(
    level: Level,
    first: Cell,
    effort: Effort,
    mut open: impl FnMut(Cell) -> Option<u8>,
) -> bool {
    let mut logic = Logic::new(level);
    let mut guesser = Guesser::new(effort.into(), &logic.known);
    let mut guess = first;
    loop {
        match logic.advance(guess, &mut open) {
            Some(false) => guess = logic.known.cell(guesser.choose(&logic.known).at),
            outcome => return outcome.is_some(),
        }
    }
}
