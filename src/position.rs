//! What a player can see, and so all that the solver is given.

use crate::board::{Board, Cover};
use crate::digit::Digit;
use crate::size::{Cell, Size};

/// The open numbers, the flags and the total number of mines. It holds no hidden cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) size: Size,
    pub(crate) mines: usize,
    /// Row by row; `None` where the cell is closed.
    pub(crate) numbers: Vec<Option<Digit>>,
    /// Row by row. They are the player's opinion, and no proof rests on them.
    pub(crate) flags: Vec<Cell>,
}

impl Position {
    /// The number that a cell shows, or `None` if it is closed or off the board.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        self.size.contains(cell).then(|| self.numbers[self.size.index(cell)])?.map(Digit::get)
    }

    pub(crate) fn is_flagged(&self, cell: Cell) -> bool {
        self.flags.binary_search(&cell).is_ok()
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.numbers.iter().all(Option::is_none)
    }
}

impl Board {
    /// What the player sees now.
    pub fn position(&self) -> Position {
        let cells = self.covers().iter().zip(self.layout().values());
        Position {
            size: self.size(),
            mines: self.layout().level().mines(),
            numbers: cells.map(|(&cover, value)| value.filter(|_| cover == Cover::Open)).collect(),
            flags: self.size().cells().filter(|&cell| self.cover(cell) == Cover::Flagged).collect(),
        }
    }
}
