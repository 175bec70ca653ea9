//! What a player is shown of each cell, by eye or by ear.

use crate::board::{Cell, Digit, Layout, Position};

/// What one cell looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sight {
    Exploded,
    Mine,
    FlaggedMine,
    WrongFlag,
    Closed,
    Flagged,
    Number(Digit),
}

/// A position and, once its game is over, the mines.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub position: &'a Position,
    pub mines: Option<&'a Layout>,
    pub exploded: Option<Cell>,
}

impl<'a> Scene<'a> {
    pub fn in_play(position: &'a Position) -> Self {
        Self { position, mines: None, exploded: None }
    }

    pub fn at(self, cell: Cell) -> Sight {
        if let Some(number) = self.position.number(cell) {
            return Sight::Number(Digit::new(number));
        }
        if self.exploded == Some(cell) {
            return Sight::Exploded;
        }
        let is_mine = self.mines.map(|layout| layout.is_mine(cell));
        match (is_mine, self.position.is_flagged(cell)) {
            (Some(true), true) => Sight::FlaggedMine,
            (Some(true), false) => Sight::Mine,
            (Some(false), true) => Sight::WrongFlag,
            (None, true) => Sight::Flagged,
            (Some(false) | None, false) => Sight::Closed,
        }
    }
}
