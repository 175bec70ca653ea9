//! A game with its history. Undo and saving live here, outside the rules, as a list of moves.

mod auto;
pub mod autoplay;
pub mod fair;
mod moves;
mod origin;

use std::collections::VecDeque;
use std::time::Duration;

pub use moves::Move;
pub use origin::{Deal, Origin, Rules};

use crate::board::{Board, Cell, Cover, Layout, Level, Outcome, Refusal};
use crate::generate::{NoBoard, Recipe, Start};
use crate::random::{Random, fresh_seed};
use fair::Unsettled;

/// Why a move was not made.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum MoveError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    NoBoard(#[from] NoBoard),
    #[error(transparent)]
    Unsettled(#[from] Unsettled),
}

/// A board, with the moves that led to it, its clock and where its mines came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// Identifies this game, through any undo, save and resume.
    pub id: u64,
    board: Board,
    moves: Vec<Move>,
    /// The index of the first move that opened a cell.
    first_open: Option<usize>,
    /// The covers before some of the moves, by index, so that undo need not replay them all.
    checkpoints: Vec<(usize, Vec<Cover>)>,
    /// The sum of [`Move::replay_cost`] since the last checkpoint.
    since_checkpoint: usize,
    pub origin: Origin,
    pub clock: Duration,
    /// Whether a hint, `prob`, `auto` or undo was used.
    pub assisted: bool,
    /// For each `dica` and `pista`, how many moves had been made.
    pub hints: Vec<usize>,
    /// Whether the result will count in the records.
    pub ranked: bool,
}

impl Game {
    pub fn new(layout: Layout, origin: Origin) -> Self {
        Self {
            id: fresh_seed(),
            board: Board::new(layout),
            moves: Vec::new(),
            first_open: None,
            checkpoints: Vec::new(),
            since_checkpoint: 0,
            origin,
            clock: Duration::ZERO,
            assisted: false,
            hints: Vec::new(),
            ranked: false,
        }
    }

    /// A game on a random board. It holds the seed's classic board until the first cell is opened,
    /// which draws the mines again unless the start is `any`.
    pub fn dealt(level: Level, deal: Deal) -> Self {
        Self::new(Layout::from_seed(level, deal.seed), Origin::Dealt(deal))
    }

