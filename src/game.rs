//! A game with its history. Undo and saving live here, outside the rules, as a list of moves.

use std::time::Duration;

use crate::board::{Board, Cell, Cover, Layout, Level, Outcome, Refusal};
use crate::generate::{NoBoard, Recipe, Start};
use crate::random::Random;

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Open(Cell),
    Flag(Vec<Cell>),
    Chord(Cell),
}

/// How a random board is drawn once its first cell is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deal {
    pub seed: u64,
    pub start: Start,
    pub no_guess: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Dealt(Deal),
    /// The mines were given, by this command.
    Given(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    board: Board,
    moves: Vec<Move>,
    pub origin: Origin,
    pub clock: Duration,
    /// A hint, `prob` or undo was used.
    pub assisted: bool,
    /// Its result will count in the records.
    pub ranked: bool,
}

impl Game {
    pub fn new(layout: Layout, origin: Origin) -> Self {
        Self {
            board: Board::new(layout),
            moves: Vec::new(),
            origin,
            clock: Duration::ZERO,
            assisted: false,
            ranked: false,
        }
    }

    /// Starts on the seed's classic board. The first cell redraws it, unless the start is `any`.
    pub fn dealt(level: Level, deal: Deal) -> Self {
        Self::new(Layout::from_seed(level, deal.seed), Origin::Dealt(deal))
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn level(&self) -> Level {
        self.board.layout().level()
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn is_over(&self) -> bool {
        self.board.outcome() != Outcome::Playing
    }

    pub fn first_cell(&self) -> Option<Cell> {
        self.moves
            .iter()
            .find_map(|made| if let Move::Open(cell) = made { Some(*cell) } else { None })
    }

    /// The deal, while the mines still wait for the first cell.
    pub fn pending(&self) -> Option<Deal> {
        match self.origin {
            Origin::Dealt(deal) if deal.start != Start::Any && self.first_cell().is_none() => {
                Some(deal)
            }
            _ => None,
        }
    }

    /// Lays the mines for a game that starts at `first`, if they were waiting for that. Where an
    /// `open` start does not fit, the start is only `safe`, and this gives `true`.
    pub fn lay_mines(&mut self, first: Cell) -> Result<bool, NoBoard> {
        let Some(deal) = self.pending() else { return Ok(false) };
        if self.board.playable(first) != Ok(Cover::Closed) {
            return Ok(false);
        }
        let falls_back = !deal.start.fits(self.level(), first);
        let recipe =
            Recipe::new(self.level(), if falls_back { Start::Safe } else { deal.start }, first)?;
        let mut random = Random::new(deal.seed);
        let layout = if deal.no_guess {
            recipe.draw_no_guess(&mut random)?
        } else {
            recipe.draw(&mut random)
        };
        self.board = Board::new(layout);
        self.replay();
        Ok(falls_back)
    }

    /// Makes a move on the mines as they lie.
    pub fn play(&mut self, next: Move) -> Result<Outcome, Refusal> {
        let outcome = next.apply(&mut self.board)?;
        self.moves.push(next);
        Ok(outcome)
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        if self.moves.pop().is_none() {
            return false;
        }
        self.assisted = true;
        self.replay();
        true
    }

    /// Adds to the clock, which starts at the first move and is not stopped by taking it back.
    pub fn spend(&mut self, time: Duration) {
        if !self.moves.is_empty() || !self.clock.is_zero() {
            self.clock = self.clock.saturating_add(time);
        }
    }

    fn replay(&mut self) {
        self.board.restart();
        for made in &self.moves {
            made.apply(&mut self.board).expect("the move was legal when it was made");
        }
    }
}

impl Move {
    fn apply(&self, board: &mut Board) -> Result<Outcome, Refusal> {
        match self {
            Self::Open(cell) => board.open(*cell),
            Self::Flag(cells) => toggle_flags(board, cells),
            Self::Chord(cell) => board.chord(*cell),
        }
    }
}

/// Toggles the flag on each cell, or on none if any of them cannot take one.
fn toggle_flags(board: &mut Board, cells: &[Cell]) -> Result<Outcome, Refusal> {
    for &cell in cells {
        if board.playable(cell)? == Cover::Open {
            return Err(Refusal::AlreadyOpen(cell));
        }
    }
    for &cell in cells {
        board.toggle_flag(cell)?;
    }
    Ok(board.outcome())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::layout;

    #[test]
    fn one_bad_cell_refuses_a_whole_list_of_flags() {
        let mut game = Game::new(layout("*."), Origin::Given(String::new()));
        let flags = Move::Flag(vec![Cell::new(1, 1), Cell::new(9, 9)]);
        assert_eq!(game.play(flags), Err(Refusal::OffBoard));
        assert_eq!(game.board().cover(Cell::new(1, 1)), Cover::Closed);
    }
}