    /// A new game on the same mines. If the first cell came with a promise, it is open already.
    pub fn retry(&self) -> Self {
        let first = match self.origin {
            Origin::Dealt(deal) if deal.start != Start::Any => self.first_cell(),
            Origin::File { first, .. } => first,
            Origin::Dealt(_) | Origin::Listed => None,
        };
        let mut again = Self::new(self.board.layout().clone(), self.origin.clone());
        if let Some(first) = first {
            // A damaged save may name a cell that is off the board. The game then starts closed.
            _ = again.redo(Move::Open(first));
        }
        again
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

    /// How many moves a player would count: see [`Move::opens_cells`].
    pub fn moves_counted(&self) -> usize {
        self.moves.iter().filter(|made| made.opens_cells()).count()
    }

    /// Whether the game was won, lost or resigned.
    pub fn is_over(&self) -> bool {
        self.board.outcome() != Outcome::Playing || self.is_resigned()
    }

    pub fn is_resigned(&self) -> bool {
        self.moves.last() == Some(&Move::Resign)
    }

    /// The first cell that was opened.
    pub fn first_cell(&self) -> Option<Cell> {
        match self.moves[self.first_open?] {
            Move::Open(cell) => Some(cell),
            _ => None,
        }
    }

    /// The deal, if the mines are still to be laid around the first cell.
    pub fn pending(&self) -> Option<Deal> {
        match self.origin {
            Origin::Dealt(deal) if deal.start != Start::Any && self.first_cell().is_none() => {
                Some(deal)
            }
            _ => None,
        }
    }

    pub fn is_fair(&self) -> bool {
        matches!(self.origin, Origin::Dealt(Deal { rules: Rules::Fair, .. }))
    }

    /// Makes a move under the game's own rules. A move that is refused changes nothing.
    pub fn play(&mut self, next: Move) -> Result<Outcome, MoveError> {
        match next {
            _ if self.is_resigned() => return Err(Refusal::GameOver.into()),
            Move::Open(cell) if self.board.playable(cell) == Ok(Cover::Closed) => {
                self.lay_mines(cell)?
            }
            Move::Chord(cells) => {
                let mut refusals = self.chord_each(&cells);
                let is_refused = refusals.len() == cells.len();
                return if is_refused { Err(refusals.remove(0)) } else { Ok(self.board.outcome()) };
            }
            Move::Open(_) | Move::Flag(_) | Move::Auto | Move::Resign => {}
        }
        Ok(self.redo(next)?)
    }

    /// Makes a stored move again, on the mines as they lie.
    pub fn redo(&mut self, made: Move) -> Result<Outcome, Refusal> {
        if self.is_resigned() {
            return Err(Refusal::GameOver);
        }
        self.checkpoint_if_due();
        let outcome = made.apply(&mut self.board)?;
        self.record(made);
        Ok(outcome)
    }

    /// Whether the mines leave no room for the `open` start that was promised, so that a start at
    /// `first` is only `safe`.
    pub fn is_cramped_at(&self, first: Cell) -> bool {
        self.pending().is_some_and(|deal| !deal.start.fits(self.level(), first))
    }

    /// Lays the mines for the opening of `first`: at the start of a game whose mines wait for that,
    /// and at each move of a fair one.
    fn lay_mines(&mut self, first: Cell) -> Result<(), MoveError> {
        let Some(deal) = self.pending() else { return Ok(self.lay_fairly(&[first])?) };
        let start = if self.is_cramped_at(first) { Start::Safe } else { deal.start };
        let recipe = Recipe::new(self.level(), start, first)?;
        let mut random = Random::new(deal.seed);
        let layout = if deal.rules == Rules::NoGuess {
            recipe.draw_no_guess(&mut random)?
        } else {
            recipe.draw(&mut random)
        };
        self.board = Board::new(layout);
        self.replay();
        Ok(())
    }

    /// In a fair game, lays the mines again for a move that steps on `stepped`. No number on the
    /// screen changes, so the moves so far still lead to this board.
    fn lay_fairly(&mut self, stepped: &[Cell]) -> Result<(), Unsettled> {
        if let Origin::Dealt(Deal { seed, rules: Rules::Fair, .. }) = self.origin {
            let mut board = Board::new(fair::layout_for(&self.board, stepped, seed)?);
            board.restore(self.board.covers());
            self.board = board;
        }
        Ok(())
    }

    fn chord(&mut self, cell: Cell) -> Result<Outcome, MoveError> {
        if self.is_fair() && self.board.clone().chord(cell).is_ok() {
            self.lay_fairly(&self.board.around(cell, Cover::Closed))?;
        }
        Ok(self.board.chord(cell)?)
    }

    /// Chords on each of `cells` that allows it, as one move, and gives the refusals of the others.
    pub fn chord_each(&mut self, cells: &[Cell]) -> Vec<MoveError> {
        self.checkpoint_if_due();
        let mut done = Vec::new();
        let mut refusals = Vec::new();
        for &cell in cells {
            match self.chord(cell) {
                Ok(_) => done.push(cell),
                // An earlier chord of the same move did this one's work, or ended the game.
                Err(MoveError::Refused(Refusal::NothingToOpen(_) | Refusal::GameOver))
                    if !done.is_empty() => {}
                Err(refusal) => refusals.push(refusal),
            }
        }
        if !done.is_empty() {
            self.record(Move::Chord(done));
        }
        refusals
    }

    /// Chords wherever the flags allow it, again and again, as one move. Returns false if no chord
    /// was possible.
    pub fn chord_everywhere(&mut self) -> bool {
        self.checkpoint_if_due();
        let size = self.board.size();
        // Flags stay as they are, so a number that cannot chord now never will: each is tried once.
        let mut seen: Vec<bool> = self.board.covers().iter().map(|&c| c == Cover::Open).collect();
        let mut waiting: VecDeque<Cell> = size.cells().filter(|&c| seen[size.index(c)]).collect();
        let mut done = Vec::new();
        while let Some(cell) = waiting.pop_front() {
            if self.chord(cell).is_ok() {
                done.push(cell);
            }
            for near in size.neighbours(cell) {
                if self.board.cover(near) == Cover::Open && !seen[size.index(near)] {
                    seen[size.index(near)] = true;
                    waiting.push_back(near);
                }
            }
        }
        let moved = !done.is_empty();
        if moved {
            self.record(Move::Chord(done));
        }
        moved
    }

    /// Opens and flags all that single numbers settle, as one move: see [`auto::settle`]. Returns
    /// false if they settle nothing, which is help too once a number is open.
    pub fn auto(&mut self) -> Result<bool, Unsettled> {
        self.assisted |= self.first_open.is_some();
        if self.is_fair()
            && let Some(first) = auto::settle(&mut self.board.clone()).first_opened
        {
            self.lay_fairly(&[first])?;
        }
        self.checkpoint_if_due();
        let settled = auto::settle(&mut self.board);
        if settled.first_opened.is_some() {
            self.record(Move::Auto);
        } else if !settled.flagged.is_empty() {
            self.record(Move::Flag(settled.flagged));
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        if self.moves.pop().is_none() {
            return false;
        }
        self.assisted = true;
        self.rewind();
        true
    }

    /// Takes back the last opening or chord of the last move. It does not count as help, since the
    /// player has not seen its result.
    pub fn withdraw_the_last_step(&mut self) {
        match self.moves.last_mut() {
            Some(Move::Chord(cells)) if cells.len() > 1 => _ = cells.pop(),
            _ => _ = self.moves.pop(),
        }
        self.rewind();
    }

    /// Brings the board, the hints and the checkpoints back in line with `moves`, after some were
    /// removed.
    fn rewind(&mut self) {
        let moves = self.moves.len();
        self.hints
            .iter_mut()
            .rev()
            .take_while(|made| **made > moves)
            .for_each(|made| *made = moves);
        self.first_open = self.first_open.filter(|&index| index < self.moves.len());
        self.checkpoints.pop_if(|(index, _)| *index > self.moves.len());
        self.replay();
    }

    /// Adds to the clock, which starts at the first move and is not stopped by taking it back.
    pub fn spend(&mut self, time: Duration) {
        if !self.moves.is_empty() || !self.clock.is_zero() {
            self.clock = self.clock.saturating_add(time);
        }
    }

    fn record(&mut self, made: Move) {
        if let Move::Open(_) = made {
            self.first_open.get_or_insert(self.moves.len());
        }
        self.since_checkpoint += made.replay_cost(self.board.size());
        self.moves.push(made);
    }

    /// Saves the covers if enough moves were made since the last checkpoint. The spacing keeps both
    /// the copying and the replaying as cheap as drawing the board.
    fn checkpoint_if_due(&mut self) {
        if self.since_checkpoint >= (self.board.size().area() / 16).max(64) {
            self.checkpoints.push((self.moves.len(), self.board.covers().to_vec()));
            self.since_checkpoint = 0;
        }
    }

    /// Rebuilds the board from the last checkpoint and the moves after it.
    fn replay(&mut self) {
        let (start, covers) = match self.checkpoints.last() {
            Some((index, covers)) => (*index, &covers[..]),
            None => (0, &[][..]),
        };
        self.board.restore(covers);
        self.since_checkpoint = 0;
        for made in &self.moves[start..] {
            made.apply(&mut self.board).expect("the move was legal when it was made");
            self.since_checkpoint += made.replay_cost(self.board.size());
        }
    }
}

#[cfg(test)]
mod tests;
